//! Drawing by rejection, which needs no count and no memory.

use crate::model::Problem;
use crate::search::{Trail, Tree};
use num_bigint::BigUint;
use rand::{Rng, RngCore};
use rand_chacha::ChaCha8Rng;

/// A uniform number in `0..end`, which is not empty.
pub(super) fn below(random: &mut ChaCha8Rng, end: &BigUint) -> BigUint {
    let words = end.bits().div_ceil(32);
    loop {
        let digits = (0..words).map(|_| random.next_u32()).collect();
        let number = BigUint::new(digits) >> (32 * words - end.bits());
        if number < *end {
            return number;
        }
    }
}

/// A [`Proposer`] of any width.
pub(super) trait Propose {
    /// Tries until a match comes up or the credit, in steps, is spent.
    fn draw(&self, random: &mut ChaCha8Rng, credit: &mut u64) -> Option<Vec<usize>>;
}

/// A tree that holds the search tree: each position has a fixed number of
/// branches, and one past the legal moves is a miss. A length is drawn in proportion to the
/// nodes at that depth, so every node, and so every match, is as likely as any other.
pub(super) struct FullTree {
    /// The branches at each position.
    pub(super) branches: Vec<usize>,
    /// The nodes at allowed lengths up to 1, 2, 3 and on.
    nodes: Vec<BigUint>,
    pub(super) all: BigUint,
    /// The 32 highest bits of `all`.
    high_word: u32,
}

impl FullTree {
    pub(super) fn new(problem: &Problem) -> Self {
        let (filters, branches) = (&problem.filters, problem.branches());
        let (mut width, mut all) = (BigUint::from(1u8), BigUint::ZERO);
        let nodes = |(len, &branches): (usize, &usize)| {
            width *= branches;
            if len + 1 >= filters.min.max(filters.prefix.len()) {
                all += &width;
            }
            all.clone()
        };
        let nodes = branches.iter().enumerate().map(nodes).collect();
        let high_word =
            (&all >> all.bits().saturating_sub(32)).iter_u32_digits().next().unwrap_or(0);
        Self { nodes, branches, all, high_word }
    }

    /// The depth of a random node. There must be one.
    pub(super) fn length(&self, random: &mut ChaCha8Rng) -> usize {
        let node = below(random, &self.all);
        1 + self.nodes.partition_point(|nodes| *nodes <= node)
    }

    /// As [`length`](Self::length), or `None` if that is more than `most`. Where it nearly always
    /// is, one word of the node's number mostly shows so.
    pub(super) fn length_up_to(&self, most: usize, random: &mut ChaCha8Rng) -> Option<usize> {
        let within = &self.nodes[most.checked_sub(1)?];
        let bits = self.all.bits();
        if within.bits() + 32 > bits {
            return Some(self.length(random)).filter(|&length| length <= most);
        }
        loop {
            // As in `below`, a number of so many bits is drawn again if it is too great.
            let high = random.next_u32();
            if high != 0 && high < self.high_word {
                return None;
            }
            if high <= self.high_word {
                let low = below(random, &(BigUint::from(1u8) << (bits - 32)));
                let node = low + (BigUint::from(high) << (bits - 32));
                if node < self.all {
                    let length = 1 + self.nodes.partition_point(|nodes| *nodes <= node);
                    return Some(length).filter(|&length| length <= most);
                }
            }
        }
    }
}

/// Draws nodes of the full tree, until one is a match.
pub(super) struct Proposer<const W: usize> {
    tree: Tree<W>,
    full: FullTree,
}

impl<const W: usize> Proposer<W> {
    pub(super) fn new(problem: &Problem) -> Self {
        Self { tree: Tree::new(problem), full: FullTree::new(problem) }
    }
}

impl<const W: usize> Propose for Proposer<W> {
    fn draw(&self, random: &mut ChaCha8Rng, credit: &mut u64) -> Option<Vec<usize>> {
        let mut trail = Trail::new(&[]);
        while *credit > 0 && self.full.all != BigUint::ZERO {
            let length = self.full.length(random);
            trail.clear();
            for &branches in &self.full.branches[..length] {
                let branch = random.random_range(0..branches);
                let Some(dot) = self.tree.choices(&trail).nth(branch) else { break };
                trail.push(dot);
            }
            *credit = credit.saturating_sub((2 + trail.dots.len() * W) as u64);
            if trail.dots.len() == length && self.tree.accepts(&trail) {
                return Some(trail.dots);
            }
        }
        None
    }
}
