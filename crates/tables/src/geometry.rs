//! The geometry of one stroke, on a grid of any width.
//!
//! `build.rs` computes the 3×3 tables from this file, and other grids call it
//! at run time, so there is one definition of every move.

/// A straight line from one dot to another. Dots count from 0, row by row.
///
/// ```
/// use ninedots_tables::Stroke;
///
/// // On a grid 5 wide, going left along the top row from dot 4 to dot 0:
/// let stroke = Stroke::new(5, 4, 0);
/// assert_eq!([stroke.passes(0), stroke.passes(2), stroke.passes(3)], [Some(3), Some(1), None]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Stroke {
    from: usize,
    to: usize,
    rows: usize,
    cols: usize,
}

impl Stroke {
    /// The stroke between two dots of a grid with `width` columns.
    ///
    /// # Panics
    /// If `width` is 0.
    pub const fn new(width: usize, from: usize, to: usize) -> Self {
        let rows = (from / width).abs_diff(to / width);
        let cols = (from % width).abs_diff(to % width);
        Self { from, to, rows, cols }
    }

    /// The `nth` dot that lies exactly on the stroke between its ends,
    /// counting from 0 in the stroke's direction.
    pub const fn passes(self, nth: usize) -> Option<usize> {
        // Lattice points cut a stroke into gcd(rows, cols) equal steps.
        let (mut steps, mut rest) = (self.rows, self.cols);
        while rest != 0 {
            (steps, rest) = (rest, steps % rest);
        }
        if nth >= steps.saturating_sub(1) {
            return None;
        }
        let distance = self.from.abs_diff(self.to) / steps * (nth + 1);
        Some(if self.from < self.to { self.from + distance } else { self.from - distance })
    }

    /// Whether it runs along a row, a column or a 45° diagonal.
    pub const fn is_queen_move(self) -> bool {
        self.from != self.to && (self.rows == 0 || self.cols == 0 || self.rows == self.cols)
    }

    /// Whether it ends on one of the 8 neighbours.
    pub const fn is_king_move(self) -> bool {
        self.from != self.to && self.rows <= 1 && self.cols <= 1
    }

    /// Whether it ends on one of the 4 neighbours in its row or column.
    pub const fn is_orthogonal_move(self) -> bool {
        matches!((self.rows, self.cols), (0, 1) | (1, 0))
    }

    /// Whether it goes two dots one way and one dot the other.
    pub const fn is_knight_move(self) -> bool {
        matches!((self.rows, self.cols), (1, 2) | (2, 1))
    }
}
