//! Carrying the tally from the first cell to the last.
//!
//! Finding transitions costs a hash look-up each; following them costs an
//! addition. Where rows repeat, each column keeps its pool and link for the
//! next row, so only states that are new need finding. That takes a row's worth
//! of memory, and is given up when memory is short.

use super::{
    link::{Link, Pool},
    stage::Stage,
    state::Key,
    tally::{Lengths, Spares, Tally},
};
use crate::model::{Error, Resources};
use num_bigint::BigUint;

/// What a kept state costs: its key, its places in the table, its transitions.
const KEPT_STATE_BYTES: f64 = 40.0;

/// A cell's transitions, with the tally of their sources.
pub(super) type Record = (Link, Tally);

/// A whole sweep, kept so that it can be walked backwards.
pub(super) struct History {
    pub(super) records: Vec<Record>,
    /// The state in which matches end, and its counts by length.
    pub(super) finished: usize,
    pub(super) counts: Vec<BigUint>,
}

pub(super) struct Sweep<'a, K> {
    stages: &'a [Stage],
    lengths: Lengths,
    resources: Resources<'a>,
    /// The states expected after each cell.
    foreseen: &'a [f64],
    /// The cells that have been passed.
    done: usize,
    pool: Pool<K>,
    tally: Tally,
    spares: Spares,
    /// Every cell so far, where they are kept for sampling.
    history: Option<Vec<Record>>,
    /// The memory in kept columns or in the history.
    kept_bytes: usize,
}

impl<'a, K: Key> Sweep<'a, K> {
    pub(super) fn new(
        stages: &'a [Stage],
        foreseen: &'a [f64],
        lengths: Lengths,
        resources: Resources<'a>,
    ) -> Self {
        let mut pool = Pool::new();
        pool.number(K::from(0));
        let (tally, spares) = (Tally::initial(), Spares::default());
        Self {
            stages,
            lengths,
            resources,
            foreseen,
            done: 0,
            pool,
            tally,
            spares,
            history: None,
            kept_bytes: 0,
        }
    }

    /// The whole paths, indexed by length as far as lengths are told apart.
    pub(super) fn count(mut self, width: usize) -> Result<Vec<BigUint>, Error> {
        let peak = self.foreseen.iter().copied().fold(0.0, f64::max);
        let mut may_keep = peak * width as f64 * KEPT_STATE_BYTES < self.resources.memory as f64;
        // A link needs two pools, so a single column is taken two rows at a time.
        let width = width.max(2);
        let mut scratch = (Link::default(), Pool::new());
        while self.done < self.stages.len() {
            let ahead = &self.stages[self.done..];
            let pairs = || ahead.iter().zip(ahead.iter().skip(width));
            let repeats = pairs().take_while(|(a, b)| a == b).count();
            // The states take about five rows to fill out, and until then keeping gains nothing.
            if may_keep && repeats >= 5 * width {
                // One more row is cheaper to follow with its dead ends than to link without.
                let extra =
                    pairs().skip(repeats).take(width).take_while(|(a, b)| a.serves(b)).count();
                scratch = (Link::default(), Pool::new());
                may_keep = self.repeat(width, width + repeats + extra);
                self.resources.go_on()?;
            } else {
                self.once(&mut scratch)?;
            }
        }
        Ok(self.finish().1)
    }

    pub(super) fn record(mut self) -> Result<History, Error> {
        self.history = Some(Vec::new());
        let mut scratch = (Link::default(), Pool::new());
        while self.done < self.stages.len() {
            self.once(&mut scratch)?;
        }
        let (finished, counts) = self.finish();
        Ok(History { records: self.history.unwrap_or_default(), finished, counts })
    }

    fn finish(&self) -> (usize, Vec<BigUint>) {
        let state = self.pool.keys.iter().position(|&key| key == K::finished()).unwrap_or(0);
        let Lengths { min, max, cap } = self.lengths;
        let count = |length: usize| {
            if length >= min.min(cap) { self.tally.get(length, state) } else { BigUint::ZERO }
        };
        (state, (0..=max.min(cap)).map(count).collect())
    }

