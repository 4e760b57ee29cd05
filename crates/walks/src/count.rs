//! Exact counts. This is the one place that chooses an engine.

use crate::{
    Error, Query, Resources, bits::Dots, classic, frontier, parallel, planar::Planar,
    resources::Cost, subsets::Sweep, walker,
};
use num_bigint::BigUint;
use std::collections::BTreeMap;

/// A search that is expected to take longer than this, in seconds of one
/// thread, is refused rather than left to run for days.
const LONGEST_SEARCH: f64 = 3.0 * 3600.0;

/// Whether a count must be split by length. The parts always add up to the total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Detail {
    Total,
    ByLength,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Engine {
    Classic,
    Walker,
    Subsets,
    Frontier,
    Planar,
}

impl Engine {
    pub(crate) const ALL: [Engine; 5] =
        [Engine::Classic, Engine::Frontier, Engine::Planar, Engine::Walker, Engine::Subsets];

    /// What the query would take, or `None` where this engine cannot serve it.
    pub(crate) fn cost(self, query: &Query, detail: Detail) -> Option<Cost> {
        match self {
            Engine::Classic => classic::serves(query).then_some(Cost { seconds: 0.0, bytes: 0.0 }),
            Engine::Walker => {
                Some(walker::cost(query)).filter(|cost| cost.seconds < LONGEST_SEARCH)
            }
            Engine::Subsets => Some(Sweep::forward(query)?.cost()),
            Engine::Frontier => frontier::cost(query, detail),
            Engine::Planar => Some(Planar::new(query, detail)?.cost()),
        }
    }

    /// Counts a query that [`Query::may_match`], indexed by length.
    pub(crate) fn run(
        self,
        query: &Query,
        detail: Detail,
        cost: Cost,
        resources: Resources<'_>,
    ) -> Result<Vec<BigUint>, Error> {
        let widen = |counts: Vec<u128>| counts.into_iter().map(BigUint::from).collect();
        Ok(match self {
            Engine::Classic => classic::count(query).map(BigUint::from).into(),
            Engine::Walker => widen(walker::count(query, cost.seconds > 2e-3, resources)),
            Engine::Frontier => frontier::count(query, detail, resources)?,
            Engine::Planar => {
                Planar::new(query, detail).ok_or(Error::OutOfReach)?.count(query, resources)
            }
            Engine::Subsets => {
                let sweep = Sweep::forward(query).filter(Sweep::fits_counters);
                let mut counts = vec![0; query.prefix.len()];
                counts.push(query.check(&query.prefix).is_ok().into());
                counts.extend(sweep.ok_or(Error::OutOfReach)?.count(resources));
                widen(counts)
            }
        })
    }
}

