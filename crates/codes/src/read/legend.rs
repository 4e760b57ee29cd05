//! What a puzzle's own pegs and columns mean.

use super::{
    phrase::{self, Atom},
    token::{Gap, Kind, Token},
    vocabulary::{self, LABELS, Meaning, PAIRED, PEGS, Word},
};

/// Marks and letters that stand for pegs unless the puzzle says otherwise.
/// What `b` means depends on the letter that it is used with.
const SIGNS: &[(&str, Option<Meaning>)] = &[
    ("⚫●⬤🔴🐂✓✔+asr", Some(Meaning::Placed)),
    ("⚪○◯🐄🐮-wc", Some(Meaning::Misplaced)),
    ("b", None),
];

const DEFINERS: &str = "means mean meaning indicates indicate shows show marks denotes \
    represents signifies counts for stands";
/// The most signs that a legend may add.
const MOST_SIGNS: usize = 64;

pub(super) struct Legend {
    /// Each sign in lower case, with its meaning and whether the text gave that.
    signs: Vec<(String, Option<Meaning>, bool)>,
    pegs: Vec<(Meaning, bool)>,
    /// What bare numbers after a guess count, in order, in each way of reading the header.
    pub(super) columns: Vec<Vec<Meaning>>,
    /// The text says that counts are of well placed symbols.
    pub(super) counts_placed: bool,
}

impl Legend {
    pub(super) fn new() -> Self {
        let signs = SIGNS.iter().flat_map(|&(signs, meaning)| {
            signs.chars().map(move |c| (c.to_string(), meaning, false))
        });
        let pegs = PEGS.iter().map(|&(_, meaning)| (meaning, false)).collect();
        Self { signs: signs.collect(), pegs, columns: Vec::new(), counts_placed: false }
    }

    pub(super) fn sign(&self, text: &str) -> Option<Word> {
        self.signs.iter().position(|(sign, ..)| sign.eq_ignore_ascii_case(text)).map(Word::Sign)
    }

    /// The signs that a word is: itself, its singular, or a string of peg letters.
    pub(super) fn signs(&self, word: &str) -> Option<Vec<Word>> {
        let singular = word.strip_suffix(['s', 'S']).filter(|stem| stem.len() > 2);
        if let Some(sign) = self.sign(word).or_else(|| self.sign(singular?)) {
            return Some(vec![sign]);
        }
        let letters = || word.split_inclusive(|_| true);
        let is_pair = |pair: &&str| word.chars().all(|c| pair.contains(c.to_ascii_lowercase()));
        let is_defined = |letter: &str| {
            self.signs.iter().any(|(sign, _, given)| *given && sign.eq_ignore_ascii_case(letter))
        };
        let is_string = ["bw", "rw", "bc", "sb"].iter().any(is_pair) || letters().all(is_defined);
        letters().map(|letter| self.sign(letter).filter(|_| is_string)).collect()
    }

    pub(super) fn meaning(&self, peg: Word) -> Option<Meaning> {
        match peg {
            Word::Peg(at, _) => Some(self.pegs[at].0),
            Word::Sign(at) => self.signs[at].1,
            _ => None,
        }
    }

    /// Whether the game that a peg belongs to also has one for misplaced symbols.
    pub(super) fn tells_misplaced(&self, peg: Word) -> bool {
        let given = self.signs.iter().map(|&(_, meaning, given)| (meaning, given));
        let mut given =
            given.chain(self.pegs.iter().map(|&(meaning, given)| (Some(meaning), given)));
        let stands_alone = match peg {
            Word::Peg(at, _) => PEGS[at].0 == "tick",
            Word::Sign(at) => self.signs[at].2 || "✓✔".contains(&self.signs[at].0),
            _ => false,
        };
        !stands_alone || given.any(|entry| entry == (Some(Meaning::Misplaced), true))
    }

