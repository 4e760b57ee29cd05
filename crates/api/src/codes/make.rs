//! `code make`: a new puzzle with exactly one answer.

use crate::{
    Report,
    field::{Named, Seed, Text},
};
use ninedots_codes::{Alphabet, Difficulty, Error, Recipe};
use serde::{Deserialize, Serialize};
use std::fmt;

/// Asks for a new puzzle.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
pub struct MakeRequest {
    /// The number of positions [default: 3]
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    pub(crate) length: Option<usize>,
    /// The code's symbols, such as 1-6 or RGBYOP
    #[cfg_attr(feature = "clap", arg(long, value_name = "S", default_value_t))]
    pub(crate) symbols: Text<Alphabet>,
    /// The hardest step needed: counting, a clash between hints, or a supposition
    #[cfg_attr(feature = "clap", arg(long, default_value_t))]
    pub(crate) difficulty: Named<Difficulty>,
    /// Let the puzzle say, and rely on it, that all symbols differ
    #[cfg_attr(feature = "clap", arg(long))]
    pub(crate) distinct: bool,
    /// Print the answer below the puzzle
    #[cfg_attr(feature = "clap", arg(long))]
    pub answer: bool,
    #[cfg_attr(feature = "clap", command(flatten))]
    pub(crate) seed: Seed,
}

/// A puzzle and its answer.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(rename = "CodeMakeReport"))]
pub struct MakeReport {
    text: String,
    answer: String,
    difficulty: &'static str,
    seed: String,
    /// The answer in the user's own words, if the text is to give it.
    #[serde(skip)]
    shown_answer: Option<String>,
}

impl MakeRequest {
    /// Sets the puzzle.
    pub fn run(&self) -> Result<MakeReport, Error> {
        let (difficulty, seed) = (self.difficulty.0, self.seed.or_fresh());
        let recipe = self.length.into_iter().fold(Recipe::default(), Recipe::length);
        let recipe = recipe.symbols(self.symbols.0.clone()).distinct(self.distinct);
        let made = recipe.difficulty(difficulty).make(seed)?;
        Ok(MakeReport {
            shown_answer: self.answer.then(|| made.puzzle.alphabet().in_words(&made.answer)),
            text: made.text,
            answer: made.answer,
            difficulty: difficulty.name(),
            seed: seed.to_string(),
        })
    }
}

impl Report for MakeReport {
    fn advice(&self) -> Option<String> {
        let advice =
            format!("add --seed {} --answer to see this puzzle with its answer", self.seed);
        self.shown_answer.is_none().then_some(advice)
    }
}

impl fmt::Display for MakeReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.shown_answer {
            Some(answer) => writeln!(f, "{}\nAnswer: {answer}", self.text),
            None => f.write_str(&self.text),
        }
    }
}
