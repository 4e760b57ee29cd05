//! Turning numbers below the count into routes, for exact sampling.
//!
//! A number is followed back through a recorded sweep: at each cell it falls in
//! the share of exactly one transition. Links run forwards only, so one scan of
//! each serves a whole batch of numbers.

use super::{
    is_narrow, lengths,
    stage::{self, Stage},
    state::{Key, START},
    strip,
    sweep::{Layer, Sweep},
    tally::Lengths,
};
use crate::{
    Error, Query, Resources,
    count::Detail,
    index::standardise_loop,
    paths::{Paths, stubs},
};
use num_bigint::BigUint;
use std::collections::HashMap;

/// A one-to-one map from `0..total` to the matches, in no useful order.
pub(crate) struct Picker {
    paths: Paths,
    prefix: Vec<usize>,
    stages: Vec<Stage>,
    lengths: Lengths,
    layers: Vec<Layer>,
    finished: usize,
    counts: Vec<BigUint>,
    stubs: Vec<Vec<usize>>,
}

/// A number on its way back.
struct Thread {
    rank: BigUint,
    length: usize,
    state: usize,
    reversed: bool,
    /// Which of its source's transitions it took at each cell, the last cell first.
    turns: Vec<u8>,
}

impl Picker {
    /// `None` where the query is not one for a frontier.
    pub(crate) fn new(query: &Query, resources: Resources<'_>) -> Result<Option<Self>, Error> {
        let Some(paths) = strip(query) else { return Ok(None) };
        let mut lengths = lengths(&paths, Detail::Total);
        if lengths.cap > 0 {
            lengths.cap = usize::MAX;
        }
        let (stages, foreseen) = (stage::stages(&paths), stage::foresee(&paths));
        let needed = stage::cost(&paths, 1.0).bytes * paths.live().count() as f64 / 4.0;
        if needed > resources.memory as f64 {
            return Err(Error::Memory { needed, budget: resources.memory as f64 });
        }
        let (layers, finished, counts) = if is_narrow(&paths) {
            Sweep::<u64>::new(&stages, &foreseen, lengths, resources).record()
        } else {
            Sweep::<u128>::new(&stages, &foreseen, lengths, resources).record()
        }?;
        let (prefix, stubs) = (query.prefix[..paths.lead].to_vec(), stubs(query).collect());
        Ok(Some(Self { paths, prefix, stages, lengths, layers, finished, counts, stubs }))
    }

    pub(crate) fn total(&self) -> BigUint {
        (self.counts.iter().sum::<BigUint>() << u8::from(self.paths.reversible)) + self.stubs.len()
    }

    /// The match for each number, all of which are below the total.
    pub(crate) fn pick(&self, numbers: &[BigUint]) -> Vec<Vec<usize>> {
        let stub = |number: &BigUint| self.stubs.get(usize::try_from(number).ok()?).cloned();
        let routes = numbers.iter().filter(|number| stub(number).is_none());
        let mut threads: Vec<Thread> =
            routes.map(|number| self.thread(number - self.stubs.len())).collect();
        for layer in self.layers.iter().rev() {
            self.step_back(layer, &mut threads);
        }
        let mut routes = threads.iter().map(|thread| self.replay(thread));
        numbers.iter().filter_map(|number| stub(number).or_else(|| routes.next())).collect()
    }

    fn thread(&self, number: BigUint) -> Thread {
        let reversed = self.paths.reversible && number.bit(0);
        let (mut rank, mut length) = (number >> u8::from(self.paths.reversible), 0);
        while rank >= self.counts[length] {
            rank -= &self.counts[length];
            length += 1;
        }
        Thread { rank, length, state: self.finished, reversed, turns: Vec::new() }
    }

    fn step_back(&self, (link, tally): &Layer, threads: &mut [Thread]) {
        let mut is_awaited = vec![false; threads.iter().map(|t| t.state + 1).max().unwrap_or(0)];
        let mut waiting: HashMap<usize, Vec<&mut Thread>> = HashMap::new();
        for thread in threads {
            is_awaited[thread.state] = true;
            waiting.entry(thread.state).or_default().push(thread);
        }
        let (mut source, mut turn) = (0, 0);
        for &transition in &link.transitions {
            if is_awaited.get(transition.target()) == Some(&true) {
                waiting.entry(transition.target()).or_default().retain_mut(|thread| {
                    let used = transition.used().min(self.lengths.cap);
                    let Some(length) = thread.length.checked_sub(used) else { return true };
                    let share = tally.get(length, source);
                    if thread.rank >= share {
                        thread.rank -= share;
                        return true;
                    }
                    (thread.length, thread.state) = (length, source);
                    thread.turns.push(turn);
                    false
                });
            }
            source += transition.ends_source();
            turn = if transition.ends_source() == 1 { 0 } else { turn + 1 };
        }
    }

    /// Takes the same turns forwards to learn the edges, and follows those.
    fn replay(&self, thread: &Thread) -> Vec<usize> {
        // Transitions come in the same order whatever holds the state.
        let mut key = 0u128;
        let (mut edges, mut first) = (vec![Vec::new(); self.stages.len()], None);
        for (at, (stage, &turn)) in self.stages.iter().zip(thread.turns.iter().rev()).enumerate() {
            let mut transitions = Vec::new();
            stage.expand(key, |target, choice| transitions.push((target, choice)));
            let choice;
            (key, choice) = transitions[usize::from(turn)];
            for exit in choice.exits.into_iter().filter(|&exit| exit != 0) {
                edges[at].push(at + exit);
                edges[at + exit].push(at);
            }
            if choice.role == START || self.paths.closed && choice.used {
                first = Some(at);
            }
        }
        debug_assert!(key == Key::finished());
        let mut cells: Vec<usize> = first.into_iter().collect();
        while let Some(next) = cells.last().and_then(|&last| edges[last].pop()) {
            edges[next].retain(|&other| other != cells[cells.len() - 1]);
            cells.push(next);
        }
        cells.truncate(cells.len() - usize::from(self.paths.closed));
        let dots = cells.iter().filter_map(|&at| self.paths.cells[at]).map(|cell| cell.dot);
        let mut dots: Vec<usize> = dots.collect();
        if self.paths.closed {
            standardise_loop(&mut dots);
        } else if thread.reversed {
            dots.reverse();
        }
        [&self.prefix[..], &dots].concat()
    }
}
