//! `count`: exactly, or by estimate.

use super::options::{Preset, QueryArgs};
use crate::{
    Answer,
    args::Seed,
    output::{self, Output},
};
use anyhow::{Result, anyhow};
use clap::Args;
use ninedots_walks::{BigUint, Error, Query, Resources};
use serde_json::{Map, json};
use std::{collections::BTreeMap, io::Write};

#[derive(Debug, Args)]
pub(crate) struct CountArgs {
    /// Give the count of each length, as `patterns` always does
    #[arg(long)]
    by_length: bool,
    /// Estimate the total from a random sample, with a 95% interval
    #[arg(long, conflicts_with = "by_length")]
    estimate: bool,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    query: QueryArgs,
}

pub(crate) fn run(
    preset: Preset,
    args: &CountArgs,
    resources: Resources<'_>,
    out: &mut Output,
) -> Result<Answer> {
    let (query, _) = args.query.read(preset)?;
    let advise = |error: Error| advise(&error, &query, resources);
    if args.estimate {
        estimate(&query, args.seed.get(), resources, out)?;
    } else if args.by_length || preset == Preset::Patterns {
        let rows = query.count_by_length(resources).map_err(advise)?;
        report(&rows.values().sum(), Some(&rows), out)?;
    } else {
        report(&query.count(resources).map_err(advise)?, None, out)?;
    }
    Ok(Answer::Yes)
}

/// A refusal, with what would work instead.
fn advise(error: &Error, query: &Query, resources: Resources<'_>) -> anyhow::Error {
    let shorter = query.longest_countable(resources).map(|max| {
        let min = if max < *query.lengths().start() { "--min 1 " } else { "" };
        format!("{min}--max {max} counts the shorter walks exactly, ")
    });
    let more = if *error == Error::OutOfReach { "" } else { "--memory sets the budget, " };
    let and = if more.is_empty() && shorter.is_none() { "" } else { "and " };
    anyhow!(
        "{error}\n{more}{}{and}--estimate gives the total to within an interval",
        shorter.unwrap_or_default()
    )
}

fn report(
    total: &BigUint,
    rows: Option<&BTreeMap<usize, BigUint>>,
    out: &mut Output,
) -> Result<()> {
    if out.json {
        let mut object = json!({"total": total.to_string()});
        if let Some(rows) = rows {
            let entries = rows.iter().map(|(length, n)| (length.to_string(), n.to_string().into()));
            object["by_length"] = entries.collect::<Map<_, _>>().into();
        }
        return Ok(out.object(&object)?);
    }
    let digits = total.to_string();
    let width = digits.len().max(5);
    if let Some(rows) = rows.filter(|rows| !rows.is_empty()) {
        writeln!(out, " dots  {:>width$}", "count")?;
        for (length, count) in rows {
            writeln!(out, "{length:>5}  {count:>width$}")?;
        }
    }
    let padding = if rows.is_some() { width - digits.len() } else { 0 };
    write!(out, "total  {:padding$}{}", "", out.bold(&digits))?;
    if *total > BigUint::from(1u8) {
        let lead: f64 = format!("0.{digits}").parse()?;
        let decimal = lead.log10() + digits.len() as f64;
        let pin = (total - 1u8).to_string().len();
        write!(
            out,
            "  ({:.1} bits; a PIN needs {} to match)",
            decimal * 10f64.log2(),
            output::plural(pin, "digit")
        )?;
    }
    Ok(writeln!(out)?)
}

fn estimate(query: &Query, seed: u64, resources: Resources<'_>, out: &mut Output) -> Result<()> {
    let found = query.estimate(seed, resources);
    let (value, low, high, samples) =
        (&found.value, &found.low, found.high.as_ref(), found.samples);
    if out.json {
        let high = high.map_or("null".to_owned(), ToString::to_string);
        // Written by hand, since the numbers may be past the range of a float.
        write!(out, r#"{{"estimate":{value},"low":{low},"high":{high},"#)?;
        writeln!(out, r#""samples":"{samples}","thin":{},"seed":"{seed}"}}"#, found.is_thin)?;
    } else if let Some(high) = high {
        writeln!(out, "estimate  {}  (not an exact count)", out.bold(value))?;
        writeln!(out, "95% interval {low} to {high} (±{:.2}%)", 100.0 * found.margin)?;
        writeln!(out, "from {samples} samples with --seed {seed}")?;
    } else {
        writeln!(out, "no estimate: none of {samples} samples with --seed {seed} met a match")?;
    }
    if found.is_thin {
        out.flush()?;
        output::note("the sample is too thin to trust: the true count may be far higher");
    }
    Ok(())
}
