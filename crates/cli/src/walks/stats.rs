//! `patterns stats`: how the scores are spread over a query's matches.

use super::options::{Preset, QueryArgs};
use crate::{
    Answer,
    args::{Seed, one_of},
    output::{Output, plural},
    progress::Progress,
};
use anyhow::{Context, Result, ensure};
use clap::Args;
use ninedots_walks::{
    Grid, Resources, WalkFormat,
    complexity::{Complexity, Distribution, Extreme, Measure},
};
use serde_json::{Value, json};
use std::io::Write;

/// The most matches that are scored one by one: a minute's worth or so.
const MOST: u64 = 100_000_000;
const BARS: usize = 22;
const BAR_WIDTH: u64 = 48;

#[derive(Debug, Args)]
pub(crate) struct StatsArgs {
    /// What to show [default: the three scores]
    #[arg(long, value_name = "M,…", value_delimiter = ',', value_parser = one_of(Measure::ALL, Measure::name))]
    measure: Vec<Measure>,
    /// Score this many random matches instead of all
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u64).range(1..=MOST))]
    sample: Option<u64>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    query: QueryArgs,
}

pub(crate) fn run(args: &StatsArgs, resources: Resources<'_>, out: &mut Output) -> Result<Answer> {
    let (query, format) = args.query.read(Preset::Patterns)?;
    let is_defined =
        |measure: &Measure| *measure != Measure::Song || query.grid() == Grid::default();
    ensure!(args.measure.iter().all(is_defined), "Song's score is defined for 3x3 alone");
    let measures = if args.measure.is_empty() { Measure::SCORES } else { &args.measure };
    let mut spreads: Vec<(Measure, Distribution)> =
        measures.iter().copied().filter(is_defined).map(|m| (m, Distribution::new(m))).collect();
    let (walks, total): (Box<dyn Iterator<Item = _>>, u64) = match args.sample {
        Some(size) => {
            (Box::new(query.samples(args.seed.get(), resources).take(size as usize)), size)
        }
        None => {
            let total = query
                .count(resources)
                .ok()
                .and_then(|total| u64::try_from(total).ok())
                .filter(|&total| total <= MOST);
            let total = total.context(
                "these patterns are too many to score one by one; use --max, or --sample 100000",
            )?;
            (Box::new(query.walks().map(Ok)), total)
        }
    };
    let (progress, mut seen) = (Progress::new("scoring"), 0u64);
    for walk in walks {
        let walk = walk?;
        let complexity = Complexity::of(query.grid(), &walk)?;
        spreads.iter_mut().for_each(|(_, spread)| spread.add(&walk, &complexity));
        seen += 1;
        if seen % 4096 == 0 {
            progress.show(seen as f64 / total as f64);
        }
    }
    progress.clear();
    if out.json {
        let mut object =
            json!({if args.sample.is_some() { "sample" } else { "total" }: seen.to_string()});
        for (measure, spread) in &spreads {
            object[measure.name()] = to_json(spread, &format);
        }
        out.object(&object)?;
    } else {
        writeln!(
            out,
            "Visual complexity of {}{}",
            if args.sample.is_some() { "a random sample of " } else { "" },
            plural(seen, "pattern")
        )?;
        spreads
            .iter()
            .try_for_each(|(measure, spread)| write_histogram(*measure, spread, &format, out))?;
    }
    Ok(Answer::Yes)
}

fn examples(extreme: &Extreme, format: &WalkFormat) -> Vec<String> {
    extreme.examples.iter().map(|walk| format.show(walk)).collect()
}

fn to_json(spread: &Distribution, format: &WalkFormat) -> Value {
    let Some((lowest, highest)) = spread.lowest().zip(spread.highest()) else { return Value::Null };
    let end = |end: &Extreme| {
        let (count, examples) = (end.count.to_string(), examples(end, format));
        json!({"value": end.value, "count": count, "examples": examples})
    };
    let bins = spread
        .histogram(BARS)
        .into_iter()
        .map(|bin| json!({"from": bin.from, "to": bin.to, "count": bin.count.to_string()}));
    json!({
        "mean": spread.mean(), "lowest": end(lowest), "highest": end(highest),
        "histogram": bins.collect::<Value>(),
    })
}

fn write_histogram(
    measure: Measure,
    spread: &Distribution,
    format: &WalkFormat,
    out: &mut Output,
) -> Result<()> {
    let (Some(mean), bins) = (spread.mean(), spread.histogram(BARS)) else { return Ok(()) };
    writeln!(out, "\n{} (mean {mean:.3})", out.bold(measure.name()))?;
    let tallest = bins.iter().map(|bin| bin.count).max().unwrap_or(1);
    for bin in bins {
        let label = if measure.is_whole() && bin.to - bin.from == 1.0 {
            bin.from.to_string()
        } else {
            format!("{} to <{}", bin.from, bin.to)
        };
        let eighths = (8 * BAR_WIDTH * bin.count).div_ceil(tallest) as usize;
        let bar = "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
        writeln!(out, "{}", format!("{label:>14} {:>9} {bar}", bin.count).trim_end())?;
    }
    for (name, extreme) in
        ["lowest ", "highest"].iter().zip(spread.lowest().into_iter().chain(spread.highest()))
    {
        let (decimals, shown) = (if measure.is_whole() { 0 } else { 6 }, examples(extreme, format));
        let (count, more) =
            (plural(extreme.count, "pattern"), if extreme.count > 3 { " …" } else { "" });
        writeln!(
            out,
            "  {name} {:.decimals$} ({count}): {}{more}",
            extreme.value,
            shown[..shown.len().min(3)].join(" ")
        )?;
    }
    Ok(())
}
