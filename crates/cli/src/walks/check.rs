//! `check`: a verdict for each walk.

use super::options::{Preset, QueryArgs, WalkSource, numbers};
use crate::{
    Answer,
    output::{self, Output},
};
use clap::Args;
use ninedots_walks::Resources;
use serde_json::json;
use std::io::Write;

#[derive(Debug, Args)]
pub(crate) struct CheckArgs {
    /// The walks, or - to read one a line from standard input
    #[arg(default_value = "-", value_name = "WALK")]
    walks: Vec<String>,
    /// Give a valid walk's place in the list even past 25 dots or for a loop, where it takes a count
    #[arg(long)]
    place: bool,
    #[command(flatten)]
    query: QueryArgs,
}

pub(crate) fn run(
    preset: Preset,
    args: &CheckArgs,
    resources: Resources<'_>,
    out: &mut Output,
) -> anyhow::Result<Answer> {
    let (query, format) = args.query.read(preset)?;
    let (mut source, mut all_valid) = (WalkSource::new(&args.walks, &format), true);
    let wants_place = args.place || query.grid().dots() <= 25 && !query.is_closed();
    let index = std::cell::LazyCell::new(|| {
        let index = query.index(resources);
        index.inspect_err(|error| output::note(format_args!("places are left out: {error}"))).ok()
    });
    while let Some(walk) = source.next()? {
        let fault = query.check(&walk).err();
        let reason = fault.map(|fault| fault.describe(&format));
        let recorded = query.rule().record(query.grid(), &walk)?;
        let text = format.show(&walk);
        all_valid &= fault.is_none();
        let index = if wants_place && fault.is_none() { index.as_ref() } else { None };
        let place =
            index.map(|index| index.rank(&walk)).transpose()?.flatten().map(|rank| rank + 1u8);
        if out.json {
            let recorded = numbers(&format, &recorded);
            out.object(&json!({
                "walk": text, "valid": fault.is_none(), "reason": reason, "recorded": recorded,
                "place": place.map(|place| place.to_string()),
            }))?;
        } else if let Some(reason) = reason {
            write!(out, "{text}: invalid: {reason}")?;
            if preset == Preset::Patterns && recorded != walk {
                write!(out, "; a phone records {}", format.show(&recorded))?;
                if recorded.len() < *query.lengths().start() {
                    write!(out, ", which is too short")?;
                }
            }
            writeln!(out)?;
            if out.is_terminal
                && query.grid().cols() <= 10
                && fault.is_some_and(|fault| fault.step().is_some())
            {
                writeln!(out, "\n{}", out.drawing(&super::draw::picture(&query, &walk)?))?;
            }
        } else if let Some((place, index)) = place.zip(index) {
            writeln!(out, "{text}: valid, number {place} of {}", index.total())?;
        } else {
            writeln!(out, "{text}: valid")?;
        }
        if source.is_drained() {
            out.flush()?;
        }
    }
    Ok(all_valid.into())
}
