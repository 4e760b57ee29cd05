//! `ninedots patterns` and `ninedots routes`: two presets over one set of commands.

mod check;
mod count;
mod draw;
mod film;
mod list;
mod options;
mod random;
mod score;
mod stats;

use crate::{Answer, memory, output::Output, progress::Progress};
use clap::Subcommand;
use ninedots_walks::Resources;
use options::Preset;

#[derive(Debug, Subcommand)]
pub(crate) enum Patterns {
    /// Count the patterns that match, by length
    #[command(after_help = "Examples:
  ninedots patterns count
  ninedots patterns count --grid 5 --rule lineage
  ninedots patterns count --grid 6 --estimate")]
    Count(count::CountArgs),
    /// Print them in order, one a line
    #[command(after_help = "Examples:
  ninedots patterns list --length 4 --with 5,8
  ninedots patterns list --start 1 --min 5 --max 6 --with 5 --rule king
  ninedots patterns list --grid 4 --skip 4350069823023")]
    List(list::ListArgs),
    /// Print some at random, each as likely as any other
    #[command(after_help = "Examples:\n  ninedots patterns random --min 7 --count 5")]
    Random(random::RandomArgs),
    /// Say whether patterns are valid, why not, and what a phone would record
    #[command(after_help = "Examples:
  ninedots patterns check 1235789
  ninedots patterns check --notation zero 0542 0435")]
    Check(check::CheckArgs),
    /// Give their visual complexity, by three published scores
    #[command(after_help = "Examples:
  ninedots patterns score 519283764
  ninedots patterns list --length 4 | ninedots patterns score - > scores.tsv")]
    Score(score::ScoreArgs),
    /// Show how those scores are spread over the patterns that match
    #[command(after_help = "Examples:
  ninedots patterns stats --measure sun,crossings
  ninedots patterns stats --grid 4 --sample 10000")]
    Stats(stats::StatsArgs),
    /// Draw them on the terminal, or as a picture, a sheet or a film
    #[command(after_help = "Examples:
  ninedots patterns draw 519283764
  ninedots patterns draw 519283764 -o pattern.gif
  ninedots patterns list | ninedots patterns draw - -o all.mp4 --per-frame 48")]
    Draw(draw::DrawArgs),
}

#[derive(Debug, Subcommand)]
pub(crate) enum Routes {
    /// Count the routes that match
    #[command(after_help = "Examples:
  ninedots routes count --start 1
  ninedots routes count --grid 8 --closed
  ninedots routes count --grid 9 --rule orthogonal --start 1 --end 81 --min 1")]
    Count(count::CountArgs),
    /// Print them in order, one a line
    #[command(after_help = "Examples:
  ninedots routes list --start 1
  ninedots routes list --grid 8 --rule knight --limit 3")]
    List(list::ListArgs),
    /// Print some at random, each as likely as any other
    #[command(
        after_help = "Examples:\n  ninedots routes random --grid 6 --rule orthogonal --closed"
    )]
    Random(random::RandomArgs),
    /// Say whether routes are valid, and why not
    #[command(after_help = "Examples:\n  ninedots routes check 156324789")]
    Check(check::CheckArgs),
    /// Draw them on the terminal, or as a picture, a sheet or a film
    #[command(after_help = "Examples:
  ninedots routes draw 156324789
  ninedots routes list --start 1 | ninedots routes draw - -o routes.svg")]
    Draw(draw::DrawArgs),
}

/// Runs a command with the memory budget and a progress bar.
fn with_resources(
    memory: Option<u64>,
    command: impl FnOnce(Resources<'_>) -> anyhow::Result<Answer>,
) -> anyhow::Result<Answer> {
    let progress = Progress::new("counting");
    let show = |share: f64| progress.show(share);
    command(Resources::new(memory::budget(memory)).progress(&show))
}

pub(crate) fn patterns(
    command: Patterns,
    memory: Option<u64>,
    out: &mut Output,
) -> anyhow::Result<Answer> {
    with_resources(memory, |resources| match command {
        Patterns::Count(args) => count::run(Preset::Patterns, &args, resources, out),
        Patterns::List(args) => list::run(Preset::Patterns, &args, resources, out),
        Patterns::Random(args) => random::run(Preset::Patterns, &args, resources, out),
        Patterns::Check(args) => check::run(Preset::Patterns, &args, resources, out),
        Patterns::Score(args) => score::run(&args, out),
        Patterns::Stats(args) => stats::run(&args, resources, out),
        Patterns::Draw(args) => draw::run(Preset::Patterns, &args, resources, out),
    })
}

pub(crate) fn routes(
    command: Routes,
    memory: Option<u64>,
    out: &mut Output,
) -> anyhow::Result<Answer> {
    with_resources(memory, |resources| match command {
        Routes::Count(args) => count::run(Preset::Routes, &args, resources, out),
        Routes::List(args) => list::run(Preset::Routes, &args, resources, out),
        Routes::Random(args) => random::run(Preset::Routes, &args, resources, out),
        Routes::Check(args) => check::run(Preset::Routes, &args, resources, out),
        Routes::Draw(args) => draw::run(Preset::Routes, &args, resources, out),
    })
}
