//! `count`: how many walks match.

use super::{
    estimate::EstimateReport,
    query::{Context, Preset, QueryOptions},
};
use crate::{
    Report,
    field::{Seed, Text},
    prose::{bold, plural},
};
use anyhow::{Result, anyhow, ensure};
use ninedots_walks::{BigUint, Error, Query, Resources};
use serde::{Deserialize, Serialize};
use std::{collections::BTreeMap, fmt};

/// Asks how many walks match.
#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args))]
#[serde(default, deny_unknown_fields)]
pub struct CountRequest {
    /// Give the count of each length, as `patterns` always does
    #[cfg_attr(feature = "clap", arg(long))]
    by_length: bool,
    /// Estimate the total from a random sample, with a 95% interval
    #[cfg_attr(feature = "clap", arg(long, conflicts_with = "by_length"))]
    estimate: bool,
    #[cfg_attr(feature = "clap", command(flatten))]
    seed: Seed,
    #[cfg_attr(feature = "clap", command(flatten))]
    query: QueryOptions,
}

/// A count of either kind.
#[derive(Debug, Serialize)]
#[serde(untagged)]
pub enum CountReport {
    /// The number itself.
    Exact(ExactReport),
    /// The number to within an interval.
    Estimate(EstimateReport),
}

/// The exact number of matches.
#[derive(Debug, Serialize)]
pub struct ExactReport {
    total: Text<BigUint>,
    #[serde(skip_serializing_if = "Option::is_none")]
    by_length: Option<BTreeMap<usize, Text<BigUint>>>,
    #[serde(skip)]
    preset: Preset,
}

impl CountRequest {
    /// Counts, or refuses with advice on what would work.
    pub fn run(&self, context: Context<'_>) -> Result<CountReport> {
        ensure!(!(self.estimate && self.by_length), "--estimate cannot be used with --by-length");
        let Context { preset, resources, .. } = context;
        let query = self.query.select(context)?.query;
        if self.estimate {
            let report = EstimateReport::new(&query, self.seed.or_fresh(), resources);
            return Ok(CountReport::Estimate(report));
        }
        let advise = |error: Error| advise(&error, &query, resources);
        let (total, by_length) = if self.by_length || preset == Preset::Patterns {
            let rows = query.count_by_length(resources).map_err(advise)?;
            (rows.values().sum(), Some(rows.into_iter().map(|(dots, n)| (dots, Text(n))).collect()))
        } else {
            (query.count(resources).map_err(advise)?, None)
        };
        Ok(CountReport::Exact(ExactReport { total: Text(total), by_length, preset }))
    }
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

impl Report for CountReport {
    fn advice(&self) -> Option<String> {
        match self {
            Self::Exact(_) => None,
            Self::Estimate(estimate) => estimate.advice(),
        }
    }
}

impl fmt::Display for CountReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Exact(exact) => exact.fmt(f),
            Self::Estimate(estimate) => estimate.fmt(f),
        }
    }
}

impl fmt::Display for ExactReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (total, digits) = (&self.total.0, self.total.to_string());
        let width = digits.len().max("count".len());
        if let Some(rows) = self.by_length.as_ref().filter(|rows| !rows.is_empty()) {
            writeln!(f, " dots  {:>width$}", "count")?;
            for (length, count) in rows {
                writeln!(f, "{length:>5}  {count:>width$}")?;
            }
        }
        let padding = if self.by_length.is_some() { width - digits.len() } else { 0 };
        write!(f, "total  {:padding$}{}", "", bold(f, &digits))?;
        if *total > BigUint::from(1u8) {
            // The total may be past the range of a float, so its logarithm comes from its digits.
            let lead: f64 = format!("0.{digits}").parse().map_err(|_| fmt::Error)?;
            write!(f, "  ({:.1} bits", (lead.log10() + digits.len() as f64) * 10f64.log2())?;
            if self.preset == Preset::Patterns {
                let pin = plural((total - 1u8).to_string().len(), "digit");
                write!(f, "; a PIN needs {pin} to match")?;
            }
            write!(f, ")")?;
        }
        writeln!(f)
    }
}
