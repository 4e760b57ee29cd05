//! `words score`: a stream of boards, a batch at a time.

use super::{RulesArgs, explain};
use crate::{
    Answer,
    input::Lines,
    output::{self, Output},
};
use anyhow::{Context, Result};
use clap::Args;
use ninedots_words::Scorer;
use rayon::prelude::*;
use serde_json::json;
use std::io::Write;

/// The text in one batch, which bounds the memory.
const BATCH_BYTES: usize = 1 << 18;

#[derive(Debug, Args)]
pub(crate) struct ScoreArgs {
    /// The grids, or - to read one a line from standard input
    #[arg(default_value = "-", value_name = "GRID")]
    grids: Vec<String>,
    #[command(flatten)]
    rules: RulesArgs,
}

pub(super) fn run(args: &ScoreArgs, out: &mut Output) -> Result<Answer> {
    let dictionary = args.rules.dictionary()?;
    let mut scorers =
        vec![Scorer::new(&dictionary, args.rules.rules()); rayon::current_num_threads().min(64)];
    for grid in &args.grids {
        if grid != "-" {
            write(grid, scorers[0].score(grid).map_err(explain)?, out)?;
            continue;
        }
        let (mut lines, mut more, mut any) = (Lines::stdin("grids")?, Ok(true), false);
        while more? {
            let mut batch = Vec::new();
            more = fill(&mut lines, &mut batch);
            any |= !batch.is_empty();
            let shares =
                batch.par_chunks(batch.len().div_ceil(scorers.len()).max(1)).zip(&mut scorers);
            let scores: Vec<Vec<_>> = shares
                .map(|(share, scorer)| share.iter().map(|(_, grid)| scorer.score(grid)).collect())
                .collect();
            for ((number, grid), score) in batch.iter().zip(scores.into_iter().flatten()) {
                write(
                    grid,
                    score.map_err(explain).with_context(|| format!("line {number}"))?,
                    out,
                )?;
            }
            out.flush()?;
        }
        if !any {
            output::note("standard input holds no grids");
        }
    }
    Ok(Answer::Yes)
}

/// Reads as many lines as are at hand, and says whether there may be more.
fn fill(lines: &mut Lines, batch: &mut Vec<(u64, String)>) -> Result<bool> {
    let mut bytes = 0;
    while let Some((number, line)) = lines.next()? {
        bytes += line.len() + 8;
        batch.push((number, line));
        if bytes >= BATCH_BYTES || lines.is_drained() {
            return Ok(true);
        }
    }
    Ok(false)
}

fn write(grid: &str, score: u64, out: &mut Output) -> std::io::Result<()> {
    if out.json {
        out.object(&json!({"grid": grid, "score": score}))
    } else {
        writeln!(out, "{score}")
    }
}
