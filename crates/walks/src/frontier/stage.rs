//! What the sweep needs to know at each cell, in terms of the window alone.

use super::state::{END, START};
use crate::{Rule, paths::Paths, resources::Cost};

#[derive(PartialEq, Eq)]
pub(super) struct Stage {
    pub(super) window: usize,
    pub(super) closed: bool,
    pub(super) reversible: bool,
    pub(super) required: bool,
    /// The slots of the cell's later neighbours.
    pub(super) exits: Vec<usize>,
    /// The ends of the path that may lie on this cell.
    pub(super) roles: u8,
    /// The ends that no later cell can hold.
    pub(super) due: u8,
    pub(super) cornered: Vec<Cornered>,
}

/// A later neighbour with fewer than two edges left to choose from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Cornered {
    pub(super) slot: usize,
    pub(super) ways: usize,
    pub(super) required: bool,
    pub(super) may_end: bool,
}

impl Stage {
    /// Whether this stage's transitions will do for `other`: they are the same
    /// but that `other` may see more dead ends coming.
    pub(super) fn serves(&self, other: &Stage) -> bool {
        let is_implied = |own: &Cornered| {
            let is_tighter = |cell: &Cornered| {
                cell.ways <= own.ways && *own == Cornered { ways: own.ways, ..*cell }
            };
            other.cornered.iter().any(is_tighter)
        };
        (self.required, &self.exits, self.roles, self.due)
            == (other.required, &other.exits, other.roles, other.due)
            && self.cornered.iter().all(is_implied)
    }
}

pub(super) fn window(paths: &Paths) -> usize {
    1 + (0..paths.cells.len()).flat_map(|at| paths.exits(at)).max().unwrap_or(0)
}

pub(super) fn stages(paths: &Paths) -> Vec<Stage> {
    let all = || 0..paths.cells.len();
    let mut ways = vec![0; paths.cells.len()];
    for (at, exit) in all().flat_map(|at| paths.exits(at).map(move |exit| (at, exit))) {
        ways[at] += 1;
        ways[at + exit] += 1;
    }
    let roles = |at: usize| {
        paths.cells[at].map_or(0, |c| (u8::from(c.may_start) * START) | (u8::from(c.may_end) * END))
    };
    let last = |role: u8| all().rfind(|&at| roles(at) & role != 0).unwrap_or(0);
    let (window, lasts) = (window(paths), [START, END].map(|role| (role, last(role))));
    let is_required = |at: usize| paths.cells[at].is_some_and(|cell| cell.required);
    let stage = |at: usize| {
        let cornered = |slot: usize| {
            let other = at + slot;
            ways[other] -= 1;
            let (ways, required) = (ways[other], is_required(other));
            (ways < 1 + usize::from(required)).then(|| Cornered {
                slot,
                ways,
                required,
                may_end: roles(other) != 0,
            })
        };
        Stage {
            window,
            closed: paths.closed,
            reversible: paths.reversible,
            required: is_required(at),
            exits: paths.exits(at).collect(),
            roles: roles(at),
            due: lasts
                .iter()
                .filter(|&&(_, last)| !paths.closed && at >= last)
                .map(|&(role, _)| role)
                .sum(),
            cornered: paths.exits(at).filter_map(cornered).collect(),
        }
    };
    all().map(stage).collect()
}

/// A guess at the number of states after each cell. It counts every way to
/// pair up the frontier, and discounts that by what each rule was seen to reach.
pub(super) fn foresee(paths: &Paths) -> Vec<f64> {
    let mut touched = vec![false; paths.cells.len()];
    let (mut frontier, mut roles, mut sizes) = (0, [false; 2], Vec::new());
    for (at, cell) in paths.cells.iter().enumerate() {
        frontier -= usize::from(touched[at]);
        for exit in paths.exits(at) {
            frontier += usize::from(!std::mem::replace(&mut touched[at + exit], true));
        }
        if let Some(cell) = cell {
            roles = [roles[0] | cell.may_start, roles[1] | cell.may_end];
        }
        let tails = roles.into_iter().filter(|&role| role).count();
        let with_tails = |tails: usize| {
            let rest = frontier.checked_sub(tails)?;
            Some(crate::subsets::binomial(frontier, tails) * pairings(paths.rule, rest))
        };
        let states: f64 = (0..=tails).filter_map(with_tails).sum();
        // Each cell makes a bounded number of choices, which holds the first rows down.
        sizes.push(states.min(sizes.last().map_or(8.0, |&before: &f64| 3.0 * before)));
    }
    sizes
}

/// The ways for each of `cells` to be untouched, full, or one of a pair.
fn pairings(rule: Rule, cells: usize) -> f64 {
    let (mut before, mut ways) = (0.0, 1.0);
    for size in (0..cells).map(|size| size as f64) {
        (before, ways) = match rule {
            // Motzkin numbers: orthogonal pieces cannot cross.
            Rule::Orthogonal => {
                (ways, ((2.0 * size + 3.0) * ways + 3.0 * size * before) / (size + 3.0))
            }
            _ => (ways, 2.0 * ways + size * before),
        };
    }
    let discount = match rule {
        Rule::King => 0.93,
        Rule::Knight => 0.75,
        _ => 1.0,
    };
    (0..cells).fold(ways, |ways, _| ways * discount).max(1.0)
}

/// The expected time, and a low guess at the memory: a sweep that turns out
/// to need more is stopped then, but one that is refused had no chance.
pub(super) fn cost(paths: &Paths, lanes: f64) -> Cost {
    let sizes = foresee(paths);
    let (peak, all) = (sizes.iter().copied().fold(0.0, f64::max), sizes.iter().sum::<f64>());
    let doubt = if paths.live().count() < paths.cells.len() || paths.rule == Rule::Knight {
        30.0
    } else {
        2.0
    };
    Cost {
        seconds: 1e-6 * sizes.len() as f64 + all * (2e-8 + 5e-9 * lanes),
        bytes: peak * (50.0 + 16.0 * lanes.sqrt()) / doubt,
    }
}
