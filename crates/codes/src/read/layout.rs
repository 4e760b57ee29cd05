//! Cutting lines into guesses, feedback and the rest.

use super::{
    Notes, ReadError,
    classify::Seat,
    conditions::Conditions,
    guesses::{self, Candidate, Script},
    labels::{strip_examples, strip_labels, strip_options, without_number},
    legend::Legend,
    listed::listed_alphabet,
    phrase::{self, Atom},
    rows,
    statements::Statement,
    token::{Kind, Token, sentences},
    vocabulary::TITLES,
};

/// The longest sentence that is searched for a legend or a condition.
pub(super) const LONGEST: usize = 120;

pub(super) enum Part<'t> {
    Guess {
        /// One guess, or several that share their feedback, as in `147 and 476`.
        symbols: Vec<Vec<u8>>,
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
    pub(super) conditions: Conditions,
}

pub(super) fn lay_out<'t>(
    mut lines: Vec<(usize, Vec<Token<'t>>)>,
    notes: &mut Notes<'_>,
) -> Result<Layout<'t>, ReadError> {
    let mut layout = Layout {
        shape: None,
        parts: Vec::new(),
        statements: Vec::new(),
        legend: Legend::new(),
        conditions: Conditions::default(),
    };
    strip_options(&mut lines);
    for (_, tokens) in &mut lines {
        strip_examples(tokens);
        strip_labels(tokens);
    }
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
            // A header may share its line with a condition.
            let is_other = |sentence: &&[Token<'t>]| {
                !is_header
                    || phrase::atoms(&phrase::words(sentence, &layout.legend))
                        .iter()
                        .all(|atom| matches!(atom, Atom::Amount(_) | Atom::Opposite | Atom::Stray))
            };
            *tokens = sentences(&kept).into_iter().filter(is_other).flatten().copied().collect();
        }
    }
    lines.iter_mut().for_each(|(_, tokens)| rows::tidy(tokens, &layout.legend));
    let found: Vec<Vec<Candidate>> = lines
        .iter()
        .map(|(_, tokens)| {
            guesses::candidates(&tokens[..rows::before_counts(tokens, &layout.legend)])
        })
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
                    listed_alphabet(sentence)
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

    /// The candidates on a line that are guesses, and whether they may be numbers in passing.
    fn pick_guesses(
        &self,
        line: usize,
        tokens: &[Token<'t>],
        candidates: Vec<Candidate>,
        notes: &mut Notes<'_>,
    ) -> Result<(Vec<Candidate>, bool), ReadError> {
        let (script, length) = self.shape.unwrap_or((Script::Digits, 0));
        let first = tokens.iter().position(|token| token.kind != Kind::Mark).unwrap_or(0);
        let has_feedback = sentences(tokens).iter().any(|sentence| self.has_counts(sentence));
        let mut guesses: Vec<Candidate> = candidates
            .into_iter()
            .filter(|c| c.script == script)
            .map(|c| c.cut(length))
            .filter(|c| !is_titled(&tokens[..c.span.start], has_feedback))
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
        let foreign = |tokens: &[Token<'t>]| phrase::foreign(&phrase::words(tokens, &self.legend));
        let is_doubtful = guesses.first().is_some_and(|guess| match has_feedback {
            true => foreign(&tokens[..guess.span.start]) > 1,
            false => !is_set_off && foreign(tokens) > usize::from(script == Script::Letters),
        });
        if is_doubtful && !has_feedback && words > 4 {
            if script != Script::Letters {
                notes.warn(
                    line,
                    "this may hold a guess, but no feedback was found for it, so it was left out",
                );
            }
            guesses.clear();
        }
        Ok((guesses, is_doubtful))
    }

    /// Cuts a line at its guesses, which add to `count`.
    fn cut_line(
        &mut self,
        line: usize,
        tokens: &[Token<'t>],
        candidates: Vec<Candidate>,
        count: &mut usize,
        notes: &mut Notes<'_>,
    ) -> Result<(), ReadError> {
        let (guesses, is_doubtful) = self.pick_guesses(line, tokens, candidates, notes)?;
        // A list shares its feedback, unless there is some on either side.
        let is_shared = is_list(tokens, &guesses)
            && !(self.has_counts(&tokens[..guesses[0].span.start])
                && self.has_counts(&tokens[guesses[guesses.len() - 1].span.end..]));
        let mut start = 0;
        for (index, guess) in guesses.iter().enumerate() {
            *count += 1;
            notes.check_hints(line, *count)?;
            if let Some((_, Part::Guess { symbols, .. })) =
                self.parts.last_mut().filter(|_| is_shared && index > 0)
            {
                symbols.push(guess.symbols.clone());
                // In `each has one`, the first word counts guesses.
                start = guess.span.end
                    + usize::from(
                        tokens.get(guess.span.end).is_some_and(|t| t.among("each both all")),
                    );
                continue;
            }
            let text =
                without_number(&tokens[start.min(guess.span.start)..guess.span.start], *count);
            self.add_text(
                line,
                text,
                if index == 0 { Seat::BeforeGuess } else { Seat::AfterGuess },
                notes,
            );
            self.parts
                .push((line, Part::Guess { symbols: vec![guess.symbols.clone()], is_doubtful }));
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
}

/// Whether a number after these tokens is a title's, or the end of a range.
fn is_titled(before: &[Token<'_>], has_feedback: bool) -> bool {
    let is_content = |t: &&Token<'_>| t.is("#") || t.kind != Kind::Mark && !t.among("is was no");
    let is_title =
        |t: &Token<'_>| t.is("#") || t.among(TITLES) && !(has_feedback && t.among("of to"));
    matches!(before, [.., between, _, and] if between.among("between") && and.among("and"))
        || before.iter().rev().take(4).find(is_content).is_some_and(is_title)
}

/// Whether the guesses make one list, such as `147, 250 and 476`.
fn is_list(tokens: &[Token<'_>], guesses: &[Candidate]) -> bool {
    let is_joined = |(at, pair): (usize, &[Candidate])| match tokens
        .get(pair[0].span.end..pair[1].span.start)
    {
        Some([joint]) => {
            joint.is("&") || joint.among("and") || joint.is(",") && at + 2 < guesses.len()
        }
        _ => false,
    };
    guesses.len() > 1 && guesses.windows(2).enumerate().all(is_joined)
}
