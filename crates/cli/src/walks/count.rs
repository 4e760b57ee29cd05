//! `count`.

use super::options::{Preset, QueryArgs};
use crate::{Answer, output::Output};
use clap::Args;
use ninedots_walks::BigUint;
use serde_json::json;
use std::io::Write;

#[derive(Debug, Args)]
pub(crate) struct CountArgs {
    /// Give the count of each length, as `patterns` always does
    #[arg(long)]
    by_length: bool,
    #[command(flatten)]
    query: QueryArgs,
}

pub(crate) fn run(preset: Preset, args: &CountArgs, out: &mut Output) -> anyhow::Result<Answer> {
    let rows = args.query.read(preset)?.0.count_by_length();
    let total: BigUint = rows.iter().map(|(_, count)| count).sum();
    if out.json {
        out.object(&json!({"total": total.to_string()}))?;
    } else {
        for (length, count) in rows.iter().filter(|_| args.by_length || preset == Preset::Patterns)
        {
            writeln!(out, "{length:>5}  {count}")?;
        }
        writeln!(out, "total  {}", out.bold(total))?;
    }
    Ok(Answer::Yes)
}
