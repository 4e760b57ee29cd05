//! Solving as a person would, one small step at a time.
//!
//! This is apart from the fast solver: `rules` says what follows from a hint,
//! `plan` picks the simplest rule each time, and `words` tells the story.

mod conditions;
mod plan;
mod rules;
mod state;
mod words;

use crate::{
    Puzzle,
    prose::capitalised,
    solve::{Fuel, Goal},
};
use plan::{Move, Planner};
use state::{Known, State};
use words::{Said, Speaker};

/// The hardest kind of step that a puzzle needs.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Difficulty {
    /// Striking out, counting, and filling the last place.
    Easy,
    /// Also [`StepKind::Clash`] or [`StepKind::Room`], like the classic 682 puzzle.
    #[default]
    Medium,
    /// Also a supposition that fails.
    Hard,
}

impl Difficulty {
    /// Every difficulty, the easiest first.
    pub const ALL: &[Difficulty] = &[Difficulty::Easy, Difficulty::Medium, Difficulty::Hard];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Difficulty::Easy => "easy",
            Difficulty::Medium => "medium",
            Difficulty::Hard => "hard",
        }
    }
}

/// The kind of reasoning in a step.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum StepKind {
    /// A side condition rules symbols out.
    Condition,
    /// The symbols of a "nothing is correct" hint are struck out.
    Nothing,
    /// A hint's count is used up, or needs every symbol that is left.
    Quota,
    /// A symbol has one place left, or a place one symbol.
    OnePlace,
    /// A symbol would have to be both placed and misplaced.
    Clash,
    /// A hint needs all the room that the code has left.
    Room,
    /// A supposition leads to a dead end.
    Supposition,
    /// The hints contradict each other.
    Contradiction,
    /// No simple step is left, and the remaining cases are tried one by one.
    Search,
}

impl StepKind {
    /// Its name in JSON.
    pub fn name(self) -> &'static str {
        match self {
            StepKind::Condition => "condition",
            StepKind::Nothing => "nothing",
            StepKind::Quota => "quota",
            StepKind::OnePlace => "one-place",
            StepKind::Clash => "clash",
            StepKind::Room => "room",
            StepKind::Supposition => "supposition",
            StepKind::Contradiction => "contradiction",
            StepKind::Search => "search",
        }
    }

    /// The difficulty of a puzzle whose hardest step this is.
    pub fn difficulty(self) -> Difficulty {
        match self {
            StepKind::Clash | StepKind::Room => Difficulty::Medium,
            StepKind::Supposition | StepKind::Search => Difficulty::Hard,
            _ => Difficulty::Easy,
        }
    }
}

/// Something that is true of every code that fits.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Fact {
    /// The symbol occurs at least this often.
    AtLeast(char, usize),
    /// The symbol occurs at most this often.
    AtMost(char, usize),
    /// The symbol stands at this position.
    At(char, usize),
    /// The symbol does not stand at this position.
    NotAt(char, usize),
}

/// One deduction, with its evidence.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The kind of reasoning.
    pub kind: StepKind,
    /// The hints that it rests on, directly or through the steps that it builds on.
    pub hints: Vec<usize>,
    /// What it establishes.
    pub facts: Vec<Fact>,
    /// The step in English.
    pub text: String,
}

impl Puzzle {
    /// The steps that a person would take, as far as they lead: to the code, to
    /// a contradiction, or to what all the fitting codes have in common.
    pub fn explain(&self) -> Vec<Step> {
        let (mut planner, mut state) = (Planner::new(self, Difficulty::Hard), State::new(self));
        let line = planner.run();
        let line = planner.shorten(&state, line);
        let mut steps: Vec<Step> = Vec::new();
        for &step in &line.moves {
            planner.fuel = Fuel(100_000_000);
            let found = planner.outcome(step, &state);
            let (kind, said) = match step {
                Move::Rule(rule) => {
                    (rule.kind(), Speaker { puzzle: self, state: &state }.rule(rule, &found))
                }
                Move::Refute(supposed) => {
                    (StepKind::Supposition, self.refute(&mut planner, &state, supposed))
                }
            };
            found.iter().for_each(|&known| state.learn(known));
            steps.push(self.step(kind, said, &found, &steps));
        }
        let speaker = Speaker { puzzle: self, state: &state };
        if let Some(dead) = line.dead {
            let Said { text, hints } = speaker.dead_end(dead);
            let text = format!("but now {text}, so no code fits");
            steps.push(self.step(StepKind::Contradiction, Said { text, hints }, &[], &steps));
        } else if !state.is_solved() {
            steps.extend(self.last_resort(&state, &steps));
        }
        steps
    }

