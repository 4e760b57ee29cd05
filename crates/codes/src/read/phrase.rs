//! From words to what they say: `not in its proper spot` is one atom, `Misplaced`.

use super::{
    legend::Legend,
    token::{Gap, Kind, Token},
    vocabulary::{self, Word},
};

/// How many symbols a clause speaks of.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Amount {
    Exactly(usize),
    All,
    Both,
    /// `another`, `the other two`, `the rest`: ones that no earlier clause took.
    Others(Option<usize>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Atom {
    Amount(Amount),
    Correct,
    Absent,
    Placed,
    Misplaced,
    /// A bare `not`, as in `one is well placed and one is not`.
    Opposite,
    /// A [`Word::Peg`] or a [`Word::Sign`].
    Peg(Word),
    /// A word about place that fits no phrase, so the hint cannot be trusted.
    Stray,
}

/// Each token's part. A string of peg letters gives one part for each letter,
/// so every part comes with its token.
pub(super) fn words<'t>(tokens: &[Token<'t>], legend: &Legend) -> Vec<(Word, Token<'t>)> {
    let mut words = Vec::new();
    for (at, &token) in tokens.iter().enumerate() {
        let (before, after) = (at.checked_sub(1).map(|at| tokens[at]), tokens.get(at + 1));
        let is_counted = before.is_some_and(|before| before.kind == Kind::Number);
        let word = match token.kind {
            Kind::Number => Word::Count(token.value().unwrap_or(0)),
            Kind::Mark if token.is(",;:.&(/") && legend.sign(token.text).is_none() => Word::Break,
            Kind::Mark if token.is("%<≤≥") => Word::Hedge,
            Kind::Mark => match legend.sign(token.text) {
                Some(sign) if !token.is("+-") => sign,
                _ => continue,
            },
            // A lock's wheel is a place when it is right or wrong, and otherwise what is counted.
            Kind::Word if token.among("wheel wheels dial dials box boxes") => match words.last() {
                Some((Word::Good | Word::Bad | Word::Different | Word::Own, _)) => Word::Place,
                _ => Word::Noun(token.text.ends_with(['s', 'S'])),
            },
            // `no bulls or cows`.
            Kind::Word
                if token.among("or nor")
                    && matches!(words[..], [.., (Word::None, _), (Word::Peg(..), _)]) =>
            {
                Word::None
            }
            Kind::Word => {
                let known = vocabulary::exact(&token.text.to_lowercase());
                let is_times = token.among("x")
                    && after.is_some_and(|next| is_counted != (next.kind == Kind::Number));
                let stands_alone = is_counted && token.gap == Gap::None
                    || after.is_none_or(|next| next.kind != Kind::Word);
                match legend.signs(token.text) {
                    None if is_times => continue,
                    Some(signs)
                        if known.is_none()
                            || token.text.len() > 2 && signs.len() == 1
                            || token.text.len() == 1 && stands_alone =>
                    {
                        words.extend(signs.into_iter().map(|sign| (sign, token)));
                        continue;
                    }
                    _ => known.unwrap_or_else(|| vocabulary::look_up(token.text)),
                }
            }
        };
        words.push((word, token));
    }
    words
}

