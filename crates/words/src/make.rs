//! Hiding a word in a new grid.

use crate::{Board, Dictionary, Error, Game, Rules, alphabet::Alphabet, letters, trace::clean};
use ninedots_walks::{Grid, Query, Resources};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// Routes that are tried for a given word, and words that are tried at random.
const PATIENCE: usize = 2000;

/// What to hide. The default is a random nine-letter word on 3×3.
///
/// ```
/// use ninedots_words::{Dictionary, Recipe};
///
/// let made = Recipe::default().word("Carthorse").make(&Dictionary::built_in(), 1)?;
/// assert!(!made.board.trace("orchestra")?.is_complete());
/// # Ok::<(), ninedots_words::Error>(())
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[must_use]
pub struct Recipe {
    word: Option<String>,
    grid: Option<Grid>,
    rules: Rules,
}

/// A grid that one word fills, and no other word of the dictionary, from any cell.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Made {
    /// The grid, on which words may begin anywhere.
    pub board: Board,
    /// The word, in lower case.
    pub word: String,
    /// The cells that spell it.
    pub route: Vec<usize>,
    /// How many shorter words the grid holds, from any cell.
    pub shorter: usize,
}

impl Recipe {
    /// The word, which need not be in the dictionary.
    pub fn word(self, word: &str) -> Self {
        Self { word: Some(word.to_owned()), ..self }
    }

    /// The shape. The default is the squarest that the word fills.
    pub fn grid(self, grid: Grid) -> Self {
        Self { grid: Some(grid), ..self }
    }

    /// The moves, the tiles, and where the word begins.
    pub fn rules(self, rules: Rules) -> Self {
        Self { rules, ..self }
    }

    /// Hides the word along a route that is uniform among the fair ones. The
    /// same seed and dictionary give the same grid on every platform.
    pub fn make(&self, dictionary: &Dictionary, seed: u64) -> Result<Made, Error> {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        if let Some(word) = &self.word {
            return self.hide(&clean(word)?, dictionary, random.random());
        }
        let cells = self.grid.unwrap_or_default().dots();
        let fits = |word: &&str| match self.rules.game {
            Game::Trackword if word.is_ascii() => word.len() == cells,
            _ => word.len() >= cells && self.tiles(word).is_ok_and(|tiles| tiles.len() == cells),
        };
        let mut words: Vec<&str> = dictionary.words().filter(fits).collect();
        for _ in 0..words.len().min(PATIENCE) {
            let word = words.swap_remove(random.random_range(0..words.len()));
            match self.hide(word, dictionary, random.random()) {
                Err(Error::Ambiguous(_)) => {}
                made => return made,
            }
        }
        Err(Error::NoWord(cells))
    }

    /// The letter on each of the word's cells.
    fn tiles<'w>(&self, word: &'w str) -> Result<Vec<&'w str>, Error> {
        let (mut tiles, mut rest) = (Vec::new(), letters::split(word));
        while let Some(letter) = rest.next() {
            if self.rules.game.spelling(letter) != letter && rest.next() != Some("u") {
                return Err(Error::LoneQ);
            }
            tiles.push(letters::fold(letter));
        }
        Ok(tiles)
    }

    fn hide(&self, word: &str, dictionary: &Dictionary, seed: u64) -> Result<Made, Error> {
        let tiles = self.tiles(word)?;
        let rows = (2..=tiles.len().isqrt()).rfind(|rows| tiles.len() % rows == 0);
        let squarest = rows.map(|rows| Grid::new(rows, tiles.len() / rows)).transpose()?;
        let grid = self.grid.or(squarest).ok_or(Error::NoRectangle(tiles.len()))?;
        if grid.dots() != tiles.len() {
            return Err(Error::Shape(tiles.len()));
        }
        self.rules.check(grid)?;

        let (mut alphabet, mut spelled) = (Alphabet::new(self.rules.game), Vec::new());
        let mut sorted: Vec<u16> = tiles.iter().map(|tile| alphabet.add(tile)).collect();
        sorted.sort_unstable();
        let is_anagram = |other: &&str| {
            *other != word
                && other.len() == word.len()
                && alphabet.spell(other, &mut spelled).is_some()
                && {
                    spelled.sort_unstable();
                    spelled == sorted
                }
        };
        let rivals: Vec<&str> = dictionary.words().filter(is_anagram).collect();

        let mut anywhere = self.rules;
        let query = Query::routes(grid).rule(self.rules.moves);
        let query =
            if let Some(start) = anywhere.start.take() { query.start([start]) } else { query }
                .build()?;
        let mut failure = Error::NoRoute(grid);
        'routes: for route in query.samples(seed, Resources::default()).take(PATIENCE) {
            let (route, mut letters) =
                (route.map_err(|_| Error::TooLong(tiles.len()))?, vec![String::new(); tiles.len()]);
            route.iter().zip(&tiles).for_each(|(&cell, &tile)| letters[cell] = tile.to_owned());
            let board = Board::new(grid, letters, anywhere)?;
            for &rival in &rivals {
                if board.trace(rival)?.is_complete() {
                    failure = Error::Ambiguous(rival.to_owned());
                    continue 'routes;
                }
            }
            let solution = board.solve(dictionary)?;
            let shorter = solution.words().len() - solution.full().count();
            return Ok(Made { board, word: word.to_owned(), route, shorter });
        }
        Err(failure)
    }
}
