//! `ninedots code`.

use crate::{Answer, input, output::Output};
use clap::Subcommand;
use serde_json::json;
use std::{io::Write, path::PathBuf};

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Find every code that fits the hints
    Solve {
        /// The puzzle's text, or - for standard input
        #[arg(default_value = "-")]
        file: PathBuf,
    },
}

pub(crate) fn run(Command::Solve { file }: Command, out: &mut Output) -> anyhow::Result<Answer> {
    let hints = ninedots_codes::read(&input::read_text(&file, "puzzle", 1 << 20)?)?;
    anyhow::ensure!(!hints.is_empty(), "the puzzle has no hints");
    let codes = ninedots_codes::solve(&hints);
    if out.json {
        out.object(&json!({"count": codes.len().to_string(), "solutions": codes}))?;
    } else {
        writeln!(out, "{}", codes.join("\n"))?;
    }
    Ok((!codes.is_empty()).into())
}
