//! How a game is played and scored.

use crate::Error;
use ninedots_walks::{Grid, Rule};

/// Which game's tiles a grid has.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Game {
    /// Every cell is one letter.
    #[default]
    Trackword,
    /// A `Q` is the Qu tile, which spells both letters.
    Boggle,
}

impl Game {
    /// Every game.
    pub const ALL: &[Game] = &[Game::Trackword, Game::Boggle];

    /// The game's name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Game::Trackword => "trackword",
            Game::Boggle => "boggle",
        }
    }

    /// How a cell that holds this lower-case letter is printed: `A`, or `Qu`.
    pub(crate) fn tile(self, letter: &str) -> String {
        match letter.to_uppercase() {
            _ if self.spelling(letter) != letter => "Qu".to_owned(),
            // The capital of ß is two letters, which would be read back as two cells.
            upper if upper.chars().count() > letter.chars().count() => letter.to_owned(),
            upper => upper,
        }
    }

    /// What a cell that holds this lower-case letter spells.
    pub(crate) fn spelling(self, letter: &str) -> &str {
        if self == Game::Boggle && letter == "q" { "qu" } else { letter }
    }
}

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
    pub(crate) min_letters: usize,
    pub(crate) start: Option<usize>,
}

impl Default for Rules {
    fn default() -> Self {
        Self { game: Game::Trackword, moves: Rule::King, min_letters: 3, start: None }
    }
}

impl Rules {
    /// Whether Q is the Qu tile.
    pub fn game(self, game: Game) -> Self {
        Self { game, ..self }
    }

    /// The moves from cell to cell: [`Rule::King`], [`Rule::Orthogonal`] or [`Rule::Knight`].
    pub fn rule(self, moves: Rule) -> Self {
        Self { moves, ..self }
    }

    /// Words have at least this many letters.
    pub fn min(self, letters: usize) -> Self {
        Self { min_letters: letters, ..self }
    }

    /// Every word begins on this cell.
    pub fn start(self, cell: usize) -> Self {
        Self { start: Some(cell), ..self }
    }

    /// Fails unless the rules suit the grid.
    pub(crate) fn check(self, grid: Grid) -> Result<(), Error> {
        if !matches!(self.moves, Rule::King | Rule::Orthogonal | Rule::Knight) {
            return Err(Error::Rule(self.moves));
        }
        Ok(grid.check(self.start.as_slice())?)
    }

    /// Each cell's neighbours.
    pub(crate) fn neighbours(self, grid: Grid) -> Vec<Vec<usize>> {
        (0..grid.dots()).map(|cell| self.moves.neighbours(grid, cell).collect()).collect()
    }
}

/// Boggle's points for a word of this many letters.
pub(crate) fn points(letters: usize) -> u8 {
    match letters {
        0..=2 => 0,
        3..=4 => 1,
        5 => 2,
        6 => 3,
        7 => 5,
        _ => 11,
    }
}
