//! A query under a local rule, restated as paths through a strip of cells.
//!
//! The prefix becomes holes and a start, the grid is cropped, and it is turned
//! so that rows are short and the ends of a path come late: an end that is
//! already placed multiplies a sweep's states.

use crate::{Query, Rule, bits::Dots, board::Board, count::Detail};
use num_bigint::BigUint;

/// A dot that a path may use.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Cell {
    pub(crate) dot: usize,
    pub(crate) required: bool,
    pub(crate) may_start: bool,
    pub(crate) may_end: bool,
}

/// Paths of two cells or more, or loops. Lengths count cells of the strip.
#[derive(Clone, Debug)]
pub(crate) struct Paths {
    pub(crate) rule: Rule,
    pub(crate) width: usize,
    /// Row by row, with `None` for a hole.
    pub(crate) cells: Vec<Option<Cell>>,
    pub(crate) closed: bool,
    /// Whether any path may be walked both ways, so that one way will do.
    pub(crate) reversible: bool,
    pub(crate) min: usize,
    pub(crate) max: usize,
    /// The dots of the prefix that come before the start.
    pub(crate) lead: usize,
}

impl Paths {
    pub(crate) fn new(query: &Query) -> Option<Self> {
        if !query.rule.is_local() {
            return None;
        }
        let lead = query.prefix.len().saturating_sub(1);
        let mut open = query.open - query.prefix[..lead].iter().copied().collect();
        let start = query.prefix.last().map_or(query.start, |&last| Dots::single(last)) & open;
        let mut required = query.required() & open;
        if let (Some(first), 1) = (start.first(), start.len()) {
            required.insert(first);
            let reach = Board::new(query).within(first, open, query.max - lead - 1).with(first);
            open = reach | required;
        }
        let end = query.end & open;
        if end.len() == 1 {
            required = required | end;
        }
        let cell = |dot: usize| Cell {
            dot,
            required: required.contains(dot),
            may_start: !query.closed && start.contains(dot),
            may_end: !query.closed && end.contains(dot),
        };
        let positions = || open.iter().map(|dot| query.grid.position(dot));
        let (top, bottom) = (positions().map(|p| p.0).min()?, positions().map(|p| p.0).max()?);
        let (left, right) = (positions().map(|p| p.1).min()?, positions().map(|p| p.1).max()?);
        let (rows, cols) = (bottom - top + 1, right - left + 1);
        let width = rows.min(cols);
        let turned = |kind: u8| {
            let mut cells = vec![None; rows * cols];
            for (dot, (row, col)) in open.iter().zip(positions()) {
                let row = if kind & 1 == 0 { row - top } else { bottom - row };
                let col = if kind & 2 == 0 { col - left } else { right - col };
                cells[if kind & 4 == 0 { row * cols + col } else { col * rows + row }] =
                    Some(cell(dot));
            }
            cells
        };
        let lateness = |cells: &Vec<Option<Cell>>| {
            let first = |role: fn(Cell) -> bool| {
                cells.iter().position(|c| c.is_some_and(role)).unwrap_or(0)
            };
            let (start, end) = (first(|cell| cell.may_start), first(|cell| cell.may_end));
            (start + end, start.max(end))
        };
        let narrow = (0..8).rev().filter(|kind| width == if kind & 4 == 0 { cols } else { rows });
        Some(Self {
            rule: query.rule,
            width,
            cells: narrow.map(turned).max_by_key(lateness)?,
            closed: query.closed,
            reversible: !query.closed && start == end,
            min: query.min.saturating_sub(lead),
            max: query.max - lead,
            lead,
        })
    }

    pub(crate) fn live(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().flatten().copied()
    }

    /// How far after `at`, in the strip, each later neighbour of that cell lies.
    pub(crate) fn exits(&self, at: usize) -> impl Iterator<Item = usize> {
        let steps: &[(usize, isize)] = match self.rule {
            Rule::King => &[(0, 1), (1, -1), (1, 0), (1, 1)],
            Rule::Knight => &[(1, -2), (1, 2), (2, -1), (2, 1)],
            _ => &[(0, 1), (1, 0)],
        };
        steps.iter().filter_map(move |&(down, across)| {
            let col =
                (at % self.width).checked_add_signed(across).filter(|&col| col < self.width)?;
            let to = (at / self.width + down) * self.width + col;
            self.cells[at].and(*self.cells.get(to)?).map(|_| to - at)
        })
    }

    /// Whether a sweep has to know how many cells each partial path has used.
    pub(crate) fn needs_lengths(&self, detail: Detail) -> bool {
        let (live, required) =
            (self.live().count(), self.live().filter(|cell| cell.required).count());
        let shortest = required.max(if self.closed { 3 } else { 2 });
        self.min > shortest || self.max < live || detail == Detail::ByLength && required < live
    }

    /// Turns a sweep's counts, indexed by cells, into the query's, indexed by dots.
    pub(crate) fn counts(&self, query: &Query, swept: Vec<BigUint>) -> Vec<BigUint> {
        let mut counts = vec![BigUint::ZERO; self.lead];
        counts.extend(swept.into_iter().map(|count| count << u8::from(self.reversible)));
        counts.resize(counts.len().max(self.lead + 2), BigUint::ZERO);
        counts[self.lead + 1] += stubs(query).count();
        counts
    }
}

/// The matches that would be a path of one cell, which sweeps leave out.
pub(crate) fn stubs(query: &Query) -> impl Iterator<Item = Vec<usize>> {
    let singles = query.open.iter().filter(|_| query.prefix.is_empty()).map(|dot| vec![dot]);
    singles.chain([query.prefix.clone()]).filter(|walk| query.check(walk).is_ok())
}