    /// Settles `b`: balls beside strikes, B beside A, but bulls beside cows and black beside white.
    pub(super) fn settle_b(&mut self, used: &[Word]) {
        let uses = |letters: &str| {
            letters.split(' ').filter_map(|l| self.sign(l)).any(|sign| used.contains(&sign))
        };
        let meaning = match (uses("a s"), uses("c w")) {
            (true, false) => Some(Meaning::Misplaced),
            (false, true) => Some(Meaning::Placed),
            _ => None,
        };
        if let Some(entry) = self.signs.iter_mut().find(|(sign, _, given)| sign == "b" && !given) {
            entry.1 = meaning;
        }
    }

    /// Learns from a sentence such as `a cow is a right digit in the right place`
    /// or `right place: X`, and says whether it was one.
    pub(super) fn define(&mut self, tokens: &[Token<'_>]) -> bool {
        let defines = |token: &Token<'_>| token.is("=→") || token.among(DEFINERS);
        let is_term = |&at: &usize| {
            let token = tokens[at];
            let mut after = tokens[at + 1..].iter().filter(|t| {
                !t.is("'\"") && !t.among("peg pegs pin pins mark marker sign dot light beep")
            });
            let (next, before) = (after.next(), tokens[..at].iter().rfind(|t| !t.is("'\"")));
            let is_defined = next.is_some_and(defines)
                || next.is_none_or(|t| t.is(",.;)")) && before.is_some_and(|t| t.is("=:"));
            let is_labelled =
                is_defined || next.is_some_and(|next| next.is(":") || next.among("is"));
            match (token.kind, vocabulary::exact(&token.text.to_lowercase())) {
                (Kind::Mark, _) if token.text.is_ascii() => token.is("+-*#") && is_labelled,
                (Kind::Mark, _) => !token.is("→←•"),
                (Kind::Word, Some(Word::Peg(..))) => true,
                (Kind::Word, Some(Word::A)) => is_labelled,
                (Kind::Word, None) => token.text.len() == 1 || is_defined && !token.among(DEFINERS),
                _ => false,
            }
        };
        let terms: Vec<usize> = (0..tokens.len()).filter(is_term).collect();
        let counts = |tokens: &[Token<'_>]| {
            phrase::words(tokens, self)
                .iter()
                .any(|(word, _)| matches!(word, Word::Count(_) | Word::None))
        };
        let (Some(&first), Some(&last)) = (terms.first(), terms.last()) else { return false };
        // `one digit is correct ✅` is a hint, and `Pico: one digit is correct` is not.
        let leads = tokens[first].kind == Kind::Word
            && !counts(&tokens[..first])
            && tokens.iter().any(|t| t.among("is are"));
        if counts(tokens) && !leads && !tokens.iter().any(defines) {
            return false;
        }
        let term_first = self.meaning_of(&tokens[last + 1..]).is_some();
        let mut bounds: Vec<usize> =
            terms.iter().map(|&at| at + usize::from(!term_first)).collect();
        bounds.insert(
            if term_first { terms.len() } else { 0 },
            if term_first { tokens.len() } else { 0 },
        );
        let meanings: Vec<Option<Meaning>> =
            bounds.windows(2).map(|span| self.meaning_of(&tokens[span[0]..span[1]])).collect();
        let is_legend = (term_first
            || tokens.iter().any(|t| defines(t) || t.is(":") || t.among("is are")))
            && meanings.iter().any(|&meaning| meaning.is_some_and(|m| m != Meaning::Total));
        for (&at, meaning) in terms.iter().zip(meanings).filter(|_| is_legend) {
            // Beside a peg for the wrong place, plain `correct` means the right one.
            if let Some(meaning) =
                meaning.map(|m| if m == Meaning::Total { Meaning::Placed } else { m })
            {
                self.assign(tokens[at].text, meaning);
            }
        }
        is_legend
    }

    fn assign(&mut self, term: &str, meaning: Meaning) {
        let term = term.to_lowercase();
        if let Some(Word::Peg(at, _)) = vocabulary::exact(&term) {
            if at < PAIRED && self.pegs[at ^ 1] == (meaning, false) {
                self.pegs[at ^ 1].0 = PEGS[at].1;
            }
            self.pegs[at] = (meaning, true);
        } else if let Some(entry) = self.signs.iter_mut().find(|(sign, ..)| *sign == term) {
            *entry = (term, Some(meaning), true);
        } else if self.signs.len() < MOST_SIGNS {
            let singular = term.strip_suffix('s').filter(|stem| stem.len() > 2).unwrap_or(&term);
            self.signs.push((singular.to_owned(), Some(meaning), true));
        }
    }

    /// What a description such as `right colour, wrong place` stands for.
    fn meaning_of(&self, tokens: &[Token<'_>]) -> Option<Meaning> {
        let words = phrase::words(tokens, self);
        let atoms = phrase::atoms(&words);
        let has = |atom: Atom| atoms.contains(&atom);
        let is_only = words.iter().any(|&(word, _)| word == Word::Only);
        let is_none = words.iter().any(|&(word, _)| word == Word::None);
        match () {
            _ if has(Atom::Misplaced) || has(Atom::Correct) && is_only && !has(Atom::Placed) => {
                Some(Meaning::Misplaced)
            }
            _ if has(Atom::Placed) || has(Atom::Correct) && has(Atom::Stray) => {
                Some(Meaning::Placed)
            }
            _ if has(Atom::Absent) || is_none => Some(Meaning::Absent),
            _ => has(Atom::Correct).then_some(Meaning::Total),
        }
    }

    /// Learns the order of counts from a table's header, or from a sentence such
    /// as `scores are (misplaced, placed)`, and says whether the line was one.
    pub(super) fn head(&mut self, tokens: &[Token<'_>]) -> bool {
        // `D1,D2,D3` heads a guess that has a column for each symbol.
        let numbers: Vec<usize> = tokens.iter().filter_map(Token::value).collect();
        if numbers.len() > 2 && numbers.iter().copied().eq(1..=numbers.len()) {
            let after = tokens.iter().rposition(|token| token.kind == Kind::Number).unwrap_or(0);
            return self.head(&tokens[after + 1..]);
        }
        let words = phrase::words(tokens, self);
        if tokens.len() > 80
            || words.iter().any(|(word, _)| {
                matches!(word, Word::Count(_) | Word::None | Word::Both | Word::Another)
            })
        {
            return false;
        }
        let cells: Vec<&[Token<'_>]> = tokens
            .chunk_by(|a, b| !a.is("|,;/") && b.gap != Gap::Wide && !b.among("second then"))
            .collect();
        let peg = |cell: &[Token<'_>]| {
            let mut pegs = phrase::words(cell, self)
                .into_iter()
                .filter(|(_, token)| !token.among("a") || cell.len() < 3);
            pegs.find_map(|(word, _)| self.meaning(word))
        };
        let by_cell = cells.iter().filter_map(|cell| self.meaning_of(cell).or_else(|| peg(cell)));
        let by_word = phrase::atoms(&words).into_iter().filter_map(|atom| match atom {
            Atom::Correct => Some(Meaning::Total),
            Atom::Placed => Some(Meaning::Placed),
            Atom::Misplaced => Some(Meaning::Misplaced),
            Atom::Absent => Some(Meaning::Absent),
            Atom::Peg(peg) => self.meaning(peg),
            _ => None,
        });
        let names_columns = tokens.iter().any(|t| {
            t.among(LABELS)
                || t.among("code number combination format first score scores pair pairs feedback")
                || t.is("|")
        });
        let mut readings: Vec<Vec<Meaning>> = vec![by_cell.collect(), by_word.collect()];
        readings.retain(|columns| {
            columns.len() > 1 && (1..columns.len()).all(|at| !columns[..at].contains(&columns[at]))
        });
        let is_header = !readings.is_empty() && (names_columns || cells.len() > 2);
        if is_header {
            self.columns = readings;
        } else if tokens
            .iter()
            .any(|t| t.among("many count counts means shows tells gives") || t.is("|"))
        {
            self.counts_placed |= self.meaning_of(tokens) == Some(Meaning::Placed);
        }
        is_header
    }
}
