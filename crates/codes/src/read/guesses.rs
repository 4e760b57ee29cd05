//! Telling guesses from the other numbers and words on their lines.
//!
//! Everything that could be a guess is a candidate. The candidates then vote on
//! one kind and one length for the whole puzzle.

use super::{
    token::{Gap, Kind, Token},
    vocabulary::{self, COLOURS, LABELS, Word},
};
use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
    ops::Range,
};

/// What guesses are made of. In a tie the earlier kind wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Script {
    Digits,
    Colours,
    Letters,
    /// Digits and letters together, run together at the start of a line.
    Mixed,
}

#[derive(Clone, Debug)]
pub(super) struct Candidate {
    pub(super) script: Script,
    /// ASCII digits and capitals, or places in [`COLOURS`].
    pub(super) symbols: Vec<u8>,
    pub(super) span: Range<usize>,
    is_spaced: bool,
    /// Where it ends if its last digit is really the feedback's first count.
    short_end: Option<usize>,
}

impl Candidate {
    /// The length that it most likely has.
    pub(super) fn len(&self) -> usize {
        self.symbols.len() - usize::from(self.short_end.is_some())
    }

    /// The candidate as a guess of this length, or else at its likeliest.
    pub(super) fn cut(mut self, length: usize) -> Self {
        if let Some(end) = self.short_end.take().filter(|_| self.symbols.len() != length) {
            self.symbols.pop();
            self.span.end = end;
        }
        self
    }

    /// Whether it could as well be a string of pegs.
    fn is_pegs(&self) -> bool {
        let within = |set: &[u8]| self.symbols.iter().all(|symbol| set.contains(symbol));
        match self.script {
            Script::Colours => within(&[6, 7]) || within(&[0, 6]),
            Script::Letters => [b"BW", b"RW", b"BC", b"XO"].iter().any(|set| within(*set)),
            _ => false,
        }
    }
}

/// The one symbol that a token is, if it is one.
pub(super) fn unit(token: &Token<'_>) -> Option<(Script, u8)> {
    match (token.kind, token.text.as_bytes()) {
        (Kind::Number, &[digit]) => Some((Script::Digits, digit)),
        (Kind::Word, &[letter]) => Some((Script::Letters, letter.to_ascii_uppercase())),
        (Kind::Number, _) | (Kind::Mark, [_]) => None,
        _ => COLOURS
            .iter()
            .position(|(names, emoji, _)| token.among(names) || token.is(emoji))
            .map(|at| (Script::Colours, at as u8)),
    }
}

