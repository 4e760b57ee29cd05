//! `draw`: a picture of each walk.

use super::{
    query::{Context, QueryOptions},
    selection::Selection,
};
use crate::{FrontEnd, Report};
use anyhow::Result;
use ninedots_draw::Picture;
use ninedots_walks::Query;
use serde::{Deserialize, Serialize};
use std::{cell::Cell, fmt};

/// A film may hold millions of illegal walks, and the first few show what is wrong.
const MOST_WARNINGS: u64 = 10;

/// Asks for pictures of walks.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
pub struct DrawRequest {
    /// Draw on white, for printing
    #[cfg_attr(feature = "clap", arg(long))]
    light: bool,
    #[cfg_attr(feature = "clap", command(flatten))]
    query: QueryOptions,
}

/// A picture in characters.
#[derive(Debug, Serialize)]
pub struct DrawReport {
    text: String,
    #[serde(skip)]
    picture: Picture,
}

/// An open `draw` job.
#[derive(Debug)]
pub struct Drawer {
    /// The walks that are legal.
    pub selection: Selection,
    front: FrontEnd,
    light: bool,
    illegal: Cell<u64>,
}

impl DrawRequest {
    /// Gets ready for the walks.
    pub fn open(&self, context: Context<'_>) -> Result<Drawer> {
        let selection = self.query.select(context)?;
        Ok(Drawer { selection, front: context.front, light: self.light, illegal: Cell::new(0) })
    }
}

impl Drawer {
    /// Draws one walk, with a warning if it has an illegal stroke.
    pub fn draw(&self, walk: &[usize]) -> Result<Picture> {
        let Selection { query, format, .. } = &self.selection;
        let name = format.show(walk);
        if let Some(fault) = query.check(walk).err().filter(|fault| fault.step().is_some()) {
            self.illegal.update(|count| count + 1);
            if self.illegal.get() <= MOST_WARNINGS {
                let fault = fault.describe(format);
                (self.front.warn)(&format!("{name} is drawn up to its fault: {fault}"));
            }
        }
        Ok(picture(query, walk)?.light(self.light).caption(&name))
    }

    /// Whether every stroke so far was legal.
    pub fn is_yes(&self) -> bool {
        self.illegal.get() == 0
    }
}

/// A walk's picture, with an illegal stroke marked if it has one.
pub(super) fn picture(query: &Query, walk: &[usize]) -> Result<Picture> {
    let picture = Picture::new(query.grid(), walk)?;
    Ok(match query.check(walk).err().and_then(|fault| fault.step()) {
        Some(step) => picture.fault(step),
        None => picture.closed(query.is_closed()),
    })
}

impl From<Picture> for DrawReport {
    fn from(picture: Picture) -> Self {
        Self { text: picture.text(), picture }
    }
}

impl Report for DrawReport {}

impl fmt::Display for DrawReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if f.alternate() {
            f.write_str(&self.picture.coloured_text())
        } else {
            f.write_str(&self.text)
        }
    }
}
