//! Counting over (set of used dots, one dot), a layer of set sizes at a time.
//!
//! This is the engine for rules where a stroke may go anywhere. Swept forward,
//! it counts by length and holds two layers at once. Swept backward, it keeps
//! every layer, and can then tell how many matches begin with any walk.
//!
//! No counter can wrap: a layer counts in a type that holds the number of all
//! orderings that a counter could stand for, and a query whose orderings pass
//! 128 bits is not taken.

mod layer;
mod space;
mod step;

use crate::{Query, Resources, resources::Cost};
use layer::{Direction, Layer, counter_bytes, segments};
pub(crate) use space::binomial;
use space::{Mask, Shape, Space};
use step::{Selection, Step};

/// A sweep that is planned, and whose cost is known.
pub(crate) struct Sweep<'a> {
    query: &'a Query,
    shape: Shape,
    direction: Direction,
    /// The most dots that a match adds to the prefix.
    longest: usize,
}

impl<'a> Sweep<'a> {
    /// A sweep for [`count`](Self::count), if the query suits this engine.
    pub(crate) fn forward(query: &'a Query) -> Option<Self> {
        let longest = query.max.saturating_sub(query.prefix.len());
        Some(Self { query, shape: Shape::new(query)?, direction: Direction::Forward, longest })
    }

    /// A sweep for [`completions`](Self::completions).
    pub(crate) fn backward(query: &'a Query) -> Option<Self> {
        Some(Self { direction: Direction::Backward, ..Self::forward(query)? })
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
            .fold(1.0, |ways, used| 1.0 + (self.shape.len() - used) as f64 * ways)
    }

    fn bound(&self, size: usize) -> f64 {
        match self.direction {
            Direction::Forward => (1..=size).map(|factor| factor as f64).product(),
            Direction::Backward => self.orderings_after(size),
        }
    }

    /// Whether every sum fits 128 bits.
    pub(crate) fn fits_counters(&self) -> bool {
        self.orderings_after(0) < 0.99 * u128::MAX as f64
    }

    fn counters(&self, size: usize) -> f64 {
        let segments = segments(&self.shape, self.direction, size);
        segments.iter().map(|segment| segment.blocks * segment.block_len as f64).sum()
    }

    pub(crate) fn cost(&self) -> Cost {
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
        let classes: f64 = self.shape.class_counts.iter().take(largest + 1).sum();
        let counters: f64 = sizes.iter().map(|&size| self.counters(size)).sum();
        let tables = (self.shape.len().pow(2) * 32 + (64 << self.shape.low)) as f64;
        Cost {
            seconds: 2e-4 + 6e-9 * counters + 1e-7 * classes * self.shape.len() as f64,
            bytes: held + classes * size_of::<Mask>() as f64 + tables,
        }
    }

    /// Runs the sweep, and returns its tables, the layers that it kept, and
    /// each layer's tally.
    fn run(self, resources: Resources<'_>) -> (Space, Vec<Layer>, Vec<u128>) {
        let Self { query, direction, longest, .. } = self;
        let steps: Vec<(usize, f64)> =
            self.sizes().into_iter().map(|size| (size, self.bound(size))).collect();
        let meter = resources.meter(steps.iter().map(|&(size, _)| self.counters(size)).sum());
        let in_prefix = |dot: usize| query.prefix.contains(&dot);
        let first = self.shape.mask(|dot| match query.prefix.last() {
            Some(&last) => query.rule.allows(query.grid, last, dot, in_prefix),
            None => query.start.contains(dot),
        });
        let stops = Selection {
            dots: self.shape.mask(|dot| query.end.contains(dot)),
            with: self.shape.mask(|dot| query.with.contains(dot)),
        };
        let stops_at = |added: usize| (query.prefix.len() + added >= query.min).then_some(stops);
        let space =
            Space::new(self.shape, query, steps.iter().map(|&(size, _)| size).max().unwrap_or(0));
        let (mut layers, mut tallies) = (Vec::new(), Vec::new());
        for (size, bound) in steps {
            let (seed, tally, keep) = match direction {
                Direction::Forward => {
                    let starts = (size == 0).then_some(Selection { dots: first, with: 0 });
                    (starts, stops_at(size + 1), size + 1 < longest)
                }
                Direction::Backward => (stops_at(size), None, true),
            };
            let (space, meter, from) = (&space, &meter, layers.last());
            let (layer, tally) =
                Step { space, direction, size, bound, from, seed, tally, keep, meter }.run();
            if direction == Direction::Forward {
                layers.clear();
            }
            layers.push(layer);
            tallies.push(tally);
        }
        (space, layers, tallies)
    }

    /// The number of matches that add 1, 2, 3 and more dots to the prefix.
    pub(crate) fn count(self, resources: Resources<'_>) -> Vec<u128> {
        self.run(resources).2
    }

    pub(crate) fn completions(self, resources: Resources<'_>) -> Completions {
        let prefix = self.query.prefix.len();
        let (space, layers, _) = self.run(resources);
        Completions { space, layers, prefix }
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
        let set = added.iter().map(|&dot| 1 << self.space.bits[dot]).sum();
        let last = self.space.bits[added[added.len() - 1]];
        self.layers[self.layers.len() - added.len()].get(&self.space, set, last)
    }
}