/// Runs of single symbols with the same punctuation between each and the next.
pub(super) fn runs(tokens: &[Token<'_>]) -> Vec<Candidate> {
    let units: Vec<(usize, Script, u8)> = tokens
        .iter()
        .enumerate()
        .filter_map(|(at, t)| unit(t).map(|(script, symbol)| (at, script, symbol)))
        .collect();
    let joint = |pair: &[(usize, Script, u8)]| {
        let (between, next) = (&tokens[pair[0].0 + 1..pair[1].0], tokens[pair[1].0]);
        let is_light =
            between.len() <= 6 && between.iter().all(|token| token.is(",-.|/_'\"[](){}$*&"));
        let same_case =
            pair[0].1 != Script::Letters || (tokens[pair[0].0].text < "a") == (next.text < "a");
        // Colour names differ in length, so columns of them have gaps of every width.
        let gap = if between.is_empty() && next.text.len() == 1 || next.kind == Kind::Mark {
            next.gap
        } else {
            Gap::Space
        };
        (pair[0].1 == pair[1].1 && is_light && same_case).then(|| {
            (
                between.iter().map(|t| t.text).collect::<String>(),
                gap,
                between.first().map(|first| first.gap),
            )
        })
    };
    let joints: Vec<_> = units.windows(2).map(joint).collect();
    let (mut spans, mut first): (Vec<Range<usize>>, usize) = (Vec::new(), 0);
    for alike in joints.chunk_by(|a, b| a == b) {
        let mut span = first..first + alike.len() + 1;
        first += alike.len();
        if alike[0].is_some() {
            // A symbol between two runs goes to the longer.
            match spans.last_mut().filter(|before| before.end > span.start) {
                Some(before) if before.len() < span.len() => before.end -= 1,
                Some(_) => span.start += 1,
                None => {}
            }
            spans.push(span);
        }
    }
    let candidate = |units: &[(usize, Script, u8)]| {
        let (end, script) = (units[units.len() - 1].0 + 1, units[0].1);
        let counts = tokens
            .get(end)
            .filter(|next| {
                script == Script::Digits
                    && next.kind == Kind::Word
                    && next.gap != Gap::Wide
                    && !next.among(
                        "fermi pico bagels bagel has have had contains gets got shares holds",
                    )
                    && !tokens[end - 2].is("-")
            })
            .is_some_and(|next| {
                use Word::*;
                next.text.len() == 1 && !next.among("a")
                    || next.gap == Gap::None
                    || matches!(
                        vocabulary::look_up(next.text),
                        Noun(_)
                            | Good
                            | Bad
                            | Well
                            | Badly
                            | Put
                            | Placed
                            | Misplaced
                            | Peg(..)
                            | Of
                            | In
                            | Is
                    )
            });
        let short_end = counts.then(|| units[units.len() - 2].0 + 1);
        Candidate {
            script,
            symbols: units.iter().map(|unit| unit.2).collect(),
            span: units[0].0..end,
            is_spaced: true,
            short_end,
        }
    };
    spans.into_iter().filter(|span| span.len() > 1).map(|span| candidate(&units[span])).collect()
}

/// Everything on a line that could be a guess, in order.
pub(super) fn candidates(tokens: &[Token<'_>]) -> Vec<Candidate> {
    let first = tokens.iter().position(|token| token.kind != Kind::Mark).unwrap_or(0);
    let mut found = runs(tokens);
    let glued = |script: Script, span: Range<usize>| {
        let symbols = tokens[span.clone()]
            .iter()
            .flat_map(|token| token.text.bytes())
            .map(|b| b.to_ascii_uppercase())
            .collect();
        Candidate { script, symbols, span, is_spaced: false, short_end: None }
    };
    for (at, token) in
        tokens.iter().enumerate().filter(|(_, token)| token.text.len() > 1 && token.text.is_ascii())
    {
        let next = tokens.get(at + 1);
        let heads_line =
            at == first && next.is_none_or(|next| next.kind != Kind::Word || next.gap == Gap::Wide);
        let (is_upper, is_lower) =
            (!token.text.contains(char::is_lowercase), !token.text.contains(char::is_uppercase));
        let is_known = || {
            vocabulary::exact(&token.text.to_lowercase()).is_some()
                || token.among(LABELS)
                || unit(token).is_some()
        };
        if token.kind == Kind::Number && !next.is_some_and(|next| next.is("%")) {
            found.push(glued(Script::Digits, at..at + 1));
        } else if token.kind == Kind::Word
            && (is_upper || is_lower && (heads_line || at == first || next.is_none()))
        {
            let is_labelled = heads_line
                && next.is_some_and(|next| next.is(":"))
                && !token.among(LABELS)
                && !token.among("hints clues code key");
            found.extend((is_labelled || !is_known()).then(|| glued(Script::Letters, at..at + 1)));
        }
    }
    found.sort_by_key(|candidate| candidate.span.start);
    // What directly follows a guess in another form is its feedback.
    let mut kept: Vec<Candidate> = Vec::new();
    for candidate in found {
        let before = kept.last().filter(|before| {
            before.len() > 2
                && tokens[before.span.end..candidate.span.start.max(before.span.end)]
                    .iter()
                    .all(|t| t.kind == Kind::Mark)
        });
        let is_feedback = before.is_some_and(|before| {
            candidate.is_pegs()
                || candidate.is_spaced
                    && !before.is_spaced
                    && candidate.script == Script::Digits
                    && before.script == Script::Digits
        });
        let stands_alone = || {
            kept.is_empty() && tokens[candidate.span.end..].iter().all(|token| token.is(".,;)]|"))
        };
        if !(is_feedback || candidate.is_pegs() && stands_alone()) {
            kept.push(candidate);
        }
    }
    let run_on = tokens
        .iter()
        .skip(first + 1)
        .take_while(|token| token.gap == Gap::None && token.kind != Kind::Mark);
    let span = first..first + 1 + run_on.count();
    if span.end < tokens.len()
        && tokens[span.clone()]
            .iter()
            .all(|t| t.text.is_ascii() && !t.text.contains(char::is_lowercase))
    {
        kept.push(glued(Script::Mixed, span));
    }
    kept
}

/// The kind and length that most candidates have.
pub(super) fn vote<'a>(
    lines: impl Iterator<Item = (&'a [Token<'a>], &'a [Candidate])>,
) -> Option<(Script, usize)> {
    let mut votes: BTreeMap<(Script, usize), (usize, usize)> = BTreeMap::new();
    let (mut words, mut mixed) = (BTreeSet::new(), BTreeSet::new());
    for (order, (tokens, candidates)) in lines.enumerate() {
        let content = |token: &Token<'_>| token.kind != Kind::Mark;
        let (first, last) = (
            tokens.iter().position(content).unwrap_or(0),
            tokens.iter().rposition(content).unwrap_or(0),
        );
        for candidate in candidates.iter().filter(|candidate| candidate.len() > 1) {
            let weight = match (candidate.script, candidate.len()) {
                // As in `1A2B: 6821`, where the guess comes after it.
                (Script::Mixed, _)
                    if candidates.iter().any(|other| {
                        other.span.start >= candidate.span.end
                            && other.script == Script::Digits
                            && other.len() > 2
                    }) =>
                {
                    0
                }
                // Two symbols are more often a pair of counts, a list number or a short word.
                (_, 2) if candidate.span.start > first => 0,
                (_, 2) if candidate.is_spaced => 1,
                (_, 2) => 3,
                (Script::Letters, _)
                    if candidate.span.start > first
                        && candidate.span.end <= last
                        && !candidate.is_spaced =>
                {
                    if tokens[candidate.span.end].kind == Kind::Word { 0 } else { 4 }
                }
                _ if candidate.span.start <= first => 8,
                (Script::Letters, _)
                    if !candidate.is_spaced && tokens[candidate.span.start].text >= "a" =>
                {
                    1
                }
                (Script::Letters, _) if !candidate.is_spaced => 4,
                _ => 7,
            };
            let is_word = candidate.script != Script::Digits
                && !candidate.is_spaced
                && candidate.symbols.iter().all(u8::is_ascii_alphabetic);
            let weight = if is_word && tokens[candidate.span.start].text >= "a" {
                weight / 2
            } else {
                weight
            };
            if !is_word
                && !candidate.symbols.iter().all(u8::is_ascii_digit)
                && candidate.script == Script::Mixed
            {
                mixed.insert(candidate.len());
            }
            // A word that every line repeats, such as a log's `INFO`, is no more likely for that.
            let weight = if is_word && !words.insert((candidate.script, &candidate.symbols)) {
                0
            } else {
                weight
            };
            votes.entry((candidate.script, candidate.len())).or_insert((0, order)).0 += weight;
        }
    }
    // A shouted title and a number of the same length are no mixed code.
    votes.retain(|&(script, length), _| script != Script::Mixed || mixed.contains(&length));
    let best = votes
        .into_iter()
        .max_by_key(|&((script, _), (weight, order))| (weight, Reverse(script), Reverse(order)));
    best.filter(|(_, (weight, _))| *weight > 0).map(|(shape, _)| shape)
}
