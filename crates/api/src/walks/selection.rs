//! The walks that a request is about, and the reading and writing of their dots.

use crate::prose::excerpt;
use anyhow::{Result, anyhow};
use ninedots_walks::{Notation, Query, WalkFormat};
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

/// A query, and how its walks are written.
#[derive(Debug)]
pub struct Selection {
    /// Which walks match.
    pub query: Query,
    pub(crate) format: WalkFormat,
    /// Whether the dots have a graph's own names, and no places to be drawn at.
    pub(crate) is_named: bool,
}

/// A dot as JSON gives it.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub(super) enum Dot {
    Number(usize),
    Name(String),
}

impl Selection {
    /// Reads one walk, which need not match.
    pub fn parse(&self, text: &str) -> Result<Vec<usize>> {
        parse_dots(&self.format, text)
    }

    /// Dots as JSON gives them: a graph's names, or else from 1, but from 0 in the `zero` notation.
    pub(super) fn dots(&self, walk: &[usize]) -> impl Iterator<Item = Dot> {
        let first = usize::from(self.format.notation() != Notation::Zero);
        walk.iter().map(move |&dot| match self.is_named {
            true => Dot::Name(self.format.show(&[dot])),
            false => Dot::Number(dot + first),
        })
    }
}

/// Reads dots, with advice where another notation would fit them.
pub(super) fn parse_dots(format: &WalkFormat, text: &str) -> Result<Vec<usize>> {
    // A graph's names are kept with their accents composed.
    let composed = (!text.is_ascii()).then(|| text.nfc().collect::<String>());
    format.parse(composed.as_deref().unwrap_or(text)).map_err(|error| {
        let advice =
            error.likely_notation().map(|other| format!("; try --notation {}", other.name()));
        anyhow!("cannot read `{}`: {error}{}", excerpt(text), advice.unwrap_or_default())
    })
}
