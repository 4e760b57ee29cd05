//! Guessing a sweep's size before it runs.

use crate::engines::{plan::Cost, strip::Strip};
use crate::model::Rule;
use crate::support::binomial;

/// The states expected after each cell.
pub(super) fn states(strip: &Strip) -> Vec<f64> {
    // The share of all pairings that sweeps were seen to reach, for each cell of the frontier.
    let reached = match strip.rule {
        Some(Rule::King) => 0.93,
        Some(Rule::Knight) => 0.75,
        _ => 1.0,
    };
    // The first rows are far from full, and a cell was seen to triple the states at most.
    states_after_each_cell(strip, reached, 3.0)
}

/// Counts every way to pair up the frontier, times `reached` for each of its cells, and
/// lets that grow by at most `growth` times from cell to cell.
pub(crate) fn states_after_each_cell(strip: &Strip, reached: f64, growth: f64) -> Vec<f64> {
    let mut touched = vec![false; strip.cells.len()];
    let (mut frontier, mut roles, mut sizes) = (0, [false; 2], Vec::new());
    for (at, cell) in strip.cells.iter().enumerate() {
        frontier -= usize::from(touched[at]);
        for exit in &strip.exits[at] {
            frontier += usize::from(!std::mem::replace(&mut touched[at + exit], true));
        }
        if let Some(cell) = cell {
            roles = [roles[0] | cell.may_start, roles[1] | cell.may_end];
        }
        let tails = roles.into_iter().filter(|&role| role).count();
        let with_tails = |tails: usize| {
            let rest = frontier.checked_sub(tails)?;
            let ways = (0..rest).fold(pairings(strip, rest), |ways, _| ways * reached);
            Some(binomial(frontier, tails) * ways.max(1.0))
        };
        let states: f64 = (0..=tails).filter_map(with_tails).sum();
        // The first cell has 8 choices or so.
        sizes.push(states.min(sizes.last().map_or(8.0, |&before: &f64| growth * before)));
    }
    sizes
}

/// The ways for each of `cells` to be untouched, full, or one of a pair.
fn pairings(strip: &Strip, cells: usize) -> f64 {
    let (mut before, mut ways) = (0.0, 1.0);
    for size in (0..cells).map(|size| size as f64) {
        (before, ways) = match strip.rule {
            // Motzkin numbers: orthogonal pieces cannot cross.
            Some(Rule::Orthogonal) => {
                (ways, ((2.0 * size + 3.0) * ways + 3.0 * size * before) / (size + 3.0))
            }
            _ => (ways, 2.0 * ways + size * before),
        };
    }
    ways
}

/// The expected time, and a low guess at the memory: a sweep that turns out
/// to need more is stopped then, but one that is refused had no chance.
pub(super) fn cost(strip: &Strip, states: &[f64], limbs: f64) -> Cost {
    let (peak, all) = (states.iter().copied().fold(0.0, f64::max), states.iter().sum::<f64>());
    // How many times too high the guess was seen to be. Holes and knights leave most pairings out.
    let is_irregular = strip.live().count() < strip.cells.len() || strip.rule == Some(Rule::Knight);
    let doubt = if is_irregular { 30.0 } else { 2.0 };
    // Measured: the seconds for a cell, a state and a limb, and the bytes for a state and its limbs.
    Cost {
        seconds: 1e-6 * states.len() as f64 + all * (2e-8 + 5e-9 * limbs),
        bytes: peak * (50.0 + 16.0 * limbs.sqrt()) / doubt,
    }
}
