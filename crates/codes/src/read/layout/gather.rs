//! Turning paired entries into a layout's hints, and weighing how well its shape fits the text.

use super::{Entry, LONGEST_LEAD, Layout, REMARKS_PASSED_OVER};
use crate::read::{
    assemble::ReadHint,
    feedback::{self, Feedback, Found, Reader},
    guesses::{Guess, Script, Standing},
    remark::Note,
    text::{Run, Text},
};

/// How much a guess speaks for its shape: if it stands in prose, and if it is plain to see.
type Weights = [usize; 2];

const UNPAIRED: Weights = [0, 1];
const UNREAD: Weights = [0, 2];
const DOUBTED: Weights = [1, 3];
const READ: Weights = [2, 4];
/// Its feedback is given twice, and both agree.
const CONFIRMED: Weights = [3, 5];

impl Layout {
    /// Turns the entries into hints, secrets, strays and notes.
    pub(super) fn gather(&mut self, reader: &Reader<'_>, entries: Vec<Entry>) {
        let text = reader.text;
        let is_listed = |entry: &&Entry| {
            entry.standing() == Standing::Sure && matches!(entry.outcome, Some(Ok(_)))
        };
        let has_list = entries.iter().filter(is_listed).count() > 2;
        let (mut read, mut owners) = (Vec::new(), Vec::new());
        for entry in entries {
            let (run, is_first) = (entry.run(), read.is_empty());
            let is_doubtful = entry.standing() == Standing::Doubtful;
            match entry.outcome {
                // Before a list of hints, half-understood prose is the rules and no hint.
                Some(Ok(found))
                    if has_list && is_first && is_doubtful && !found.warnings.is_empty() =>
                {
                    self.strays.extend(entry.guesses)
                }
                Some(Ok(found)) => {
                    read.push((found.feedback, text.span(found.runs.first().unwrap_or(&run))));
                    self.accept(reader, &entry.guesses, found, is_first);
                    owners.push(entry.guesses);
                }
                Some(Err(note))
                    if is_bystander(reader, &run, is_doubtful)
                        || is_first && is_far_below(text, &run, &note) =>
                {
                    self.strays.extend(entry.guesses);
                }
                Some(Err(note)) => {
                    self.weigh(text, &entry.guesses, UNREAD);
                    let last = entry.after.last().map_or(run.end, |last| last.end);
                    self.refuse(&(run.start..text.line_end(run.end).min(last)), note);
                }
                None => {
                    // Words that only look like guesses are too common to count for anything.
                    if self.shape.is_some_and(|shape| shape.script == Script::Digits) {
                        self.weigh(text, &entry.guesses, UNPAIRED);
                    }
                    for guess in entry.guesses {
                        match guess.standing {
                            Standing::Answer => self.secrets.push(guess),
                            _ => self.strays.push(guess),
                        }
                    }
                }
            }
        }
        let settled = feedback::settle(&read, &reader.legend, reader.length, &mut self.notes);
        for (guesses, counts) in owners.into_iter().zip(settled) {
            let Some((placed, misplaced)) = counts else { continue };
            for Guess { run, symbols, is_mended, .. } in guesses {
                if is_mended {
                    let message = format!(
                        "`{}` has a letter among its digits, which was read as the digit that it looks like",
                        text.quote(&run)
                    );
                    self.notes.warnings.push(text.note(&run, message));
                }
                self.hints.push(ReadHint { span: text.span(&run), symbols, placed, misplaced });
            }
        }
    }

    /// Claims the tokens of a hint, and notes how sure its reading is.
    fn accept(&mut self, reader: &Reader<'_>, guesses: &[Guess], found: Found, is_first: bool) {
        let run = guesses[0].run.start..guesses[guesses.len() - 1].run.end;
        let is_unmarked = guesses[0].is_cut_short
            && !found.is_worded
            && !found.has_pegs
            && reader.legend.columns.is_empty();
        let weights = match () {
            _ if is_unmarked || !found.feedback.is_possible(reader.length) => UNREAD,
            _ if !found.warnings.is_empty() => DOUBTED,
            // One agreement may be chance.
            _ if found.is_glossed && !is_first => CONFIRMED,
            _ => READ,
        };
        self.weigh(reader.text, guesses, weights);
        if is_unmarked && self.shape.is_some_and(|shape| !shape.is_stated) {
            let message = format!(
                "nothing shows where this guess ends, so it was taken to have {} symbols",
                reader.length
            );
            self.notes.warnings.push(reader.text.note(&run, message));
        }
        if found.has_remark {
            self.notes.assume(REMARKS_PASSED_OVER);
        }
        let is_strained =
            found.is_implied || found.is_uneven || matches!(found.feedback, Feedback::Correct(_));
        self.strain += found.warnings.len() + usize::from(is_strained);
        self.notes.warnings.extend(found.warnings);
        for run in found.runs.into_iter().chain([run]) {
            self.is_claimed[run.clone()].fill(true);
            self.used.push(run);
        }
    }

    fn weigh(&mut self, text: &Text<'_>, guesses: &[Guess], weights: Weights) {
        // Any two figures, or any few words, could be a guess.
        let is_telling =
            self.shape.is_some_and(|shape| shape.length > 2 && shape.script != Script::Words);
        for guess in guesses {
            let heads_hint = text.opens_line(guess.run.start) && weights[0] > 0;
            let is_plain = guess.standing != Standing::Doubtful && (is_telling || heads_hint);
            let best = self.evidence.entry(guess.symbols.clone()).or_default();
            *best = weights[usize::from(is_plain)].max(*best);
        }
    }
}

/// Whether a candidate is a number in prose, which a word like `right` near it does not make a guess.
fn is_bystander(reader: &Reader<'_>, run: &Run, is_doubtful: bool) -> bool {
    let text = reader.text;
    let end = (run.end..text.tokens.len()).find(|&at| text.ends_passage(at)).unwrap_or(run.end);
    let has_feedback =
        reader.gist(run.end..end).any(|atom| atom.speaks_of_place() || atom.is_peg());
    (is_doubtful || run.start - text.line_start(run.start) > LONGEST_LEAD) && !has_feedback
}

/// Whether what could not be read stands so many lines below a code that it is not about it.
fn is_far_below(text: &Text<'_>, run: &Run, note: &Note) -> bool {
    let between =
        note.span.as_ref().and_then(|span| text.source.get(text.span(run).end..span.start));
    between.is_some_and(|between| between.matches('\n').count() > 2)
}
