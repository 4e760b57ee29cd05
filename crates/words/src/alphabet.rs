//! Small numbers for tiles, so that searches compare no strings.

use crate::{Game, letters};
use std::collections::HashMap;

const ABSENT: u16 = u16::MAX;

/// A numbering of letters, from 0 in the order that they were added.
#[derive(Clone, Debug)]
pub(crate) struct Alphabet {
    ascii: [u16; 128],
    others: HashMap<String, u16>,
    len: usize,
    game: Game,
}

impl Alphabet {
    pub(crate) fn new(game: Game) -> Self {
        Self { ascii: [ABSENT; 128], others: HashMap::new(), len: 0, game }
    }

    pub(crate) fn len(&self) -> usize {
        self.len
    }

    /// The letter's number, which is new if it had none. Callers stay far
    /// below 65,535 letters.
    pub(crate) fn add(&mut self, letter: &str) -> u16 {
        self.get(letter).unwrap_or_else(|| {
            let id = self.len as u16;
            self.len += 1;
            match letter.as_bytes() {
                &[byte] => self.ascii[usize::from(byte)] = id,
                _ => drop(self.others.insert(letters::fold(letter).to_owned(), id)),
            }
            id
        })
    }

    pub(crate) fn get(&self, letter: &str) -> Option<u16> {
        match letter.as_bytes() {
            &[byte] => Some(self.ascii[usize::from(byte)]).filter(|&id| id != ABSENT),
            _ => self.others.get(letters::fold(letter)).copied(),
        }
    }

    /// Puts the word's tiles in `tiles`, and returns its number of letters.
    /// Where a letter has no tile, `tiles` holds those before it.
    #[inline]
    pub(crate) fn spell(&self, word: &str, tiles: &mut Vec<u16>) -> Option<usize> {
        tiles.clear();
        // Most words fail at once, on a plain letter that no mark follows.
        if let [first, 0..=0x7f, ..] = *word.as_bytes()
            && self.ascii.get(usize::from(first)) == Some(&ABSENT)
        {
            return None;
        }
        let (mut count, mut rest) = (0, letters::split(word));
        while let Some(letter) = rest.next() {
            let tile = self.get(letter)?;
            if self.game == Game::Boggle && letter == "q" {
                rest.next().filter(|&next| next == "u")?;
                count += 1;
            }
            tiles.push(tile);
            count += 1;
        }
        Some(count)
    }
}
