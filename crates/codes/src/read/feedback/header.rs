//! Learning what bare numbers count, from a table's header or from the rules.

use super::{
    Cover, Reader,
    atom::{Atom, Meaning, Sign},
    definitions::SHORT,
};
use crate::read::{grammar::Role, lex::Gap, text::Run};

impl Reader<'_> {
    /// Learns the order of bare counts from a table's header or from the rules, and gives the
    /// sentences that told it. The nearest to the hints is believed.
    pub(super) fn learn_columns(
        &mut self,
        sentences: &[(&Run, Cover)],
        definitions: &[Run],
        nearest: &[&Run],
    ) -> Vec<Run> {
        let mut spread: Vec<(Meaning, Run)> = Vec::new();
        for (run, cover) in sentences.iter().rev() {
            let rank = nearest.iter().position(|near| near == run).unwrap_or(nearest.len().max(2));
            let speaks_of_counts = cover.any(|atom| atom == Atom::Sign(Sign::HowMany));
            let is_feedback = cover.atoms.iter().any(|(atom, own)| {
                atom.is_amount()
                    && !(self.text.is_glued(own.start) && self.text.is_word(own.start - 1))
            }) && cover.unknown.is_empty();
            if (is_feedback || definitions.contains(run)) && !speaks_of_counts {
                continue;
            }
            // A game's name, as in `Bulls and Cows`, is filler and so heads no column.
            let is_sentence = speaks_of_counts || cover.any(|atom| atom == Atom::Sign(Sign::Verb));
            let grains: &[Grain] = match is_sentence {
                true => &[Grain::Cells],
                false => &[Grain::Cells, Grain::Clauses, Grain::Words],
            };
            let mut readings: Vec<_> =
                grains.iter().map(|&grain| self.columns(cover, grain)).collect();
            if let [single] = readings[0][..]
                && (speaks_of_counts
                    || rank < 2
                        && cover.unknown.len() < 2
                        && single == Meaning::Placed
                        && !cover.any(|atom| atom.is_amount()))
            {
                spread.insert(0, (single, (*run).clone()));
            }
            self.legend.has_unread_header |= rank == 0
                && !is_sentence
                && readings[0].iter().any(|&meaning| meaning != Meaning::Placed)
                && run.len() <= SHORT;
            readings.retain(|columns| are_columns(columns));
            if !readings.is_empty() && (speaks_of_counts || rank < 2 || cover.unknown.is_empty()) {
                self.legend.columns = readings;
                return vec![(*run).clone()];
            }
            self.legend.may_be_swapped |=
                readings.contains(&vec![Meaning::Misplaced, Meaning::Placed]);
        }
        let (columns, sources): (Vec<Meaning>, Vec<Run>) = spread.into_iter().unzip();
        self.legend.speaks_of_counts = !columns.is_empty();
        self.legend.counts_placed = columns == [Meaning::Placed];
        self.legend.columns.extend(are_columns(&columns).then_some(columns));
        sources
    }

    /// The meanings that a header names, in order.
    fn columns(&self, cover: &Cover, grain: Grain) -> Vec<Meaning> {
        let (text, mut columns, mut last_end) = (self.text, Vec::new(), None);
        let mut is_new_count = false;
        for (atom, run) in &cover.atoms {
            is_new_count |= matches!(atom, Atom::Sign(Sign::HowMany | Sign::Among));
            let meaning = match *atom {
                Atom::Are(meaning) => meaning,
                Atom::Peg(peg) if !text.is(run.start, "-*") || self.legend.has_minus => {
                    let Some(meaning) = self.legend.meaning(peg) else { continue };
                    meaning
                }
                _ => continue,
            };
            let parts = |at: usize| match grain {
                _ if text.is(at, "|") || text.tokens[at].gap == Gap::Wide => true,
                Grain::Clauses => text.is(at, ",;/") || text.begins(at, Role::And),
                _ => false,
            };
            let is_apart =
                |end: usize| matches!(grain, Grain::Words) || (end..=run.start).any(parts);
            // In `right digit, wrong place` the first half only leads up to the second.
            let leads_up = columns.last() == Some(&Meaning::Total)
                && meaning <= Meaning::Misplaced
                && !is_new_count
                && !last_end.is_none_or(is_apart);
            if leads_up {
                columns.pop();
            }
            if columns.last() != Some(&meaning) {
                columns.push(meaning);
            }
            (last_end, is_new_count) = (Some(run.end), false);
        }
        columns
    }
}

/// How finely a header is cut into columns.
#[derive(Clone, Copy)]
enum Grain {
    Cells,
    Clauses,
    Words,
}

fn are_columns(columns: &[Meaning]) -> bool {
    columns.len() > 1 && (1..columns.len()).all(|at| !columns[..at].contains(&columns[at]))
}
