//! Hiding a word in a new grid.

mod fresh;
mod hide;

use crate::{Board, Dictionary, Error, Rules, Solution, offensive::is_offensive, trace::clean};
use fresh::Standard;
use hide::Hidden;
use ninedots_walks::Grid;
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use std::ops::RangeInclusive;

/// Routes that are tried for a given word, and words that are tried at random.
const PATIENCE: usize = 2000;
/// The random words that are tried for a count of words.
const WORDS_FOR_A_COUNT: usize = 200;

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
    words: Option<RangeInclusive<usize>>,
}

/// A grid that one word fills, and no other word of the dictionary, from any cell. That holds for
/// the words that narrowing has left out too.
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
    /// The answers and the targets.
    pub solution: Solution,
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

    /// How many of the dictionary's words the grid is to hold, the hidden one among them.
    pub fn words(self, counts: RangeInclusive<usize>) -> Self {
        Self { words: Some(counts), ..self }
    }

    /// Hides the word along a route that is uniform among the fair ones that cross no edge. The
    /// same seed and dictionary give the same grid on every platform. A random word is never an
    /// obscenity or a slur.
    pub fn make(&self, dictionary: &Dictionary, seed: u64) -> Result<Made, Error> {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        if let Some(word) = &self.word {
            return Ok(self.hide(&clean(word)?, dictionary, random.random())?.made);
        }
        let (mut words, mut misses) = (self.pool(dictionary), Misses::default());
        for _ in 0..words.len().min(PATIENCE) {
            // An offensive word is drawn and then passed over. Leaving it out of the pool would
            // change what every other seed gives.
            let (index, route_seed) = draw(&mut random, words.len());
            let word = words.swap_remove(index);
            if !is_offensive(word)
                && let Some(hidden) = misses.pass(self.hide(word, dictionary, route_seed))?
            {
                return Ok(hidden.made);
            }
            if misses.is_hopeless() {
                break;
            }
        }
        Err(misses.error(self.cells()))
    }

    fn cells(&self) -> usize {
        self.grid.unwrap_or_default().dots()
    }

    /// The words that fill the grid, before any narrowing.
    fn fitting<'d>(&self, dictionary: &'d Dictionary) -> Vec<&'d str> {
        let cells = self.cells();
        let fits = |word: &&str| match word.len().checked_sub(cells) {
            None => false,
            Some(extra) if word.is_ascii() && !(self.rules.game.has_qu() && word.contains('q')) => {
                extra == 0
            }
            Some(_) => self.tiles(word).is_ok_and(|tiles| tiles.len() == cells),
        };
        dictionary.all_words().filter(fits).collect()
    }

    /// The words that a seed draws from.
    fn pool<'d>(&self, dictionary: &'d Dictionary) -> Vec<&'d str> {
        let mut words = self.fitting(dictionary);
        if dictionary.is_only_familiar() {
            let best = Standard::within_reach(&words, dictionary).next();
            words.retain(|word| best.is_some_and(|best| best.is_met(word, dictionary)));
        }
        words
    }
}

/// A place among `len` words, and the seed of that word's routes.
fn draw(random: &mut ChaCha8Rng, len: usize) -> (usize, u64) {
    (random.random_range(0..len), random.random())
}

/// The random words that gave no grid.
#[derive(Default)]
struct Misses {
    /// How many had only grids with too many words or too few.
    counts: usize,
    /// The fewest and the most words on those grids.
    seen: Option<(usize, usize)>,
}

impl Misses {
    /// Notes a failure that another word may not have, and passes on any other.
    fn pass(&mut self, outcome: Result<Hidden, Error>) -> Result<Option<Hidden>, Error> {
        match outcome {
            Err(Error::Ambiguous(_)) => Ok(None),
            Err(Error::WordCount { fewest, most }) => {
                let (low, high) = self.seen.unwrap_or((fewest, most));
                (self.counts, self.seen) =
                    (self.counts + 1, Some((low.min(fewest), high.max(most))));
                Ok(None)
            }
            outcome => outcome.map(Some),
        }
    }

    fn is_hopeless(&self) -> bool {
        self.counts >= WORDS_FOR_A_COUNT
    }

    fn error(&self, cells: usize) -> Error {
        self.seen.map_or(Error::NoWord(cells), |(fewest, most)| Error::WordCount { fewest, most })
    }
}
