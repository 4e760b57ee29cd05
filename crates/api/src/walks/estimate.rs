//! `count --estimate`: the total to within an interval.

use crate::{Report, field::Text, prose::bold};
use ninedots_walks::{Magnitude, Query, Resources};
use serde::{Serialize, Serializer, ser::Error};
use serde_json::value::RawValue;
use std::fmt;

/// An estimate with its 95% interval.
#[derive(Debug, Serialize)]
pub struct EstimateReport {
    estimate: Rough,
    low: Rough,
    high: Option<Rough>,
    samples: Text<u64>,
    thin: bool,
    seed: Text<u64>,
    #[serde(skip)]
    margin: f64,
}

/// A JSON number that may be past the range of a float, and so cannot go by way of one.
#[derive(Debug)]
struct Rough(Magnitude);

impl Serialize for Rough {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        RawValue::from_string(self.0.to_string()).map_err(S::Error::custom)?.serialize(serializer)
    }
}

impl EstimateReport {
    pub(super) fn new(query: &Query, seed: u64, resources: Resources<'_>) -> anyhow::Result<Self> {
        let found = query.try_estimate(seed, resources)?;
        Ok(Self {
            estimate: Rough(found.value),
            low: Rough(found.low),
            high: found.high.map(Rough),
            samples: Text(found.samples),
            thin: found.is_thin,
            seed: Text(seed),
            margin: found.margin,
        })
    }
}

impl Report for EstimateReport {
    fn advice(&self) -> Option<String> {
        self.thin
            .then(|| "the sample is too thin to trust: the true count may be far higher".into())
    }
}

impl fmt::Display for EstimateReport {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sample = format!("{} samples with --seed {}", self.samples, self.seed);
        let Some(Rough(high)) = &self.high else {
            return writeln!(f, "no estimate: none of {sample} met a match");
        };
        writeln!(f, "estimate  {}  (not an exact count)", bold(f, &self.estimate.0))?;
        writeln!(f, "95% interval {} to {high} (±{:.2}%)", self.low.0, 100.0 * self.margin)?;
        writeln!(f, "from {sample}")
    }
}
