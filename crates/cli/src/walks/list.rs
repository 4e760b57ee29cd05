//! `list`: the matches in order.

use super::options::{Preset, QueryArgs, numbers};
use crate::{Answer, output::Output};
use anyhow::Context;
use clap::Args;
use ninedots_walks::{BigUint, Resources, WalkFormat};
use serde_json::json;
use std::io::{self, Write};

#[derive(Debug, Args)]
pub(crate) struct ListArgs {
    /// Leave out the first N matches
    #[arg(long, value_name = "N", default_value = "0")]
    skip: BigUint,
    /// Print at most N
    #[arg(long, value_name = "N")]
    limit: Option<u64>,
    /// Put each walk's place in the list before it, from 1
    #[arg(long)]
    numbered: bool,
    #[command(flatten)]
    query: QueryArgs,
}

pub(crate) fn run(
    preset: Preset,
    args: &ListArgs,
    resources: Resources<'_>,
    out: &mut Output,
) -> anyhow::Result<Answer> {
    let (query, format) = args.query.read(preset)?;
    let whole = args.skip == BigUint::ZERO && args.limit.is_none();
    if whole && !args.numbered && !out.json && !out.is_terminal {
        query.write_list(&format, out)?;
        return Ok(Answer::Yes);
    }
    let walks = query.walks_after(&args.skip, resources);
    let mut walks = walks
        .context("so long a --skip has to count the walks first (--prefix also jumps ahead)")?;
    let mut place = args.numbered.then(|| args.skip.clone());
    for _ in 0..args.limit.unwrap_or(u64::MAX) {
        let Some(walk) = walks.next_walk() else { break };
        place = place.map(|place| place + 1u8);
        write_walk(out, &format, walk, place.as_ref())?;
    }
    Ok(Answer::Yes)
}

/// Writes one line of a list.
pub(super) fn write_walk(
    out: &mut Output,
    format: &WalkFormat,
    walk: &[usize],
    place: Option<&BigUint>,
) -> io::Result<()> {
    let text = format.show(walk);
    if out.json {
        let mut object = json!({"walk": text, "dots": numbers(format, walk)});
        if let Some(place) = place {
            object["place"] = place.to_string().into();
        }
        out.object(&object)?;
    } else if let Some(place) = place {
        writeln!(out, "{place}\t\t:\t{text}")?;
    } else {
        writeln!(out, "{text}")?;
    }
    if out.is_terminal { out.flush() } else { Ok(()) }
}
