//! Listing the matches in order, in constant memory.

use crate::{
    Error, Query, Resources, WalkFormat,
    bits::{Bits, with_width},
    board::{Board, Trail},
    classic,
};
use num_bigint::BigUint;
use std::{fmt, io};

/// Up to this many matches are skipped by passing them, without a count.
const SHORT_SKIP: u64 = 100_000;
/// And up to this many where they cannot be counted.
const LONG_SKIP: u64 = 1_000_000_000;

/// Steps without a match after which the search first asks for a count.
const PATIENCE: u64 = 4000;

/// The matches of a query, in order. Made by [`Query::walks`].
pub struct Walks {
    cursor: Box<dyn Cursor + Send + Sync>,
}

/// A depth-first search that stops at each match, whatever the grid's width.
trait Cursor {
    fn advance(&mut self) -> bool;
    fn walk(&self) -> &[usize];
}

struct Search<const W: usize> {
    query: Query,
    board: Board<W>,
    trail: Trail<W>,
    /// The dots still to try at each position, up to the one after the trail.
    pending: Vec<Bits<W>>,
}

impl<const W: usize> Search<W> {
    /// A search that has passed everything before the legal walk `first`.
    fn new(query: &Query, first: &[usize]) -> Self {
        let (board, mut trail) = (Board::new(query), Trail::new(&[]));
        let (&last, stem) = first.split_last().unwrap_or((&0, &[]));
        let mut pending = Vec::new();
        for &dot in stem {
            pending.push(board.choices(&trail) - Bits::below(dot + 1));
            trail.push(dot);
        }
        pending.push(board.choices(&trail) - Bits::below(last));
        Self { query: query.clone(), board, trail, pending }
    }

    /// Backs out of the shortest beginning of the trail that counting, for
    /// about `seconds` a time, shows no match to have.
    #[cold]
    fn escape(&mut self, seconds: f64) {
        let lengths: Vec<usize> = (self.query.prefix.len()..=self.trail.dots.len()).collect();
        let may_live =
            |&len: &usize| !self.query.beginning(&self.trail.dots[..len]).is_known_empty(seconds);
        let Some(&dead) =
            lengths.get(lengths.partition_point(may_live)).filter(|len| !may_live(len))
        else {
            return;
        };
        while self.trail.dots.len() > dead {
            self.trail.pop();
        }
        self.pending.truncate(dead);
        self.pending.push(Bits::EMPTY);
    }
}

impl<const W: usize> Cursor for Search<W> {
    fn advance(&mut self) -> bool {
        let (mut steps, mut patience) = (0, PATIENCE);
        loop {
            // Pruning misses some dead ends, and one can hide years of search.
            // Counting gets about as much time as the search has wasted.
            steps += 1;
            if steps == patience {
                self.escape(2e-6 * steps as f64);
                patience += patience / 4;
            }
            let Some(pending) = self.pending.last_mut() else { return false };
            let Some(dot) = pending.pop_first() else {
                self.pending.pop();
                self.trail.pop();
                continue;
            };
            self.trail.push(dot);
            self.pending.push(self.board.live_choices(&self.trail));
            if self.board.accepts(&self.trail) {
                return true;
            }
        }
    }

    fn walk(&self) -> &[usize] {
        &self.trail.dots
    }
}

impl Walks {
    /// As [`Iterator::next`], without allocating.
    pub fn next_walk(&mut self) -> Option<&[usize]> {
        self.cursor.advance().then(|| self.cursor.walk())
    }
}

impl Iterator for Walks {
    type Item = Vec<usize>;

    fn next(&mut self) -> Option<Vec<usize>> {
        self.next_walk().map(<[usize]>::to_vec)
    }
}

impl fmt::Debug for Walks {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Walks").field("at", &self.cursor.walk()).finish()
    }
}

impl Query {
    /// The matches, in order.
    pub fn walks(&self) -> Walks {
        self.walks_at(&[])
    }

    /// The matches after the first `skip`. A long skip is a jump, by [`Query::index`].
    pub fn walks_after(&self, skip: &BigUint, resources: Resources<'_>) -> Result<Walks, Error> {
        let steps = u64::try_from(skip).unwrap_or(u64::MAX);
        if steps > SHORT_SKIP {
            match self.index(resources).and_then(|index| index.unrank(skip)) {
                Ok(Some(first)) => return Ok(self.walks_at(&first)),
                Ok(None) => return Ok(Query { max: 0, ..self.clone() }.walks()),
                Err(error) if steps > LONG_SKIP => return Err(error),
                Err(_) => {}
            }
        }
        let mut walks = self.walks();
        for _ in 0..steps {
            if walks.next_walk().is_none() {
                break;
            }
        }
        Ok(walks)
    }

    pub(crate) fn walks_at(&self, first: &[usize]) -> Walks {
        Walks {
            cursor: with_width!(self.grid.dots(), W => Box::new(Search::<W>::new(self, first))),
        }
    }

    /// Writes every match on a line of its own. On 3×3 this is several times
    /// faster than printing [`walks`](Self::walks) one by one.
    pub fn write_list(&self, format: &WalkFormat, mut out: impl io::Write) -> io::Result<()> {
        if classic::serves(self) && format.grid() == self.grid {
            return classic::write_all(self, format, &mut out);
        }
        let (mut walks, mut line) = (self.walks(), String::new());
        while let Some(walk) = walks.next_walk() {
            line.clear();
            format.append(walk, &mut line);
            line.push('\n');
            out.write_all(line.as_bytes())?;
        }
        Ok(())
    }
}
