//! The counting engines, and the choice among them.

pub(crate) mod classic;
pub(crate) mod frontier;
pub(crate) mod modular;
pub(crate) mod plan;
pub(crate) mod planar;
pub(crate) mod strip;
pub(crate) mod subsets;
pub(crate) mod walker;

use crate::model::{Error, Problem};
use plan::{Cost, Plan};

/// A plan that is this many times slower than the quickest is no stand-in for it: the
/// user would rather hear what memory the quickest takes. Anyone will wait `SHORT_WAIT` seconds.
const TOO_SLOW: f64 = 50.0;
const SHORT_WAIT: f64 = 30.0;

/// The plan of each engine that can serve a problem which [`Problem::may_match`]. They are
/// made as they are asked for, and those that are quickest to make come first.
pub(crate) fn plans(problem: &Problem, by_length: bool) -> impl Iterator<Item = Box<dyn Plan>> {
    fn boxed(plan: Option<impl Plan + 'static>) -> Option<Box<dyn Plan>> {
        Some(Box::new(plan?))
    }
    let strip = std::cell::LazyCell::new(|| strip::Strip::new(problem).map(std::sync::Arc::new));
    (0..6).filter_map(move |engine| match engine {
        0 => boxed(classic::Classic::new(problem)),
        1 => boxed(frontier::Frontier::new(strip.clone()?, by_length)),
        2 => boxed(planar::Planar::new(strip.clone()?, by_length)),
        3 => boxed(walker::Walker::new(problem)),
        4 => boxed(subsets::Layered::forward(problem)),
        _ => boxed(subsets::Streamed::new(problem)),
    })
}

/// The quickest plan that fits the budget, with its cost.
pub(crate) fn choose(
    problem: &Problem,
    by_length: bool,
    memory: u64,
) -> Result<(Box<dyn Plan>, Cost), Error> {
    // The seconds that it takes to make the other plans. The walker's is the slow one: it
    // probes whole walks, with a pass over the dots at each step.
    let planning = (2e-7 * (problem.graph.dots() * problem.filters.max) as f64).max(1e-4);
    let fits = |cost: &Cost| cost.bytes <= memory as f64;
    let mut offers = Vec::new();
    for plan in plans(problem, by_length) {
        let cost = plan.cost();
        if cost.seconds < planning && fits(&cost) {
            return Ok((plan, cost));
        }
        offers.push((plan, cost));
    }
    offers.sort_by(|(_, a), (_, b)| a.seconds.total_cmp(&b.seconds));
    let quickest = offers.first().ok_or(Error::OutOfReach)?.1.seconds;
    offers.retain(|(_, cost)| cost.seconds <= (TOO_SLOW * quickest).max(SHORT_WAIT));
    let needed = offers.iter().map(|(_, cost)| cost.bytes).fold(f64::INFINITY, f64::min);
    let fitting = offers.into_iter().find(|(_, cost)| fits(cost));
    fitting.ok_or(Error::Memory { needed, budget: memory as f64 })
}
