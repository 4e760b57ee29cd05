//! Counting patterns on a single row or column, of any length.
//!
//! A stroke there may pass only over used dots. So the used dots are always one unbroken stretch,
//! with the last of them at one of its ends, and walks that agree in those are merged.

use super::plan::{Cost, Plan};
use crate::model::{Error, Problem, Resources};
use num_bigint::BigUint;

pub(crate) struct Line(Problem);

impl Line {
    pub(crate) fn new(problem: &Problem) -> Option<Self> {
        let (grid, rule) = problem.graph.layout?;
        (grid.rows().min(grid.cols()) == 1 && !rule.is_fixed()).then(|| Self(problem.clone()))
    }
}

impl Plan for Line {
    fn name(&self) -> &'static str {
        "line"
    }

    fn cost(&self) -> Cost {
        Cost { seconds: 1e-7 * (self.0.graph.dots() * self.0.free().len()) as f64, bytes: 0.0 }
    }

    fn count(&self, resources: Resources<'_>) -> Result<Vec<BigUint>, Error> {
        let (dots, filters) = (self.0.graph.dots(), &self.0.filters);
        let mut counts = vec![BigUint::ZERO; filters.max + 1];
        // For each first dot of a stretch of the length in hand, the walks that cover it.
        let mut stretches = vec![BigUint::from(1u8); dots + 1];
        for (length, count) in counts.iter_mut().enumerate().skip(1) {
            resources.go_on()?;
            let may_take = |dot: usize| {
                (if length == 1 { filters.start } else { filters.open }).contains(dot)
                    && filters.prefix.get(length - 1).is_none_or(|&wanted| wanted == dot)
            };
            let may_stop = length >= filters.min.max(filters.prefix.len());
            for low in 0..=dots - length {
                let high = low + length - 1;
                let has_all = filters.with.iter().all(|dot| (low..=high).contains(&dot));
                let mut walks = BigUint::ZERO;
                // The last dot is the stretch's highest or its lowest, which are one at first.
                for (last, before) in [(high, low), (low, low + 1)].into_iter().take(length) {
                    if may_take(last) {
                        walks += &stretches[before];
                        if may_stop && has_all && filters.end.contains(last) {
                            *count += &stretches[before];
                        }
                    }
                }
                stretches[low] = walks;
            }
        }
        Ok(counts)
    }
}
