//! What the sweep needs to know at each cell, in terms of the window alone.

use crate::engines::strip::Strip;

/// Flags for the two ends of a path.
pub(super) const START: u8 = 1;
pub(super) const END: u8 = 2;

/// One cell, as the sweep meets it. Cells that play the same part in their rows have equal stages.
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
    /// Its edges to cells that are still to come.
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

pub(super) fn stages(strip: &Strip) -> Vec<Stage> {
    let all = || 0..strip.cells.len();
    let mut ways = vec![0; strip.cells.len()];
    for (at, exit) in all().flat_map(|at| strip.exits[at].iter().map(move |&exit| (at, exit))) {
        ways[at] += 1;
        ways[at + exit] += 1;
    }
    let roles = |at: usize| {
        strip.cells[at].map_or(0, |c| (u8::from(c.may_start) * START) | (u8::from(c.may_end) * END))
    };
    let last = |role: u8| all().rfind(|&at| roles(at) & role != 0).unwrap_or(0);
    let (window, lasts) = (strip.window(), [START, END].map(|role| (role, last(role))));
    let is_required = |at: usize| strip.cells[at].is_some_and(|cell| cell.required);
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
            closed: strip.closed,
            reversible: strip.reversible,
            required: is_required(at),
            exits: strip.exits[at].clone(),
            roles: roles(at),
            due: lasts
                .iter()
                .filter(|&&(_, last)| !strip.closed && at >= last)
                .map(|&(role, _)| role)
                .sum(),
            cornered: strip.exits[at].iter().copied().filter_map(cornered).collect(),
        }
    };
    all().map(stage).collect()
}
