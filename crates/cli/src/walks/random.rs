//! `random`: uniform matches.

use super::{
    list::write_walk,
    options::{Preset, QueryArgs},
};
use crate::{
    Answer,
    args::Seed,
    output::{self, Output},
};
use anyhow::{Context, Result};
use clap::Args;
use ninedots_walks::Resources;

#[derive(Debug, Args)]
pub(crate) struct RandomArgs {
    /// How many to print; each is drawn on its own, so they may repeat
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    query: QueryArgs,
}

pub(crate) fn run(
    preset: Preset,
    args: &RandomArgs,
    resources: Resources<'_>,
    out: &mut Output,
) -> Result<Answer> {
    let (query, format) = args.query.read(preset)?;
    let mut samples = query.samples(args.seed.get(), resources);
    for _ in 0..args.count {
        let Some(walk) = samples.next() else {
            output::note("no walk matches");
            return Ok(Answer::No);
        };
        let walk = walk.context(
            "a uniform draw has to count these walks first (try a smaller grid or --max)",
        )?;
        write_walk(out, &format, &walk, None)?;
    }
    Ok(Answer::Yes)
}