/// The quickest engine that fits the budget. One that is far slower than the
/// best is no stand-in for it: the user would rather hear what memory it takes.
pub(crate) fn choose(query: &Query, detail: Detail, memory: u64) -> Result<(Engine, Cost), Error> {
    // Asking the walker means probing whole walks, with a pass over the grid for each step.
    let asking = (2e-7 * (query.grid.dots() * query.max) as f64).max(1e-4);
    let mut offers = Vec::new();
    for engine in Engine::ALL {
        match engine.cost(query, detail) {
            // Nothing will beat this by more than it takes to ask.
            Some(cost) if cost.seconds < asking && cost.bytes <= memory as f64 => {
                return Ok((engine, cost));
            }
            offer => offers.extend(offer.map(|cost| (engine, cost))),
        }
    }
    offers.sort_by(|(_, a), (_, b)| a.seconds.total_cmp(&b.seconds));
    let (_, best) = *offers.first().ok_or(Error::OutOfReach)?;
    offers.retain(|(_, cost)| cost.seconds <= (50.0 * best.seconds).max(30.0));
    let fitting = offers.iter().copied().find(|(_, cost)| cost.bytes <= memory as f64);
    fitting.ok_or_else(|| Error::Memory {
        needed: offers.iter().map(|(_, cost)| cost.bytes).fold(best.bytes, f64::min),
        budget: memory as f64,
    })
}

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
        Ok(self.counts(Detail::Total, resources)?.into_iter().sum())
    }

    /// The number of matches for each of [`lengths`](Self::lengths).
    pub fn count_by_length(
        &self,
        resources: Resources<'_>,
    ) -> Result<BTreeMap<usize, BigUint>, Error> {
        let counts = self.counts(Detail::ByLength, resources)?;
        Ok(self
            .lengths()
            .map(|length| (length, counts.get(length).cloned().unwrap_or_default()))
            .collect())
    }

    /// The greatest length up to which these walks could be counted within the
    /// budget and some minutes: what to suggest when a count is refused.
    pub fn longest_countable(&self, resources: Resources<'_>) -> Option<usize> {
        let works = |&max: &usize| {
            let shorter = Query { min: self.min.min(max), max, ..self.clone() };
            choose(&shorter, Detail::ByLength, resources.memory).is_ok_and(|(engine, cost)| {
                // A frontier's memory is a deliberately low guess, and advice has to be safe.
                let margin = if engine == Engine::Frontier { 30.0 } else { 1.0 };
                cost.seconds < 600.0 && cost.bytes * margin <= resources.memory as f64
            })
        };
        (self.prefix.len() + 1..self.max.min(self.prefix.len() + 32)).take_while(works).last()
    }

    fn counts(&self, detail: Detail, resources: Resources<'_>) -> Result<Vec<BigUint>, Error> {
        if !self.may_match() {
            return Ok(Vec::new());
        }
        if self.closed && !self.prefix.is_empty() {
            // Until the second dot fixes a direction, each loop is two walks.
            let directions = if self.prefix.len() == 1 { 2u8 } else { 1 };
            let counts = self.opened().counts(detail, resources)?;
            return Ok(counts.into_iter().map(|count| count / directions).collect());
        }
        if self.closed && !self.rule.is_local() {
            let mut sums = vec![BigUint::ZERO; self.max + 1];
            for lowest in self.open.iter() {
                let counts = self.beginning(&[lowest]).counts(detail, resources)?;
                sums.iter_mut().zip(counts).for_each(|(sum, count)| *sum += count);
            }
            return Ok(sums);
        }
        let (engine, cost) = choose(self, detail, resources.memory)?;
        parallel::enter(cost.seconds > 0.01, || engine.run(self, detail, cost, resources))
    }

    /// Whether a count of at most about `seconds`, in little memory, finds no match.
    pub(crate) fn is_known_empty(&self, seconds: f64) -> bool {
        if !self.may_match() {
            return true;
        }
        if self.closed && !self.prefix.is_empty() {
            return self.opened().is_known_empty(seconds);
        }
        let resources = Resources::new(64 << 20);
        choose(self, Detail::Total, resources.memory).is_ok_and(|(engine, cost)| {
            let is_empty =
                |counts: Vec<BigUint>| counts.iter().all(|count| *count == BigUint::ZERO);
            // The walker is the very search that is asking, and its cost is a guess.
            engine != Engine::Walker
                && cost.seconds <= seconds
                && engine.run(self, Detail::Total, cost, resources).is_ok_and(is_empty)
        })
    }

    /// False where the filters plainly exclude each other. Engines rely on this.
    pub(crate) fn may_match(&self) -> bool {
        let starts =
            self.prefix.first().map_or(!self.start.is_empty(), |&dot| self.start.contains(dot));
        starts
            && self.min.max(self.prefix.len()).max(self.with.len()) <= self.max
            && (self.with - self.open).is_empty()
            && !self.end.is_empty()
            && self.prefix_fault().is_none()
    }

    /// The loops that begin with the prefix, as walks that end beside its first dot.
    fn opened(&self) -> Query {
        let lowest = self.prefix[0];
        let open = self.open - Dots::below(lowest);
        let second = self.prefix.get(1).copied().unwrap_or(lowest);
        let end: Dots =
            self.rule.neighbours(self.grid, lowest).filter(|&dot| dot > second).collect();
        let (start, max) = (self.start & open, self.max.min(open.len()));
        Query { open, start, end: end & open, max, closed: false, ..self.clone() }
    }
}
