//! The sets by size, a layer at a time.
//!
//! Run forward, this
//! counts by length and holds two layers at once. Run backward, it keeps
//! every layer, and can then tell how many matches begin with any walk.
//!
//! No counter can wrap: a layer counts in a type that holds the number of all
//! orderings that a counter could stand for, and a problem whose orderings pass
//! 128 bits is not taken.

mod layer;
mod space;
mod step;

use super::split::{Mask, Split};
use crate::engines::plan::{Cost, Plan};
use crate::model::{Error, Problem, Resources};
use layer::{Direction, Layer, counter_bytes, segments};
use num_bigint::BigUint;
use space::Space;
use step::{Selection, Step};

/// The layers of one problem, planned in one direction.
pub(crate) struct Layered {
    problem: Problem,
    split: Split,
    direction: Direction,
    /// The most dots that a match adds to the prefix.
    longest: usize,
}

impl Layered {
    /// A plan to count, if the problem suits this engine.
    pub(crate) fn forward(problem: &Problem) -> Option<Self> {
        // More low dots make longer columns, which run faster until a block outgrows the cache.
        let split = Split::new(problem, if problem.free().len() > 30 { 12 } else { 10 })?;
        let longest = problem.filters.max.saturating_sub(problem.filters.prefix.len());
        Some(Self { problem: problem.clone(), split, direction: Direction::Forward, longest })
    }

    /// A plan for [`completions`](Self::completions).
    pub(crate) fn backward(problem: &Problem) -> Option<Self> {
        Some(Self { direction: Direction::Backward, ..Self::forward(problem)? })
    }

    /// The set sizes, in the order that they are computed.
    fn sizes(&self) -> Vec<usize> {
        match self.direction {
            Direction::Forward => (0..self.longest).collect(),
            Direction::Backward => (1..=self.longest).rev().collect(),
        }
    }

    /// The number of ways to go on from `size` dots, stopping included, under no rule.
    fn orderings_after(&self, size: usize) -> f64 {
        (size..self.longest)
            .rev()
            .fold(1.0, |ways, used| 1.0 + (self.split.len() - used) as f64 * ways)
    }

    /// The most that a counter for a set of this size can reach.
    fn bound(&self, size: usize) -> f64 {
        match self.direction {
            Direction::Forward => (1..=size).map(|factor| factor as f64).product(),
            Direction::Backward => self.orderings_after(size),
        }
    }

    /// Whether every sum fits 128 bits, with a margin for the rounding of floats.
    pub(crate) fn fits_counters(&self) -> bool {
        self.orderings_after(0) < 0.99 * u128::MAX as f64
    }

    fn counters(&self, size: usize) -> f64 {
        let segments = segments(&self.split, self.direction, size);
        segments.iter().map(|segment| segment.blocks * segment.block_len as f64).sum()
    }

    /// Computes the layers, and returns those that were kept with each layer's tally.
    fn run(
        &self,
        space: &Space,
        resources: Resources<'_>,
    ) -> Result<(Vec<Layer>, Vec<u128>), Error> {
        let Self { ref problem, direction, longest, .. } = *self;
        let (filters, sizes) = (&problem.filters, self.sizes());
        let meter = resources.meter(sizes.iter().map(|&size| self.counters(size)).sum());
        let first = self.split.mask(problem.after(&filters.prefix));
        let stops =
            Selection { dots: self.split.mask(filters.end), with: self.split.mask(filters.with) };
        let stops_at =
            |added: usize| (filters.prefix.len() + added >= filters.min).then_some(stops);
        let (mut layers, mut tallies) = (Vec::new(), Vec::new());
        for size in sizes {
            let (seed, tally, keep) = match direction {
                Direction::Forward => {
                    let starts = (size == 0).then_some(Selection { dots: first, with: 0 });
                    (starts, stops_at(size + 1), size + 1 < longest)
                }
                Direction::Backward => (stops_at(size), None, true),
            };
            let (meter, from, bound) = (&meter, layers.last(), self.bound(size));
            let (layer, tally) =
                Step { space, direction, size, bound, from, seed, tally, keep, meter }.run()?;
            if direction == Direction::Forward {
                layers.clear();
            }
            layers.push(layer);
            tallies.push(tally);
        }
        Ok((layers, tallies))
    }

    fn space(&self) -> Space {
        Space::new(self.split.clone(), &self.problem, self.sizes().into_iter().max().unwrap_or(0))
    }

    pub(crate) fn completions(&self, resources: Resources<'_>) -> Result<Completions, Error> {
        let space = self.space();
        let (layers, _) = self.run(&space, resources)?;
        Ok(Completions { space, layers, prefix: self.problem.filters.prefix.len() })
    }
}

impl Plan for Layered {
    fn name(&self) -> &'static str {
        "layered"
    }

    fn cost(&self) -> Cost {
        let sizes = self.sizes();
        let mut layers: Vec<f64> = sizes
            .iter()
            .map(|&size| self.counters(size) * counter_bytes(self.bound(size)) as f64)
            .collect();
        let held = if self.direction == Direction::Forward {
            layers.pop();
            layers.iter().zip([0.0].iter().chain(&layers)).map(|(a, b)| a + b).fold(0.0, f64::max)
        } else {
            layers.iter().sum()
        };
        let largest = sizes.iter().copied().max().unwrap_or(0);
        let classes: f64 = self.split.class_counts.iter().take(largest + 1).sum();
        let counters: f64 = sizes.iter().map(|&size| self.counters(size)).sum();
        let tables = (self.split.len().pow(2) * 32 + (64 << self.split.low)) as f64;
        // Measured seconds: for each counter, which is wider and farther away in a table of
        // gigabytes; and then to set up, and to find a class's neighbour.
        let per_counter = if held > 1e9 { 2e-8 } else { 6e-9 };
        Cost {
            seconds: 2e-4 + per_counter * counters + 1e-7 * classes * self.split.len() as f64,
            bytes: held + classes * size_of::<Mask>() as f64 + tables,
        }
    }

    fn count(&self, resources: Resources<'_>) -> Result<Vec<BigUint>, Error> {
        if !self.fits_counters() {
            return Err(Error::OutOfReach);
        }
        let prefix = &self.problem.filters.prefix;
        let mut counts = vec![0; prefix.len()];
        counts.push(self.problem.is_open_match(prefix).into());
        counts.extend(self.run(&self.space(), resources)?.1);
        Ok(counts.into_iter().map(BigUint::from).collect())
    }
}

/// How many matches begin with each walk.
pub(crate) struct Completions {
    space: Space,
    /// The longest walks' layer first.
    layers: Vec<Layer>,
    prefix: usize,
}

impl Completions {
    /// The matches that begin with a legal walk that is longer than the prefix.
    pub(crate) fn beginning(&self, walk: &[usize]) -> u128 {
        let added = &walk[self.prefix..];
        let set = added.iter().map(|&dot| 1 << self.space.split.bits[dot]).sum();
        let last = self.space.split.bits[added[added.len() - 1]];
        self.layers[self.layers.len() - added.len()].get(&self.space, set, last)
    }
}
