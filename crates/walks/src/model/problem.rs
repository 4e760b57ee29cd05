//! A query in the one form that every engine takes.

use super::{
    graph::Graph,
    query::{Filters, Query},
};
use crate::support::bits::Dots;
use num_bigint::BigUint;
use std::sync::Arc;

/// A graph, and the filters that pick walks on it. Narrower problems share the graph.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub(crate) graph: Arc<Graph>,
    pub(crate) filters: Filters,
}

impl Problem {
    pub(crate) fn new(query: &Query) -> Self {
        let graph = Arc::new(Graph::of_grid(query.grid, query.rule));
        Self { graph, filters: query.filters.clone() }
    }

    /// The same graph under other filters.
    pub(crate) fn filtered(&self, filters: Filters) -> Self {
        Self { graph: Arc::clone(&self.graph), filters }
    }

    /// The matches that begin with `prefix`, which extends the problem's own.
    pub(crate) fn beginning(&self, prefix: &[usize]) -> Self {
        self.filtered(Filters { prefix: prefix.to_vec(), ..self.filters.clone() })
    }

    /// The graph's symmetries that leave every filter as it is, the identity first.
    pub(crate) fn symmetries(&self) -> Vec<&[usize]> {
        let Filters { open, start, end, with, ref prefix, .. } = self.filters;
        let keeps_filters = |map: &&[usize]| {
            let keeps = |set: Dots| set.iter().all(|dot| set.contains(map[dot]));
            prefix.iter().all(|&dot| map[dot] == dot)
                && [open, start, end, with].into_iter().all(keeps)
        };
        self.graph.symmetries.iter().map(Vec::as_slice).filter(keeps_filters).collect()
    }

    /// The open dots that the prefix leaves unused.
    pub(crate) fn free(&self) -> Dots {
        self.filters.open - self.filters.prefix.iter().copied().collect()
    }

    /// The dots that may come after `walk`, going by the moves and the start alone.
    pub(crate) fn after(&self, walk: &[usize]) -> Dots {
        let moves = |&last: &usize| self.graph.moves(last, walk.iter().copied().collect());
        walk.last().map_or(self.filters.start, moves) & self.filters.open
    }

    /// False where the filters plainly exclude each other. Engines rely on this.
    pub(crate) fn may_match(&self) -> bool {
        let Filters { min, max, open, start, end, with, ref prefix, .. } = self.filters;
        min.max(prefix.len()).max(with.len()) <= max
            && (with - open).is_empty()
            && !start.is_empty()
            && !end.is_empty()
            && (0..prefix.len()).all(|at| self.after(&prefix[..at]).contains(prefix[at]))
    }

    /// Whether a legal walk that begins with the prefix is a match, and no loop is wanted.
    pub(crate) fn is_open_match(&self, walk: &[usize]) -> bool {
        let Filters { min, max, start, end, with, closed, .. } = self.filters;
        (min..=max).contains(&walk.len())
            && !closed
            && start.contains(walk[0])
            && end.contains(walk[walk.len() - 1])
            && with.iter().all(|dot| walk.contains(&dot))
    }

    /// For each position, a number of dots that no walk has more to choose from. Each line of
    /// sight holds one legal move at most, and where nothing is hidden, one of them leads back.
    pub(crate) fn branches(&self) -> Vec<usize> {
        let Filters { max, open, start, ref prefix, .. } = self.filters;
        let sights = self.graph.near.iter().map(Dots::len).max().unwrap_or(0);
        let is_fixed = self.graph.layout.is_none_or(|(_, rule)| rule.is_fixed());
        let branches = |len: usize| match len {
            _ if len < prefix.len() => 1,
            0 => start.len(),
            _ => sights.saturating_sub(usize::from(len > 1 && is_fixed)).min(open.len() - len),
        };
        (0..max).map(branches).collect()
    }

    /// A number that the count cannot pass: the walks of up to the greatest length, were
    /// every one of [`branches`](Self::branches) open.
    pub(crate) fn bound(&self) -> BigUint {
        self.branches().into_iter().rev().fold(BigUint::ZERO, |longer, ways| (longer + 1u8) * ways)
    }

    /// Problems that an engine can take, whose counts add up to this one's. Each
    /// comes with the number of its walks that stand for one match.
    ///
    /// Only the sweeps over a sparse graph know loops, and only whole ones. Any
    /// other loop is cut open at its lowest dot.
    pub(crate) fn pieces(&self) -> Vec<(Problem, u8)> {
        let mut pieces = match self.filters.prefix.len() {
            _ if !self.filters.closed => vec![(self.clone(), 1)],
            0 if self.graph.is_sparse => vec![(self.clone(), 1)],
            0 => self.filters.open.iter().map(|lowest| (self.cut_open(&[lowest]), 2)).collect(),
            // Until the second dot fixes a direction, each loop is two walks.
            len => vec![(self.cut_open(&self.filters.prefix), if len == 1 { 2 } else { 1 })],
        };
        pieces.retain(|(piece, _)| piece.may_match());
        pieces
    }

    /// The loops that begin with `prefix`, as walks that end beside its first dot.
    fn cut_open(&self, prefix: &[usize]) -> Self {
        let (lowest, filters) = (prefix[0], &self.filters);
        let open = filters.open - Dots::below(lowest);
        let second = prefix.get(1).copied().unwrap_or(lowest);
        self.filtered(Filters {
            open,
            start: filters.start & open,
            end: (self.graph.near[lowest] - Dots::below(second + 1)) & open,
            max: filters.max.min(open.len()),
            prefix: prefix.to_vec(),
            closed: false,
            ..*filters
        })
    }
}

/// Writes a loop from its lowest dot, towards the lower of that dot's neighbours.
pub(crate) fn standardise_loop(dots: &mut [usize]) {
    let lowest = (0..dots.len()).min_by_key(|&at| dots[at]).unwrap_or(0);
    dots.rotate_left(lowest);
    if dots.get(1) > dots.last() {
        dots[1..].reverse();
    }
}
