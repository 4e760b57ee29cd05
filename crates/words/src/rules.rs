//! What counts as a word on a grid.

use crate::{Error, Game};
use ninedots_walks::{Grid, Rule};

/// What counts as a word on a grid. The default is Trackword: king's moves
/// from any cell, and words of 3 letters or more.
///
/// ```
/// use ninedots_words::{Board, Dictionary, Game, Rules};
///
/// let board = Board::parse("QI/TE", Rules::default().game(Game::Boggle).min(5))?;
/// assert_eq!(board.solve(&Dictionary::built_in())?.words()[0].word, "quiet");
/// # Ok::<(), ninedots_words::Error>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[must_use]
pub struct Rules {
    pub(crate) game: Game,
    pub(crate) moves: Rule,
    min: Option<usize>,
    wrap: bool,
    pub(crate) start: Option<usize>,
}

impl Default for Rules {
    fn default() -> Self {
        Self { game: Game::Trackword, moves: Rule::King, min: None, wrap: false, start: None }
    }
}

impl Rules {
    /// The tiles, the points, and the least length unless [`min`](Self::min) gives another.
    pub fn game(self, game: Game) -> Self {
        Self { game, ..self }
    }

    /// The moves from cell to cell: [`Rule::King`], [`Rule::Orthogonal`] or [`Rule::Knight`].
    pub fn rule(self, moves: Rule) -> Self {
        Self { moves, ..self }
    }

    /// Words have at least this many letters.
    pub fn min(self, letters: usize) -> Self {
        Self { min: Some(letters), ..self }
    }

    /// Every word begins on this cell.
    pub fn start(self, cell: usize) -> Self {
        Self { start: Some(cell), ..self }
    }

    /// Whether each edge joins the opposite one, as on a torus.
    pub fn wrap(self, wrap: bool) -> Self {
        Self { wrap, ..self }
    }

    /// The game that is played.
    pub fn played(self) -> Game {
        self.game
    }

    /// The moves, if they may cross the edges.
    pub fn wrapping(self) -> Option<Rule> {
        self.wrap.then_some(self.moves)
    }

    /// The fewest letters in a word.
    pub fn min_letters(self) -> usize {
        self.min.unwrap_or(self.game.least_letters())
    }

    /// Fails unless the rules suit the grid.
    pub(crate) fn check(self, grid: Grid) -> Result<(), Error> {
        if !matches!(self.moves, Rule::King | Rule::Orthogonal | Rule::Knight) {
            return Err(Error::Rule(self.moves));
        }
        Ok(grid.check(self.start.as_slice())?)
    }

    /// Each cell's neighbours, in order.
    pub(crate) fn neighbours(self, grid: Grid) -> Vec<Vec<usize>> {
        let cells = 0..grid.dots();
        if !self.wrap {
            return cells.map(|cell| self.moves.neighbours(grid, cell).collect()).collect();
        }
        // Every move can be made from the middle of 5×5, which is two rows and two columns in.
        let (open, rows, cols) = (Grid::new(5, 5).expect("a small grid"), grid.rows(), grid.cols());
        let moves: Vec<_> = self.moves.neighbours(open, 12).map(|to| open.position(to)).collect();
        let around = |cell: usize| {
            let (row, col) = grid.position(cell);
            let reach = |&(down, right): &(usize, usize)| {
                (row + down + 2 * rows - 2) % rows * cols + (col + right + 2 * cols - 2) % cols
            };
            // On a narrow grid two moves may reach one cell, or lead back to their own.
            let mut reached: Vec<usize> =
                moves.iter().map(reach).filter(|&to| to != cell).collect();
            reached.sort_unstable();
            reached.dedup();
            reached
        };
        cells.map(around).collect()
    }
}
