//! Reading a puzzle as people paste it.
//!
//! `plain` and `token` make lines of tokens, which `slips` and `labels` tidy.
//! `legend` learns what pegs and columns mean, `guesses` finds the guesses,
//! `layout` cuts each line at them, and `classify` sorts the pieces into
//! feedback, `conditions` and chatter. `feedback` reads a hint, by `clauses`
//! over the table in `vocabulary` or else by `wordless`. `pairing` gives each
//! guess its feedback, and `assemble` makes the puzzle.
//!
//! A silent misread is the worst fault. A hint that cannot be read is an error;
//! anything else that may have mattered is a warning.

mod assemble;
mod classify;
mod clauses;
mod conditions;
mod feedback;
mod guesses;
mod labels;
mod layout;
mod legend;
mod listed;
mod options;
mod pairing;
mod phrase;
mod plain;
mod rows;
mod slips;
mod statements;
mod terse;
mod token;
mod vocabulary;
mod wordless;

use crate::Puzzle;
use const_format::formatcp;
pub use options::Options;
use std::fmt;

/// Something said about one line of the text, or about all of it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Remark {
    /// The line, from 1.
    pub line: Option<usize>,
    /// The start of that line, as it was given. It may hold control characters.
    pub quote: String,
    /// What is the matter.
    pub message: String,
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "line {line}: {}\n  {line} | {}", self.message, self.quote),
            None => f.write_str(&self.message),
        }
    }
}

/// A text that cannot be trusted to be read right.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct ReadError(Remark);

impl ReadError {
    /// Where and why.
    pub fn remark(&self) -> &Remark {
        &self.0
    }
}

/// A puzzle, and how its text was read.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The puzzle.
    pub puzzle: Puzzle,
    /// The line of each hint's guess.
    pub hint_lines: Vec<usize>,
    /// The lines that are not empty and played no part.
    pub ignored: Vec<usize>,
    /// Lines that may have mattered, but were left out or could be read two ways.
    pub warnings: Vec<Remark>,
    /// What was taken for granted where the text is silent.
    pub assumptions: Vec<String>,
    /// Whether the code's letters or colours had to be inferred from the guesses.
    pub is_alphabet_inferred: bool,
}

/// What the reader has to say, collected as it goes.
struct Notes<'a> {
    lines: Vec<&'a str>,
    is_used: Vec<bool>,
    warnings: Vec<Remark>,
    assumptions: Vec<String>,
    is_alphabet_inferred: bool,
}

impl Notes<'_> {
    /// Line 0 stands for the whole text.
    fn remark(&self, line: usize, message: String) -> Remark {
        let quote = line.checked_sub(1).map_or("", |index| self.lines[index].trim());
        let cut = quote.char_indices().nth(200).map(|(at, _)| format!("{}…", &quote[..at]));
        Remark {
            line: (line > 0).then_some(line),
            quote: cut.unwrap_or_else(|| quote.to_owned()),
            message,
        }
    }

    fn error(&self, line: usize, message: impl Into<String>) -> ReadError {
        ReadError(self.remark(line, message.into()))
    }

    /// Fails if the hints so far are too many.
    fn check_hints(&self, line: usize, count: usize) -> Result<(), ReadError> {
        const LIMIT: &str = formatcp!("a puzzle may have at most {} hints", Puzzle::MAX_HINTS);
        if count > Puzzle::MAX_HINTS { Err(self.error(line, LIMIT)) } else { Ok(()) }
    }

    fn warn(&mut self, line: usize, message: impl Into<String>) {
        if self.warnings.last().is_none_or(|last| last.line != Some(line)) {
            self.warnings.push(self.remark(line, message.into()));
        }
    }

    fn assume(&mut self, assumption: impl Into<String>) {
        self.assumptions.push(assumption.into());
    }

    fn used(&mut self, line: usize) {
        self.is_used[line - 1] = true;
    }
}

impl Reading {
    /// The most characters in a puzzle's text.
    pub const MAX_CHARS: usize = 1 << 20;

    /// Reads a puzzle in English or in the notation of a game.
    ///
    /// The terse form `GUESS:PLACED,MISPLACED`, with `?` for a count that is not
    /// told, is never ambiguous:
    ///
    /// ```
    /// use ninedots_codes::{Options, Reading};
    ///
    /// let reading = Reading::parse("682:1,0 614:0,1 206:0,? 738:0,0", &Options::default())?;
    /// assert_eq!(reading.puzzle.hints()[2].misplaced(), None);
    /// # Ok::<(), ninedots_codes::ReadError>(())
    /// ```
    pub fn parse(text: &str, options: &Options) -> Result<Self, ReadError> {
        let mut notes = Notes {
            lines: Vec::new(),
            is_used: Vec::new(),
            warnings: Vec::new(),
            assumptions: Vec::new(),
            is_alphabet_inferred: false,
        };
        if text.chars().count() > Self::MAX_CHARS {
            return Err(notes.error(
                0,
                formatcp!("a puzzle may take at most {} MiB", Reading::MAX_CHARS >> 20),
            ));
        }
        notes.lines = plain::lines(text).collect();
        notes.is_used = vec![false; notes.lines.len()];
        let plain = plain::read(&mut notes);

        let (terse, rest): (Vec<_>, Vec<_>) =
            plain.iter().partition(|(_, line)| terse::hints(line).is_some());
        let rest =
            rest.into_iter().map(|(number, line)| (*number, slips::mend(&token::tokenise(line))));
        let layout = layout::lay_out(rest.collect(), &mut notes)?;
        let (mut script, length) = layout.shape.unwrap_or((guesses::Script::Digits, 0));
        let mut paired = pairing::pair(layout.parts, layout.legend, length, &mut notes)?;
        if !terse.is_empty() {
            script = terse::add(&terse, script, &mut paired, &mut notes)?;
        }
        if paired.is_empty() && (!options.allow_empty || !notes.warnings.is_empty()) {
            let line = notes
                .warnings
                .first()
                .and_then(|warning| warning.line)
                .or(plain.first().map(|line| line.0));
            return Err(notes.error(
                line.unwrap_or(0),
                "no hint was found, such as `682: one digit is correct and well placed`",
            ));
        }
        let hint_lines = paired.iter().map(|hint| hint.line).collect();
        let puzzle = assemble::assemble(script, paired, layout.statements, options, &mut notes)?;
        notes.warnings.sort_by_key(|warning| warning.line);
        let ignored =
            plain.iter().map(|&(line, _)| line).filter(|line| !notes.is_used[line - 1]).collect();
        Ok(Self {
            puzzle,
            hint_lines,
            ignored,
            warnings: notes.warnings,
            assumptions: notes.assumptions,
            is_alphabet_inferred: notes.is_alphabet_inferred,
        })
    }
}
