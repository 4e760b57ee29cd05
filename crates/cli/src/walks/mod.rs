//! `ninedots patterns` and `ninedots routes`: two presets over one set of commands.

mod check;
mod count;
mod list;
mod options;

use crate::{Answer, output::Output};
use clap::Subcommand;
pub(crate) use options::Preset;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Count the walks that match
    Count(count::CountArgs),
    /// Print them in order, one a line
    List(list::ListArgs),
    /// Say whether walks are valid, why not, and what a phone would record
    Check(check::CheckArgs),
}

pub(crate) fn run(preset: Preset, command: Command, out: &mut Output) -> anyhow::Result<Answer> {
    match command {
        Command::Count(args) => count::run(preset, &args, out),
        Command::List(args) => list::run(preset, &args, out),
        Command::Check(args) => check::run(preset, &args, out),
    }
}
