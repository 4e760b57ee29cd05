//! Cutting lines into guesses, feedback and the rest.

use super::{
    Notes, ReadError,
    conditions::{self, Sense, Statement},
    feedback::is_picture,
    guesses::{self, Candidate, Script},
    labels::{strip_labels, without_number},
    legend::Legend,
    phrase::{self, Amount, Atom},
    token::{Kind, Token, sentences},
    vocabulary::{TITLES, Word},
};

/// The longest sentence that is searched for a legend or a condition.
const LONGEST: usize = 120;

pub(super) enum Part<'t> {
    Guess {
        symbols: Vec<u8>,
        /// Other words on its line make it as likely to be a number in passing.
        is_doubtful: bool,
    },
    Feedback(Vec<Token<'t>>),
}

/// The text, taken apart.
pub(super) struct Layout<'t> {
    /// What guesses are made of, and their length, if there are any.
    pub(super) shape: Option<(Script, usize)>,
    /// Guesses and feedback in reading order, each with its line.
    pub(super) parts: Vec<(usize, Part<'t>)>,
    pub(super) statements: Vec<(usize, Statement)>,
    pub(super) legend: Legend,
}

pub(super) fn lay_out<'t>(
    mut lines: Vec<(usize, Vec<Token<'t>>)>,
    notes: &mut Notes<'_>,
) -> Result<Layout<'t>, ReadError> {
    let mut layout =
        Layout { shape: None, parts: Vec::new(), statements: Vec::new(), legend: Legend::new() };
    lines.iter_mut().for_each(|(_, tokens)| strip_labels(tokens));
    layout.take_alphabet(&mut lines, notes);
    // Legends and headers come first, since they say how to read the rest.
    for (line, tokens) in &mut lines {
        let has_guess = guesses::candidates(tokens).iter().any(|guess| {
            let is_term = tokens
                .get(guess.span.end)
                .is_none_or(|next| next.kind == Kind::Word || next.is("=|,"));
            guess.len() > 2
                && (guess.span.len() > 1
                    || guess.script == Script::Digits
                    || guess.script == Script::Letters
                        && guess.span.start == 0
                        && !is_term
                        && tokens[0].text < "a")
        });
        if has_guess || tokens.len() > LONGEST {
            continue;
        }
        let kept: Vec<Token<'t>> = sentences(tokens)
            .into_iter()
            .filter(|s| !layout.legend.define(s))
            .flatten()
            .copied()
            .collect();
        let is_header = layout.legend.head(tokens);
        if is_header || kept.len() < tokens.len() {
            notes.used(*line);
            *tokens = if is_header && kept.len() == tokens.len() && !kept.iter().any(|t| t.is("."))
            {
                Vec::new()
            } else {
                kept
            };
        }
    }
    let found: Vec<Vec<Candidate>> = lines
        .iter()
        .map(|(_, tokens)| guesses::candidates(&tokens[..layout.before_columns(tokens)]))
        .collect();
    layout.shape = guesses::vote(
        lines.iter().zip(&found).map(|((_, tokens), found)| (&tokens[..], &found[..])),
    );
    let mut guesses = 0;
    for ((line, tokens), candidates) in lines.iter().zip(found) {
        layout.cut_line(*line, tokens, candidates, &mut guesses, notes)?;
    }
    Ok(layout)
}

