//! Exactly uniform random matches.
//!
//! Two methods are each exactly uniform, and so is any mix of them that does
//! not look at the walk drawn. Rejection comes first, since it needs no memory
//! and serves grids that cannot be counted. Where it keeps missing, the matches
//! are counted and one is picked by rank. The switch depends on the query and
//! the seed alone, so a seed means the same walks on every machine.

use crate::{
    Error, Index, Query, Resources,
    bits::with_width,
    board::{Board, Trail},
    count::{Detail, Engine, choose},
    frontier::Picker,
    parallel,
};
use num_bigint::BigUint;
use rand::{Rng, RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::fmt;

/// Steps that rejection may take at the outset, and earns with each match.
const FIRST_CREDIT: u64 = 1 << 19;
const CREDIT_PER_MATCH: u64 = 1 << 11;
/// Steps that it may take for one match where nothing else can serve.
const LAST_RESORT: u64 = 1 << 26;
/// Routes that are picked in one pass over a recorded sweep.
const BATCH: usize = 512;
/// A count that needs more bytes than this is taken to fit no machine.
const HOPELESS: f64 = 1e11;

/// An endless stream of independent, uniform matches, which is empty if
/// nothing matches. Made by [`Query::samples`].
pub struct Samples<'a> {
    query: Query,
    resources: Resources<'a>,
    random: ChaCha8Rng,
    proposer: Box<dyn Propose + Send + Sync>,
    credit: u64,
    method: Method<'a>,
}

enum Method<'a> {
    Rejection,
    /// Rejection, because counting failed for this reason.
    OnlyRejection(Error),
    Ranks(Box<Index<'a>>),
    /// A recorded frontier sweep, with matches that are drawn ahead, the next one last.
    Routes(Box<Picker>, Vec<Vec<usize>>),
    Finished,
}

impl Query {
    /// Random matches. The same seed gives the same walks on every platform.
    pub fn samples<'a>(&self, seed: u64, resources: Resources<'a>) -> Samples<'a> {
        Samples {
            query: self.clone(),
            resources,
            random: ChaCha8Rng::seed_from_u64(seed),
            proposer: with_width!(self.grid.dots(), W => Box::new(Proposer::<W>::new(self))),
            credit: FIRST_CREDIT,
            method: if self.may_match() { Method::Rejection } else { Method::Finished },
        }
    }
}

impl<'a> Samples<'a> {
    fn draw(&mut self) -> Result<Option<Vec<usize>>, Error> {
        match &mut self.method {
            Method::Rejection => {
                self.credit = self.credit.saturating_add(CREDIT_PER_MATCH);
                if let Some(walk) = self.proposer.draw(&mut self.random, &mut self.credit) {
                    return Ok(Some(walk));
                }
                self.method = match self.exact_method() {
                    Ok(method) => method,
                    Err(error @ (Error::OutOfReach | Error::Memory { needed: HOPELESS.., .. })) => {
                        Method::OnlyRejection(error)
                    }
                    Err(error) => return Err(error),
                };
                self.draw()
            }
            Method::OnlyRejection(error) => {
                let walk = self.proposer.draw(&mut self.random, &mut { LAST_RESORT });
                walk.map(Some).ok_or_else(|| error.clone())
            }
            Method::Ranks(index) if *index.total() != BigUint::ZERO => {
                index.unrank(&below(&mut self.random, index.total()))
            }
            Method::Routes(picker, ready) => {
                let total = picker.total();
                if ready.is_empty() && total != BigUint::ZERO {
                    let numbers: Vec<BigUint> =
                        (0..BATCH).map(|_| below(&mut self.random, &total)).collect();
                    *ready = picker.pick(&numbers);
                }
                Ok(ready.pop())
            }
            Method::Ranks(_) | Method::Finished => Ok(None),
        }
    }

    fn exact_method(&self) -> Result<Method<'a>, Error> {
        if self.query.is_known_empty(0.1) {
            return Ok(Method::Finished);
        }
        // The budget is left out of this choice, so that it cannot change the walks.
        if let Ok((Engine::Frontier | Engine::Planar, _)) =
            choose(&self.query, Detail::Total, u64::MAX)
            && let Some(picker) =
                parallel::enter(true, || Picker::new(&self.query, self.resources))?
        {
            return Ok(Method::Routes(Box::new(picker), Vec::new()));
        }
        Ok(Method::Ranks(Box::new(self.query.index(self.resources)?)))
    }
}

impl Iterator for Samples<'_> {
    type Item = Result<Vec<usize>, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        self.draw().inspect_err(|_| self.method = Method::Finished).transpose()
    }
}

impl fmt::Debug for Samples<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Samples").field("query", &self.query).finish_non_exhaustive()
    }
}

/// A uniform number in `0..end`, which is not empty.
pub(crate) fn below(random: &mut ChaCha8Rng, end: &BigUint) -> BigUint {
    let words = end.bits().div_ceil(32);
    loop {
        let digits = (0..words).map(|_| random.next_u32()).collect();
        let number = BigUint::new(digits) >> (32 * words - end.bits());
        if number < *end {
            return number;
        }
    }
}

trait Propose {
    /// Tries until a match comes up or the credit, in steps, is spent.
    fn draw(&self, random: &mut ChaCha8Rng, credit: &mut u64) -> Option<Vec<usize>>;
}

/// Draws from a full tree that holds the search tree: each position has a
/// fixed number of branches, and one past the legal moves is a miss. A length
/// is drawn in proportion to the full tree's nodes at that depth, so every
/// node, and so every match, is as likely as any other.
struct Proposer<const W: usize> {
    board: Board<W>,
    branches: Vec<usize>,
    /// The nodes at allowed lengths up to 1, 2, 3 and on.
    nodes: Vec<BigUint>,
}

impl<const W: usize> Proposer<W> {
    fn new(query: &Query) -> Self {
        let board = Board::<W>::new(query);
        // Each line of sight holds one legal move at most, and under a fixed
        // rule one of them leads back.
        let sights = board.near.iter().map(|near| near.len()).max().unwrap_or(0);
        let branch = |len: usize| match len {
            _ if len < query.prefix.len() => 1,
            0 => query.start.len(),
            _ => sights
                .saturating_sub(usize::from(len > 1 && query.rule.is_fixed()))
                .min(query.open.len() - len),
        };
        let branches: Vec<usize> = (0..query.max).map(branch).collect();
        let (mut width, mut sum) = (BigUint::from(1u8), BigUint::ZERO);
        let nodes = |(len, &branches): (usize, &usize)| {
            width *= branches;
            if len + 1 >= board.min {
                sum += &width;
            }
            sum.clone()
        };
        Self { nodes: branches.iter().enumerate().map(nodes).collect(), branches, board }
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
                let Some(dot) = self.board.choices(&trail).iter().nth(branch) else { break };
                trail.push(dot);
            }
            *credit = credit.saturating_sub((2 + trail.dots.len() * W) as u64);
            if trail.dots.len() == length && self.board.accepts(&trail) {
                return Some(trail.dots);
            }
        }
        None
    }
}
