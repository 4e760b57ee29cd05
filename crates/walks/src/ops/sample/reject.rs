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

/// Draws from a full tree that holds the search tree: each position has a
/// fixed number of branches, and one past the legal moves is a miss. A length
/// is drawn in proportion to the full tree's nodes at that depth, so every
/// node, and so every match, is as likely as any other.
pub(super) struct Proposer<const W: usize> {
    tree: Tree<W>,
    /// The full tree's branches at each position.
    branches: Vec<usize>,
    /// The nodes at allowed lengths up to 1, 2, 3 and on.
    nodes: Vec<BigUint>,
}

impl<const W: usize> Proposer<W> {
    pub(super) fn new(problem: &Problem) -> Self {
        let (tree, branches) = (Tree::<W>::new(problem), problem.branches());
        let (mut width, mut sum) = (BigUint::from(1u8), BigUint::ZERO);
        let nodes = |(len, &branches): (usize, &usize)| {
            width *= branches;
            if len + 1 >= tree.min {
                sum += &width;
            }
            sum.clone()
        };
        Self { nodes: branches.iter().enumerate().map(nodes).collect(), branches, tree }
    }
}

impl<const W: usize> Propose for Proposer<W> {
    fn draw(&self, random: &mut ChaCha8Rng, credit: &mut u64) -> Option<Vec<usize>> {
        let all = self.nodes.last().filter(|&all| *all != BigUint::ZERO)?;
        let mut trail = Trail::new(&[]);
        while *credit > 0 {
            let node = below(random, all);
            let length = 1 + self.nodes.partition_point(|nodes| *nodes <= node);
            trail.clear();
            for &branches in &self.branches[..length] {
                let branch = random.random_range(0..branches);
                let Some(dot) = self.tree.choices(&trail).iter().nth(branch) else { break };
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
