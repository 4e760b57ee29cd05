//! The moves of a problem, as every engine reads them.
//!
//! A graph holds no geometry but an optional layout, so it need not be a grid's.

use super::{
    grid::Grid,
    rule::{Reach, Rule},
};
use crate::support::bits::Dots;

/// Stands for no dot in the table of hidden dots.
const NOTHING: u16 = u16::MAX;

/// Which dot may follow which. A move and its reverse obey the same conditions.
#[derive(Debug)]
pub(crate) struct Graph {
    /// For each dot, the dots that may follow it whatever has been used.
    pub(crate) near: Vec<Dots>,
    /// At `from * dots + over`, the dot that `over` hides from `from` until it is used.
    /// It is empty where nothing is hidden.
    hidden: Vec<u16>,
    /// Up to eight maps of the dots that keep every move, the identity first.
    pub(crate) symmetries: Vec<Vec<usize>>,
    /// Whether each dot has only a few moves, and nothing is hidden. Dead ends are
    /// then worth looking for, and a frontier stays narrow.
    pub(crate) is_sparse: bool,
    /// One colour's dots, if every move is known to change colour.
    pub(crate) dark: Option<Dots>,
    /// The grid and rule that the graph came from, for engines that can use them.
    pub(crate) layout: Option<(Grid, Rule)>,
}

impl Graph {
    /// A graph of these moves, about which nothing else is known.
    pub(crate) fn new(near: Vec<Dots>) -> Self {
        let symmetries = vec![(0..near.len()).collect()];
        Self { near, hidden: Vec::new(), symmetries, is_sparse: true, dark: None, layout: None }
    }

    pub(crate) fn of_grid(grid: Grid, rule: Rule) -> Self {
        let dots = grid.dots();
        let (mut near, mut hidden) = (vec![Dots::EMPTY; dots], Vec::new());
        for (from, near) in near.iter_mut().enumerate() {
            for to in rule.candidates(grid, from) {
                match rule.reach(grid, from, to) {
                    Reach::Always => near.insert(to),
                    Reach::Never => {}
                    Reach::OverUsed => {
                        let over = grid.between(to, from).next().expect("a dot is passed over");
                        hidden.resize(dots * dots, NOTHING);
                        hidden[from * dots + over] = to as u16;
                    }
                }
            }
        }
        let is_dark =
            |&dot: &usize| (grid.position(dot).0 + grid.position(dot).1).is_multiple_of(2);
        let changes_colour = matches!(rule, Rule::Orthogonal | Rule::Knight);
        Self {
            hidden,
            symmetries: grid.symmetries(),
            is_sparse: rule.is_local(),
            dark: changes_colour.then(|| (0..dots).filter(is_dark).collect()),
            layout: Some((grid, rule)),
            ..Self::new(near)
        }
    }

    pub(crate) fn dots(&self) -> usize {
        self.near.len()
    }

    /// The dot that `over` hides from `from`.
    #[inline]
    pub(crate) fn behind(&self, from: usize, over: usize) -> Option<usize> {
        let dot = *self.hidden.get(from * self.dots() + over)?;
        (dot != NOTHING).then_some(dot.into())
    }

    /// The line of sight from `from` through its neighbour `first`. A stroke may
    /// end on any of these dots once all those before it are used.
    pub(crate) fn ray(&self, from: usize, first: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(first), move |&over| self.behind(from, over))
    }

    /// The unused dots that may follow `last`: the first on each line of sight.
    pub(crate) fn moves(&self, last: usize, used: Dots) -> Dots {
        let first_unused = |first: usize| self.ray(last, first).find(|&dot| !used.contains(dot));
        self.near[last].iter().filter_map(first_unused).collect()
    }
}
