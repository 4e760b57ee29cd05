//! Spotting a trail that no match begins with, before searching below it.
//!
//! Each test is a necessary condition, and costs one pass over the free dots.

use crate::{
    Rule,
    bits::Bits,
    board::{Board, Trail},
};

impl<const W: usize> Board<W> {
    /// As [`choices`](Self::choices), but empty where no longer trail can match.
    #[inline]
    pub(crate) fn live_choices(&self, trail: &Trail<W>) -> Bits<W> {
        let choices = self.choices(trail);
        let len = trail.dots.len();
        if !self.rule.is_local() || len == 0 || len + 2 >= self.max || choices.is_empty() {
            return choices;
        }
        let missing = self.with - trail.used;
        let matches_next =
            len + 1 >= self.min && missing.is_empty() && !(choices & self.ends(trail)).is_empty();
        if matches_next || self.may_finish(trail, missing) { choices } else { Bits::EMPTY }
    }

    fn may_finish(&self, trail: &Trail<W>, missing: Bits<W>) -> bool {
        let (len, last) = (trail.dots.len(), trail.dots[trail.dots.len() - 1]);
        let reach = self.within(last, self.free(trail), self.max - len);
        if !(missing - reach).is_empty() {
            return false;
        }
        let mut ends = self.ends(trail) & reach;
        // A dot with one way in and no way out can only be the end.
        let around = reach.with(last);
        for dot in missing.iter() {
            let mut ways = self.near[dot] & around;
            ways.pop_first();
            if ways.is_empty() {
                ends = ends & Bits::single(dot);
            }
        }
        let fewest = self.min.saturating_sub(len).max(missing.len()).max(1);
        let most = (self.max - len).min(reach.len());
        if ends.is_empty() || fewest > most {
            return false;
        }
        if self.rule == Rule::King {
            return true;
        }
        // Orthogonal and knight's moves change colour on every step.
        let same =
            |set: Bits<W>| set.iter().filter(|&d| self.is_dark(d) == self.is_dark(last)).count();
        let (same_missing, same_reach, same_ends) = (same(missing), same(reach), same(ends));
        (fewest..=most).any(|steps| {
            (same_missing..=same_reach).contains(&(steps / 2))
                && (missing.len() - same_missing..=reach.len() - same_reach)
                    .contains(&steps.div_ceil(2))
                && if steps % 2 == 0 { same_ends > 0 } else { same_ends < ends.len() }
        })
    }

    /// The dots of `free` that `steps` moves or fewer reach from `dot`.
    pub(crate) fn within(&self, dot: usize, free: Bits<W>, steps: usize) -> Bits<W> {
        let (mut reach, mut ring) = (Bits::EMPTY, Bits::single(dot));
        for _ in 0..steps {
            ring = (ring.iter().fold(Bits::EMPTY, |all, dot| all | self.near[dot]) & free) - reach;
            if ring.is_empty() {
                break;
            }
            reach = reach | ring;
        }
        reach
    }
}
