//! Exact counts.

use super::parts::Counter;
use crate::engines::choose;
use crate::model::{Error, Filters, Problem, Query, Resources};
use num_bigint::BigUint;
use std::collections::BTreeMap;

/// A shorter count is advised only if it takes less than this many seconds.
const ADVISABLE: f64 = 600.0;
/// A frontier's memory is a deliberately low guess, so advice allows it this many times more.
const FRONTIER_MARGIN: f64 = 30.0;
/// The memory for a count that only asks whether anything matches.
const GLANCE_BYTES: u64 = 64 << 20;

impl Query {
    /// The number of matches.
    ///
    /// ```
    /// use ninedots_walks::{Grid, Query, Resources};
    ///
    /// let patterns = Query::patterns(Grid::new(4, 4)?).build()?;
    /// assert_eq!(patterns.count(Resources::default())?.to_string(), "4350069823024");
    /// # Ok::<(), ninedots_walks::Error>(())
    /// ```
    pub fn count(&self, resources: Resources<'_>) -> Result<BigUint, Error> {
        Ok(Problem::new(self).counts(false, resources)?.into_iter().sum())
    }

    /// The number of matches for each of [`lengths`](Self::lengths).
    pub fn count_by_length(
        &self,
        resources: Resources<'_>,
    ) -> Result<BTreeMap<usize, BigUint>, Error> {
        let counts = Problem::new(self).counts(true, resources)?;
        Ok(self
            .lengths()
            .map(|length| (length, counts.get(length).cloned().unwrap_or_default()))
            .collect())
    }

    /// The greatest length up to which these walks could be counted within the
    /// budget and some minutes: what to suggest when a count is refused.
    pub fn longest_countable(&self, resources: Resources<'_>) -> Option<usize> {
        let (problem, filters) = (Problem::new(self), &self.filters);
        let works = |&max: &usize| {
            let shorter =
                problem.filtered(Filters { min: filters.min.min(max), max, ..filters.clone() });
            choose(&shorter, true, resources.memory).is_ok_and(|(plan, cost)| {
                let margin = if plan.name() == "frontier" { FRONTIER_MARGIN } else { 1.0 };
                cost.seconds < ADVISABLE && cost.bytes * margin <= resources.memory as f64
            })
        };
        // Each length takes a round of planning, and the refusal has to come at once.
        let shortest = filters.prefix.len() + 1;
        (shortest..filters.max).take(31).take_while(works).last()
    }
}

impl Problem {
    /// The matches, indexed by length. Unless `by_length`, only their sum means anything.
    pub(crate) fn counts(
        &self,
        by_length: bool,
        resources: Resources<'_>,
    ) -> Result<Vec<BigUint>, Error> {
        Counter::new(self.clone(), by_length, resources)?.whole(resources)
    }

    /// Whether a count of at most about `seconds`, in little memory, finds no match.
    pub(crate) fn is_known_empty(&self, seconds: f64) -> bool {
        let (pieces, resources) = (self.pieces(), Resources::new(GLANCE_BYTES));
        let is_zero = |counts: Vec<BigUint>| counts.iter().all(|count| *count == BigUint::ZERO);
        pieces.iter().all(|(piece, _)| {
            choose(piece, false, resources.memory).is_ok_and(|(plan, cost)| {
                // The walker is the very search that is asking, and its cost is a guess.
                plan.name() != "walker"
                    && cost.seconds * pieces.len() as f64 <= seconds
                    && plan.count(resources).is_ok_and(is_zero)
            })
        })
    }
}