    /// Whether steps no harder than `hardest` find the code, without a search.
    pub(crate) fn yields_to(&self, hardest: Difficulty) -> bool {
        let line = Planner::new(self, hardest).run();
        line.dead.is_none() && line.state.is_solved()
    }

    fn refute(&self, planner: &mut Planner<'_>, state: &State, supposed: Known) -> Said {
        let speaker = Speaker { puzzle: self, state };
        let mut said = Said::new(format!("suppose {}.", speaker.facts(&[supposed])), []);
        let mut inner = state.clone();
        inner.learn(supposed);
        let line = planner.suppose(state, supposed, usize::MAX);
        let line = planner.shorten(&inner, line);
        for step in line.moves {
            let (found, Move::Rule(rule)) = (planner.outcome(step, &inner), step) else { continue };
            let Said { text, hints } = Speaker { puzzle: self, state: &inner }.rule(rule, &found);
            said.text += &format!(" {}.", capitalised(&text));
            said.hints.extend(hints);
            found.into_iter().for_each(|known| inner.learn(known));
        }
        if let Some(dead) = line.dead {
            let Said { text, hints } = Speaker { puzzle: self, state: &inner }.dead_end(dead);
            said.text += &format!(" But then {text}.");
            said.hints.extend(hints);
        }
        said.text += &format!(" So {}", speaker.facts(&[supposed.opposite()]));
        said
    }

    /// The step that finishes a puzzle with one answer or none, where no rule can.
    fn last_resort(&self, state: &State, earlier: &[Step]) -> Option<Step> {
        let found = self.search(Goal { list: 1, enough: Some(2) }, &mut self.allowance());
        if !found.is_all || found.count > 1u8.into() {
            return None;
        }
        let places = found.codes.iter().flatten().enumerate();
        let facts: Vec<Known> = places
            .map(|(position, &s)| Known::At { symbol: s.into(), position })
            .filter(|&k| state.is_news(k))
            .collect();
        let code = found.codes.first().map(|code| self.alphabet.spell(code));
        let end = code.map_or("no code".to_owned(), |code| format!("only {code}"));
        let text = format!("no short step is left, and trying every remaining case leaves {end}");
        Some(self.step(StepKind::Search, Said::new(text, 0..self.hints.len()), &facts, earlier))
    }

    fn step(&self, kind: StepKind, said: Said, found: &[Known], earlier: &[Step]) -> Step {
        let Said { mut text, mut hints } = said;
        // A step that reads no hint itself rests on those that brought it about.
        if hints.is_empty() && kind != StepKind::Condition {
            hints.extend(earlier.iter().flat_map(|step| &step.hints));
        }
        hints.sort_unstable();
        hints.dedup();
        text.push('.');
        let name = |symbol: usize| self.alphabet.name(symbol);
        let fact = |known: &Known| match *known {
            Known::AtLeast { symbol, copies } => Fact::AtLeast(name(symbol), copies.into()),
            Known::AtMost { symbol, copies } => Fact::AtMost(name(symbol), copies.into()),
            Known::At { symbol, position } => Fact::At(name(symbol), position),
            Known::NotAt { symbol, position } => Fact::NotAt(name(symbol), position),
        };
        Step { kind, hints, facts: found.iter().map(fact).collect(), text: capitalised(&text) }
    }
}
