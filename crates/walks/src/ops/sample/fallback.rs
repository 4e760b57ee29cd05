//! Which method takes over when rejection keeps missing.
//!
//! The methods give different walks for one seed, so this choice is part of the format of
//! seeds. It scores the ways to count by a fixed scale, which once was their time and memory.
//! The numbers are never tuned: the engines keep their own costs, and may change them freely.

use crate::engines::{
    classic::Classic, frontier::Frontier, frontier::states_after_each_cell, planar::Planar,
    strip::Strip, subsets::Split,
};
use crate::model::{Problem, Rule};
use crate::search::Tree;
use crate::support::{binomial, bits::with_width};
use std::sync::Arc;

/// A method of this size or more is taken to fit no machine.
const HOPELESS: f64 = 1e11;

pub(super) enum Fallback {
    /// Follow numbers back through this plan's sweep.
    Routes(Frontier),
    /// Count, and take the match of a random rank.
    Ranks,
    None,
}

#[derive(Clone, Copy)]
struct Score {
    time: f64,
    size: f64,
    is_sweep: bool,
}

impl Fallback {
    pub(super) fn of(problem: &Problem) -> Self {
        if Classic::new(problem).is_some() {
            return Fallback::Ranks;
        }
        let strip = Strip::new(problem).map(Arc::new);
        if let Some((strip, plan)) =
            strip.clone().zip(strip.and_then(|strip| Frontier::new(strip, false)))
            && contenders(problem)
                .iter()
                .find(|score| score.size <= u64::MAX as f64)
                .is_some_and(|score| score.is_sweep)
        {
            let recorded = frontier(&strip, 1.0).size * strip.live().count() as f64 / 4.0;
            return if recorded < HOPELESS { Fallback::Routes(plan) } else { Fallback::None };
        }
        let is_countable = |(piece, _): &(Problem, u8)| {
            contenders(piece).iter().any(|score| score.size < HOPELESS)
        };
        if problem.pieces().iter().all(is_countable) { Fallback::Ranks } else { Fallback::None }
    }
}

/// The scores that are in the running, the best first.
fn contenders(problem: &Problem) -> Vec<Score> {
    let strip = Strip::new(problem).map(Arc::new);
    let by_frontier = strip.clone().and_then(|strip| {
        let lengths = 1 + Frontier::new(strip.clone(), false)?.lengths_at_once() / 2;
        Some(frontier(&strip, lengths as f64 * (1.0 + strip.max as f64 / 80.0)))
    });
    let mut scores: Vec<Score> =
        [by_frontier, strip.and_then(planar), search(problem), layers(problem)]
            .into_iter()
            .flatten()
            .collect();
    let trifle = (2e-7 * (problem.graph.dots() * problem.filters.max) as f64).max(1e-4);
    if let Some(&first) = scores.iter().find(|score| score.time < trifle) {
        return vec![first];
    }
    scores.sort_by(|a, b| a.time.total_cmp(&b.time));
    let slowest = scores.first().map_or(0.0, |best| (50.0 * best.time).max(30.0));
    scores.retain(|score| score.time <= slowest);
    scores
}

fn frontier(strip: &Strip, limbs: f64) -> Score {
    let (reached, doubt) = match strip.rule {
        Some(Rule::King) => (0.93, 2.0),
        Some(Rule::Knight) => (0.75, 30.0),
        _ => (1.0, 2.0),
    };
    let doubt = if strip.live().count() < strip.cells.len() { 30.0 } else { doubt };
    let states = states_after_each_cell(strip, reached, 3.0);
    Score {
        time: 1e-6 * states.len() as f64 + states.iter().sum::<f64>() * (2e-8 + 5e-9 * limbs),
        size: states.into_iter().fold(0.0, f64::max) * (50.0 + 16.0 * limbs.sqrt()) / doubt,
        is_sweep: true,
    }
}

fn planar(strip: Arc<Strip>) -> Option<Score> {
    let (cells, plan) = (strip.cells.len() as f64, Planar::new(strip, false)?);
    let [states, blocks, edits] = plan.sizes();
    let time = plan.bits().div_ceil(123) as f64 * (3e-4 + cells * (1e-9 * states + 1e-8 * blocks));
    Some(Score { time, size: 16.0 * states + 64.0 * blocks + 12.0 * edits, is_sweep: true })
}

fn search(problem: &Problem) -> Option<Score> {
    let Problem { graph, filters } = problem;
    let nodes = with_width!(graph.dots(), W => Tree::<W>::new(problem).guess_size(32));
    let prunes = graph.is_sparse && (filters.closed || !filters.required().is_empty());
    let per_node = 2e-8 + graph.dots() as f64 * if prunes { 3e-8 } else { 5e-11 };
    let time =
        nodes * per_node / if filters.closed { 1.0 } else { problem.symmetries().len() as f64 };
    (time < 10_800.0).then_some(Score { time, size: 0.0, is_sweep: false })
}

fn layers(problem: &Problem) -> Option<Score> {
    let split = Split::new(problem, if problem.free().len() > 30 { 12 } else { 10 })?;
    let (dots, sizes) = (split.len(), problem.filters.max - problem.filters.prefix.len());
    let (mut all, mut held, mut before, mut orders) = (0.0, 0.0, 0.0, 1.0);
    for size in 0..sizes {
        let sets = |low: usize| {
            Some(
                split.class_counts.get(size.checked_sub(low)?)?.round()
                    * binomial(split.low, low).round(),
            )
        };
        let counters = (0..=split.low).filter_map(sets).sum::<f64>() * (dots - size) as f64;
        orders *= size.max(1) as f64;
        let width = [2, 4, 8].into_iter().find(|&bytes| orders * 1.001 < 256f64.powi(bytes));
        let bytes = if size + 1 < sizes { counters * f64::from(width.unwrap_or(16)) } else { 0.0 };
        (all, held, before) = (all + counters, f64::max(held, before + bytes), bytes);
    }
    let classes: f64 = split.class_counts.iter().take(sizes.max(1)).sum();
    Some(Score {
        time: 2e-4 + 6e-9 * all + 1e-7 * classes * dots as f64,
        size: held + 16.0 * classes + (32 * dots * dots + (64 << split.low)) as f64,
        is_sweep: false,
    })
}
