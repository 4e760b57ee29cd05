//! Obscenities and slurs, as `data/offensive.txt` lists them.

use std::{collections::BTreeSet, sync::LazyLock};

static LIST: LazyLock<List> = LazyLock::new(|| {
    let mut list = List::default();
    let lines = include_str!("../data/offensive.txt").lines().filter(|line| !line.starts_with('#'));
    for entry in lines.flat_map(str::split_whitespace) {
        match entry.strip_prefix('!') {
            Some(harmless) => list.harmless.push(Pattern::new(harmless)),
            None if entry.contains('*') => list.patterns.push(Pattern::new(entry)),
            None => drop(list.words.insert(entry)),
        }
    }
    list
});

#[derive(Default)]
struct List {
    words: BTreeSet<&'static str>,
    patterns: Vec<Pattern>,
    harmless: Vec<Pattern>,
}

/// An entry that may have a `*` at its end, or at both ends.
struct Pattern {
    entry: &'static str,
    root: &'static str,
    letters: u32,
}

/// A bit for each letter, by which most words are told from a pattern without a search.
fn letter_bits(word: &str) -> u32 {
    word.bytes().fold(0, |bits, byte| bits | 1 << (byte % 32))
}

impl Pattern {
    fn new(entry: &'static str) -> Self {
        let root = entry.trim_matches('*');
        Self { entry, root, letters: letter_bits(root) }
    }

    fn matches(&self, word: &str) -> bool {
        match (self.entry.starts_with('*'), self.entry.ends_with('*')) {
            (true, _) => word.contains(self.root),
            (false, true) => word.starts_with(self.root),
            (false, false) => word == self.root,
        }
    }
}

/// Whether a lower-case word is an English obscenity or slur.
pub(crate) fn is_offensive(word: &str) -> bool {
    let (list, letters) = (&*LIST, letter_bits(word));
    let fits = |pattern: &Pattern| pattern.letters & !letters == 0 && pattern.matches(word);
    // ASSESS is not the plural of anything.
    let singular = word.strip_suffix('s').filter(|stem| !stem.ends_with('s'));
    list.words.contains(word)
        || singular.is_some_and(|stem| list.words.contains(stem))
        || list.patterns.iter().any(fits) && !list.harmless.iter().any(fits)
}
