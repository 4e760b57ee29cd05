//! `cargo xtask bench`: the release build against its targets, with each peer
//! timed in the same run. A row's answers are compared before it is printed.

mod measure;
mod patterns;
mod report;

use crate::shell;
use anyhow::Result;
use clap::{Args, ValueEnum};
use measure::Job;

#[derive(Args)]
pub(crate) struct BenchArgs {
    /// The groups of rows to run [default: all]
    #[arg(value_enum)]
    groups: Vec<Group>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Group {
    Patterns,
}

pub(crate) fn run(args: &BenchArgs) -> Result<()> {
    shell::run(&mut shell::cargo("build --quiet --release --package ninedots"))?;
    report::heading();
    for group in if args.groups.is_empty() { Group::value_variants() } else { &args.groups } {
        match group {
            Group::Patterns => patterns::run(),
        }?;
    }
    Ok(())
}

fn ninedots(args: &str) -> Job {
    Job::new(shell::target().join("release/ninedots"), args)
}
