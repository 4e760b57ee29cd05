//! Sorting the text around the guesses into feedback, conditions and chatter.

use super::{
    Notes,
    conditions::Sense,
    labels::without_speaker,
    layout::{LONGEST, Layout, Part},
    phrase::{self, Amount, Atom},
    token::{Kind, Token, is_wordless, sentences},
    vocabulary::Word,
    wordless::is_picture,
};
use crate::Puzzle;

impl<'t> Layout<'t> {
    /// Whether some words count something, or there are only pegs and numbers.
    pub(super) fn has_counts(&self, tokens: &[Token<'t>]) -> bool {
        let atoms = phrase::atoms(&phrase::words(tokens, &self.legend));
        has_counts(tokens, &atoms)
    }

    pub(super) fn add_text(
        &mut self,
        line: usize,
        tokens: &[Token<'t>],
        seat: Seat,
        notes: &mut Notes<'_>,
    ) {
        let length = self.shape.map_or(0, |(_, length)| length);
        let tokens = if seat == Seat::Alone { without_speaker(tokens) } else { tokens };
        // Bare counts may be parted by anything, full stops included.
        let is_wordless = is_wordless(tokens);
        for sentence in if is_wordless { vec![tokens] } else { sentences(tokens) } {
            let words = phrase::words(sentence, &self.legend);
            let foreign = phrase::foreign(&words);
            let atoms = phrase::atoms(&words);
            let is_about_code = words.iter().any(|&(word, _)| word == Word::Code)
                && matches!(atoms[..], [Atom::Amount(Amount::Exactly(2..))]);
            let sense = match () {
                _ if is_wordless
                    || foreign == 0
                        && seat != Seat::Alone
                        && !words.iter().any(|&(word, _)| word == Word::Different)
                        && !is_about_code =>
                {
                    Sense::Chatter
                }
                _ if sentence.len() > LONGEST => Sense::Unclear,
                _ => self.conditions.read(sentence, length),
            };
            let is_feedback = is_feedback(sentence, &words, &atoms, seat);
            let says_place = atoms.iter().any(|atom| {
                matches!(atom, Atom::Placed | Atom::Misplaced | Atom::Peg(Word::Peg(..)))
            });
            let says_correct = words.iter().any(|(word, token)| {
                matches!(word, Word::Good | Word::Bad) && !token.among("same")
            });
            match sense {
                Sense::Understood(statements)
                    if !(is_feedback && (says_correct || says_place && seat != Seat::Alone)) =>
                {
                    notes.used(line);
                    self.statements
                        .extend(statements.into_iter().map(|statement| (line, statement)));
                }
                _ if is_feedback => self.parts.push((line, Part::Feedback(sentence.to_vec()))),
                Sense::Unclear if seat != Seat::BeforeGuess || foreign > 2 => notes.warn(
                    line,
                    "this seems to be a condition, but it was not understood and was left out",
                ),
                _ if has_counts(sentence, &atoms)
                    && atoms
                        .iter()
                        .any(|atom| matches!(atom, Atom::Amount(Amount::Exactly(_))))
                    && (says_place || seat == Seat::AfterGuess)
                    || seat == Seat::AfterGuess
                        && atoms.iter().any(|atom| {
                            matches!(atom, Atom::Amount(_) | Atom::Placed | Atom::Misplaced)
                        }) =>
                {
                    notes.warn(
                        line,
                        "this seems to be part of a hint, but it was not understood and was left \
                        out",
                    );
                }
                _ => {}
            }
        }
    }
}

fn has_counts(tokens: &[Token<'_>], atoms: &[Atom]) -> bool {
    let is_amount = |atom: &Atom| match atom {
        Atom::Amount(Amount::Exactly(count)) => *count <= Puzzle::MAX_LENGTH,
        _ => matches!(atom, Atom::Amount(_)),
    };
    atoms
        .iter()
        .any(|atom| matches!(atom, Atom::Peg(_) | Atom::Absent | Atom::Amount(Amount::Exactly(0))))
        || atoms.iter().any(is_amount)
            && (is_wordless(tokens) || atoms.iter().any(|atom| !matches!(atom, Atom::Amount(_))))
}

fn is_feedback(
    tokens: &[Token<'_>],
    words: &[(Word, Token<'_>)],
    atoms: &[Atom],
    seat: Seat,
) -> bool {
    let foreign = phrase::foreign(words);
    let any = |wanted: fn(&Atom) -> bool| atoms.iter().any(wanted);
    let has_amount = any(|atom| matches!(atom, Atom::Amount(_)));
    if is_wordless(tokens) {
        let is_small = tokens.iter().all(|token| token.value().is_none_or(|value| value < 100));
        let marks = || tokens.iter().filter(|token| token.is("+-") || is_picture(token));
        return match seat {
            Seat::AfterGuess => !atoms.is_empty() || marks().next().is_some(),
            Seat::BeforeGuess => {
                has_amount
                    && tokens.iter().filter(|t| t.kind == Kind::Number || t.is("+")).count() > 1
                    || any(|a| matches!(a, Atom::Peg(_)))
                        && (atoms.len() > 1 || tokens.iter().any(|t| t.is(":|→")))
            }
            Seat::Alone => is_small && !atoms.is_empty() || is_sign_string(tokens),
        };
    }
    // A title such as `Bulls and Cows` names pegs without counting them.
    let names_pegs = atoms.len() > 1 && any(|atom| matches!(atom, Atom::Peg(Word::Peg(_, true))));
    let names_game = seat == Seat::Alone
        && foreign > 0
        && matches!(atoms[..], [Atom::Peg(Word::Peg(_, true)), Atom::Peg(Word::Peg(_, true)), ..]);
    let is_about_code = words
        .windows(2)
        .any(|pair| pair[1].0 == Word::Code && matches!(pair[0].0, Word::Good | Word::Count(_)));
    let says_something = any(|atom| !matches!(atom, Atom::Amount(_)))
        || any(|atom| *atom == Atom::Amount(Amount::Exactly(0)));
    let has = |wanted: Word| words.iter().any(|&(word, _)| word == wanted);
    let is_ditto = has(Word::Ditto) && foreign == 0 && seat != Seat::BeforeGuess;
    let has_won = seat == Seat::AfterGuess && has(Word::Won);
    let is_condition = any(|atom| *atom == Atom::Stray)
        && has(Word::Different)
        && !any(|atom| *atom == Atom::Correct)
        && foreign > 0;
    match (foreign, seat) {
        _ if names_pegs && !has_amount
            || names_game
            || is_about_code && seat == Seat::Alone
            || is_condition =>
        {
            false
        }
        (0, Seat::BeforeGuess) => {
            says_something
                && (has_amount
                    || any(|atom| {
                        matches!(atom, Atom::Peg(_) | Atom::Absent | Atom::Placed | Atom::Misplaced)
                    }))
                || has_amount && words.iter().any(|&(word, _)| matches!(word, Word::Noun(_)))
        }
        (0, _) => says_something || has_amount || has_won || is_ditto,
        (_, Seat::Alone) => {
            foreign <= 2
                && has_amount
                && any(|atom| {
                    matches!(atom, Atom::Placed | Atom::Misplaced | Atom::Peg(Word::Peg(..)))
                })
        }
        _ => {
            has_won
                || has_amount && any(|atom| !matches!(atom, Atom::Amount(_) | Atom::Opposite))
                || foreign == 1 && atoms == [Atom::Amount(Amount::Exactly(0))] && words.len() < 4
        }
    }
}

/// Where some text stands on its line.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Seat {
    Alone,
    BeforeGuess,
    AfterGuess,
}

/// `++-`, but not a table's `+---+`.
fn is_sign_string(tokens: &[Token<'_>]) -> bool {
    let pluses = tokens.iter().take_while(|token| token.is("+")).count();
    pluses > 0 && tokens[pluses..].iter().all(|token| token.is("-"))
}