    /// Passes one cell, and keeps nothing of it but in the history.
    fn once(&mut self, (link, next): &mut (Link, Pool<K>)) -> Result<(), Error> {
        link.reset();
        next.reset(self.pool.keys.len());
        if !self.pass(self.done, link, next, false) {
            self.resources.go_on()?;
            let share = self.share_done();
            return Err(Error::Outgrew { budget: self.resources.memory as f64, share });
        }
        Ok(())
    }

    /// Passes `cells` cells whose stages repeat every `width`, or fewer if
    /// memory runs short, and says whether it passed them all.
    fn repeat(&mut self, width: usize, cells: usize) -> bool {
        // Each entry is a column's link, and the pool that the link leads to.
        // The pool in hand is missing from its entry.
        let mut columns: Vec<(Link, Pool<K>)> =
            (0..width).map(|_| (Link::default(), Pool::new())).collect();
        let first = self.done;
        for (column, (_, pool)) in columns.iter_mut().enumerate() {
            // Growing a table costs as much as filling it, but a guess may be far too
            // high, so no more than half a million states are made room for.
            let foreseen = self.foreseen[first + (cells - 1 - column) / width * width + column];
            pool.reset((1.5 * foreseen).min(5e5) as usize);
        }
        let passed = (0..cells).all(|cell| {
            let (mut link, mut next) =
                std::mem::replace(&mut columns[cell % width], (Link::default(), Pool::new()));
            self.kept_bytes = columns.iter().map(|(link, pool)| link.bytes() + pool.bytes()).sum();
            let passed = self.pass(first + cell % width, &mut link, &mut next, true);
            columns[cell % width].0 = link;
            columns[(cell + width - 1) % width].1 = next;
            passed
        });
        self.kept_bytes = 0;
        passed
    }

    /// Links the pool in hand to `next`, moves the tally across, and swaps the
    /// two pools. Where that would pass the budget, it changes neither tally
    /// nor pool in hand, and returns false. It also returns false once the job is cancelled.
    fn pass(&mut self, stage: usize, link: &mut Link, next: &mut Pool<K>, is_kept: bool) -> bool {
        let (tally, stage) = (&self.tally, &self.stages[stage]);
        let held = self.kept_bytes + self.pool.bytes() + tally.bytes();
        let (limbs, spare) = (tally.most_limbs_next(self.lengths), self.spares.bytes());
        let has_room = |link: &Link, next: &Pool<K>| {
            let wanted = link.bytes() + next.bytes() + spare.max(8 * limbs * next.keys.len());
            // The last term leaves the pool room to grow by one more step.
            let fits = (held + wanted + next.bytes() / 2) as u64 <= self.resources.memory;
            fits && self.resources.go_on().is_ok()
        };
        // A kept link serves later rows too, when states that are empty now may not be.
        let is_live = |state: usize| is_kept || tally.is_live(state);
        if !link.extend(stage, &self.pool.keys, is_live, next, has_room) {
            return false;
        }
        self.done += 1;
        let cells_left = self.stages.len() - self.done;
        let moved = tally.flow(link, next.keys.len(), self.lengths, cells_left, &mut self.spares);
        let before = std::mem::replace(&mut self.tally, moved);
        std::mem::swap(&mut self.pool, next);
        match &mut self.history {
            Some(history) => {
                self.kept_bytes += link.bytes() + before.bytes();
                history.push((std::mem::take(link), before));
            }
            None => self.spares.take_in(before),
        }
        self.resources.report(self.share_done()).is_ok()
    }

    fn share_done(&self) -> f64 {
        self.foreseen[..self.done].iter().sum::<f64>() / self.foreseen.iter().sum::<f64>()
    }
}
