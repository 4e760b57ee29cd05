//! What every word job needs: the rules of the game, and a word list.

use crate::{FrontEnd, field::Named, prose::plural};
use anyhow::{Result, anyhow};
use ninedots_words::{Capitals, Dictionary, Error, Game, Rule, Rules};
use serde::Deserialize;
use std::num::NonZeroUsize;

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(next_help_heading = "Rules"))]
#[serde(default, deny_unknown_fields)]
pub(crate) struct RulesOptions {
    /// The fewest letters in a word [default: 3]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    min: Option<usize>,
    /// The moves from cell to cell [default: king]
    #[cfg_attr(feature = "clap", arg(long, value_parser = Named::among(&[Rule::King, Rule::Orthogonal, Rule::Knight])))]
    rule: Option<Named<Rule>>,
    /// In boggle, Q is the Qu tile
    #[cfg_attr(feature = "clap", arg(long, default_value_t))]
    game: Named<Game>,
    /// Words begin on this cell, counted from 1, row by row
    #[cfg_attr(feature = "clap", arg(long, value_name = "D"))]
    start: Option<NonZeroUsize>,
}

impl RulesOptions {
    pub(super) fn rules(&self) -> Rules {
        let rules = self.min.into_iter().fold(Rules::default().game(self.game.0), Rules::min);
        let rules = self.rule.map_or(rules, |rule| rules.rule(rule.0));
        self.start.map_or(rules, |cell| rules.start(cell.get() - 1))
    }
}

/// Reads a user's word list, and notes what was left out of it.
pub fn read_dictionary(text: &str, keep_capitals: bool, front: FrontEnd) -> Result<Dictionary> {
    let capitals = if keep_capitals { Capitals::Keep } else { Capitals::Infer };
    let (dictionary, omitted) = Dictionary::parse(text, capitals)?;
    if omitted.names > 0 {
        let names = plural(omitted.names, "proper noun");
        (front.note)(&format!("left out {names} (--keep-capitals keeps them)"));
    }
    if omitted.others > 0 {
        let lines = plural(omitted.others, "line");
        (front.note)(&format!("left out {lines} with apostrophes, spaces or other non-letters"));
    }
    if omitted.has_flags {
        (front.note)(
            "Hunspell flags are passed over, so plurals and other forms that they stand for are \
             missing",
        );
    }
    Ok(dictionary)
}

/// An error in the user's terms, where cells count from 1.
pub(super) fn explain(error: Error) -> anyhow::Error {
    match error {
        Error::Grid(ninedots_walks::Error::OffGrid { dot, grid, .. }) => {
            anyhow!("--start {}: a {grid} grid has cells 1 to {}", dot + 1, grid.dots())
        }
        error => error.into(),
    }
}
