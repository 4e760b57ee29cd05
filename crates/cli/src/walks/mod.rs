//! `ninedots patterns` and `ninedots routes`: two presets over one set of commands.

mod count;
mod draw;
mod film;
mod stats;

use crate::{
    batch, memory,
    output::{FRONT, Output},
    progress::Progress,
    source::WithWalks,
};
use anyhow::Result;
use clap::Subcommand;
use ninedots_api::walks::{
    CheckRequest, Context, ListRequest, Preset, RandomRequest, ScoreRequest,
};
use ninedots_walks::Resources;
use std::io::Write;

#[derive(Debug, Subcommand)]
pub(crate) enum Patterns {
    /// Count the patterns that match, by length
    #[command(after_help = "Examples:
  ninedots patterns count
  ninedots patterns count --grid 5 --rule lineage
  ninedots patterns count --grid 4 --checkpoint parts.jsonl --verify
  ninedots patterns count --grid 6 --estimate")]
    Count(count::CountArgs),
    /// Print them in order, one a line
    #[command(after_help = "Examples:
  ninedots patterns list --length 4 --with 5,8
  ninedots patterns list --start 1 --min 5 --max 6 --with 5 --rule king
  ninedots patterns list --grid 4 --skip 4350069823023")]
    List(ListRequest),
    /// Print some at random, each as likely as any other
    #[command(after_help = "Examples:\n  ninedots patterns random --min 7 --count 5")]
    Random(RandomRequest),
    /// Say whether patterns are valid, why not, and what the rule would record
    #[command(after_help = "Examples:
  ninedots patterns check 1235789
  ninedots patterns check --notation zero 0542 0435")]
    Check(WithWalks<CheckRequest>),
    /// Give their visual complexity, by three published scores
    #[command(after_help = "Examples:
  ninedots patterns score 519283764
  ninedots patterns list --length 4 | ninedots patterns score - > scores.tsv")]
    Score(WithWalks<ScoreRequest>),
    /// Show how those scores are spread over the patterns that match
    #[command(after_help = "Examples:
  ninedots patterns stats --measure sun,crossings
  ninedots patterns stats --grid 4 --sample 10000
  ninedots patterns random --count 100 | ninedots patterns stats --from -")]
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
    List(ListRequest),
    /// Print some at random, each as likely as any other
    #[command(
        after_help = "Examples:\n  ninedots routes random --grid 6 --rule orthogonal --closed"
    )]
    Random(RandomRequest),
    /// Say whether routes are valid, and why not
    #[command(after_help = "Examples:\n  ninedots routes check 156324789")]
    Check(WithWalks<CheckRequest>),
    /// Draw them on the terminal, or as a picture, a sheet or a film
    #[command(after_help = "Examples:
  ninedots routes draw 156324789
  ninedots routes list --start 1 | ninedots routes draw - -o routes.svg")]
    Draw(draw::DrawArgs),
}

/// Every command for routes is also one for patterns, and differs only in its examples.
impl From<Routes> for Patterns {
    fn from(command: Routes) -> Self {
        match command {
            Routes::Count(args) => Self::Count(args),
            Routes::List(request) => Self::List(request),
            Routes::Random(request) => Self::Random(request),
            Routes::Check(args) => Self::Check(args),
            Routes::Draw(args) => Self::Draw(args),
        }
    }
}

/// Runs a command with the memory budget and a progress bar.
pub(crate) fn run(
    preset: Preset,
    command: Patterns,
    memory: Option<u64>,
    out: &mut Output,
) -> Result<()> {
    let progress = Progress::new("counting");
    let show = |share: f64| progress.show(share);
    let resources = Resources::new(memory::budget(memory)).progress(&show);
    let context = Context { preset, resources, front: FRONT };
    match command {
        Patterns::Count(args) => {
            let report = args.request.run(context, &args)?;
            progress.clear();
            out.print(&report)
        }
        Patterns::List(request) if !out.json && !out.is_terminal => {
            request.write_text(context, out)
        }
        Patterns::List(request) => request.run(context, |walk| out.print(walk)),
        Patterns::Random(request) => {
            out.is_yes = request.run(context, |walk| out.print(walk))?;
            Ok(())
        }
        Patterns::Check(args) => check(&args, context, out),
        Patterns::Score(args) => score(&args, context, out),
        Patterns::Stats(args) => stats::run(&args, context, out),
        Patterns::Draw(args) => draw::run(&args, context, out),
    }
}

fn check(args: &WithWalks<CheckRequest>, context: Context<'_>, out: &mut Output) -> Result<()> {
    let checker = args.request.open(context)?;
    let mut source = args.source(&checker.selection);
    while let Some(item) = source.next()? {
        let walk = item.read(|text| checker.selection.parse(text))?;
        out.print(&checker.check(&walk)?)?;
        if out.is_terminal
            && !out.json
            && let Some(drawing) = checker.illustrate(&walk)?
        {
            writeln!(out)?;
            out.print(&drawing)?;
            writeln!(out)?;
        }
        if source.is_drained() {
            out.flush()?;
        }
    }
    Ok(())
}

fn score(args: &WithWalks<ScoreRequest>, context: Context<'_>, out: &mut Output) -> Result<()> {
    let mut scorer = args.request.open(context)?;
    if !out.json && args.walks.iter().any(|walk| walk == "-") {
        writeln!(out, "{}", scorer.start_table())?;
    }
    batch::run(args.source(&scorer.selection), &scorer, out, |scorer, item, out| {
        out.print(&scorer.score(&item.read(|text| scorer.selection.parse(text))?)?)
    })
}
