//! Listing the matches in order, in constant memory.

use crate::{
    Query, WalkFormat,
    bits::{Bits, with_width},
    board::{Board, Trail},
    classic,
};
use std::{fmt, io};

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
    board: Board<W>,
    trail: Trail<W>,
    /// The dots still to try at each position, up to the one after the trail.
    pending: Vec<Bits<W>>,
}

impl<const W: usize> Search<W> {
    fn new(query: &Query) -> Self {
        let (board, trail) = (Board::new(query), Trail::new(&[]));
        Self { pending: vec![board.choices(&trail)], board, trail }
    }
}

impl<const W: usize> Cursor for Search<W> {
    fn advance(&mut self) -> bool {
        while let Some(pending) = self.pending.last_mut() {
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
        false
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
        Walks { cursor: with_width!(self.grid.dots(), W => Box::new(Search::<W>::new(self))) }
    }

    /// Writes every match on a line of its own. On 3×3 this is several times
    /// faster than printing [`walks`](Self::walks) one by one.
    pub fn write_all(&self, format: &WalkFormat, mut out: impl io::Write) -> io::Result<()> {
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
