//! The deductions that a person makes without supposing anything.

use super::{
    StepKind,
    conditions::struck_by,
    state::{Known, State},
};
use crate::{Hint, Puzzle, solve::Fuel};

/// A way of looking at one hint, condition, symbol or position.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Rule {
    Condition(usize),
    Hint(Look, usize),
    /// A symbol that must occur has only so many places.
    OnePlace(usize),
    /// A position has one symbol left.
    OneSymbol(usize),
    /// The symbols that must occur fill the code.
    Full,
}

/// What there is to see in one hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Look {
    /// Nothing in the guess is correct, or nothing is placed and no more is told.
    Nothing,
    /// Only as many positions can be placed as the hint says are.
    MustPlace,
    /// Only as many symbols can be correct as the hint says are.
    MustHold,
    /// The symbols that are known to be correct make up the hint's total.
    TotalUsed,
    /// The positions that are known to be placed make up the hint's count.
    PlacedUsed,
    /// Nothing is misplaced, so a symbol that cannot be placed is absent.
    Clash,
    /// The hint's missing symbols need all the room that is left.
    Room,
}

/// Why no code fits a state.
#[derive(Clone, Copy, Debug)]
pub(super) enum Dead {
    Position(usize),
    Symbol(usize),
    Crowded,
    Placed { hint: usize, too_many: bool },
    Total { hint: usize, too_many: bool },
}

impl Rule {
    /// Every rule for a puzzle, the simplest first.
    pub(super) fn all(puzzle: &Puzzle) -> Vec<Rule> {
        let hints = |look: Look| (0..puzzle.hints.len()).map(move |at| Rule::Hint(look, at));
        hints(Look::Nothing)
            .chain((0..puzzle.conditions.len()).map(Rule::Condition))
            .chain([Look::MustPlace, Look::MustHold].into_iter().flat_map(hints))
            .chain((0..puzzle.alphabet.len()).map(Rule::OnePlace))
            .chain((0..puzzle.length).map(Rule::OneSymbol))
            .chain([Look::TotalUsed, Look::PlacedUsed].into_iter().flat_map(hints))
            .chain([Rule::Full])
            .chain([Look::Clash, Look::Room].into_iter().flat_map(hints))
            .collect()
    }

    pub(super) fn kind(self) -> StepKind {
        match self {
            Rule::Condition(_) => StepKind::Condition,
            Rule::Hint(Look::Nothing, _) => StepKind::Nothing,
            Rule::Hint(Look::Clash, _) => StepKind::Clash,
            Rule::Hint(Look::Room, _) => StepKind::Room,
            Rule::Hint(..) => StepKind::Quota,
            Rule::OnePlace(_) | Rule::OneSymbol(_) | Rule::Full => StepKind::OnePlace,
        }
    }

    /// What the rule adds to a state that is not [`dead`].
    pub(super) fn apply(self, puzzle: &Puzzle, state: &State, fuel: &mut Fuel) -> Vec<Known> {
        let view = |hint: usize| View { puzzle, state, hint: &puzzle.hints[hint] };
        let no_more = |symbol: usize| Known::AtMost { symbol, copies: state.least[symbol] };
        let mut found = match self {
            Rule::Condition(at) => struck_by(&puzzle.conditions[at].test, puzzle, state, fuel),
            Rule::Hint(Look::Nothing, at) => view(at).nothing(),
            Rule::Hint(Look::MustPlace, at) => view(at).must_place(),
            Rule::Hint(Look::MustHold, at) => view(at).must_hold(),
            Rule::Hint(Look::TotalUsed, at) => view(at).total_used(),
            Rule::Hint(Look::PlacedUsed, at) => view(at).placed_used(),
            Rule::Hint(Look::Clash, at) => view(at).clash(),
            Rule::Hint(Look::Room, at) => view(at).room(),
            Rule::OnePlace(symbol)
                if state.places(symbol).count() == state.least[symbol].into() =>
            {
                state.places(symbol).map(|position| Known::At { symbol, position }).collect()
            }
            Rule::OneSymbol(position) if state.domains[position].is_power_of_two() => {
                vec![Known::At { symbol: state.domains[position].ilog2() as usize, position }]
            }
            Rule::Full if spare_positions(state) == Some(0) => {
                (0..puzzle.alphabet.len()).map(no_more).collect()
            }
            Rule::OnePlace(_) | Rule::OneSymbol(_) | Rule::Full => Vec::new(),
        };
        found.retain(|&known| state.is_news(known));
        found
    }
}

/// The positions that are not spoken for by symbols that must occur.
pub(super) fn spare_positions(state: &State) -> Option<usize> {
    state.domains.len().checked_sub(state.least.iter().map(|&copies| usize::from(copies)).sum())
}

