//! Setting up a sweep over a strip.

use super::{
    forecast,
    stage::{self, Stage},
    state::Key,
    sweep::{History, Sweep},
    tally::Lengths,
};
use crate::engines::{plan::Cost, plan::Plan, strip::Strip};
use crate::model::{Error, Resources};
use num_bigint::BigUint;
use std::sync::Arc;

pub(crate) struct Frontier {
    pub(super) strip: Arc<Strip>,
    pub(super) lengths: Lengths,
    /// The states expected after each cell.
    foreseen: Vec<f64>,
}

impl Frontier {
    /// `None` where the strip's window does not fit a state.
    pub(crate) fn new(strip: Arc<Strip>, by_length: bool) -> Option<Self> {
        let cap = match by_length {
            _ if !strip.needs_lengths(by_length) => 0,
            false if strip.max >= strip.live().count() => strip.min,
            _ => usize::MAX,
        };
        let lengths = Lengths { min: strip.min, max: strip.max, cap };
        (strip.window() <= u128::SLOTS).then(|| Self {
            foreseen: forecast::states(&strip),
            strip,
            lengths,
        })
    }

    /// The most lengths that are told apart at one cell.
    pub(crate) fn lengths_at_once(&self) -> usize {
        let Lengths { min, max, cap } = self.lengths;
        max.min(cap).min(self.strip.live().count().saturating_sub(min))
    }

    /// Sweeps the strip, and keeps every cell's transitions.
    pub(super) fn record(
        &self,
        stages: &[Stage],
        resources: Resources<'_>,
    ) -> Result<History, Error> {
        // A cell's record takes about a quarter of what a whole count does.
        let cells = self.strip.live().count() as f64;
        let needed = forecast::cost(&self.strip, &self.foreseen, 1.0).bytes * cells / 4.0;
        if needed > resources.memory as f64 {
            return Err(Error::Memory { needed, budget: resources.memory as f64 });
        }
        if self.strip.window() <= u64::SLOTS {
            Sweep::<u64>::new(stages, &self.foreseen, self.lengths, resources).record()
        } else {
            Sweep::<u128>::new(stages, &self.foreseen, self.lengths, resources).record()
        }
    }
}

impl Plan for Frontier {
    fn name(&self) -> &'static str {
        "frontier"
    }

    fn cost(&self) -> Cost {
        // On average half of the lengths are live, and a count gains a limb every 80 cells.
        let limbs = (1 + self.lengths_at_once() / 2) as f64 * (1.0 + self.strip.max as f64 / 80.0);
        forecast::cost(&self.strip, &self.foreseen, limbs)
    }

    fn count(&self, resources: Resources<'_>) -> Result<Vec<BigUint>, Error> {
        let (Self { strip, lengths, foreseen }, stages) = (self, stage::stages(&self.strip));
        let mut counts = if strip.window() <= u64::SLOTS {
            Sweep::<u64>::new(&stages, foreseen, *lengths, resources).count(strip.width)
        } else {
            Sweep::<u128>::new(&stages, foreseen, *lengths, resources).count(strip.width)
        }?;
        if lengths.cap == 0 {
            counts.splice(0..0, vec![BigUint::ZERO; strip.live().count()]);
        }
        Ok(strip.counts(counts))
    }
}
