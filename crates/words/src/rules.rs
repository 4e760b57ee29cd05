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
    pub fn tile(self, letter: &str) -> String {
        match letter.to_uppercase() {
            _ if self.spelling(letter) != letter => "Qu".to_owned(),
            // The capital of ß is two letters, which would be read back as two cells.
            upper if upper.chars().count() > letter.chars().count() => letter.to_owned(),
            upper => upper,
        }
    }

    /// What a cell that holds this lower-case letter spells.
    pub fn spelling(self, letter: &str) -> &str {
        if self == Game::Boggle && letter == "q" { "qu" } else { letter }
    }
}

/// What counts as a word on a grid. The default is Trackword: king's moves
/// from any cell, and words of 3 letters or more.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rules {
    /// Whether Q is the Qu tile.
    pub game: Game,
    /// [`Rule::King`], [`Rule::Orthogonal`] or [`Rule::Knight`].
    pub moves: Rule,
    /// The fewest letters in a word.
    pub min_letters: usize,
    /// The cell, from 0, on which every word must begin.
    pub start: Option<usize>,
}

impl Default for Rules {
    fn default() -> Self {
        Self { game: Game::Trackword, moves: Rule::King, min_letters: 3, start: None }
    }
}

impl Rules {
    /// Each cell's neighbours, once the rules are known to suit the grid.
    pub(crate) fn neighbours(&self, grid: Grid) -> Result<Vec<Vec<usize>>, Error> {
        if !matches!(self.moves, Rule::King | Rule::Orthogonal | Rule::Knight) {
            return Err(Error::Rule(self.moves));
        }
        grid.contains_all(self.start.as_slice())?;
        Ok((0..grid.dots()).map(|cell| self.moves.neighbours(grid, cell).collect()).collect())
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
