//! Setting new puzzles.
//!
//! Hints about a random code are added until the wanted kinds of step find it,
//! and then dropped while they still do. The result is kept if easier steps do
//! not find it and, above easy, if the solver needs every hint too.

use crate::{
    Alphabet, Difficulty, Error, Hint, Puzzle, Scoring,
    model::{Constraint, Symbol},
    prose::{agree, counted, number},
    solve::Fuel,
};
use rand::{Rng, SeedableRng, seq::SliceRandom};
use rand_chacha::ChaCha8Rng;

pub(crate) const SHORTEST: usize = 2;
pub(crate) const LONGEST: usize = 8;
/// Hints that are tried in all before a recipe is given up.
const PATIENCE: usize = 400_000;

/// What kind of puzzle to set. The default is 3 digits, of medium difficulty.
///
/// ```
/// use ninedots_codes::{Difficulty, Options, Reading, Recipe};
///
/// let made = Recipe::default().length(4).difficulty(Difficulty::Hard).make(7)?;
/// let puzzle = Reading::parse(&made.text, &Options::default())?.puzzle;
/// assert_eq!(puzzle.solve(10).codes, [made.answer]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[must_use]
pub struct Recipe {
    length: usize,
    alphabet: Alphabet,
    difficulty: Difficulty,
    distinct: bool,
}

impl Default for Recipe {
    fn default() -> Self {
        Self {
            length: 3,
            alphabet: Alphabet::default(),
            difficulty: Difficulty::default(),
            distinct: false,
        }
    }
}

/// A puzzle with exactly one answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Made {
    /// The puzzle in English, which [`Reading::parse`](crate::Reading::parse) reads back.
    pub text: String,
    /// The same puzzle as data, to [`explain`](Puzzle::explain) it.
    pub puzzle: Puzzle,
    /// The code.
    pub answer: String,
}

impl Recipe {
    /// The number of positions, from 2 to 8.
    pub fn length(self, positions: usize) -> Self {
        Self { length: positions, ..self }
    }

    /// The symbols of the code.
    pub fn symbols(self, symbols: Alphabet) -> Self {
        Self { alphabet: symbols, ..self }
    }

    /// The hardest kind of step that the puzzle needs.
    pub fn difficulty(self, difficulty: Difficulty) -> Self {
        Self { difficulty, ..self }
    }

    /// Whether the puzzle says, and may rely on it, that all symbols differ.
    pub fn distinct(self, distinct: bool) -> Self {
        Self { distinct, ..self }
    }

    /// Sets a puzzle. The same seed gives the same one on every platform.
    pub fn make(&self, seed: u64) -> Result<Made, Error> {
        let (length, symbols) = (self.length, self.alphabet.len());
        if !(SHORTEST..=LONGEST).contains(&length) {
            return Err(Error::RecipeLength);
        }
        if self.distinct && length > symbols {
            return Err(Error::TooFewSymbols);
        }
        let mut setter = Setter { recipe: self, random: ChaCha8Rng::seed_from_u64(seed), tried: 0 };
        // A set of rising difficulty from one seed must not share its code.
        setter.random.set_stream(self.difficulty as u64);
        while setter.tried < PATIENCE {
            let code = setter.code(self.distinct || symbols >= 2 * length);
            if let Some(mut puzzle) = setter.attempt(&code) {
                puzzle.hints.shuffle(&mut setter.random);
                let (text, answer) = (write(&puzzle), self.alphabet.spell(&code));
                return Ok(Made { text, answer, puzzle });
            }
        }
        Err(Error::NoPuzzle(self.difficulty))
    }
}

struct Setter<'a> {
    recipe: &'a Recipe,
    random: ChaCha8Rng,
    tried: usize,
}

