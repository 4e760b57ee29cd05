//! The jobs of the Trackword view.

use crate::words::{Figure, MakeReport, MakeRequest, SolveReport, SolveRequest};
use anyhow::{Context, Result};
use ninedots_words::{Capitals, Dictionary, Familiarity};
use serde::{Deserialize, Serialize};
use std::sync::OnceLock;

/// The word lists are fetched only when the Trackword view opens, so they are not compiled in.
static DICTIONARY: OnceLock<Dictionary> = OnceLock::new();

/// Cells count from 1.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub(super) enum WordJob {
    Load { words: String, familiar: String },
    Words { grid: String },
    Route { grid: String, route: Vec<std::num::NonZeroUsize> },
    Hide { word: String, seed: u64 },
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum WordReply {
    Load { is_new: bool },
    Words(SolveReport),
    Route { svg: String },
    Hide(MakeReport),
}

impl WordJob {
    pub(super) fn run(self) -> Result<WordReply> {
        let dictionary = || DICTIONARY.get().context("the word list is not loaded");
        let solver = SolveRequest::default();
        Ok(match self {
            Self::Load { words, familiar } => {
                let (words, _) = Dictionary::parse(&words, Capitals::Keep)?;
                let words = words.graded(Familiarity::from_text(familiar.leak()));
                WordReply::Load { is_new: DICTIONARY.set(words).is_ok() }
            }
            Self::Words { grid } => {
                WordReply::Words(solver.solve(solver.board(&grid)?, dictionary()?)?)
            }
            Self::Route { grid, route } => {
                let figure =
                    Figure { board: solver.board(&grid)?.board, options: Default::default() };
                let route: Vec<usize> = route.into_iter().map(usize::from).collect();
                WordReply::Route { svg: figure.picture("", &route)?.svg() }
            }
            Self::Hide { word, seed } => {
                let word = Some(word.trim().to_owned()).filter(|word| !word.is_empty());
                let request = MakeRequest { word, ..Default::default() };
                WordReply::Hide(request.set(dictionary()?, None, seed)?)
            }
        })
    }
}
