//! Counting by visiting every walk but the longest, in constant memory.
//!
//! This is the engine for short walks on large grids, and for mazes.

use crate::{
    Query, Resources,
    bits::with_width,
    board::{Board, Trail},
    parallel,
    resources::Cost,
};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

const PROBES: usize = 32;

/// Knuth's estimate of the search tree, from a fixed seed.
pub(crate) fn cost(query: &Query) -> Cost {
    let nodes = with_width!(query.grid.dots(), W => probe(&Board::<W>::new(query)));
    let prunes = query.rule.is_local() && (query.closed || !query.required().is_empty());
    let per_node = 2e-8 + query.grid.dots() as f64 * if prunes { 3e-8 } else { 5e-11 };
    let symmetries = if query.closed { 1 } else { query.symmetries().len() };
    Cost { seconds: nodes * per_node / symmetries as f64, bytes: 0.0 }
}

fn probe<const W: usize>(board: &Board<W>) -> f64 {
    // A probe that steps into a dead end learns nothing of the tree beside it.
    let branches = |trail: &mut Trail<W>| -> Vec<usize> {
        let choices = board.live_choices(trail);
        let leads_on = |&dot: &usize| {
            trail.push(dot);
            let leads_on = !board.live_choices(trail).is_empty();
            trail.pop();
            leads_on
        };
        choices.iter().filter(leads_on).collect()
    };
    let (mut random, mut nodes) = (ChaCha8Rng::seed_from_u64(0), 0.0);
    let firsts = branches(&mut Trail::new(&[]));
    for _ in 0..PROBES {
        let (mut trail, mut width, mut next) = (Trail::new(&[]), 1.0, firsts.clone());
        while !next.is_empty() && nodes < 1e18 {
            width *= next.len() as f64;
            nodes += width;
            trail.push(next[random.random_range(0..next.len())]);
            next = branches(&mut trail);
        }
    }
    nodes / PROBES as f64
}

/// The number of matches of each length, indexed by length. No count can pass
/// 128 bits: each node adds at most 1,024.
pub(crate) fn count(query: &Query, worth_threads: bool, resources: Resources<'_>) -> Vec<u128> {
    with_width!(query.grid.dots(), W => count_in::<W>(query, worth_threads, resources))
}

fn count_in<const W: usize>(
    query: &Query,
    worth_threads: bool,
    resources: Resources<'_>,
) -> Vec<u128> {
    let board = Board::<W>::new(query);
    // A loop is written from its lowest dot, which no symmetry keeps.
    let mut maps = query.symmetries();
    maps.truncate(if query.closed { 1 } else { maps.len() });
    // Grow stems until there are enough to share out. Of stems that are images
    // of each other, the least stands for all.
    let mut counts = vec![0; query.max + 1];
    let mut stems: Vec<(Vec<usize>, u128)> = vec![(Vec::new(), 1)];
    while (1..256).contains(&stems.len()) {
        for (stem, _) in std::mem::take(&mut stems) {
            let mut trail = Trail::new(&stem);
            for dot in board.live_choices(&trail).iter() {
                trail.push(dot);
                let order = |map: &Vec<usize>| trail.dots.iter().map(|&d| &map[d]).cmp(&trail.dots);
                if maps.iter().all(|map| order(map).is_ge()) {
                    let images =
                        (maps.len() / maps.iter().filter(|map| order(map).is_eq()).count()) as u128;
                    counts[trail.dots.len()] += if board.accepts(&trail) { images } else { 0 };
                    stems.push((trail.dots.clone(), images));
                }
                trail.pop();
            }
        }
        stems.retain(|(stem, _)| stem.len() < query.max);
    }
    let meter = resources.meter(stems.len() as f64);
    let batches: Vec<_> = stems.chunks(stems.len().div_ceil(1024).max(1)).collect();
    let parts = parallel::map(worth_threads, batches, |batch| {
        let mut counts = vec![0; query.max + 1];
        for (stem, images) in batch {
            extend(&board, &mut Trail::new(stem), *images, &mut counts);
            meter.add(1);
        }
        counts
    });
    for part in parts {
        counts.iter_mut().zip(part).for_each(|(sum, count)| *sum += count);
    }
    counts
}

fn extend<const W: usize>(
    board: &Board<W>,
    trail: &mut Trail<W>,
    weight: u128,
    counts: &mut [u128],
) {
    let (choices, length) = (board.live_choices(trail), trail.dots.len() + 1);
    if length == board.max {
        counts[length] += weight * choices.len() as u128;
        return;
    }
    for dot in choices.iter() {
        trail.push(dot);
        if board.accepts(trail) {
            counts[length] += weight;
        }
        extend(board, trail, weight, counts);
        trail.pop();
    }
}