impl Setter<'_> {
    fn code(&mut self, distinct: bool) -> Vec<Symbol> {
        let symbols = self.recipe.alphabet.len() as Symbol;
        if !distinct {
            return (0..self.recipe.length).map(|_| self.random.random_range(0..symbols)).collect();
        }
        let mut all: Vec<Symbol> = (0..symbols).collect();
        all.partial_shuffle(&mut self.random, self.recipe.length).0.to_vec()
    }

    /// A hint about the code. Simple steps need hints that are all of one kind,
    /// which a uniform guess seldom is, so each position is drawn to suit.
    fn hint(&mut self, code: &[Symbol]) -> Hint {
        let Recipe { length, ref alphabet, .. } = *self.recipe;
        let correct = self.random.random_range(0..=length.min(length / 2 + 1));
        let placed = match self.random.random_range(0..5u8) {
            0 => self.random.random_range(0..=correct),
            1 | 2 => correct,
            _ => 0,
        };
        let mut positions: Vec<usize> = (0..length).collect();
        positions.shuffle(&mut self.random);
        let mut absent: Vec<Symbol> =
            (0..alphabet.len() as Symbol).filter(|s| !code.contains(s)).collect();
        absent.shuffle(&mut self.random);
        let mut guess = self.code(false);
        for (rank, &at) in positions.iter().enumerate() {
            guess[at] = match rank {
                _ if rank < placed => code[at],
                _ if rank < correct => code[positions[(rank + 1) % length]],
                _ => absent.get(rank - correct).or(absent.first()).copied().unwrap_or(guess[at]),
            };
        }
        let (placed, misplaced) = Scoring::Standard.score(&guess, code);
        self.tried += 1;
        Hint::new(alphabet, guess, placed, Some(misplaced))
    }

    fn attempt(&mut self, code: &[Symbol]) -> Option<Puzzle> {
        let Recipe { length, ref alphabet, difficulty, distinct } = *self.recipe;
        let mut puzzle = Puzzle::new(length, alphabet.clone()).ok()?;
        puzzle.conditions.extend(distinct.then(|| Constraint::distinct(alphabet)));
        let is_unique =
            |puzzle: &Puzzle| puzzle.has_more_than(&1u8.into(), &mut Fuel::full()) == Some(false);
        let is_fair = |puzzle: &Puzzle| match difficulty {
            Difficulty::Hard => is_unique(puzzle),
            _ => puzzle.yields_to(difficulty),
        };
        while puzzle.hints.len() < 3 || !is_fair(&puzzle) {
            let hint = self.hint(code);
            if hint.placed() < length && !puzzle.hints.contains(&hint) {
                puzzle.hints.push(hint);
            } else if self.random.random_range(0..50u8) == 0 {
                // A tiny puzzle can run out of new hints, so now and then it is begun afresh.
                return None;
            }
            (puzzle.hints.len() <= 6 + length + alphabet.len()).then_some(())?;
        }
        for hint in (0..puzzle.hints.len()).rev() {
            puzzle = Some(puzzle.without(hint)).filter(is_fair).unwrap_or(puzzle);
        }
        let has_spare = || (0..puzzle.hints.len()).any(|hint| is_unique(&puzzle.without(hint)));
        let is_right = match difficulty {
            Difficulty::Easy => true,
            Difficulty::Medium => !puzzle.yields_to(Difficulty::Easy) && !has_spare(),
            Difficulty::Hard => {
                !puzzle.yields_to(Difficulty::Medium) && puzzle.yields_to(Difficulty::Hard)
            }
        };
        is_right.then_some(puzzle)
    }
}

fn write(puzzle: &Puzzle) -> String {
    let noun = puzzle.alphabet.noun();
    let mut text = format!("Find the {}-{noun} code.\n", puzzle.length);
    let words: Vec<&str> = puzzle.alphabet.words().map(|(_, word)| word).collect();
    if !words.is_empty() {
        text += &format!("Symbols: {}\n", words.join(", "));
    } else if puzzle.alphabet != Alphabet::default() {
        text += &format!("Symbols: {}\n", puzzle.alphabet.symbols().collect::<String>());
    }
    if puzzle.is_distinct() {
        text += &format!("All {noun}s are different.\n");
    }
    let correct =
        |count: usize| format!("{} {} correct", counted(count, noun), agree(count, "is", "are"));
    for hint in &puzzle.hints {
        let feedback = match (hint.placed(), hint.misplaced().unwrap_or(0)) {
            (0, 0) => "nothing is correct".to_owned(),
            (placed, 0) => format!("{} and well placed", correct(placed)),
            (0, misplaced) => format!("{} but wrongly placed", correct(misplaced)),
            (placed, misplaced) => {
                let (all, placed) = (correct(placed + misplaced), number(placed));
                format!("{all}, {placed} well placed and {} wrongly placed", number(misplaced))
            }
        };
        text += &format!("{}: {feedback}\n", puzzle.alphabet.in_words(hint.guess()));
    }
    text
}
