//! One attempt at reading a text, in one language.

use super::{
    Language, Options, Reading,
    assemble::{Assembled, ReadHint, assemble},
    conditions::stated_length,
    guesses::{self, Row, Script, Standing, Symbol},
    layout::{self, Layout},
    lex::{Lexer, Token},
    remark::{Lines, Note, Notes},
    terse,
    text::{Run, Text},
};
use crate::{Puzzle, prose::list, solve::Fuel};
use rustc_hash::{FxHashMap, FxHashSet};
use std::{cell::RefCell, cmp::Reverse};

/// A text in which fewer words than this are known, out of a hundred, is in another language.
const KNOWN_PERCENT: usize = 35;

/// The most candidates for a guess. Each of the most hints may bring a few that are none.
const MOST_ROWS: usize = 8 * Puzzle::MAX_HINTS;

/// A text, as far as it can be taken apart without knowing its language.
pub(super) struct Input<'t> {
    source: &'t str,
    /// The tokens of all but the terse lines.
    pub(super) tokens: Vec<Token<'t>>,
    terse: Vec<ReadHint>,
}

pub(super) struct Attempt {
    pub(super) reading: Option<Reading>,
    pub(super) errors: Vec<Note>,
    /// The words of the text, and how many of them the language knows.
    words: usize,
    known: usize,
}

impl Attempt {
    /// Whether there is no cause to try another language: it knows a quarter of the words and has
    /// nothing to remark on, or it knows three quarters and found a puzzle.
    pub(super) fn is_convincing(&self) -> bool {
        let is_quiet = self.errors.is_empty()
            && self.reading.as_ref().is_some_and(|reading| reading.warnings.is_empty());
        is_quiet && 4 * self.known >= self.words
            || self.reading.is_some() && 4 * self.known >= 3 * self.words
    }

    fn hints(&self) -> usize {
        self.reading.as_ref().map_or(0, |reading| reading.puzzle.hints.len())
    }

    /// The one of two attempts to keep, where `self` is in the likelier language.
    pub(super) fn or(self, mut other: Self, lines: &Lines<'_>) -> Self {
        if other.is_better_than(&self) {
            return other;
        }
        // Hints may be quoted in English, with prose in another language around them.
        let reads_hints =
            !self.errors.is_empty() && other.errors.is_empty() && other.hints() > self.hints() + 1;
        let is_english = |reading: &&mut Reading| reading.language == Language::ENGLISH;
        let Some(reading) = other.reading.as_mut().filter(is_english).filter(|_| reads_hints)
        else {
            return self;
        };
        if let Some(&(start, line)) = reading.ignored.first().map(|&line| &lines.0[line - 1]) {
            let message =
                "the hints are in English, and conditions in other languages were left out";
            reading.warnings.insert(0, lines.remark(Note::at(start..start + line.len(), message)));
        }
        other
    }

    /// Whether it understood more than a likelier language did. One that knows somewhat fewer of
    /// the words must read more, since it may only have passed over what the other warned of.
    fn is_better_than(&self, other: &Self) -> bool {
        let size = |Reading { puzzle, .. }: &Reading| puzzle.hints.len() + puzzle.conditions.len();
        let read = |attempt: &Self| attempt.reading.as_ref().map_or(0, size);
        let is_comparable = 3 * self.known >= 2 * other.known;
        is_comparable && (read(self), self.known) > (read(other), other.known)
            || 3 * other.known < 2 * self.known
    }
}

impl<'t> Input<'t> {
    /// Lexes a text, unless it has more tokens than `most`.
    pub(super) fn lex(source: &'t str, lines: &Lines<'t>, most: usize) -> Option<Self> {
        let (mut lexer, mut terse) = (Lexer::new(source), Vec::new());
        let mut repeats: FxHashMap<&str, usize> = FxHashMap::default();
        for (number, &(offset, line)) in (1..).zip(&lines.0) {
            // A line that has stood more often than a puzzle has hints can add nothing more.
            if *repeats.entry(line).and_modify(|count| *count += 1).or_default() > Puzzle::MAX_HINTS
                && !line.is_empty()
            {
                continue;
            }
            match terse::hints(line, offset) {
                // One hint too many is enough to refuse the text.
                Some(hints) => terse.extend(
                    hints.into_iter().take((Puzzle::MAX_HINTS + 1).saturating_sub(terse.len())),
                ),
                None => lexer.add_line(number, offset, line),
            }
            (lexer.len() <= most).then_some(())?;
        }
        Some(Self { source, tokens: layout::transpose(lexer.finish()), terse })
    }

