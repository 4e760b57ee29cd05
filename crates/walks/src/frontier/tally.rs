//! How many partial paths lead to each state, in numbers of any size.
//!
//! A number is split into digits, and each digit has a *lane* of its own with
//! an entry for every state. Lanes flow through a link on their own, so they
//! can go to different threads, and there are only as many as the counts need
//! so far. Carries wait until a lane runs short of headroom.

use super::link::Link;
use crate::parallel;
use num_bigint::BigUint;
use std::collections::BTreeMap;

const DIGIT_BITS: u32 = 48;
/// Entries stay below this between cells, so 4,096 of them can be added. No
/// state has that many sources: 11 choices of exits, by 3 roles, by at most
/// 108 ways for the joined piece to have been two.
const CEILING: u64 = 1 << 52;

type Lane = Vec<u64>;

/// Which lengths of partial path are told apart.
#[derive(Clone, Copy)]
pub(super) struct Lengths {
    pub(super) min: usize,
    pub(super) max: usize,
    /// Lengths from this one up are counted together. With 0, all are.
    pub(super) cap: usize,
}

impl Lengths {
    pub(super) fn after(self, length: usize, used: usize) -> usize {
        (length + used).min(self.cap)
    }
}

#[derive(Clone)]
pub(super) struct Tally {
    /// For each length, its lanes from the lowest digit up.
    lanes: BTreeMap<usize, Vec<Lane>>,
}

/// Lanes that are done with, kept because fresh memory is slow to touch.
#[derive(Default)]
pub(super) struct Spares(Vec<Lane>);

impl Spares {
    pub(super) fn take_in(&mut self, tally: Tally) {
        self.0.clear();
        self.0.extend(tally.lanes.into_values().flatten());
    }

    pub(super) fn bytes(&self) -> usize {
        self.0.iter().map(|lane| 8 * lane.capacity()).sum()
    }
}

impl Tally {
    /// One empty path, in state 1.
    pub(super) fn initial() -> Self {
        Self { lanes: BTreeMap::from([(0, vec![vec![0, 1]])]) }
    }

    pub(super) fn bytes(&self) -> usize {
        self.lanes.values().flatten().map(|lane| 8 * lane.capacity()).sum()
    }

    /// At most this many lanes make up the next tally.
    pub(super) fn most_lanes_next(&self, lengths: Lengths) -> usize {
        let widest = self.lanes.values().map(Vec::len).max().unwrap_or(0);
        let longer = if lengths.cap == 0 { 0 } else { widest };
        self.lanes.values().map(Vec::len).sum::<usize>() + longer + self.lanes.len().div_ceil(2)
    }

    pub(super) fn is_live(&self, state: usize) -> bool {
        self.lanes.values().flatten().any(|lane| lane[state] != 0)
    }

    pub(super) fn get(&self, length: usize, state: usize) -> BigUint {
        let digits = self.lanes.get(&length).into_iter().flatten().rev();
        digits.fold(BigUint::ZERO, |high, lane| (high << DIGIT_BITS) + lane[state])
    }

    /// The tally over the link's `states` targets. `cells_left` more cells follow.
    pub(super) fn flow(
        &self,
        link: &Link,
        states: usize,
        lengths: Lengths,
        cells_left: usize,
        spares: &mut Spares,
    ) -> Self {
        // For each new lane, the old ones that reach it without and with the cell.
        let mut feeds: BTreeMap<(usize, usize), [Vec<&[u64]>; 2]> = BTreeMap::new();
        for (&length, lanes) in &self.lanes {
            for used in 0..2 {
                let next = lengths.after(length, used);
                if next <= lengths.max && (next == lengths.cap || next + cells_left >= lengths.min)
                {
                    for (digit, lane) in lanes.iter().enumerate() {
                        feeds.entry((next, digit)).or_default()[used].push(lane);
                    }
                }
            }
        }
        let worthwhile = link.transitions.len() * feeds.len() > 1 << 16;
        let tasks =
            feeds.into_iter().map(|feed| (feed, spares.0.pop().unwrap_or_default())).collect();
        let filled =
            parallel::map(worthwhile, tasks, |(((length, _), [unused, used]), mut lane)| {
                lane.clear();
                lane.reserve_exact(states);
                lane.resize(states, 0);
                let passes = 0..unused.len().max(used.len());
                let bits = passes.map(|at| {
                    add(link, [unused.get(at).copied(), used.get(at).copied()], &mut lane)
                });
                (length, bits.fold(0, |all, bits| all | bits), lane)
            });
        let mut lanes: BTreeMap<usize, (u64, Vec<Lane>)> = BTreeMap::new();
        for (length, bits, lane) in filled {
            let entry = lanes.entry(length).or_default();
            entry.0 |= bits;
            entry.1.push(lane);
        }
        let settle = |(length, (bits, mut lanes)): (usize, (u64, Vec<Lane>))| {
            if bits >= CEILING {
                carry(&mut lanes);
            }
            (bits != 0).then_some((length, lanes))
        };
        Self { lanes: lanes.into_iter().filter_map(settle).collect() }
    }
}

/// Adds each source's entry to its targets', and returns the OR of the sums.
fn add(link: &Link, sources: [Option<&[u64]>; 2], lane: &mut [u64]) -> u64 {
    let Some(any) = sources[0].or(sources[1]) else { return 0 };
    let masks = sources.map(|lane| if lane.is_some() { u64::MAX } else { 0 });
    let sources = sources.map(|lane| lane.unwrap_or(any));
    if std::ptr::eq(sources[0], sources[1]) && masks[0] == masks[1] {
        scatter(link, lane, |source, _| any[source])
    } else {
        scatter(link, lane, |source, used| sources[used][source] & masks[used])
    }
}

#[inline(always)]
fn scatter(link: &Link, lane: &mut [u64], entry: impl Fn(usize, usize) -> u64) -> u64 {
    let (mut source, mut bits) = (0, 0);
    for &transition in &link.transitions {
        let target = transition.target();
        let value = entry(source, transition.used()) & u64::from(target != 0).wrapping_neg();
        let sum = lane[target].strict_add(value);
        lane[target] = sum;
        bits |= sum;
        source += transition.ends_source();
    }
    bits
}

/// Brings every entry below the ceiling, with one more lane if need be.
fn carry(lanes: &mut Vec<Lane>) {
    let mut digit = 0;
    while digit + 1 < lanes.len()
        || lanes[digit].iter().fold(0, |all, entry| all | entry) >= CEILING
    {
        if digit + 1 == lanes.len() {
            lanes.push(vec![0; lanes[digit].len()]);
        }
        let (lower, upper) = lanes.split_at_mut(digit + 1);
        for (low, high) in lower[digit].iter_mut().zip(&mut upper[0]) {
            *high += *low >> DIGIT_BITS;
            *low %= 1 << DIGIT_BITS;
        }
        digit += 1;
    }
}
