//! Which dots are low and which high.

use super::lanes::{CHUNK_BITS, PIECE_BITS};
use crate::engines::subsets::split::{Split, dots_of, orbits};
use crate::model::Problem;

/// With this many classes, nine lanes in ten are busy, and two threads seldom wait for each other.
/// More high dots than that needs would only add blocks to move and to hold.
const ENOUGH_CLASSES: usize = 4000;
/// The rings of this many low dots take 256 MiB for each thread.
const MOST_LOW: usize = 22;

/// `None` where there are too few or too many free dots, or no orbits of four dots in all.
pub(super) fn split(problem: &Problem) -> Option<Split> {
    let free = problem.free().len();
    let mut orbits = orbits(problem).filter(|_| (CHUNK_BITS..64).contains(&free))?;
    // How many strokes each dot blocks. A low blocker costs nothing, since it is the same in
    // every lane, but one that changes from step to step keeps the branches from being foreseen.
    let (plain, mut blocks) = (Split::in_order(problem, orbits.concat(), free), [0; 128]);
    for blockers in plain.blockers(problem).into_iter().flatten() {
        dots_of(blockers).for_each(|bit| blocks[bit] += 1);
    }
    orbits.sort_by_key(|orbit| blocks[plain.bits[orbit[0]]]);

    // A symmetry must keep a piece's counters together, so its dots are whole orbits.
    let mut dots: Vec<usize> = Vec::new();
    while dots.len() < PIECE_BITS {
        let room = PIECE_BITS - dots.len();
        let fits = |at: &usize| {
            let has_twin = orbits[at + 1..].iter().any(|other| other.len() == orbits[*at].len());
            orbits[*at].len() == room || orbits[*at].len() < room && (has_twin || room % 2 == 1)
        };
        dots.extend(orbits.remove((0..orbits.len()).find(fits)?));
    }

    // Large orbits go high. The small ones, next to the piece, then keep a chunk together too.
    orbits.sort_by_key(|orbit| std::cmp::Reverse(orbit.len()));
    let (symmetries, mut high) = (problem.symmetries().len(), Vec::new());
    orbits.retain(|orbit| {
        let low = free - high.len();
        let is_wanted =
            low > MOST_LOW || (1u64 << high.len()) < (ENOUGH_CLASSES * symmetries) as u64;
        let goes_high = is_wanted && low >= CHUNK_BITS + orbit.len();
        high.extend(orbit.iter().filter(|_| goes_high));
        !goes_high
    });
    dots.extend(orbits.into_iter().rev().flatten());
    let low = dots.len();
    Some(Split::in_order(problem, [dots, high].concat(), low))
}