    /// Reads the text, unless the fuel runs out.
    pub(super) fn read(
        &self,
        language: Language,
        options: &Options,
        lines: &Lines<'_>,
        fuel: &RefCell<Fuel>,
    ) -> Option<Attempt> {
        // A text that is all in the terse form needs no grammar of any language.
        let grammar = if self.tokens.is_empty() { Language::COMMON } else { language }.grammar();
        let text = Text::parse(self.source, grammar.respace(&self.tokens), grammar, fuel)?;
        let rows = Some(guesses::rows(&text)).filter(|rows| rows.len() <= MOST_ROWS)?;
        let mut layout = best_layout(&text, &rows, options)?;
        layout.hints.extend(self.terse.iter().cloned());
        layout.hints.sort_by_key(|hint| hint.span.start);
        let assembled = assemble(&text, &rows, &mut layout, options);
        text.burn(0).then_some(())?;

        let Notes { mut errors, warnings, assumptions } = layout.notes;
        let assembled = assembled.map_err(|error| {
            // What is wrong with a line says more than that no hint was found.
            if errors.is_empty() || !layout.hints.is_empty() {
                errors = vec![error];
            }
        });
        let example = language.setting("example").last().unwrap_or_default();
        for error in
            errors.iter_mut().filter(|error| error.span.is_some() && error.suggestion.is_none())
        {
            error.suggestion = Some(format!("682: {example}"));
        }
        let words = || (0..text.tokens.len()).filter(|&at| text.is_word(at));
        let known = words().filter(|&at| text.is_known(at)).count();
        let words = words().count();
        let first =
            errors.iter_mut().min_by_key(|error| error.span.as_ref().map(|span| span.start));
        if let Some(first) = first.filter(|_| words > 3 && 100 * known < KNOWN_PERCENT * words) {
            blame_language(first);
        }
        let reading =
            assembled.ok().map(|Assembled { puzzle, hint_spans, is_alphabet_inferred }| {
                let mut warnings = lines.remarks(warnings);
                warnings.dedup_by_key(|warning| warning.line);
                Reading {
                    hint_lines: hint_spans.iter().map(|span| lines.number(span.start)).collect(),
                    ignored: self.ignored_lines(&text, &layout.used, lines),
                    puzzle,
                    hint_spans,
                    warnings,
                    assumptions,
                    is_alphabet_inferred,
                    language,
                }
            });
        Some(Attempt { reading, errors, words, known })
    }

    /// The lines that are not empty, and hold neither a terse hint nor a token that was used.
    fn ignored_lines(&self, text: &Text<'_>, used: &[Run], lines: &Lines<'_>) -> Vec<usize> {
        let used = used.iter().flat_map(|run| &text.tokens[run.clone()]).map(|token| token.line);
        let terse = self.terse.iter().map(|hint| lines.number(hint.span.start));
        let used: FxHashSet<usize> = used.chain(terse).collect();
        let is_ignored =
            |line: &usize| !lines.0[line - 1].1.trim().is_empty() && !used.contains(line);
        (1..=lines.0.len()).filter(is_ignored).collect()
    }
}

/// Makes an error say that the language is unknown. It names the terse form, so it needs no suggestion.
fn blame_language(error: &mut Note) {
    error.message = format!(
        "this text does not seem to be in a language that can be read ({}); write each hint as \
         GUESS:PLACED,MISPLACED, as in 682:1,0",
        list(Language::ALL, "or")
    );
    error.suggestion = None;
}

/// The layout that explains the most hints. `None` if the fuel runs out.
fn best_layout(text: &Text<'_>, rows: &[Row], options: &Options) -> Option<Layout> {
    let stated = options.length.or_else(|| stated_length(text, &mut Notes::default()));
    let rank = |layout: &Layout| {
        let shape = layout.shape?;
        let waiting = layout.strays.iter().filter(|stray| stray.standing == Standing::Sure).count();
        let failed = layout.notes.errors.len();
        // With no hint read, a shape is still kept if its guesses are plain to see, so that the
        // error can name them.
        let is_plain = shape.script == Script::Digits && shape.length > 2 && waiting + failed > 0;
        let is_told = stated == Some(shape.length);
        let is_won = layout.hints.iter().all(|hint| hint.placed == shape.length);
        let is_weak = (layout.hints.len() < 2 || is_won)
            && !is_told
            && (shape.length < 3 || shape.script >= Script::Letters)
            && layout.hints.iter().all(|hint| {
                hint.misplaced.is_none()
                    || hint.placed == shape.length
                    || shape.script == Script::Words && layout.strain > 0
            })
            && (is_won || !layout.used.iter().any(|run| run.start == 0));
        // A wider script takes in the narrower one's guesses, and must read one of its own too.
        let is_needed = |hint: &ReadHint| match shape.script {
            Script::Mixed => {
                hint.symbols.iter().any(|symbol| matches!(symbol, Symbol::Plain(b'A'..)))
            }
            _ => true,
        };
        (layout.hints.iter().any(is_needed) && !is_weak || is_plain).then_some((
            layout.evidence.values().sum::<usize>()
                / if shape.script > Script::Colours && layout.hints.len() < 2 { 3 } else { 1 }
                + usize::from(is_told),
            is_told,
            Reverse(if layout.hints.is_empty() { 0 } else { failed + layout.strain }),
            Reverse((shape.script, shape.is_numbered)),
            waiting + failed,
            shape.length,
        ))
    };
    let mut best: Option<(_, Layout)> = None;
    for shape in guesses::shapes(text, rows, stated) {
        // No shape can do better than one under which every candidate's line is a hint.
        let is_settled = |(_, best): &(_, Layout)| best.explains_all(rows);
        if best.as_ref().is_some_and(is_settled) {
            break;
        }
        let layout = Layout::new(text, rows, shape);
        text.burn(0).then_some(())?;
        if let Some(own) =
            rank(&layout).filter(|own| best.as_ref().is_none_or(|(other, _)| own > other))
        {
            best = Some((own, layout));
        }
    }
    Some(best.map_or_else(|| Layout::without_guesses(text), |(_, layout)| layout))
}