/// How many of the words have no part in a hint.
pub(super) fn foreign(words: &[(Word, Token<'_>)]) -> usize {
    words.iter().filter(|(word, _)| matches!(word, Word::Unknown | Word::Hedge)).count()
}

pub(super) fn atoms(words: &[(Word, Token<'_>)]) -> Vec<Atom> {
    use Word::*;
    let carries = |word: &Word| !matches!(word, Filler | Is | Unknown | Hedge);
    let words: Vec<Word> = words.iter().map(|&(word, _)| word).filter(carries).collect();
    let (mut atoms, mut rest, mut negated) = (Vec::new(), &words[..], false);
    while !rest.is_empty() {
        let has_placement =
            atoms.iter().rev().take(4).any(|atom| matches!(atom, Atom::Placed | Atom::Misplaced));
        let (atom, used) =
            match placement(rest, has_placement, atoms.last() == Some(&Atom::Correct)) {
                Some((is_placed, used)) => {
                    (Some(if is_placed { Atom::Placed } else { Atom::Misplaced }), used)
                }
                Option::None => other(rest, matches!(atoms.last(), Some(Atom::Amount(_)))),
            };
        if std::mem::take(&mut negated) {
            match atom {
                Some(Atom::Placed) => atoms.push(Atom::Misplaced),
                Some(Atom::Misplaced) => atoms.push(Atom::Placed),
                Some(Atom::Correct) => atoms.push(Atom::Absent),
                Some(Atom::Absent) => atoms.push(Atom::Correct),
                Option::None if rest[0] != Break => negated = true,
                _ => atoms.extend([Atom::Opposite].into_iter().chain(atom)),
            }
        } else if atom == Some(Atom::Opposite) {
            negated = true;
        } else {
            atoms.extend(atom);
        }
        rest = &rest[used..];
    }
    atoms.extend(negated.then_some(Atom::Opposite));
    atoms
}

/// A phrase about place at the start of `words`: whether it means well placed,
/// and its length.
fn placement(words: &[Word], after_placement: bool, after_correct: bool) -> Option<(bool, usize)> {
    use Word::*;
    let ends_clause =
        |at: usize| words.get(at).is_none_or(|word| matches!(word, Break | Count(_) | Another));
    let verdict = |word: Word| matches!(word, Good | Well);
    Some(match *words {
        [In, A | Own, Good | Bad | Different, Place, ..] => (verdict(words[2]), 4),
        [In, word @ (Good | Bad | Well | Badly | Different | Another), Place | Put, ..] => {
            (verdict(word), 3)
        }
        // `correct, placed wrongly` and `correct placed in the wrong spot`, with no comma.
        [Good | Bad, Place | Put, Good | Bad | Well | Badly | Not, ..] if ends_clause(3) => {
            return Option::None;
        }
        [Good, Put, In | Misplaced | Different, ..] => return Option::None,
        [word @ (Good | Bad | Well | Badly | Different | Another), Place | Put, ..] => {
            (verdict(word), 2)
        }
        [Good, Noun(_), Break, Place, ..] if ends_clause(4) => (true, 4),
        [Own, Place, word @ (Good | Bad | Not), ..] if ends_clause(3) => (verdict(word), 3),
        [In | Own, Own, Own, Place, ..] => (true, 4),
        [In | Own, Own, Place, ..] => (true, 3),
        [In | Own, Place, ..] => (true, 2),
        [Out, Of, Own | Good, Place, ..] => (false, 4),
        [Out, Of, Place, ..] => (false, 3),
        [Out, Place, ..] => (false, 2),
        [Place | Put, Not, word @ (Good | Bad | Well | Badly), ..] => (!verdict(word), 3),
        [Place | Put, word @ (Good | Bad | Well | Badly | Not), ..]
            if words.get(2) != Some(&Place) =>
        {
            (verdict(word), 2)
        }
        [Place, Different, ..] if ends_clause(2) => (false, 2),
        [Should, Belongs, ..] => (true, 2),
        [Should, ..] | [Placed, ..] => (true, 1),
        [Misplaced, ..] => (false, 1),
        [Different, ..] if ends_clause(1) && after_correct | after_placement => (false, 1),
        [Belongs, Different, ..] => (false, 2),
        [Put, ..] if !matches!(words.get(1), Some(In | Out | Should | Misplaced | Different)) => {
            (true, 1)
        }
        [In, Code, ..] => return Option::None,
        // `one in the right place and one in the wrong`.
        [In, word @ (Good | Bad), Count(1), ..] if ends_clause(3) => (verdict(word), 3),
        [In, word @ (Good | Bad), ..] if ends_clause(2) && after_placement => (verdict(word), 2),
        [word @ (Well | Badly), ..] if ends_clause(1) && after_placement => (verdict(word), 1),
        _ => return Option::None,
    })
}

/// Any other phrase at the start of `words`, and its length.
fn other(words: &[Word], after_amount: bool) -> (Option<Atom>, usize) {
    use Word::*;
    let amount = |amount: Amount, used: usize| (Some(Atom::Amount(amount)), used);
    match *words {
        [Not, A, Count(1), Count(1), ..] => amount(Amount::Exactly(0), 4),
        [A, Count(1), Count(1), ..] => amount(Amount::Exactly(1), 3),
        [Not, A, Count(1), ..] => amount(Amount::Exactly(0), 3),
        [Not | None, Count(1), Noun(_) | Of, ..]
        | [Not, Count(1) | A, Noun(_) | Good, ..]
        | [None, Count(1), Good, ..] => amount(Amount::Exactly(0), 2),
        [Not, Noun(_), ..] => amount(Amount::Exactly(0), 2),
        // `and no others are correct` only says that the hint is whole.
        [None, Another | Rest | Different, ..] | [None, Of, Another | Rest, ..] => {
            (Option::None, words.iter().position(|&word| word == Break).unwrap_or(words.len()))
        }
        [All, Another | Rest | Different, ..] => amount(Amount::Others(Option::None), 2),
        [None, ..] => amount(Amount::Exactly(0), 1),
        [A, Count(n), ..] => amount(Amount::Exactly(n), 2),
        [A, Good | Bad, Place, ..] => (Option::None, 1),
        [A, Good | Bad | Well | Badly | Noun(_) | Misplaced | Peg(..), ..] => {
            amount(Amount::Exactly(1), 1)
        }
        [Another | Rest, Count(n), ..] | [Count(n), Another | Rest, ..] => {
            amount(Amount::Others(Some(n)), 2)
        }
        [Another, Noun(true), ..] | [Rest, ..] => amount(Amount::Others(Option::None), 1),
        [Another, ..] => amount(Amount::Others(Some(1)), 1),
        [Count(n), ..] => amount(Amount::Exactly(n), 1),
        // `at all`, `in all`, `of the three`, `this one`: no amounts.
        [In, All, ..] => (Option::None, 2),
        [Of, Count(_), ..] if after_amount => (Option::None, 2),
        [Of, This, Count(_), ..] if after_amount => (Option::None, 3),
        [This, Count(1), Count(_) | None | All, ..] => (Option::None, 2),
        [Out, Of, Count(_), ..] | [In, This, Count(1), ..] => (Option::None, 3),
        [Out, Of, ..] => (Option::None, 2),
        [All | Both, Count(_), ..] => amount(Amount::All, 2),
        [All, ..] => amount(Amount::All, 1),
        [Both, ..] => amount(Amount::Both, 1),
        [In, Code, ..] | [In, Of, Code, ..] => (Some(Atom::Correct), 2),
        [Belongs, In, Different | Another | Bad, ..] | [Belongs, Misplaced, ..] => {
            (Option::None, 1)
        }
        [Good | Present | Belongs | Well, ..] => (Some(Atom::Correct), 1),
        [Bad | Absent | Out, ..] => (Some(Atom::Absent), 1),
        [Not, ..] => (Some(Atom::Opposite), 1),
        [word @ (Peg(..) | Sign(_)), ..] => (Some(Atom::Peg(word)), 1),
        [Place | Badly | Different, ..] => (Some(Atom::Stray), 1),
        _ => (Option::None, 1),
    }
}
