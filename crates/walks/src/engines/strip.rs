//! A problem on a sparse graph, restated as paths through a row of cells. Both the
//! frontier and the planar engine pass these cells in order.
//!
//! The prefix becomes holes and a start. A grid is also cropped, and turned so that
//! its rows are short and the ends of a path come late: an end that is already
//! placed multiplies a sweep's states.

use crate::model::{Grid, Problem, Rule};
use crate::support::bits::Dots;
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
pub(crate) struct Strip {
    /// The rule, where the cells are a grid's.
    pub(crate) rule: Option<Rule>,
    /// The cells in a row.
    pub(crate) width: usize,
    /// Row by row, with `None` for a hole.
    pub(crate) cells: Vec<Option<Cell>>,
    /// For each cell, how far after it each of its later neighbours lies, the nearest first.
    pub(crate) exits: Vec<Vec<usize>>,
    pub(crate) closed: bool,
    /// Whether any path may be walked both ways, so that one way will do.
    pub(crate) reversible: bool,
    pub(crate) min: usize,
    pub(crate) max: usize,
    /// The dots of the prefix that come before the start.
    pub(crate) lead: Vec<usize>,
    /// The matches that would be a path of one cell, which sweeps leave out.
    pub(crate) unswept: Vec<Vec<usize>>,
}

impl Strip {
    pub(crate) fn new(problem: &Problem) -> Option<Self> {
        let Problem { graph, filters } = problem;
        if !graph.is_sparse {
            return None;
        }
        let lead = &filters.prefix[..filters.prefix.len().saturating_sub(1)];
        let mut open = filters.open - lead.iter().copied().collect();
        let start = filters.prefix.last().map_or(filters.start, |&last| Dots::single(last)) & open;
        let mut required = filters.required() & open;
        if let (Some(first), 1) = (start.first(), start.len()) {
            required.insert(first);
            open = Dots::spread(&graph.near, first, open, filters.max - lead.len() - 1) | required;
        }
        let end = filters.end & open;
        if end.len() == 1 {
            required = required | end;
        }
        let cell = |dot: usize| Cell {
            dot,
            required: required.contains(dot),
            may_start: !filters.closed && start.contains(dot),
            may_end: !filters.closed && end.contains(dot),
        };
        let live: Vec<Cell> = open.iter().map(cell).collect();
        let (width, cells) = match graph.layout {
            Some((grid, _)) => lay_out(grid, &live)?,
            None => (live.len(), live.into_iter().map(Some).collect()),
        };
        let mut places = vec![0; graph.dots()];
        for (at, cell) in cells.iter().enumerate() {
            cell.inspect(|cell| places[cell.dot] = at);
        }
        let exits = |(at, cell): (usize, &Option<Cell>)| {
            let near = cell.map_or(Dots::EMPTY, |cell| graph.near[cell.dot] & open);
            let mut exits: Vec<usize> =
                near.iter().filter_map(|dot| places[dot].checked_sub(at)).collect();
            exits.sort_unstable();
            exits
        };
        let singles =
            filters.open.iter().filter(|_| filters.prefix.is_empty()).map(|dot| vec![dot]);
        Some(Self {
            rule: graph.layout.map(|(_, rule)| rule),
            width,
            exits: cells.iter().enumerate().map(exits).collect(),
            cells,
            closed: filters.closed,
            reversible: !filters.closed && start == end,
            min: filters.min.saturating_sub(lead.len()),
            max: filters.max - lead.len(),
            lead: lead.to_vec(),
            unswept: singles
                .chain([filters.prefix.clone()])
                .filter(|walk| problem.is_open_match(walk))
                .collect(),
        })
    }

    /// The same cells from last to first, unless a sweep would meet them just as before.
    pub(crate) fn backwards(&self) -> Option<Self> {
        let mut back = Self { exits: vec![Vec::new(); self.cells.len()], ..self.clone() };
        back.cells.reverse();
        for (at, exits) in self.exits.iter().enumerate().rev() {
            exits.iter().for_each(|&exit| back.exits[self.cells.len() - 1 - at - exit].push(exit));
        }
        let roles =
            |cell: &Option<Cell>| cell.map(|cell| (cell.required, cell.may_start, cell.may_end));
        let is_same = back.exits == self.exits
            && back.cells.iter().map(roles).eq(self.cells.iter().map(roles));
        (!is_same).then_some(back)
    }

    /// The cells that are not holes.
    pub(crate) fn live(&self) -> impl Iterator<Item = Cell> {
        self.cells.iter().flatten().copied()
    }

    /// The cells from one cell to its farthest later neighbour, at most.
    pub(crate) fn window(&self) -> usize {
        1 + self.exits.iter().flatten().max().unwrap_or(&0)
    }

    /// Whether a sweep has to know how many cells each partial path has used.
    pub(crate) fn needs_lengths(&self, by_length: bool) -> bool {
        let (live, required) =
            (self.live().count(), self.live().filter(|cell| cell.required).count());
        let shortest = required.max(if self.closed { 3 } else { 2 });
        self.min > shortest || self.max < live || by_length && required < live
    }

    /// Turns a sweep's counts, indexed by cells, into the problem's, indexed by dots.
    pub(crate) fn counts(&self, swept: Vec<BigUint>) -> Vec<BigUint> {
        let lead = self.lead.len();
        let mut counts = vec![BigUint::ZERO; lead];
        counts.extend(swept.into_iter().map(|count| count << u8::from(self.reversible)));
        counts.resize(counts.len().max(lead + 2), BigUint::ZERO);
        counts[lead + 1] += self.unswept.len();
        counts
    }
}

/// The smallest rectangle round these cells of a grid, turned its best way: its width, and its
/// cells row by row. A seed's routes follow this order, so ties must keep falling as they do.
fn lay_out(grid: Grid, live: &[Cell]) -> Option<(usize, Vec<Option<Cell>>)> {
    let positions = || live.iter().map(|cell| grid.position(cell.dot));
    let (top, bottom) = (positions().map(|p| p.0).min()?, positions().map(|p| p.0).max()?);
    let (left, right) = (positions().map(|p| p.1).min()?, positions().map(|p| p.1).max()?);
    let (rows, cols) = (bottom - top + 1, right - left + 1);
    let width = rows.min(cols);
    // The three bits of a turn flip the rows, flip the columns, and swap the two.
    let turned = |turn: u8| {
        let mut cells = vec![None; rows * cols];
        for (&cell, (row, col)) in live.iter().zip(positions()) {
            let row = if turn & 1 == 0 { row - top } else { bottom - row };
            let col = if turn & 2 == 0 { col - left } else { right - col };
            cells[if turn & 4 == 0 { row * cols + col } else { col * rows + row }] = Some(cell);
        }
        cells
    };
    let lateness = |cells: &Vec<Option<Cell>>| {
        let first =
            |role: fn(Cell) -> bool| cells.iter().position(|c| c.is_some_and(role)).unwrap_or(0);
        let (start, end) = (first(|cell| cell.may_start), first(|cell| cell.may_end));
        (start + end, start.max(end))
    };
    let narrow = (0..8).rev().filter(|turn| width == if turn & 4 == 0 { cols } else { rows });
    Some((width, narrow.map(turned).max_by_key(lateness)?))
}
