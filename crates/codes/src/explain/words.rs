//! Putting deductions into words.

use super::{
    rules::{Dead, Look, Rule, View, spare_positions},
    state::{Known, State},
};
use crate::{
    Hint, Puzzle,
    model::members,
    prose::{agree, counted, list, numbered},
};

/// A sentence, without its capital or its full stop, and the hints that it cites.
pub(super) struct Said {
    pub(super) text: String,
    pub(super) hints: Vec<usize>,
}

impl Said {
    pub(super) fn new(text: String, hints: impl IntoIterator<Item = usize>) -> Self {
        Self { text, hints: hints.into_iter().collect() }
    }
}

/// Speaks about the state as it is before a step.
pub(super) struct Speaker<'a> {
    pub(super) puzzle: &'a Puzzle,
    pub(super) state: &'a State,
}

impl Speaker<'_> {
    fn names(&self, symbols: impl IntoIterator<Item = usize>) -> String {
        list(symbols.into_iter().map(|symbol| self.puzzle.alphabet.name(symbol)), "and")
    }

    fn hint(&self, at: usize) -> String {
        format!("hint {} ({})", at + 1, self.puzzle.hints[at].guess())
    }

    /// The hints that rule these symbols out of these positions at a glance.
    fn bars(&self, pairs: impl IntoIterator<Item = (usize, usize)>) -> Vec<usize> {
        let bar = |(position, symbol): (usize, usize)| {
            let bars = |h: &Hint| h.is_all_misplaced() && h.symbols[position] == symbol as u8;
            let matters = !self.state.is_settled(position) && self.state.most[symbol] > 0;
            self.puzzle.hints.iter().position(bars).filter(|_| matters)
        };
        let mut hints: Vec<usize> = pairs.into_iter().filter_map(bar).collect();
        hints.sort_unstable();
        hints.dedup();
        hints
    }

    /// The hints that rule a symbol out of any position.
    fn bars_on_symbol(&self, symbol: usize) -> Vec<usize> {
        self.bars((0..self.puzzle.length).map(|position| (position, symbol)))
    }

    /// The hints that rule any symbol out of a position.
    fn bars_on_position(&self, position: usize) -> Vec<usize> {
        self.bars((0..self.puzzle.alphabet.len()).map(|symbol| (position, symbol)))
    }

    /// Facts as a clause, with like ones gathered: `7 and 3 are not in the code`.
    pub(super) fn facts(&self, facts: &[Known]) -> String {
        let mut groups: Vec<(Known, Vec<usize>)> = Vec::new();
        for &fact in facts {
            let mut shape = fact;
            let symbol = std::mem::take(shape.symbol_mut());
            match groups.iter_mut().find(|(other, _)| *other == shape) {
                Some((_, symbols)) => symbols.push(symbol),
                None => groups.push((shape, vec![symbol])),
            }
        }
        let times = |copies: u8| {
            if copies == 1 { "once".to_owned() } else { counted(copies.into(), "time") }
        };
        let clause = |(shape, symbols): (Known, Vec<usize>)| {
            let (is, occurs) =
                (agree(symbols.len(), "is", "are"), agree(symbols.len(), "occurs", "occur"));
            let names = self.names(symbols);
            match shape {
                Known::AtLeast { copies: 1, .. } => format!("{names} {is} in the code"),
                Known::AtMost { copies: 0, .. } => format!("{names} {is} not in the code"),
                Known::AtLeast { copies, .. } => {
                    format!("{names} {occurs} at least {}", times(copies))
                }
                Known::AtMost { copies, .. } => format!("{names} {occurs} only {}", times(copies)),
                Known::At { position, .. } => format!("{names} {is} in position {}", position + 1),
                Known::NotAt { position, .. } => {
                    format!("{names} {is} not in position {}", position + 1)
                }
            }
        };
        list(groups.into_iter().map(clause), "and")
    }

    /// What symbols that are struck from positions amount to: for each position, those that
    /// are left or those that are gone, whichever are fewer.
    fn what_is_left(&self, struck: &[Known]) -> String {
        let mut after = self.state.clone();
        struck.iter().for_each(|&known| after.learn(known));
        let either = |set: u64| list(members(set).map(|s| self.puzzle.alphabet.name(s)), "or");
        let clause = |at: usize| {
            let (left, gone) = (after.domains[at], self.state.domains[at] & !after.domains[at]);
            let holds = match left.count_ones() {
                _ if gone == 0 => return None,
                count if (1..=gone.count_ones()).contains(&count) => {
                    format!("must hold {}", either(left))
                }
                _ => format!("cannot hold {}", either(gone)),
            };
            Some(format!("position {} {holds}", at + 1))
        };
        (0..self.puzzle.length).filter_map(clause).collect::<Vec<_>>().join("; ")
    }

    pub(super) fn rule(&self, rule: Rule, found: &[Known]) -> Said {
        let Self { puzzle, state } = *self;
        let (noun, so) = (puzzle.alphabet.noun(), self.facts(found));
        match rule {
            Rule::Condition(at) => {
                let (text, left) = (&puzzle.conditions[at].text, self.what_is_left(found));
                Said::new(format!("since {text}, {left}"), [])
            }
            Rule::OnePlace(symbol) => {
                let (name, bars) = (puzzle.alphabet.name(symbol), self.bars_on_symbol(symbol));
                Said::new(format!("{name} has no other place left{}, so {so}", see(&bars)), bars)
            }
            Rule::OneSymbol(at) => {
                let bars = self.bars_on_position(at);
                let why = format!("no other {noun} is left for position {}{}", at + 1, see(&bars));
                Said::new(format!("{why}, so {so}"), bars)
            }
            Rule::Full => {
                let known = self.names((0..puzzle.alphabet.len()).filter(|&s| state.least[s] > 0));
                Said::new(format!("the code is filled by {known}, so it holds nothing else"), [])
            }
            Rule::Hint(look, at) => {
                let mut said = self.look(look, at, found);
                said.hints.push(at);
                said
            }
        }
    }

    /// What the hint at an index shows. The hints that are cited are the other ones.
    fn look(&self, look: Look, at: usize, found: &[Known]) -> Said {
        let Self { puzzle, state } = *self;
        let (hint, name) = (&puzzle.hints[at], self.hint(at));
        let (view, noun, so) =
            (View { puzzle, state, hint }, puzzle.alphabet.noun(), self.facts(found));
        let correct = counted(hint.total().unwrap_or(0).into(), &format!("correct {noun}"));
        let placed = counted(hint.placed(), &format!("well placed {noun}"));
        let only = |symbols: Vec<usize>| {
            let is = agree(symbols.len(), "is", "are");
            format!("only {} {is} left", self.names(symbols))
        };
        let namely =
            |known: String| if known.is_empty() { known } else { format!(", namely {known}") };
        match look {
            Look::Nothing => {
                let what = if hint.misplaced.is_some() { "correct" } else { "well placed" };
                Said::new(format!("nothing in {name} is {what}, so {so}"), [])
            }
            Look::MustPlace => {
                let bars = self.bars(hint.tried());
                let (left, see) = (only(view.candidates().map(|(_, s)| s).collect()), see(&bars));
                Said::new(format!("{name} has {placed}, and {left} for that{see}, so {so}"), bars)
            }
            Look::MustHold => {
                let (left, mut crowded): (Vec<_>, Vec<_>) =
                    view.symbols().partition(|&symbol| state.room(symbol) > 0);
                // No step has struck these out: their places went one by one.
                crowded.retain(|&symbol| state.most[symbol] > 0);
                let everywhere = |&symbol: &usize| (0..puzzle.length).map(move |at| (at, symbol));
                let bars = self.bars(crowded.iter().flat_map(everywhere));
                let has = agree(crowded.len(), "has", "have");
                let why = match crowded.len() {
                    0 => String::new(),
                    _ => format!(", as {} {has} no place left{}", self.names(crowded), see(&bars)),
                };
                Said::new(format!("{name} has {correct}, and {}{why}, so {so}", only(left)), bars)
            }
            Look::TotalUsed => {
                let known = namely(self.names(view.symbols().filter(|&s| state.least[s] > 0)));
                Said::new(format!("{name} has just {correct}{known}, so {so}"), [])
            }
            Look::PlacedUsed => {
                let known = view.candidates().filter(|&(position, _)| state.is_settled(position));
                let known = namely(self.names(known.map(|(_, symbol)| symbol)));
                Said::new(format!("{name} has {placed}{known}, so {so}"), [])
            }
            Look::Clash => {
                let is_struck = |symbol| found.contains(&Known::AtMost { symbol, copies: 0 });
                let struck = || hint.tried().filter(|&(_, symbol)| is_struck(symbol));
                let bars = self.bars(struck());
                let but = match &bars[..] {
                    &[bar] if struck().all(|pair| self.bars([pair]) == bars) => {
                        format!("in the same column of {} it would be misplaced", self.hint(bar))
                    }
                    _ => format!("it cannot stand there{}", see(&bars)),
                };
                let each = agree(found.len(), "", "each of ");
                let names = self.names(view.symbols().filter(|&symbol| is_struck(symbol)));
                let would = format!("{each}{names} would be well placed in {name}");
                Said::new(format!("if correct, {would}, but {but}, so {so}"), bars)
            }
            Look::Room => {
                let spare = spare_positions(state).unwrap_or(0);
                let fits = |&s: &usize| state.least[s] < state.room(s).min(hint.tally[s]);
                let from = list(view.symbols().filter(fits).map(|s| puzzle.alphabet.name(s)), "or");
                let more = counted(spare, &format!("more correct {noun}"));
                let room = format!("the code has only {} to spare", counted(spare, "position"));
                Said::new(format!("{name} needs {more}, and {room}, which must go to {from}"), [])
            }
        }
    }

    pub(super) fn dead_end(&self, dead: Dead) -> Said {
        let noun = self.puzzle.alphabet.noun();
        let miscounted = |hint: usize, too_many: bool, kind: &str| {
            let many = if too_many { "many" } else { "few" };
            Said::new(format!("{} has too {many} {kind} {noun}s", self.hint(hint)), [hint])
        };
        match dead {
            Dead::Position(at) => {
                let bars = self.bars_on_position(at);
                Said::new(format!("no {noun} is left for position {}{}", at + 1, see(&bars)), bars)
            }
            Dead::Symbol(symbol) => {
                let (name, bars) = (self.names([symbol]), self.bars_on_symbol(symbol));
                Said::new(format!("there is no room for {name}{}", see(&bars)), bars)
            }
            Dead::Crowded => {
                Said::new(format!("the code needs more {noun}s than it has positions"), [])
            }
            Dead::Placed { hint, too_many } => miscounted(hint, too_many, "well placed"),
            Dead::Total { hint, too_many } => miscounted(hint, too_many, "correct"),
        }
    }
}

fn see(hints: &[usize]) -> String {
    if hints.is_empty() { String::new() } else { format!(" (see {})", numbered("hint", hints)) }
}
