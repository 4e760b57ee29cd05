//! Between a match and its place in the list.

use crate::{
    Error, Query, Resources,
    board::{Board, Trail},
    count::{Detail, choose},
    subsets::{Completions, Sweep},
};
use num_bigint::BigUint;
use num_traits::Zero;
use std::{fmt, ops::AddAssign};

const WIDEST: usize = crate::Grid::MAX_DOTS / 64;

/// Ranks and unranks the matches of a query. Ranks count from 0.
///
/// On grids up to 5×5 it holds a table, and each look-up takes microseconds.
/// Elsewhere each look-up is a series of counts.
///
/// ```
/// use ninedots_walks::{Grid, Query, Resources};
///
/// let patterns = Query::patterns(Grid::default()).build()?;
/// let index = patterns.index(Resources::default())?;
/// let last = index.unrank(&(index.total() - 1u8))?.unwrap();
/// assert_eq!(last, [8, 7, 6, 5, 4, 3, 2, 1, 0]);
/// assert_eq!(index.rank(&last)?, Some(389_111u32.into()));
/// # Ok::<(), ninedots_walks::Error>(())
/// ```
pub struct Index<'a> {
    query: Query,
    board: Board<WIDEST>,
    table: Option<Completions>,
    total: BigUint,
    resources: Resources<'a>,
}

impl Query {
    /// Prepares to rank and unrank, which takes about as long as a count.
    pub fn index<'a>(&self, resources: Resources<'a>) -> Result<Index<'a>, Error> {
        let sweep = Sweep::backward(self).filter(|sweep| {
            let cost = sweep.cost();
            let recounts = || {
                choose(self, Detail::Total, resources.memory).map_or(0.0, |(_, c)| 20.0 * c.seconds)
            };
            self.may_match()
                && sweep.fits_counters()
                && cost.bytes <= resources.memory as f64
                && (cost.seconds < 5.0 && self.grid.dots() <= 25 || cost.seconds < recounts())
        });
        self.index_by(sweep.map(|sweep| sweep.completions(resources)), resources)
    }

    pub(crate) fn index_by<'a>(
        &self,
        table: Option<Completions>,
        resources: Resources<'a>,
    ) -> Result<Index<'a>, Error> {
        let board = Board::new(self);
        let total = match &table {
            Some(table) => {
                let trail = Trail::new(&self.prefix);
                let longer = |dot: usize| table.beginning(&[&self.prefix[..], &[dot]].concat());
                let longer: u128 = board.choices(&trail).iter().map(longer).sum();
                BigUint::from(longer) + u8::from(self.check(&self.prefix).is_ok())
            }
            None => self.count(resources)?,
        };
        Ok(Index { query: self.clone(), board, table, total, resources: resources.quiet() })
    }
}

impl Index<'_> {
    /// The number of matches.
    pub fn total(&self) -> &BigUint {
        &self.total
    }

    /// How many matches come before `walk`, or `None` if it does not match.
    pub fn rank(&self, walk: &[usize]) -> Result<Option<BigUint>, Error> {
        if self.query.check(walk).is_err() {
            return Ok(None);
        }
        let mut walk = self.query.unclosed(walk).to_vec();
        if self.query.closed {
            standardise_loop(&mut walk);
        }
        Ok(Some(match &self.table {
            Some(table) => self.rank_in(&walk, |stem| Ok(table.beginning(stem)))?.into(),
            None => self.rank_in(&walk, |stem| self.beginning(stem))?,
        }))
    }

    fn rank_in<N: Zero + AddAssign + From<u8>>(
        &self,
        walk: &[usize],
        beginning: impl Fn(&[usize]) -> Result<N, Error>,
    ) -> Result<N, Error> {
        let (mut rank, mut trail) = (N::zero(), Trail::new(&self.query.prefix));
        for &dot in &walk[trail.dots.len()..] {
            rank += N::from(self.board.accepts(&trail).into());
            for lower in self.board.choices(&trail).iter().take_while(|&lower| lower < dot) {
                trail.push(lower);
                rank += beginning(&trail.dots)?;
                trail.pop();
            }
            trail.push(dot);
        }
        Ok(rank)
    }

    /// The match that has `rank` others before it, or `None` past the last.
    pub fn unrank(&self, rank: &BigUint) -> Result<Option<Vec<usize>>, Error> {
        if *rank >= self.total {
            return Ok(None);
        }
        let (mut rank, mut trail) = (rank.clone(), Trail::new(&self.query.prefix));
        loop {
            if self.board.accepts(&trail) {
                if rank.is_zero() {
                    return Ok(Some(trail.dots));
                }
                rank -= 1u8;
            }
            let mut choices = self.board.choices(&trail);
            loop {
                trail.push(choices.pop_first().expect("the rank is below the trail's count"));
                // The last choice needs no count: the rank can be nowhere else.
                if choices.is_empty() {
                    break;
                }
                let below = self.beginning(&trail.dots)?;
                if rank < below {
                    break;
                }
                rank -= below;
                trail.pop();
            }
        }
    }

    fn beginning(&self, stem: &[usize]) -> Result<BigUint, Error> {
        match &self.table {
            Some(table) => Ok(table.beginning(stem).into()),
            None => self.query.beginning(stem).count(self.resources),
        }
    }
}

/// Writes a loop from its lowest dot, towards the lower of that dot's neighbours.
pub(crate) fn standardise_loop(dots: &mut [usize]) {
    let lowest = (0..dots.len()).min_by_key(|&at| dots[at]).unwrap_or(0);
    dots.rotate_left(lowest);
    if dots.get(1) > dots.last() {
        dots[1..].reverse();
    }
}

impl fmt::Debug for Index<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Index").field("total", &self.total).finish_non_exhaustive()
    }
}