impl<'t> Layout<'t> {
    /// Takes out a list of the symbols, which would otherwise pass for a guess.
    fn take_alphabet(&mut self, lines: &mut [(usize, Vec<Token<'t>>)], notes: &mut Notes<'_>) {
        let mut lists = Vec::new();
        for (index, (_, tokens)) in lines.iter().enumerate() {
            let mut start = 0;
            for sentence in sentences(tokens) {
                lists.extend(
                    conditions::listed_alphabet(sentence)
                        .map(|(statement, len)| (index, start..start + len, statement)),
                );
                start += sentence.len();
            }
        }
        // Where there are several, `Numbers: 682` is how each guess is labelled.
        if let (Some((index, span, statement)), true) = (lists.pop(), lists.is_empty()) {
            lines[index].1.drain(span);
            notes.used(lines[index].0);
            self.statements.push((lines[index].0, statement));
        }
    }

    /// Where a table row's counts begin, or the line's end if it is no such row.
    fn before_columns(&self, tokens: &[Token<'t>]) -> usize {
        let Some(columns) = self.legend.columns.first() else { return tokens.len() };
        let trailing = (0..tokens.len())
            .rev()
            .take_while(|&at| tokens[at].kind != Kind::Word)
            .filter(|&at| tokens[at].kind == Kind::Number);
        let cut = trailing.take_while(|&at| tokens[at].text.len() <= 2).nth(columns.len() - 1);
        cut.filter(|&cut| {
            guesses::candidates(&tokens[..cut])
                .iter()
                .any(|c| c.len() > 2 && c.script != Script::Letters || c.span.start == 0)
        })
        .unwrap_or(tokens.len())
    }

    fn cut_line(
        &mut self,
        line: usize,
        tokens: &[Token<'t>],
        candidates: Vec<Candidate>,
        count: &mut usize,
        notes: &mut Notes<'_>,
    ) -> Result<(), ReadError> {
        let (script, length) = self.shape.unwrap_or((Script::Digits, 0));
        let first = tokens.iter().position(|token| token.kind != Kind::Mark).unwrap_or(0);
        let has_feedback = sentences(tokens).iter().any(|sentence| self.has_counts(sentence));
        let is_titled = |guess: &Candidate| {
            let before = tokens[..guess.span.start].iter().rev().take(4).find(|token| {
                token.is("#") || token.kind != Kind::Mark && !token.among("is was no")
            });
            before.is_some_and(|token| {
                token.is("#") || token.among(TITLES) && !(has_feedback && token.among("of to"))
            })
        };
        let mut guesses: Vec<Candidate> = candidates
            .into_iter()
            .filter(|c| c.script == script)
            .map(|c| c.cut(length))
            .filter(|c| !is_titled(c))
            .collect();
        let words = tokens.iter().filter(|token| token.kind == Kind::Word).count()
            - guesses.first().map_or(0, |g| {
                tokens[g.span.clone()].iter().filter(|t| t.kind == Kind::Word).count()
            });
        if !guesses.iter().any(|guess| guess.len() == length)
            && let Some(odd) = guesses.first().filter(|guess| guess.span.start <= first)
        {
            let rest = &tokens[odd.span.end..];
            let is_count =
                odd.len() == 2 && (odd.span.len() > 1 || length >= 10 || script != Script::Digits);
            let is_wordy = script == Script::Letters
                && odd.span.len() == 1
                && rest.first().is_none_or(|next| next.kind == Kind::Word);
            if !is_count
                && !is_wordy
                && (self.has_counts(rest) || words == 0 && odd.len().abs_diff(length) == 1)
            {
                let lost = if script == Script::Digits && odd.len() < length {
                    "; was a leading zero lost?"
                } else {
                    ""
                };
                return Err(notes.error(
                    line,
                    format!(
                        "this guess has {} symbols, but the others have {length}{lost}",
                        odd.len()
                    ),
                ));
            }
        }
        guesses.retain(|guess| guess.len() == length);
        if script == Script::Letters && guesses.len() > 1 {
            // Among shouted words, only one with a mark or a number after it is a further guess.
            let head = guesses[0].span.start;
            guesses.retain(|guess| {
                guess.span.start == head
                    || guess.span.len() > 1
                    || tokens
                        .get(guess.span.end)
                        .is_some_and(|t| t.is(":") || t.kind == Kind::Number)
            });
        }
        let is_set_off = guesses.first().is_some_and(|g| {
            g.span.start <= first && tokens.get(g.span.end).is_some_and(|t| t.is(":-→|=)]"))
        });
        let is_doubtful = !has_feedback
            && !is_set_off
            && phrase::words(tokens, &self.legend)
                .iter()
                .filter(|(w, _)| matches!(w, Word::Unknown | Word::Hedge))
                .count()
                > usize::from(script == Script::Letters);
        if is_doubtful && words > 4 && !guesses.is_empty() {
            if script != Script::Letters {
                notes.warn(
                    line,
                    "this may hold a guess, but no feedback was found for it, so it was left out",
                );
            }
            guesses.clear();
        }
        let mut start = 0;
        for (index, guess) in guesses.iter().enumerate() {
            *count += 1;
            notes.check_hints(line, *count)?;
            let text = without_number(&tokens[start..guess.span.start], *count);
            self.add_text(
                line,
                text,
                if index == 0 { Seat::BeforeGuess } else { Seat::AfterGuess },
                notes,
            );
            self.parts.push((line, Part::Guess { symbols: guess.symbols.clone(), is_doubtful }));
            start = guess.span.end;
        }
        self.add_text(
            line,
            &tokens[start..],
            if guesses.is_empty() { Seat::Alone } else { Seat::AfterGuess },
            notes,
        );
        Ok(())
    }

    /// Whether some words count something, or there are only pegs and numbers.
    fn has_counts(&self, tokens: &[Token<'t>]) -> bool {
        let atoms = phrase::atoms(&phrase::words(tokens, &self.legend));
        let is_amount = |atom: &Atom| matches!(atom, Atom::Amount(amount) if !matches!(amount, Amount::Exactly(33..)));
        let is_wordless = tokens.iter().all(|token| token.kind != Kind::Word);
        atoms.iter().any(|atom| {
            matches!(atom, Atom::Peg(_) | Atom::Absent | Atom::Amount(Amount::Exactly(0)))
        }) || atoms.iter().any(is_amount)
            && (is_wordless || atoms.iter().any(|atom| !matches!(atom, Atom::Amount(_))))
    }

    fn add_text(&mut self, line: usize, tokens: &[Token<'t>], seat: Seat, notes: &mut Notes<'_>) {
        let length = self.shape.map_or(0, |(_, length)| length);
        // Bare counts may be parted by anything, full stops included.
        let is_wordless = tokens.iter().all(|token| token.kind != Kind::Word);
        for sentence in if is_wordless { vec![tokens] } else { sentences(tokens) } {
            let words = phrase::words(sentence, &self.legend);
            let foreign = words
                .iter()
                .filter(|(word, _)| matches!(word, Word::Unknown | Word::Hedge))
                .count();
            let sense = match () {
                _ if is_wordless
                    || foreign == 0
                        && seat != Seat::Alone
                        && !words.iter().any(|&(word, _)| word == Word::Different) =>
                {
                    Sense::Chatter
                }
                _ if sentence.len() > LONGEST => Sense::Unclear,
                _ => conditions::read(sentence, length),
            };
            let is_feedback = self.is_feedback(sentence, &words, foreign, seat);
            let atoms = phrase::atoms(&words);
            let says_place = atoms.iter().any(|atom| {
                matches!(atom, Atom::Placed | Atom::Misplaced | Atom::Peg(Word::Peg(..)))
            });
            let says_correct = words.iter().any(|(word, _)| matches!(word, Word::Good | Word::Bad));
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
                _ if self.has_counts(sentence)
                    && atoms
                        .iter()
                        .any(|atom| matches!(atom, Atom::Amount(Amount::Exactly(_))))
                    && (says_place || seat == Seat::AfterGuess)
                    || seat == Seat::AfterGuess
                        && atoms.iter().any(|atom| {
                            matches!(atom, Atom::Amount(_) | Atom::Placed | Atom::Misplaced)
                        }) =>
                {
                    notes.warn(line, "this seems to be part of a hint, but it was not understood and was left out");
                }
                _ => {}
            }
        }
    }

    fn is_feedback(
        &self,
        tokens: &[Token<'t>],
        words: &[(Word, Token<'t>)],
        foreign: usize,
        seat: Seat,
    ) -> bool {
        let atoms = phrase::atoms(words);
        let any = |wanted: fn(&Atom) -> bool| atoms.iter().any(wanted);
        let has_amount = any(|atom| matches!(atom, Atom::Amount(_)));
        if tokens.iter().all(|token| token.kind != Kind::Word) {
            let is_small = tokens.iter().all(|token| token.value().is_none_or(|value| value < 100));
            let marks = || tokens.iter().filter(|token| token.is("+-") || is_picture(token));
            return match seat {
                Seat::AfterGuess => has_amount || marks().next().is_some(),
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
        let names_pegs =
            atoms.len() > 1 && any(|atom| matches!(atom, Atom::Peg(Word::Peg(_, true))));
        let is_about_code = words.windows(2).any(|pair| {
            pair[1].0 == Word::Code && matches!(pair[0].0, Word::Good | Word::Count(_))
        });
        let says_something = any(|atom| !matches!(atom, Atom::Amount(_)))
            || any(|atom| *atom == Atom::Amount(Amount::Exactly(0)));
        let has_won = seat == Seat::AfterGuess && words.iter().any(|&(word, _)| word == Word::Won);
        let is_condition = any(|atom| *atom == Atom::Stray)
            && words.iter().any(|&(word, _)| word == Word::Different)
            && !any(|atom| *atom == Atom::Correct)
            && foreign > 0;
        match (foreign, seat) {
            _ if names_pegs && !has_amount
                || is_about_code && seat == Seat::Alone
                || is_condition =>
            {
                false
            }
            (0, Seat::BeforeGuess) => {
                says_something
                    && (has_amount
                        || any(|atom| {
                            matches!(
                                atom,
                                Atom::Peg(_) | Atom::Absent | Atom::Placed | Atom::Misplaced
                            )
                        }))
                    || has_amount && words.iter().any(|&(word, _)| matches!(word, Word::Noun(_)))
            }
            (0, _) => says_something || has_amount || has_won,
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
                    || foreign == 1
                        && atoms == [Atom::Amount(Amount::Exactly(0))]
                        && words.len() < 4
            }
        }
    }
}

/// Where some text stands on its line.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Seat {
    Alone,
    BeforeGuess,
    AfterGuess,
}

/// `++-`, but not a table's `+---+`.
fn is_sign_string(tokens: &[Token<'_>]) -> bool {
    let pluses = tokens.iter().take_while(|token| token.is("+")).count();
    pluses > 0 && tokens[pluses..].iter().all(|token| token.is("-"))
}
