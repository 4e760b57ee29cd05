//! `cargo xtask bench`: the release build against its targets, with each peer
//! timed in the same run. A row's answers are compared before it is printed.

mod codes;
mod limits;
mod measure;
mod patterns;
mod pictures;
mod report;
mod routes;
pub(crate) mod textbook;
mod words;

use crate::shell;
use anyhow::Result;
use clap::{Args, ValueEnum};
use measure::Job;
use std::path::PathBuf;

#[derive(Args)]
pub(crate) struct BenchArgs {
    /// The groups of rows to run [default: all]
    #[arg(value_enum)]
    groups: Vec<Group>,
    /// Also run the rows that need about 11 GB of memory
    #[arg(long)]
    large: bool,
    /// A Python that has graphillion and ortools; rows without their peer show our side alone
    #[arg(long, value_name = "PATH", default_value = "python3")]
    python: PathBuf,
    /// A TdZdd program that prints the count for `corner N` and `loops N`
    #[arg(long, value_name = "PATH")]
    tdzdd: Option<PathBuf>,
    /// GGCount, built for threads with integers of 192 bits
    #[arg(long, value_name = "PATH")]
    ggcount: Option<PathBuf>,
    /// The ENABLE2K word list
    #[arg(long, value_name = "PATH")]
    enable2k: Option<PathBuf>,
    /// A hybrid-boggle program that takes a word list, and scores the 4×4 boards on its input
    #[arg(long, value_name = "PATH")]
    boggle: Option<PathBuf>,
    /// RUB-SysSec/APC's jar
    #[arg(long, value_name = "PATH")]
    apc: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Group {
    Patterns,
    Routes,
    Codes,
    Words,
    Pictures,
    Limits,
}

pub(crate) fn run(args: &BenchArgs) -> Result<()> {
    shell::run(&mut shell::cargo("build --quiet --release --package ninedots --package xtask"))?;
    let wanted = |group: &&Group| args.groups.is_empty() || args.groups.contains(group);
    if args.groups != [Group::Limits] {
        report::heading();
    }
    for group in Group::value_variants().iter().filter(wanted) {
        match group {
            Group::Patterns => patterns::run(args),
            Group::Routes => routes::run(args),
            Group::Codes => codes::run(args),
            Group::Words => words::run(args),
            Group::Pictures => pictures::run(args),
            Group::Limits => limits::run(),
        }?;
    }
    Ok(())
}

impl BenchArgs {
    /// One of the scripts in `xtask/peers`, if the package that it calls is installed.
    fn script(&self, package: &str, name: &str) -> Option<Job> {
        let import = shell::command(&self.python, "-c").arg(format!("import {package}")).output();
        let script = shell::root().join("xtask/peers").join(name);
        import
            .is_ok_and(|done| done.status.success())
            .then(|| Job::new(&self.python, "").arg(script))
    }
}

/// The `total` that a count printed as JSON.
fn total(run: &measure::Measured) -> Result<String> {
    let object: serde_json::Value = serde_json::from_str(run.output())?;
    Ok(object["total"].as_str().unwrap_or_default().to_owned())
}

fn ninedots(args: &str) -> Job {
    Job::new(shell::target().join("release/ninedots"), args)
}
