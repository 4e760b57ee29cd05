//! `check`: a verdict for each walk.

use super::options::{Preset, QueryArgs, WalkSource, numbers};
use crate::{Answer, output::Output};
use clap::Args;
use serde_json::json;
use std::io::Write;

#[derive(Debug, Args)]
pub(crate) struct CheckArgs {
    /// The walks, or - to read one a line from standard input
    #[arg(required = true, value_name = "WALK")]
    walks: Vec<String>,
    #[command(flatten)]
    query: QueryArgs,
}

pub(crate) fn run(preset: Preset, args: &CheckArgs, out: &mut Output) -> anyhow::Result<Answer> {
    let (query, format) = args.query.read(preset)?;
    let (mut source, mut all_valid) = (WalkSource::new(&args.walks, &format), true);
    while let Some(walk) = source.next()? {
        let fault = query.check(&walk).err();
        let reason = fault.map(|fault| fault.describe(&format));
        let recorded = query.rule().record(query.grid(), &walk)?;
        let text = format.show(&walk);
        all_valid &= fault.is_none();
        if out.json {
            let recorded = numbers(&format, &recorded);
            out.object(&json!({
                "walk": text, "valid": fault.is_none(), "reason": reason, "recorded": recorded,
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
        } else {
            writeln!(out, "{text}: valid")?;
        }
        if source.is_drained() {
            out.flush()?;
        }
    }
    Ok(all_valid.into())
}
