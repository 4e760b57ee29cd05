//! `cargo xtask bench`: the release build against its targets, with each peer
//! timed in the same run. A row's answers are compared before it is printed.

mod measure;
mod patterns;
mod report;
pub(crate) mod textbook;

use crate::shell;
use anyhow::Result;
use clap::{Args, ValueEnum};
use measure::Job;

#[derive(Args)]
pub(crate) struct BenchArgs {
    /// The groups of rows to run [default: all]
    #[arg(value_enum)]
    groups: Vec<Group>,
    /// Also run the rows that need about 11 GB of memory
    #[arg(long)]
    large: bool,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Group {
    Patterns,
}

pub(crate) fn run(args: &BenchArgs) -> Result<()> {
    shell::run(&mut shell::cargo("build --quiet --release --package ninedots --package xtask"))?;
    report::heading();
    for group in if args.groups.is_empty() { Group::value_variants() } else { &args.groups } {
        match group {
            Group::Patterns => patterns::run(args),
        }?;
    }
    Ok(())
}

/// The `total` that a count printed as JSON.
fn total(run: &measure::Measured) -> Result<String> {
    let object: serde_json::Value = serde_json::from_str(&run.output)?;
    Ok(object["total"].as_str().unwrap_or_default().to_owned())
}

fn ninedots(args: &str) -> Job {
    Job::new(shell::target().join("release/ninedots"), args)
}
