//! `ninedots words`.

use crate::{
    Answer,
    output::{Output, plural},
};
use clap::Subcommand;
use ninedots_words::{Board, Dictionary, Rules};
use std::io::Write;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Find every word in a grid
    Solve {
        /// The rows, as in ETH/FIG/OLD
        grid: String,
        /// Only words that begin on this cell, from 1
        #[arg(long, value_name = "D")]
        start: Option<std::num::NonZeroUsize>,
    },
}

pub(crate) fn run(
    Command::Solve { grid, start }: Command,
    out: &mut Output,
) -> anyhow::Result<Answer> {
    let mut rules = Rules::default();
    rules.start = start.map(|cell| cell.get() - 1);
    let solution = Board::parse(&grid, rules.game)?.solve(&Dictionary::built_in(), &rules)?;
    for found in solution.words() {
        let route: Vec<usize> = found.route.iter().map(|cell| cell + 1).collect();
        writeln!(out, "{} {route:?}", found.word)?;
    }
    writeln!(out, "{}", plural(solution.words().len(), "word"))?;
    Ok(Answer::Yes)
}
