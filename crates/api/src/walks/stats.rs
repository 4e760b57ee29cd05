//! `patterns stats`: how the scores are spread over a query's matches, or over a user's list.

use super::{
    query::{Context, QueryOptions},
    score::is_defined,
    selection::Selection,
};
use crate::{
    FrontEnd, Report,
    field::{Named, Pairs, Seed, Text},
    prose::{bold, plural},
};
use anyhow::{Context as _, Result, ensure};
use ninedots_walks::Query;
use ninedots_walks::complexity::{self, Complexity, Distribution, Measure};
use serde::{Deserialize, Serialize};
use std::fmt;

/// The most matches that are scored one by one: a minute's worth or so.
const MOST: u64 = 100_000_000;
/// Progress is told after this many patterns, which take a few milliseconds.
const STRIDE: u64 = 4096;
/// A histogram of this many bars, each of up to this many columns, fits an 80×24 terminal.
const BARS: usize = 22;
const BAR_WIDTH: u64 = 48;
/// The patterns with an extreme value that the text names. JSON has more.
const EXAMPLES: usize = 3;

/// Asks how measures are spread over many patterns.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
pub struct StatsRequest {
    /// What to show [default: the three scores]
    #[cfg_attr(feature = "clap", arg(long, value_name = "M,…", value_delimiter = ','))]
    measure: Vec<Named<Measure>>,
    /// Score this many random matches instead of all
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    #[cfg_attr(feature = "clap", arg(value_parser = clap::value_parser!(u64).range(1..=MOST)))]
    sample: Option<u64>,
    #[cfg_attr(feature = "clap", command(flatten))]
    seed: Seed,
    #[cfg_attr(feature = "clap", command(flatten))]
    query: QueryOptions,
}

/// The spread of each measure that was asked for, which is null if no pattern was scored.
#[derive(Debug, Serialize)]
pub struct StatsReport {
    #[serde(flatten)]
    scored: Scored,
    #[serde(flatten)]
    left_out: Option<LeftOut>,
    #[serde(flatten)]
    spreads: Pairs<&'static str, Option<Spread>>,
}

#[derive(Debug, Serialize)]
#[serde(rename_all = "lowercase")]
enum Scored {
    Total(Text<u64>),
    Sample(Text<u64>),
}

/// The lines of a user's list that were not scored.
#[derive(Debug, Default, Serialize)]
struct LeftOut {
    invalid: Text<u64>,
    unreadable: Text<u64>,
}

#[derive(Debug, Serialize)]
struct Spread {
    mean: f64,
    lowest: Extreme,
    highest: Extreme,
    histogram: Vec<Bin>,
    #[serde(skip)]
    is_whole: bool,
}

#[derive(Debug, Serialize)]
struct Extreme {
    value: f64,
    count: Text<u64>,
    examples: Vec<String>,
}

#[derive(Debug, Serialize)]
struct Bin {
    from: f64,
    to: f64,
    count: Text<u64>,
}

/// An open `stats` job: the measures of the patterns so far.
#[derive(Debug)]
pub struct Survey {
    selection: Selection,
    front: FrontEnd,
    distributions: Vec<(Measure, Distribution)>,
    scored: u64,
    left_out: Option<LeftOut>,
}

impl StatsRequest {
    /// Scores the query's matches, and tells `progress` what share of them is done.
    pub fn run(&self, context: Context<'_>, progress: impl Fn(f64)) -> Result<StatsReport> {
        let mut survey = self.survey(context)?;
        let query = survey.selection.query.clone();
        let (walks, total): (Box<dyn Iterator<Item = _>>, u64) = match self.sample {
            Some(size) => {
                ensure!((1..=MOST).contains(&size), "--sample takes 1 to {MOST} patterns");
                let samples = query.samples(self.seed.or_fresh(), context.resources);
                (Box::new(samples.take(size as usize)), size)
            }
            None => {
                // A count that has to be made in many parts has far too many matches.
                let counter = query.counter(false, context.resources).ok();
                let is_quick = counter.is_some_and(|c| c.moduli().len() == 1 || c.seconds() < 5.0);
                let total = is_quick
                    .then(|| query.count(context.resources).ok()?.try_into().ok())
                    .flatten();
                let total = total.filter(|&total| total <= MOST).with_context(|| {
                    format!(
                        "these patterns are too many to score one by one{}",
                        self.sample_advice(&query, context)
                    )
                })?;
                (Box::new(query.walks().map(Ok)), total)
            }
        };
        for walk in walks {
            survey.add(&walk?)?;
            if survey.scored % STRIDE == 0 {
                progress(survey.scored as f64 / total as f64);
            }
        }
        let scored = if self.sample.is_some() { Scored::Sample } else { Scored::Total };
        Ok(StatsReport { scored: scored(Text(survey.scored)), ..survey.finish() })
    }

    /// A `--sample` that takes some seconds at most, of shorter patterns if need be.
    fn sample_advice(&self, query: &Query, context: Context<'_>) -> String {
        let size = |query: &Query| {
            let seconds = query.seconds_per_sample()?;
            [100_000, 10_000, 1000].into_iter().find(|&size| f64::from(size) * seconds < 10.0)
        };
        let shorter = |max: usize| {
            let mut options = self.query.clone();
            options.max = Some(max);
            let size = size(&options.select_on(query.grid(), context).ok()?.query)?;
            Some(format!("; --max {max} --sample {size} scores some of the shorter ones"))
        };
        let all = size(query).map(|size| format!("; --sample {size} scores some of them"));
        all.or_else(|| [16, 9].into_iter().find_map(shorter)).unwrap_or_default()
    }

