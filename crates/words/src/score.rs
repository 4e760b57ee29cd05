//! Scoring many boards with one dictionary.

use crate::{
    Board, Dictionary, Error, Rules,
    trie::{LETTERS, LONGEST, Node, Trie},
};
use ninedots_walks::Grid;
use std::{fmt, sync::Arc};

/// Steps after which a board of many repeats goes to the solver, which does not
/// retrace a word that it has found.
const PATIENCE: u32 = 20_000_000;
/// The tile of a letter that no word has.
const BLANK: u8 = LETTERS as u8;

/// Gives boards their Boggle scores, as [`Solution::score`](crate::Solution::score)
/// does but in microseconds each. A clone shares the trie, for use on another thread.
///
/// ```
/// use ninedots_words::{Dictionary, Rules, Scorer};
///
/// let dictionary = Dictionary::built_in();
/// let mut scorer = Scorer::new(&dictionary, Rules::default());
/// assert!(scorer.score("pers/late/sind")? > scorer.score("xxxx/late/xxxx")?);
/// # Ok::<(), ninedots_words::Error>(())
/// ```
#[derive(Clone)]
pub struct Scorer<'a> {
    dictionary: &'a Dictionary,
    rules: Rules,
    trie: Arc<Trie>,
    /// For each node, the number of the last board on which its word was found.
    seen: Vec<u16>,
    board: u16,
    /// The last board's shape, and each of its cells' neighbours.
    shape: Option<(Grid, [u64; LONGEST])>,
}

impl<'a> Scorer<'a> {
    /// Builds the trie, which takes some tens of milliseconds.
    pub fn new(dictionary: &'a Dictionary, rules: Rules) -> Self {
        let trie = Arc::new(Trie::new(dictionary, &rules));
        Self { dictionary, rules, seen: vec![0; trie.nodes.len()], trie, board: 0, shape: None }
    }

    /// The score of a board, which is read as [`Board::parse`] reads it.
    pub fn score(&mut self, text: &str) -> Result<u64, Error> {
        let letters = (0..text.len()).map(|at| &text[at..=at]).filter(|&letter| letter != "/");
        if let Some(grid) = Board::plain_shape(text)
            && let Some(score) = self.search(grid, letters)?
        {
            return Ok(score);
        }
        let board = Board::parse(text, self.rules)?;
        match self.search(board.grid(), board.letters().iter().map(String::as_str))? {
            Some(score) => Ok(score),
            None => Ok(board.solve(self.dictionary)?.score()),
        }
    }

    /// `None` for a board that the trie cannot serve.
    fn search<'t>(
        &mut self,
        grid: Grid,
        letters: impl Iterator<Item = &'t str>,
    ) -> Result<Option<u64>, Error> {
        if grid.dots() > LONGEST {
            return Ok(None);
        }
        let (mut tiles, mut cells) = ([BLANK; LONGEST], [0u64; LETTERS + 1]);
        for (cell, letter) in letters.enumerate() {
            match self.trie.alphabet.get(letter) {
                Some(tile) => tiles[cell] = tile as u8,
                None if self.trie.is_whole => {}
                None => return Ok(None),
            }
            cells[usize::from(tiles[cell])] |= 1 << cell;
        }
        if self.shape.is_none_or(|(known, _)| known != grid) {
            self.rules.check(grid)?;
            let lists = self.rules.neighbours(grid);
            let mask =
                |cell: usize| lists.get(cell).into_iter().flatten().map(|other| 1 << other).sum();
            self.shape = Some((grid, std::array::from_fn(mask)));
        }
        self.board = self.board.checked_add(1).unwrap_or_else(|| {
            self.seen.fill(0);
            1
        });
        let Some((_, neighbours)) = &self.shape else { return Ok(None) };
        let bit = |cell: usize| (1u64 << tiles[cell]) as u32;
        let mut near = [0; LONGEST];
        for (near, &others) in near.iter_mut().zip(&neighbours[..grid.dots()]) {
            *near = bits(others).fold(0, |letters, other| letters | bit(other));
        }
        let (nodes, seen) = (&self.trie.nodes[..], &mut self.seen[..]);
        let mut search =
            Search { nodes, seen, board: self.board, neighbours, near, cells, score: 0, steps: 0 };
        for cell in
            (0..grid.dots()).filter(|&cell| self.rules.start.is_none_or(|start| start == cell))
        {
            if nodes[0].mask & bit(cell) != 0 {
                let node = search.enter(nodes[0].child(tiles[cell].into()));
                search.extend(node, cell, 1 << cell);
            }
        }
        Ok((search.steps < PATIENCE).then_some(search.score))
    }
}

impl fmt::Debug for Scorer<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Scorer").field("rules", &self.rules).finish_non_exhaustive()
    }
}

#[inline(always)]
fn bits(mut set: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let bit = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(bit)
    })
}

struct Search<'a> {
    nodes: &'a [Node],
    seen: &'a mut [u16],
    board: u16,
    neighbours: &'a [u64; LONGEST],
    /// The letters beside each cell.
    near: [u32; LONGEST],
    /// The cells of each letter.
    cells: [u64; LETTERS + 1],
    score: u64,
    steps: u32,
}

impl Search<'_> {
    /// Scores the word that ends at a node, without a branch, unless it has scored already.
    #[inline(always)]
    fn enter(&mut self, index: usize) -> Node {
        let (node, is_new) =
            (self.nodes[index], std::mem::replace(&mut self.seen[index], self.board) != self.board);
        self.score += u64::from(node.points() * u32::from(is_new));
        node
    }

    fn extend(&mut self, node: Node, cell: usize, used: u64) {
        if self.steps >= PATIENCE {
            return;
        }
        self.steps += 1;
        let free = self.neighbours[cell] & !used;
        for letter in bits((node.mask & self.near[cell]).into()) {
            let cells = self.cells[letter] & free;
            if cells != 0 {
                let child = self.enter(node.child(letter as u32));
                for next in bits(cells) {
                    if child.mask & self.near[next] != 0 {
                        self.extend(child, next, used | 1 << next);
                    }
                }
            }
        }
    }
}
