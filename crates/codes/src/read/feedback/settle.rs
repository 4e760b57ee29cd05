//! Settling what each hint leaves open by what the others show of the game.
//!
//! Only what the hints say and what counts are possible decide. Whether a reading leaves the
//! puzzle solvable never does.

use super::{Feedback, Legend};
use crate::read::remark::{Note, Notes};
use std::ops::Range;

/// The placed and misplaced counts of a hint. The second may be untold.
pub(crate) type Settled = (usize, Option<usize>);

/// The counts of each feedback, which comes with its span, or `None` where an error is noted.
pub(crate) fn settle(
    read: &[(Feedback, Range<usize>)],
    legend: &Legend,
    length: usize,
    notes: &mut Notes,
) -> Vec<Option<Settled>> {
    use Feedback::*;
    let find = |wanted: &dyn Fn(Feedback) -> bool| {
        read.iter().find(|&&(feedback, _)| wanted(feedback)).map(|(_, span)| span.clone())
    };
    let any = |wanted: &dyn Fn(Feedback) -> bool| find(wanted).is_some();
    // A win is put the same way in every game, and so shows nothing of this one.
    let tells_misplaced = any(&|f| {
        matches!(f, Both(_, 1..) | Pair(..) | Mixed { .. })
            || matches!(f, Both(placed @ 1.., _) if placed < length)
    });
    let counts_only = !tells_misplaced && any(&|f| matches!(f, Correct(_) | InPlace(1..)));
    // `1 correct, 2 misplaced` cannot be a total and its part, so no line of this game is.
    let must_add = legend.counts_placed
        || any(&|f| matches!(f, Mixed { correct, misplaced, .. } if misplaced > correct));
    let adds = must_add || any(&|f| matches!(f, Mixed { reads_as_total: false, .. }));
    // Likewise `3 2` of four positions cannot be placed and misplaced, nor can `3 1`.
    let is_impossible = |f| matches!(f, Pair(a, b) if a + b > length || (a + 1, b) == (length, 1));
    let has_rising_pair = any(&|f| matches!(f, Pair(a, b) if a < b));
    let pairs_are_totals =
        any(&is_impossible) && !has_rising_pair && read.len() > 1 && !legend.may_be_swapped;
    if counts_only && !legend.counts_placed && any(&|f| matches!(f, Correct(_))) {
        notes.assume("no hint speaks of place, so each count is read as well placed symbols only");
    }
    if let Some(span) = find(&|f| pairs_are_totals && is_impossible(f)) {
        let message = "these cannot be placed and misplaced, so each pair of numbers was taken \
                       for the correct symbols and the well placed ones among them";
        notes.warnings.push(Note::at(span, message));
    } else if let Some(span) = find(&|f| legend.may_be_swapped && matches!(f, Pair(..))) {
        let message = "the rules speak of misplaced symbols first, \
                       so the two numbers of each hint were read in that order";
        notes.warnings.push(Note::at(span, message));
    } else if let Some(span) = find(&|f| matches!(f, Pair(1.., _)))
        && (legend.has_unread_header || !has_rising_pair)
    {
        let reading = "the two numbers of each hint are read as placed, then misplaced";
        let message = format!("the rules or the header were not fully understood; {reading}");
        match legend.speaks_of_counts || legend.has_unread_header {
            true => notes.warnings.push(Note::at(span, message)),
            false => notes.assume(reading),
        }
    }
    let mut settled: Vec<Option<Settled>> = Vec::new();
    for (feedback, span) in read {
        let mut refuse = |message: &str| {
            notes.errors.push(Note::at(span.clone(), message));
            None
        };
        settled.push(match *feedback {
            Pair(total, placed) if pairs_are_totals => Some((placed, Some(total - placed))),
            Pair(misplaced, placed) if legend.may_be_swapped => Some((placed, Some(misplaced))),
            Both(placed, misplaced) | Pair(placed, misplaced) => Some((placed, Some(misplaced))),
            Nothing => Some((0, (!counts_only).then_some(0))),
            Untold(placed) | InPlace(placed @ 0) => Some((placed, None)),
            InPlace(placed) => Some((placed, tells_misplaced.then_some(0))),
            Correct(placed) if counts_only => Some((placed, None)),
            Correct(placed) if adds || placed == length => Some((placed, Some(0))),
            Correct(_) => {
                refuse("this hint does not say whether the correct symbols are well placed")
            }
            Ditto => settled
                .last()
                .copied()
                .unwrap_or_else(|| refuse("there is no hint before this one to repeat")),
            Mixed { correct, misplaced, reads_as_total, is_sure } => {
                let is_total = reads_as_total && !must_add;
                let placed = correct - if is_total { misplaced } else { 0 };
                // Nothing settles it, or its own words and the other hints disagree.
                if must_add == is_sure && misplaced > 0 {
                    let reading = if is_total { "among" } else { "in addition to" };
                    let message = format!(
                        "this can be read two ways; \
                         the misplaced symbols were taken to be {reading} the correct ones"
                    );
                    let wording = format!("{placed} well placed, {misplaced} misplaced");
                    notes.warnings.push(Note::at(span.clone(), message).suggesting(wording));
                }
                Some((placed, Some(misplaced)))
            }
        });
    }
    settled
}