    /// Gets ready for a user's own list of patterns.
    pub fn open(&self, context: Context<'_>) -> Result<Survey> {
        ensure!(self.sample.is_none(), "--from scores every line, so it takes no --sample");
        Ok(Survey { left_out: Some(LeftOut::default()), ..self.survey(context)? })
    }

    fn survey(&self, context: Context<'_>) -> Result<Survey> {
        let selection = self.query.select(context)?;
        let is_defined = |measure: &Measure| is_defined(*measure, selection.query.grid());
        let asked: Vec<Measure> = self.measure.iter().map(|measure| measure.0).collect();
        ensure!(asked.iter().all(is_defined), "Song's score is defined for 3x3 alone");
        let mut distributions: Vec<(Measure, Distribution)> = Vec::new();
        for &measure in if asked.is_empty() { Measure::SCORES } else { &asked } {
            if is_defined(&measure) && distributions.iter().all(|(known, _)| *known != measure) {
                distributions.push((measure, Distribution::new(measure)));
            }
        }
        Ok(Survey { selection, front: context.front, distributions, scored: 0, left_out: None })
    }
}

impl Survey {
    /// Scores one line of a list. One that is no valid pattern is named in a warning, and counted.
    pub fn add_line(&mut self, number: u64, text: &str) -> Result<()> {
        let (Selection { query, format, .. }, left_out) =
            (&self.selection, self.left_out.get_or_insert_default());
        let (count, cause) = match self.selection.parse(text) {
            Ok(walk) => match query.check(&walk) {
                Ok(()) => return self.add(&walk),
                Err(fault) => {
                    let (walk, fault) = (format.show(&walk), fault.describe(format));
                    (&mut left_out.invalid, format!("{walk} is invalid: {fault}"))
                }
            },
            Err(error) => (&mut left_out.unreadable, error.to_string()),
        };
        count.0 += 1;
        (self.front.warn)(&format!("line {number}: {cause}"));
        Ok(())
    }

    fn add(&mut self, walk: &[usize]) -> Result<()> {
        let complexity = Complexity::of(self.selection.query.grid(), walk)?;
        self.distributions.iter_mut().for_each(|(_, values)| values.add(walk, &complexity));
        self.scored += 1;
        Ok(())
    }

    /// Sums up the patterns that were scored.
    pub fn finish(self) -> StatsReport {
        let extreme = |end: &complexity::Extreme| Extreme {
            value: end.value,
            count: Text(end.count),
            examples: end.examples.iter().map(|walk| self.selection.format.show(walk)).collect(),
        };
        let bin = |bin: complexity::Bin| Bin { from: bin.from, to: bin.to, count: Text(bin.count) };
        let spread = |measure: Measure, values: &Distribution| {
            Some(Spread {
                mean: values.mean()?,
                lowest: extreme(values.lowest()?),
                highest: extreme(values.highest()?),
                histogram: values.histogram(BARS).into_iter().map(bin).collect(),
                is_whole: measure.is_whole(),
            })
        };
        let spreads = self.distributions.iter().map(|(m, values)| (m.name(), spread(*m, values)));
        let spreads = Pairs(spreads.collect());
        StatsReport { scored: Scored::Total(Text(self.scored)), left_out: self.left_out, spreads }
    }
}

impl Report for StatsReport {
    fn is_yes(&self) -> bool {
        self.left_out.as_ref().is_none_or(|lines| lines.invalid.0 + lines.unreadable.0 == 0)
    }
}

impl fmt::Display for StatsReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (kind, count) = match self.scored {
            Scored::Total(count) => ("", count),
            Scored::Sample(count) => ("a random sample of ", count),
        };
        writeln!(f, "Visual complexity of {kind}{}", plural(count, "pattern"))?;
        if let Some(lines) = self.left_out.as_ref().filter(|_| !self.is_yes()) {
            let invalid = plural(lines.invalid, "invalid pattern");
            writeln!(f, "Left out: {invalid} and {}", plural(lines.unreadable, "unreadable line"))?;
        }
        for (name, spread) in &self.spreads.0 {
            let Some(spread) = spread else { continue };
            write!(f, "\n{} (mean {:.3})\n{spread}", bold(f, name), spread.mean)?;
        }
        Ok(())
    }
}

impl fmt::Display for Spread {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tallest = self.histogram.iter().map(|bin| bin.count.0).max().unwrap_or(1);
        for &Bin { from, to, count: Text(count) } in &self.histogram {
            let is_one_value = self.is_whole && to - from == 1.0;
            let label = if is_one_value { from.to_string() } else { format!("{from} to <{to}") };
            let eighths = (8 * BAR_WIDTH * count).div_ceil(tallest) as usize;
            let bar =
                "█".repeat(eighths / 8) + ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"][eighths % 8];
            writeln!(f, "{}", format!("{label:>14} {count:>9} {bar}").trim_end())?;
        }
        let decimals = if self.is_whole { 0 } else { 6 };
        for (name, end) in [("lowest ", &self.lowest), ("highest", &self.highest)] {
            let (value, count) = (end.value, plural(end.count, "pattern"));
            let examples = end.examples[..end.examples.len().min(EXAMPLES)].join(" ");
            let more = if end.examples.len() > EXAMPLES { " …" } else { "" };
            writeln!(f, "  {name} {value:.decimals$} ({count}): {examples}{more}")?;
        }
        Ok(())
    }
}
