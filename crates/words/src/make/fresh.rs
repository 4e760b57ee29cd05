//! Puzzles that people will enjoy: a word that they know, on a grid that is fit to print.

use super::{Made, Misses, Recipe, draw, hide::Hidden};
use crate::{Dictionary, Error, familiar::Level, offensive::is_offensive};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;

/// With fewer everyday words than this, the same ones would come up again and again.
const ENOUGH: usize = 20;
/// The seeds that are tried at each standard.
const ATTEMPTS: usize = 100;
/// The fair grids that are looked at for one that is fit to print.
const LOOKS: usize = 12;

/// What is asked of a hidden word.
#[derive(Clone, Copy)]
pub(super) struct Standard {
    level: Level,
    may_be_plural: bool,
}

impl Standard {
    /// The strictest first.
    const ALL: [Self; 4] = [
        Self { level: Level::Everyday, may_be_plural: false },
        Self { level: Level::Familiar, may_be_plural: false },
        Self { level: Level::Obscure, may_be_plural: false },
        Self { level: Level::Obscure, may_be_plural: true },
    ];

    pub(super) fn is_met(self, word: &str, dictionary: &Dictionary) -> bool {
        (self.may_be_plural || !dictionary.is_plural(word))
            && dictionary.level(word) >= self.level
            && dictionary.admits(word)
            && !is_offensive(word)
    }

    /// The standards that enough of these words meet, the strictest first.
    pub(super) fn within_reach(
        words: &[&str],
        dictionary: &Dictionary,
    ) -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().filter(|standard| {
            let needed = if standard.level == Level::Everyday { ENOUGH } else { 1 };
            words.iter().filter(|word| standard.is_met(word, dictionary)).nth(needed - 1).is_some()
        })
    }
}

impl Hidden {
    /// Whether the grid holds nothing offensive, and no second answer for a British reader.
    fn is_printable(&self, dictionary: &Dictionary) -> Result<bool, Error> {
        let british = self.made.board.solve(&dictionary.missing_spellings())?;
        Ok(!self.is_offensive && british.full().all(|found| found.word == self.made.word))
    }
}

impl Recipe {
    /// Chooses a seed for which [`make`](Self::make) hides a familiar word that is no plain plural,
    /// on a grid that holds no obscenity or slur, and returns it with its puzzle. Where the
    /// dictionary has no such word, the nearest kind serves. `entropy` decides the choice.
    pub fn fresh(&self, dictionary: &Dictionary, entropy: u64) -> Result<(u64, Made), Error> {
        if self.word.is_some() {
            return Ok((entropy, self.make(dictionary, entropy)?));
        }
        let (words, mut seeds) = (self.pool(dictionary), ChaCha8Rng::seed_from_u64(entropy));
        let mut misses = Misses::default();
        for standard in Standard::within_reach(&words, dictionary) {
            // An obscure word is too high a price for a count of words.
            if standard.level == Level::Obscure && misses.counts > 0 {
                break;
            }
            let mut fair = Vec::new();
            for _ in 0..ATTEMPTS.min(LOOKS * words.len()) {
                let (seed, word, route_seed) = loop {
                    let seed = seeds.random();
                    let (index, route_seed) =
                        draw(&mut ChaCha8Rng::seed_from_u64(seed), words.len());
                    if standard.is_met(words[index], dictionary) {
                        break (seed, words[index], route_seed);
                    }
                };
                match misses.pass(self.hide(word, dictionary, route_seed))? {
                    Some(hidden) if hidden.is_printable(dictionary)? => {
                        return Ok((seed, hidden.made));
                    }
                    Some(hidden) => fair.push((seed, hidden.made)),
                    None => {}
                }
                if fair.len() == LOOKS {
                    break;
                }
            }
            if let Some(puzzle) = fair.pop() {
                return Ok(puzzle);
            }
        }
        Err(misses.error(self.cells()))
    }

    /// Puzzles for a book. Each hides another familiar word that is no plain plural, the best known
    /// first, on a grid that holds no obscenity or slur. The series ends when the words run out, or
    /// after an error. It is the same for the same seed, and takes no notice of [`word`](Self::word).
    ///
    /// ```
    /// use ninedots_words::{Dictionary, Recipe};
    ///
    /// let dictionary = Dictionary::built_in().familiar().clean();
    /// for puzzle in Recipe::default().series(&dictionary, 7).take(3) {
    ///     let solution = puzzle?.solution;
    ///     assert!(solution.targets().excellent <= solution.words().len());
    /// }
    /// # Ok::<(), ninedots_words::Error>(())
    /// ```
    pub fn series<'d>(
        &self,
        dictionary: &'d Dictionary,
        seed: u64,
    ) -> impl Iterator<Item = Result<Made, Error>> + use<'d> {
        let recipe = Self { word: None, ..self.clone() };
        let words = self.fitting(dictionary).into_iter();
        let (mut everyday, mut others): (Vec<&str>, Vec<&str>) = words
            .filter(|word| Standard::ALL[1].is_met(word, dictionary))
            .partition(|word| dictionary.level(word) == Level::Everyday);
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let mut next = move || {
            let mut misses = Misses::default();
            while let Some(words) = [&mut everyday, &mut others].into_iter().find(|w| !w.is_empty())
            {
                if misses.is_hopeless() {
                    return Err(misses.error(recipe.cells()));
                }
                let (index, route_seed) = draw(&mut random, words.len());
                let hidden =
                    misses.pass(recipe.hide(words.swap_remove(index), dictionary, route_seed))?;
                if let Some(hidden) = hidden
                    && hidden.is_printable(dictionary)?
                {
                    return Ok(Some(hidden.made));
                }
            }
            Ok(None)
        };
        let mut has_failed = false;
        std::iter::from_fn(move || {
            let puzzle = if has_failed { None } else { next().transpose() };
            has_failed |= matches!(puzzle, Some(Err(_)));
            puzzle
        })
    }
}
