//! Finding one word's route.
//!
//! Cells are first narrowed, letter by letter from the word's end, to those
//! from which the rest can be spelled if reuse were allowed. The search then
//! has almost no dead ends, and needs no memo of them: a memo would be wrong,
//! since a dead end depends on the cells used before it.

use crate::{Board, Error, alphabet::Alphabet, letters, rules::points};

/// Search steps after which one word is given up, about a second's worth.
const PATIENCE: u64 = 50_000_000;

/// How far a word can be followed on a board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Trace {
    /// The word, in lower case.
    pub word: String,
    /// The longest beginning of the word that has a route.
    pub spelled: String,
    /// The first route of that beginning, as cells from 0.
    pub route: Vec<usize>,
    /// The word's Boggle points if it is whole, and otherwise 0.
    pub points: u64,
}

impl Trace {
    /// Whether the whole word is on the board.
    pub fn is_complete(&self) -> bool {
        self.word == self.spelled
    }
}

/// The search was given up.
pub(crate) struct Exhausted;

/// Traces words on one board.
pub(crate) struct Tracer {
    pub(crate) alphabet: Alphabet,
    neighbours: Vec<Vec<usize>>,
    /// Each tile's cells.
    cells: Vec<Vec<usize>>,
    /// Whether tile `b` lies next to tile `a` anywhere, at `a * tiles + b`.
    touches: Vec<bool>,
    start: Option<usize>,
    /// Whether the word can be finished from a cell at a position, at
    /// `position * cells + cell`. All false between words.
    leads_on: Vec<bool>,
    used: Vec<bool>,
}

impl Tracer {
    pub(crate) fn new(board: &Board) -> Self {
        let (rules, neighbours) = (board.rules, board.rules.neighbours(board.grid()));
        let mut alphabet = Alphabet::new(rules.game);
        let tiles: Vec<usize> = board.letters().iter().map(|l| alphabet.add(l).into()).collect();
        let mut cells = vec![Vec::new(); alphabet.len()];
        let mut touches = vec![false; alphabet.len().pow(2)];
        for (cell, &tile) in tiles.iter().enumerate() {
            cells[tile].push(cell);
            for &other in &neighbours[cell] {
                touches[tile * alphabet.len() + tiles[other]] = true;
            }
        }
        let (leads_on, used) = (vec![false; tiles.len().pow(2)], vec![false; tiles.len()]);
        Self { alphabet, neighbours, cells, touches, start: rules.start, leads_on, used }
    }

    /// The first route, in the order of cells, that spells these tiles.
    pub(crate) fn route(&mut self, tiles: &[u16]) -> Result<Option<Vec<usize>>, Exhausted> {
        let touch = |pair: &[u16]| {
            self.touches[usize::from(pair[0]) * self.cells.len() + usize::from(pair[1])]
        };
        let enough = |tile: &u16| {
            tiles.iter().filter(|&other| other == tile).count() <= self.cells_of(*tile).len()
        };
        if tiles.is_empty() || !tiles.windows(2).all(touch) || !tiles.iter().all(enough) {
            return Ok(None);
        }
        let mut route = Vec::new();
        let found = if self.narrow(tiles) {
            let firsts = self.start.map_or_else(|| self.cells_of(tiles[0]).to_vec(), |c| vec![c]);
            let Self { neighbours, leads_on, used, .. } = self;
            let mut search = Search { neighbours, leads_on, used, fuel: PATIENCE };
            search.extend(&firsts, tiles.len(), &mut route)
        } else {
            Ok(false)
        };
        self.leads_on[..tiles.len() * self.used.len()].fill(false);
        route.iter().for_each(|&cell| self.used[cell] = false);
        Ok(found?.then_some(route))
    }

    fn cells_of(&self, tile: u16) -> &[usize] {
        &self.cells[usize::from(tile)]
    }

    /// Fills `leads_on`, and says whether every position has a cell left.
    fn narrow(&mut self, tiles: &[u16]) -> bool {
        let size = self.used.len();
        (0..tiles.len()).rev().all(|position| {
            let mut any = false;
            for &cell in &self.cells[usize::from(tiles[position])] {
                let leads = |&next: &usize| self.leads_on[(position + 1) * size + next];
                if position + 1 == tiles.len() || self.neighbours[cell].iter().any(leads) {
                    self.leads_on[position * size + cell] = true;
                    any = true;
                }
            }
            any
        })
    }
}

struct Search<'a> {
    neighbours: &'a [Vec<usize>],
    leads_on: &'a [bool],
    used: &'a mut [bool],
    fuel: u64,
}

impl Search<'_> {
    fn extend(
        &mut self,
        cells: &[usize],
        length: usize,
        route: &mut Vec<usize>,
    ) -> Result<bool, Exhausted> {
        for &cell in cells {
            if self.used[cell] || !self.leads_on[route.len() * self.used.len() + cell] {
                continue;
            }
            self.fuel = self.fuel.checked_sub(1).ok_or(Exhausted)?;
            self.used[cell] = true;
            route.push(cell);
            if route.len() == length || self.extend(&self.neighbours[cell], length, route)? {
                return Ok(true);
            }
            route.pop();
            self.used[cell] = false;
        }
        Ok(false)
    }
}

/// A word in lower case, or an error if it holds anything but letters.
pub(crate) fn clean(word: &str) -> Result<String, Error> {
    let mut plain = String::new();
    if letters::push_word(word.trim(), &mut plain) { Ok(plain) } else { Err(Error::NotAWord) }
}

impl Board {
    /// Follows one word as far as it goes, in any dictionary or none, and
    /// whatever [`Rules::min`](crate::Rules::min) says.
    pub fn trace(&self, word: &str) -> Result<Trace, Error> {
        let (word, mut tracer) = (clean(word)?, Tracer::new(self));
        let mut tiles = Vec::new();
        tracer.alphabet.spell(&word, &mut tiles);
        // A word has a route only if each of its beginnings has: bisect.
        let (mut route, mut too_long) = (Vec::new(), tiles.len().min(self.letters().len()) + 1);
        while route.len() + 1 < too_long {
            let middle = (route.len() + too_long).div_ceil(2);
            match tracer.route(&tiles[..middle]).map_err(|_| Error::TooHard(word.clone()))? {
                Some(found) => route = found,
                None => too_long = middle,
            }
        }
        let spells = |&cell: &usize| self.rules.game.spelling(&self.letters()[cell]).len();
        // Both sigmas take two bytes, so the tiles' text is as long as the word's.
        let spelled = word[..route.iter().map(spells).sum()].to_owned();
        let points = if spelled == word { points(letters::split(&word).count()).into() } else { 0 };
        Ok(Trace { word, spelled, route, points })
    }
}