pub(super) fn dead(puzzle: &Puzzle, state: &State) -> Option<Dead> {
    let breaks = |(hint, told): (usize, &Hint)| {
        let view = View { puzzle, state, hint: told };
        let (sure, possible) = view.placed_range();
        if !(sure..=possible).contains(&told.placed) {
            return Some(Dead::Placed { hint, too_many: sure > told.placed });
        }
        let (total, (sure, possible)) = (told.total()?, view.total_range());
        (!(sure..=possible).contains(&total))
            .then_some(Dead::Total { hint, too_many: sure > total })
    };
    (state.domains.iter().position(|&domain| domain == 0).map(Dead::Position))
        .or_else(|| {
            (0..puzzle.alphabet.len()).find(|&s| state.least[s] > state.room(s)).map(Dead::Symbol)
        })
        .or_else(|| spare_positions(state).is_none().then_some(Dead::Crowded))
        .or_else(|| puzzle.hints.iter().enumerate().find_map(breaks))
}

/// One hint, in the light of what is known.
pub(super) struct View<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) state: &'a State,
    pub(super) hint: &'a Hint,
}

impl View<'_> {
    /// The guess's different symbols, in its own order.
    pub(super) fn symbols(&self) -> impl Iterator<Item = usize> {
        let guess = &self.hint.symbols;
        (0..guess.len()).filter(|&at| !guess[..at].contains(&guess[at])).map(|at| guess[at].into())
    }

    /// The guess's positions and symbols that could be well placed.
    pub(super) fn candidates(&self) -> impl Iterator<Item = (usize, usize)> {
        self.hint.tried().filter(|&(position, symbol)| self.state.allows(position, symbol))
    }

    fn placed_range(&self) -> (u8, u8) {
        let sure = self.candidates().filter(|&(position, _)| self.state.is_settled(position));
        (sure.count() as u8, self.candidates().count() as u8)
    }

    fn matches(&self, symbol: usize, copies: u8) -> u8 {
        self.puzzle.scoring.matches(self.hint.tally[symbol], copies)
    }

    pub(super) fn total_range(&self) -> (u8, u8) {
        let least = self.symbols().map(|symbol| self.matches(symbol, self.state.least[symbol]));
        let most = self.symbols().map(|symbol| self.matches(symbol, self.state.room(symbol)));
        (least.sum(), most.sum())
    }

    /// Whether a further copy of the symbol would raise the hint's total.
    fn would_count(&self, symbol: usize) -> bool {
        let least = self.state.least[symbol];
        self.matches(symbol, least + 1) > self.matches(symbol, least)
    }

    fn nothing(&self) -> Vec<Known> {
        match (self.hint.placed, self.hint.misplaced) {
            (0, Some(0)) => {
                self.symbols().map(|symbol| Known::AtMost { symbol, copies: 0 }).collect()
            }
            (0, None) => self.placed_used(),
            _ => Vec::new(),
        }
    }

    fn must_place(&self) -> Vec<Known> {
        // Where a clash narrows the choice, that is a step of its own and comes first.
        let is_forced = self.placed_range().1 == self.hint.placed
            && !self.clash().into_iter().any(|known| self.state.is_news(known));
        let forced = self.candidates().filter(|_| is_forced);
        forced.map(|(position, symbol)| Known::At { symbol, position }).collect()
    }

    fn placed_used(&self) -> Vec<Known> {
        let is_used = self.placed_range().0 == self.hint.placed;
        let open =
            self.candidates().filter(|&(position, _)| is_used && !self.state.is_settled(position));
        open.map(|(position, symbol)| Known::NotAt { symbol, position }).collect()
    }

    fn must_hold(&self) -> Vec<Known> {
        let is_tight = Some(self.total_range().1) == self.hint.total();
        let needed = |symbol: usize| {
            let room = self.state.room(symbol);
            let is_enough =
                |&copies: &u8| self.matches(symbol, copies) == self.matches(symbol, room);
            Known::AtLeast { symbol, copies: (0..room).find(is_enough).unwrap_or(room) }
        };
        self.symbols().filter(|_| is_tight).map(needed).collect()
    }

    fn no_more(&self, symbols: impl Iterator<Item = usize>) -> Vec<Known> {
        symbols.map(|symbol| Known::AtMost { symbol, copies: self.state.least[symbol] }).collect()
    }

    fn total_used(&self) -> Vec<Known> {
        let is_used = Some(self.total_range().0) == self.hint.total();
        self.no_more(self.symbols().filter(|&symbol| is_used && self.would_count(symbol)))
    }

    fn clash(&self) -> Vec<Known> {
        let stranded = |&symbol: &usize| {
            self.hint.misplaced == Some(0) && self.candidates().all(|(_, s)| s != symbol)
        };
        self.symbols().filter(stranded).map(|symbol| Known::AtMost { symbol, copies: 0 }).collect()
    }

    fn room(&self) -> Vec<Known> {
        let missing = self.hint.total().and_then(|total| total.checked_sub(self.total_range().0));
        // Under per-slot scoring, one symbol may supply several that are missing.
        let one_each = self.symbols().all(|symbol| self.matches(symbol, 1) == 1);
        let is_tight = one_each
            && missing.is_some_and(|n| n > 0 && Some(n.into()) == spare_positions(self.state));
        self.no_more(
            (0..self.puzzle.alphabet.len()).filter(|&symbol| is_tight && !self.would_count(symbol)),
        )
    }
}
