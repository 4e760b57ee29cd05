//! Reading what the prose around the hints says of the code.
//!
//! A condition must fill a clause, so that `the tens digit is odd` is never taken for `digit is
//! odd`. A *fact*, such as `4-digit` or `with no repeats`, may stand anywhere. What is left of a
//! sentence is chatter, unless it speaks of the code's digits: then it gets a warning.

mod cut;
mod leftover;
mod length;
mod meaning;
mod terse;
mod values;

pub(super) use length::stated_length;
pub(super) use meaning::Statement;

use super::{
    layout::Layout,
    remark::Note,
    text::{Run, Text},
};
use crate::model::{Expr, Formula};
use cut::Phrase;
use leftover::{Context, Leftover};
use meaning::Scope;
use std::ops::Range;

const NOT_UNDERSTOOD: &str =
    "this may be a condition on the code, but it was not understood, so it was left out";
const TAKEN_AS_DISTINCT: &str =
    "this was not fully understood, and was taken to say that all symbols differ";

/// The statements of the text that the layout has not claimed, each with its span.
pub(super) fn read(
    text: &Text<'_>,
    layout: &mut Layout,
    length: Option<usize>,
) -> Vec<(Range<usize>, Statement)> {
    let (mut scope, is_hintless) = (Scope { length, topic: Expr::Code }, layout.hints.is_empty());
    let (mut statements, mut doubts, mut conditions) = (Vec::new(), Vec::new(), 0);
    let mut is_taken = vec![false; text.tokens.len()];
    layout.secrets.iter().for_each(|secret| is_taken[secret.run.clone()].fill(true));
    for sentence in
        text.split(0..text.tokens.len(), |at| layout.is_claimed[at] || text.ends_passage(at))
    {
        let mut phrases = cut::cut(text, &scope, &sentence);
        if !text.burn(sentence.len() * (400 + 10 * phrases.len()) + layout.legends.len()) {
            break;
        }
        phrases.iter().for_each(|phrase| is_taken[phrase.run.clone()].fill(true));
        let context = Context {
            is_legend: layout.legends.iter().any(|legend| legend.contains(&sentence.start)),
            is_item: is_item(text, layout, &sentence),
            is_hintless,
            follows_condition: conditions > 0,
        };
        let leftover = Leftover::new(text, sentence.clone(), &is_taken, &context);
        if phrases.extract_if(.., |phrase| leftover.undoes(phrase)).count() > 0 {
            doubts.push(not_understood(text, &sentence));
        } else if let Some(run) = leftover.suspect(&phrases, &context) {
            if !is_hintless && leftover.suggests_distinct() {
                layout.notes.warnings.push(text.note(&run, TAKEN_AS_DISTINCT));
                statements.push((text.span(&run), Statement::Holds(Formula::Distinct)));
            } else {
                doubts.push(not_understood(text, &run));
            }
        }
        scope.topic = phrases.last().map_or(scope.topic, |last| topic_after(text, last));
        phrases.sort_by_key(Phrase::is_specific);
        for phrase in phrases {
            let span = text.span(&phrase.run);
            layout.notes.warnings.extend(warning(&phrase).map(|why| text.note(&phrase.run, why)));
            conditions += phrase.formulas().count();
            layout.is_claimed[phrase.run.clone()].fill(true);
            layout.used.push(phrase.run);
            statements
                .extend(phrase.statements.into_iter().map(|statement| (span.clone(), statement)));
        }
    }
    // With no hints, and most of the conditions unread, no answer would be worth giving.
    let is_lost = is_hintless && doubts.len() >= conditions;
    if is_lost { &mut layout.notes.errors } else { &mut layout.notes.warnings }.extend(doubts);
    statements
}

fn not_understood(text: &Text<'_>, run: &Run) -> Note {
    text.note(run, NOT_UNDERSTOOD).suggesting("d1 + d3 = 10")
}

fn warning(phrase: &Phrase) -> Option<&'static str> {
    match phrase {
        Phrase { has_rival: true, .. } => {
            Some("this condition can be read in more than one way; check the reading")
        }
        Phrase { is_in_line: false, .. } => {
            Some("this was read as a condition, but the words around it were not understood")
        }
        _ => None,
    }
}

/// Whether only a bullet or a number stands before a sentence on its line.
fn is_item(text: &Text<'_>, layout: &Layout, sentence: &Run) -> bool {
    let lead = text.line_start(sentence.start)..sentence.start;
    (1..8).contains(&lead.len()) && lead.into_iter().all(|at| layout.is_claimed[at])
}

/// What `it` stands for after a phrase: the digit that the phrase was about while its line goes
/// on, and otherwise the code.
fn topic_after(text: &Text<'_>, phrase: &Phrase) -> Expr {
    let ends_line = text.line_end(phrase.run.end) <= phrase.run.end + 1;
    match phrase.formulas().last() {
        Some(
            Formula::Is(digit @ Expr::Digit(_), _) | Formula::Compare(digit @ Expr::Digit(_), ..),
        ) if !ends_line => digit.clone(),
        _ => Expr::Code,
    }
}
