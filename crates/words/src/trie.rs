//! A dictionary as a breadth-first trie of (child mask, first child) pairs.

use crate::{Dictionary, Rules, alphabet::Alphabet, letters, rules::points};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, VecDeque},
};

/// The letters that a child mask has room for.
pub(crate) const LETTERS: usize = 32;
/// The longest word that is kept, in tiles: longer ones fit no board that the trie serves.
pub(crate) const LONGEST: usize = 64;
/// A word scores 11 points at most.
const POINT_BITS: u32 = 4;

#[derive(Clone, Copy)]
pub(crate) struct Node {
    /// The letters that have a child. Children lie together, in this order.
    pub(crate) mask: u32,
    /// The first child's place, above the points of the word that ends here.
    /// A dictionary has under 2²⁸ letters, so both fit.
    packed: u32,
}

impl Node {
    #[inline(always)]
    pub(crate) fn child(self, letter: u32) -> usize {
        ((self.packed >> POINT_BITS) + (self.mask & ((1 << letter) - 1)).count_ones()) as usize
    }

    #[inline(always)]
    pub(crate) fn points(self) -> u32 {
        self.packed % (1 << POINT_BITS)
    }
}

pub(crate) struct Trie {
    /// The root first.
    pub(crate) nodes: Vec<Node>,
    /// The dictionary's commonest letters. Words with any other are left out.
    pub(crate) alphabet: Alphabet,
    /// Whether those are all of its letters.
    pub(crate) is_whole: bool,
}

impl Trie {
    pub(crate) fn new(dictionary: &Dictionary, rules: &Rules) -> Self {
        let (alphabet, is_whole) = commonest(dictionary, rules);
        let (mut text, mut spans, mut tiles) = (Vec::new(), Vec::new(), Vec::new());
        for word in dictionary.words() {
            let letters =
                alphabet.spell(word, &mut tiles).filter(|&letters| letters >= rules.min_letters);
            if let Some(letters) = letters.filter(|_| tiles.len() <= LONGEST) {
                spans.push((text.len() as u32, tiles.len() as u8, points(letters)));
                text.extend(tiles.iter().map(|&tile| tile as u8));
            }
        }
        let word = |&(start, len, _): &(u32, u8, u8)| &text[start as usize..][..len.into()];
        spans.sort_by_key(word);
        let (mut nodes, mut queue) = (Vec::new(), VecDeque::from([(&spans[..], 0)]));
        while let Some((spans, depth)) = queue.pop_front() {
            let (ending, longer) =
                spans.split_at(spans.iter().take_while(|span| word(span).len() == depth).count());
            let points: u32 =
                ending.iter().map(|&(.., points)| u32::from(points)).max().unwrap_or(0);
            let first_child = (nodes.len() + 1 + queue.len()) as u32;
            let mut node = Node { mask: 0, packed: first_child << POINT_BITS | points };
            for alike in longer.chunk_by(|a, b| word(a)[depth] == word(b)[depth]) {
                node.mask |= 1 << word(&alike[0])[depth];
                queue.push_back((alike, depth + 1));
            }
            nodes.push(node);
        }
        Self { nodes, alphabet, is_whole }
    }
}

fn commonest(dictionary: &Dictionary, rules: &Rules) -> (Alphabet, bool) {
    let (mut ascii, mut counts) = ([0usize; 128], BTreeMap::<String, usize>::new());
    for word in dictionary.words() {
        if word.is_ascii() {
            word.bytes().for_each(|byte| ascii[usize::from(byte & 0x7f)] += 1);
        } else {
            letters::split(word).for_each(|letter| {
                *counts.entry(letters::fold(letter).to_owned()).or_default() += 1
            });
        }
    }
    for (byte, count) in (0u8..).zip(ascii).filter(|&(_, count)| count > 0) {
        *counts.entry(char::from(byte).to_string()).or_default() += count;
    }
    let mut letters: Vec<&String> = counts.keys().collect();
    letters.sort_by_key(|&letter| Reverse(counts[letter]));
    letters.truncate(LETTERS);
    // In the dictionary's own order, its words need almost no sorting.
    letters.sort();
    let mut alphabet = Alphabet::new(rules.game);
    for letter in letters {
        alphabet.add(letter);
    }
    (alphabet, counts.len() <= LETTERS)
}
