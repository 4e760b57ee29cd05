//! `ninedots patterns` and `ninedots routes`: two presets over one set of commands.

mod check;
mod count;
mod list;
mod options;
mod random;

use crate::{Answer, memory, output::Output, progress::Progress};
use clap::Subcommand;
use ninedots_walks::Resources;
pub(crate) use options::Preset;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Count the walks that match
    Count(count::CountArgs),
    /// Print them in order, one a line
    List(list::ListArgs),
    /// Print matches at random, each as likely as any other
    Random(random::RandomArgs),
    /// Say whether walks are valid, why not, and what a phone would record
    Check(check::CheckArgs),
}

pub(crate) fn run(
    preset: Preset,
    command: Command,
    memory: Option<u64>,
    out: &mut Output,
) -> anyhow::Result<Answer> {
    let progress = Progress::new("counting");
    let show = |share: f64| progress.show(share);
    let resources = Resources::new(memory::budget(memory)).with_progress(&show);
    match command {
        Command::Random(args) => random::run(preset, &args, resources, out),
        Command::Count(args) => count::run(preset, &args, resources, out),
        Command::List(args) => list::run(preset, &args, resources, out),
        Command::Check(args) => check::run(preset, &args, resources, out),
    }
}
