//! Every word on one board.

use crate::{Board, Dictionary, Error, rules::points, trace::Tracer};
use std::cmp::Reverse;

/// A word that is on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Found {
    /// The word, in lower case.
    pub word: String,
    /// Its length in letters. The Qu tile is two.
    pub letters: usize,
    /// Its first route, as cells from 0.
    pub route: Vec<usize>,
}

/// What a board holds.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Solution {
    words: Vec<Found>,
    cells: usize,
}

impl Solution {
    /// Every word once, the longest first and then by spelling.
    pub fn words(&self) -> &[Found] {
        &self.words
    }

    /// The words that use every cell.
    pub fn full(&self) -> impl Iterator<Item = &Found> {
        self.words.iter().filter(|found| found.route.len() == self.cells)
    }

    /// The Boggle score: 1, 2, 3, 5 and 11 points for words of 3–4, 5, 6, 7
    /// and 8 or more letters.
    pub fn score(&self) -> u64 {
        self.words.iter().map(|found| u64::from(points(found.letters))).sum()
    }
}

impl Board {
    /// Finds the dictionary's words. This is one pass over the dictionary,
    /// which for a single board is quicker than building a trie.
    pub fn solve(&self, dictionary: &Dictionary) -> Result<Solution, Error> {
        let mut tracer = Tracer::new(self);
        let (mut words, mut tiles) = (Vec::new(), Vec::new());
        for word in dictionary.words() {
            let letters = tracer.alphabet.spell(word, &mut tiles);
            if let Some(letters) = letters.filter(|&letters| letters >= self.rules.min_letters)
                && let Some(route) =
                    tracer.route(&tiles).map_err(|_| Error::TooHard(word.into()))?
            {
                words.push(Found { word: word.to_owned(), letters, route });
            }
        }
        words.sort_by(|a, b| (Reverse(a.letters), &a.word).cmp(&(Reverse(b.letters), &b.word)));
        Ok(Solution { words, cells: self.letters().len() })
    }
}
