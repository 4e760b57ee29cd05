//! Finding a word's route.
//!
//! Most words fail on a letter that the board lacks, or on two that never touch. For the rest,
//! cells are first narrowed, letter by letter from the word's end, to those from which the rest can
//! be spelled if reuse were allowed. The search then has almost no dead ends, and needs no memo of
//! them: a memo would be wrong, since a dead end depends on the cells used before it.

use crate::{
    Board, Error,
    alphabet::Alphabet,
    board::{HOLE, JOKER},
    letters,
};

/// Search steps after which one word is given up, about a second's worth.
const PATIENCE: u64 = 50_000_000;

/// Traces words on one board. Letters are numbered by its alphabet, and the number after the last
/// stands for every letter that it lacks.
pub(crate) struct Tracer {
    alphabet: Alphabet,
    neighbours: Vec<Vec<usize>>,
    /// Each cell's letters. Jokers and holes have none.
    tiles: Vec<Vec<u16>>,
    /// The cells that a word may enter at each letter, in order. Jokers are among them.
    cells: Vec<Vec<usize>>,
    /// How often each letter is on the board.
    stock: Vec<i32>,
    jokers: usize,
    /// Whether letter `b` can follow letter `a` without a joker, at `a * stock.len() + b`.
    touches: Vec<bool>,
    start: Option<usize>,
    /// The letters of the word in hand.
    word: Vec<u16>,
    /// Whether the word can be finished from a cell at a position, at
    /// `position * cells + cell`. All false between words.
    leads_on: Vec<bool>,
    used: Vec<bool>,
}

impl Tracer {
    pub(crate) fn new(board: &Board) -> Self {
        let (neighbours, mut alphabet) = (board.rules.neighbours(board.grid()), Alphabet::new());
        let number = |tile: &str| match tile {
            HOLE | JOKER => Vec::new(),
            _ => letters::split(tile).map(|letter| alphabet.add(letter)).collect(),
        };
        let tiles: Vec<Vec<u16>> = board.spellings().map(number).collect();
        let size = alphabet.len() + 1;
        let (mut cells, mut stock) = (vec![Vec::new(); size], vec![0; size]);
        let (mut touches, mut jokers) = (vec![false; size * size], 0);
        for (cell, tile) in tiles.iter().enumerate() {
            if board.letters()[cell] == JOKER {
                cells.iter_mut().for_each(|cells| cells.push(cell));
                jokers += 1;
            }
            let (Some(&first), Some(&last)) = (tile.first(), tile.last()) else { continue };
            cells[usize::from(first)].push(cell);
            tile.iter().for_each(|&letter| stock[usize::from(letter)] += 1);
            let within = tile.windows(2).map(|pair| (pair[0], pair[1]));
            let onward =
                neighbours[cell].iter().filter_map(|&next| Some((last, *tiles[next].first()?)));
            for (a, b) in within.chain(onward) {
                touches[usize::from(a) * size + usize::from(b)] = true;
            }
        }
        let (start, used) = (board.rules.start, vec![false; tiles.len()]);
        let (word, leads_on) = (Vec::new(), Vec::new());
        Self {
            alphabet,
            neighbours,
            tiles,
            cells,
            stock,
            jokers,
            touches,
            start,
            word,
            leads_on,
            used,
        }
    }

    /// The first route, in the order of cells, that spells a lower-case word.
    #[inline]
    pub(crate) fn route(&mut self, word: &str) -> Result<Option<Vec<usize>>, Error> {
        if self.take(word) && self.is_in_stock() { self.search(word) } else { Ok(None) }
    }

    /// Numbers the word's letters, unless more of them are out of reach than there are jokers.
    #[inline]
    fn take(&mut self, word: &str) -> bool {
        let Self { alphabet, touches, word: numbers, .. } = self;
        let (absent, mut spare, mut before) = (alphabet.len(), self.jokers, None);
        numbers.clear();
        alphabet.each(word, |letter| {
            let letter = letter.map_or(absent, usize::from);
            numbers.push(letter as u16);
            let follows =
                before.map_or(letter != absent, |a: usize| touches[a * (absent + 1) + letter]);
            // A joker does most good on the later letter of a pair, where it serves the next pair too.
            before = follows.then_some(letter);
            follows || spare.checked_sub(1).map(|left| spare = left).is_some()
        })
    }

    fn is_in_stock(&mut self) -> bool {
        let mut short = 0;
        for &letter in &self.word {
            self.stock[usize::from(letter)] -= 1;
            short += usize::from(self.stock[usize::from(letter)] < 0);
        }
        self.word.iter().for_each(|&letter| self.stock[usize::from(letter)] += 1);
        short <= self.jokers && !self.word.is_empty()
    }

    fn search(&mut self, text: &str) -> Result<Option<Vec<usize>>, Error> {
        let size = self.tiles.len();
        self.leads_on.resize(self.leads_on.len().max(self.word.len() * size), false);
        self.narrow();
        let Self { neighbours, tiles, cells, word, leads_on, used, start, .. } = self;
        let firsts = if start.is_some() { start.as_slice() } else { &cells[usize::from(word[0])] };
        let (route, letters) = (Vec::new(), word.len());
        let mut search =
            Search { neighbours, tiles, leads_on, used, letters, route, fuel: PATIENCE };
        let (found, route) = (search.extend(firsts, 0), search.route);
        leads_on[..letters * size].fill(false);
        route.iter().for_each(|&cell| used[cell] = false);
        Ok(found.ok_or_else(|| Error::TooHard(text.to_owned()))?.then_some(route))
    }

    /// Fills `leads_on`.
    fn narrow(&mut self) {
        let size = self.tiles.len();
        for (position, &letter) in self.word.iter().enumerate().rev() {
            for &cell in &self.cells[usize::from(letter)] {
                let tile = &self.tiles[cell];
                let end = position + tile.len().max(1);
                let leads = |&next: &usize| self.leads_on[end * size + next];
                self.leads_on[position * size + cell] = (tile.len() < 2
                    || self.word[position..].starts_with(tile))
                    && (end == self.word.len() || self.neighbours[cell].iter().any(leads));
            }
        }
    }
}

struct Search<'a> {
    neighbours: &'a [Vec<usize>],
    tiles: &'a [Vec<u16>],
    leads_on: &'a [bool],
    used: &'a mut [bool],
    letters: usize,
    route: Vec<usize>,
    fuel: u64,
}

impl Search<'_> {
    /// Whether the word goes on from `position` through one of `cells`. `None` if the fuel ran out.
    fn extend(&mut self, cells: &[usize], position: usize) -> Option<bool> {
        for &cell in cells {
            if !self.leads_on[position * self.used.len() + cell] || self.used[cell] {
                continue;
            }
            self.fuel = self.fuel.checked_sub(1)?;
            self.used[cell] = true;
            self.route.push(cell);
            let end = position + self.tiles[cell].len().max(1);
            if end == self.letters || self.extend(&self.neighbours[cell], end)? {
                return Some(true);
            }
            self.route.pop();
            self.used[cell] = false;
        }
        Some(false)
    }
}
