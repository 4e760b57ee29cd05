//! A query compiled to bit sets, for everything that walks dot by dot.

use crate::{Grid, Query, Rule, bits::Bits, rule::Reach};

/// A walk under construction.
#[derive(Clone, Debug)]
pub(crate) struct Trail<const W: usize> {
    pub(crate) dots: Vec<usize>,
    pub(crate) used: Bits<W>,
}

impl<const W: usize> Trail<W> {
    pub(crate) fn new(dots: &[usize]) -> Self {
        Self { dots: dots.to_vec(), used: dots.iter().copied().collect() }
    }

    pub(crate) fn push(&mut self, dot: usize) {
        self.dots.push(dot);
        self.used.insert(dot);
    }

    pub(crate) fn pop(&mut self) {
        if let Some(dot) = self.dots.pop() {
            self.used.remove(dot);
        }
    }

    pub(crate) fn clear(&mut self) {
        self.dots.clear();
        self.used = Bits::EMPTY;
    }
}

/// The moves and filters of a query, for a grid that fits `W` words.
#[derive(Clone, Debug)]
pub(crate) struct Board<const W: usize> {
    grid: Grid,
    positions: Vec<(isize, isize)>,
    /// For each dot, the dots that may always follow it.
    pub(crate) near: Vec<Bits<W>>,
    /// For each dot, those of `near` that hide another dot until they are used.
    screens: Vec<Bits<W>>,
    pub(crate) rule: Rule,
    pub(crate) open: Bits<W>,
    start: Bits<W>,
    end: Bits<W>,
    /// The dots that every match uses.
    pub(crate) with: Bits<W>,
    pub(crate) prefix: Vec<usize>,
    pub(crate) min: usize,
    pub(crate) max: usize,
    pub(crate) closed: bool,
    /// Whether only the start, the prefix and the length limit a walk.
    unfiltered: bool,
}

impl<const W: usize> Board<W> {
    pub(crate) fn new(query: &Query) -> Self {
        let Query { grid, rule, .. } = *query;
        let dots = 0..grid.dots();
        let positions = dots.clone().map(|dot| grid.position(dot));
        let mut board = Self {
            grid,
            positions: positions.map(|(row, col)| (row as isize, col as isize)).collect(),
            near: dots.clone().map(|dot| rule.neighbours(grid, dot).collect()).collect(),
            screens: Vec::new(),
            rule,
            open: query.open.resize(),
            start: query.start.resize(),
            end: query.end.resize(),
            with: query.required().resize(),
            prefix: query.prefix.clone(),
            min: query.min.max(query.prefix.len()),
            max: query.max,
            closed: query.closed,
            unfiltered: !query.closed && query.with.is_empty() && query.end == query.open,
        };
        let screens = |from: usize| {
            let hides = |&over: &usize| {
                let behind = board.behind(from, over);
                behind.is_some_and(|to| rule.reach(grid, from, to) == Reach::OverUsed)
            };
            board.near[from].iter().filter(hides).collect()
        };
        board.screens = dots.map(screens).collect();
        board
    }

    /// The dot that lies as far beyond `over` as `over` lies beyond `from`.
    fn behind(&self, from: usize, over: usize) -> Option<usize> {
        let (from, over) = (self.positions[from], self.positions[over]);
        self.grid.at(2 * over.0 - from.0, 2 * over.1 - from.1)
    }

    /// A dot's colour on a chessboard.
    pub(crate) fn is_dark(&self, dot: usize) -> bool {
        (self.positions[dot].0 + self.positions[dot].1) % 2 == 0
    }

    /// The open dots that the rule lets follow `last`.
    #[inline]
    fn moves(&self, last: usize, used: Bits<W>) -> Bits<W> {
        let mut moves = self.near[last] - used;
        for screen in (self.screens[last] & used).iter() {
            let (mut from, mut over) = (last, screen);
            while let Some(to) = self.behind(from, over) {
                if !used.contains(to) {
                    moves.insert(to);
                    break;
                }
                (from, over) = (over, to);
            }
        }
        moves & self.open
    }

    /// The dots on which a match that begins with this trail may end.
    pub(crate) fn ends(&self, trail: &Trail<W>) -> Bits<W> {
        match trail.dots[..] {
            [first, ref rest @ ..] if self.closed => {
                let lower = rest.first().unwrap_or(&first);
                (self.near[first] & self.open) - Bits::below(lower + 1)
            }
            _ => self.end,
        }
    }

    /// The dots that the rest of a match may use.
    pub(crate) fn free(&self, trail: &Trail<W>) -> Bits<W> {
        match trail.dots.first() {
            Some(&first) if self.closed => self.open - trail.used - Bits::below(first),
            _ => self.open - trail.used,
        }
    }

    /// The dots that may come next, less those that plainly lead to no match.
    /// At the greatest length, every one of them makes a match.
    #[inline]
    pub(crate) fn choices(&self, trail: &Trail<W>) -> Bits<W> {
        let len = trail.dots.len();
        if len >= self.max || self.min > self.max {
            return Bits::EMPTY;
        }
        let mut choices =
            trail.dots.last().map_or(self.start, |&last| self.moves(last, trail.used));
        if let Some(&dot) = self.prefix.get(len) {
            choices = choices & Bits::single(dot);
        }
        if self.unfiltered { choices } else { self.filter(choices, trail) }
    }

    fn filter(&self, choices: Bits<W>, trail: &Trail<W>) -> Bits<W> {
        let (len, free) = (trail.dots.len(), self.free(trail));
        let (missing, ends) = (self.with - trail.used, self.ends(trail) & free);
        let room = self.max - len;
        if missing.len() > room || !(missing - free).is_empty() || ends.is_empty() {
            return Bits::EMPTY;
        }
        let choices = choices & if missing.len() == room { missing } else { free };
        let stops_here = len + 1 >= self.min && (missing - ends).is_empty();
        match room {
            1 => choices & ends,
            // The only end must wait until the walk may stop.
            _ if !stops_here && ends.len() == 1 => choices - ends,
            _ => choices,
        }
    }

    /// Whether a trail that was built from [`choices`](Self::choices) matches.
    #[inline]
    pub(crate) fn accepts(&self, trail: &Trail<W>) -> bool {
        let len = trail.dots.len();
        len >= self.min
            && (self.unfiltered
                || (self.with - trail.used).is_empty()
                    && self.ends(trail).contains(trail.dots[len - 1]))
    }
}
