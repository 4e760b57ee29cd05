//! What is left of a sentence once its statements are read, and whether that may matter.
//!
//! Each test here is one sign that the words speak of the code. A false alarm costs a warning, and
//! a miss is a silent misread, so the tests lean towards alarm.

use super::cut::{Phrase, opens_clause};
use crate::read::{
    grammar::{Edge, Role, Term},
    lex::Kind,
    text::{Run, Text},
};

/// Up to this many words, one word of a condition is enough to make a sentence suspect.
const SHORT: usize = 6;
/// Up to this many words, a figure is, beside a negation or a word for a digit.
const SHORT_WITH_FIGURE: usize = 8;
/// Up to this many words beside a condition are part of it, and no sentence of their own.
const STRAY: usize = 3;
/// A sentence of this many words, of which none is known, is in another language.
const FOREIGN: usize = 5;

/// What is known of a sentence's place in the text.
pub(super) struct Context {
    pub(super) is_legend: bool,
    /// It has a bullet or a number.
    pub(super) is_item: bool,
    /// The text has no hints, so its conditions are all that there is.
    pub(super) is_hintless: bool,
    /// A condition has been read already. What follows one is seldom an introduction.
    pub(super) follows_condition: bool,
}

pub(super) struct Leftover<'a> {
    text: &'a Text<'a>,
    sentence: Run,
    /// The tokens that no statement took, in order.
    tokens: Vec<usize>,
    /// Those of them that are words or numbers, and more than glue.
    words: Vec<usize>,
    /// Rules and legends are full of words like `first`, `same` and `number`.
    speaks_of_feedback: bool,
}

impl<'a> Leftover<'a> {
    pub(super) fn new(
        text: &'a Text<'a>,
        sentence: Run,
        is_taken: &[bool],
        context: &Context,
    ) -> Self {
        // The `some` of `in some order` doubts nothing.
        let is_idiom = |at: usize| {
            text.longest(at, Role::Doubt)
                .is_some_and(|doubt| (at..doubt.end).all(|at| text.is_within(at, Role::Glue)))
        };
        let tokens: Vec<usize> =
            sentence.clone().filter(|&at| !is_taken[at] && !is_idiom(at)).collect();
        let is_word = |&at: &usize| {
            matches!(text.kind(at), Kind::Word | Kind::Number)
                && !text.is_within(at, Role::Glue)
                && !text.is_within(at, Role::Boundary)
        };
        let words = tokens.iter().copied().filter(is_word).collect();
        let speaks_of_feedback = context.is_legend
            || tokens
                .iter()
                .any(|&at| text.says(at, &["placed", "misplaced", "peg", "pegs", "how-many"]));
        Self { text, sentence, tokens, words, speaks_of_feedback }
    }

    /// Whether it may deny a phrase, or make it hang on something.
    pub(super) fn undoes(&self, phrase: &Phrase) -> bool {
        let (text, Run { start, end }) = (self.text, phrase.run.clone());
        let has_question_mark = text.is(self.sentence.end, "?");
        let is_question = has_question_mark || text.has(self.sentence.clone(), Role::Question);
        let is_same_clause = |at: usize| {
            !(at.min(end)..at.max(start))
                .any(|at| text.is(at, ",;:()") || text.begins(at, Role::And))
        };
        let is_undoing = |&at: &usize| {
            // In `What is the code, if its digits add up to 9?` the `if` gives a fact.
            let is_given = is_question && text.begins(at, Role::Boundary);
            let is_in_example = at > end && text.has(end..at, Role::Example);
            text.begins(at, Role::Proviso) && !is_given && !is_in_example
                || (text.begins_any(at, &[Role::Not, Role::Doubt])) && is_same_clause(at)
        };
        let is_asked = has_question_mark
            && end == self.sentence.end
            && (self.sentence.start..start).all(|at| text.begins(at, Role::Glue));
        let mut near =
            self.tokens.iter().filter(|at| at.abs_diff(start) < 12 || at.abs_diff(end) < 4);
        phrase.restricts() && (is_asked || near.any(is_undoing))
    }

    /// The words that were not read, if they seem to speak of the code.
    pub(super) fn suspect(&self, phrases: &[Phrase], context: &Context) -> Option<Run> {
        let run = *self.words.first()?..*self.words.last()? + 1;
        let is_suspect = self.has_cue()
            || !self.speaks_of_feedback
                && (self.has_claim()
                    || self.names_digit(phrases)
                    || self.is_equation()
                    || self.denies_figure())
            || phrases.iter().any(|phrase| self.qualifies(phrase))
            || self.is_foreign()
            || context.is_hintless && phrases.is_empty() && self.is_clue(context);
        is_suspect.then_some(run)
    }

    /// Whether it most likely says that all symbols differ, in words that no rule has.
    pub(super) fn suggests_distinct(&self) -> bool {
        let has = |role: Role| self.phrases(role).any(|at| !self.is_part_of_feedback(at));
        let denials = self.tokens.iter().filter(|&&at| self.denies(at)).count();
        let is_of_all = !has(Role::Ordinal)
            && !has(Role::Doubt)
            && self.tokens.iter().any(|&at| self.is_noun(at));
        is_of_all
            && !self.speaks_of_feedback
            && if has(Role::Repeat) {
                denials == 1
            } else {
                has(Role::Different) && denials == 0 && !has(Role::May)
            }
    }

    /// The length in words. One of Chinese, Japanese or Korean has about two characters.
    fn size(&self) -> usize {
        self.words.len()
            - self.words.iter().filter(|&&at| self.text.tokens[at].is_ideograph()).count() / 2
    }

    fn is_left(&self, mut run: Run) -> bool {
        run.all(|at| self.tokens.binary_search(&at).is_ok())
    }

    /// Where the phrases of a role begin that are wholly left over.
    fn phrases(&self, role: Role) -> impl Iterator<Item = usize> {
        let is_here = move |&at: &usize| {
            self.text.edges(at, role).any(|edge| edge.cost == 0 && self.is_left(at..edge.end))
        };
        self.tokens.iter().copied().filter(is_here)
    }

    fn is_noun(&self, at: usize) -> bool {
        self.text.is_word(at) && self.text.says(at, &["single", "plural"])
    }

    /// Whether a token is a negation, or a word such as `none`.
    fn denies(&self, at: usize) -> bool {
        let is_zero = |edge: &Edge| edge.meaning.split() == ("count", &[Term::Number(0)]);
        self.text.begins(at, Role::Not)
            || self.text.is_word(at) && self.text.edges(at, Role::Says).any(is_zero)
    }

    /// The `different` of `in a different position` is feedback's own word.
    fn is_part_of_feedback(&self, at: usize) -> bool {
        (at.saturating_sub(4)..=at).any(|start| {
            let mut phrases =
                self.text.edges(start, Role::Says).filter(|edge| edge.end > at.max(start + 1));
            phrases.any(|edge| {
                matches!(edge.meaning.split().0, "placed" | "misplaced" | "how-many" | "says")
            })
        })
    }

    fn has_number(&self) -> bool {
        self.words.iter().any(|&at| self.text.is_number(at) || self.text.begins(at, Role::Spelled))
    }

    fn has_lone_figure(&self) -> bool {
        let is_figure =
            |&at: &usize| self.text.tokens[at].is_digit() && !self.text.begins(at + 1, Role::Unit);
        self.size() <= SHORT_WITH_FIGURE && self.words.iter().any(is_figure)
    }

    fn has_subject(&self) -> bool {
        self.text.has(self.sentence.clone(), Role::Subject)
    }

    /// `sum`, `odd`, `repeat` and the like.
    fn has_cue(&self) -> bool {
        self.phrases(Role::Cue).any(|at| !self.is_part_of_feedback(at))
            && (self.has_subject()
                || self.size() <= SHORT
                || self.has_number() && !self.speaks_of_feedback)
    }

    /// `The code is …` with something unread after it, or `first digit` anywhere.
    fn has_claim(&self) -> bool {
        let text = self.text;
        let is_idle = |at: usize| text.begins_any(at, &[Role::Glue, Role::Subject]);
        self.tokens.iter().any(|&at| {
            let Some(claim) = text.longest(at, Role::Claim) else { return false };
            let next = (claim.end..self.sentence.end).find(|&at| !is_idle(at) && !text.is_mark(at));
            let heads_clause =
                opens_clause(text, at, &self.sentence) && text.ending(at, Role::Fact).is_none();
            !is_idle(at) && !text.has(at..claim.end, Role::Means)
                || heads_clause && next.is_some_and(|next| self.is_left(next..next + 1))
        })
    }

    /// An ordinal or a figure near a word for a digit.
    fn names_digit(&self, phrases: &[Phrase]) -> bool {
        let has_noun_after =
            |at: usize| (at + 1..self.sentence.end.min(at + 5)).any(|at| self.is_noun(at));
        self.phrases(Role::Ordinal)
            .any(|at| !self.text.begins(at, Role::Label) && has_noun_after(at))
            || phrases.is_empty()
                && self.has_lone_figure()
                && self.tokens.iter().any(|&at| self.is_noun(at))
    }

    fn is_equation(&self) -> bool {
        let text = self.text;
        self.has_number()
            && self.tokens.iter().any(|&at| text.is(at, "=<>≤≥≠") && at > self.sentence.start)
            && self.tokens.iter().any(|&at| text.is(at, "+*/^%") || text.begins(at, Role::Claim))
    }

    /// `No 7 anywhere`.
    fn denies_figure(&self) -> bool {
        self.has_lone_figure() && self.tokens.iter().any(|&at| self.denies(at))
    }

    /// Whether it goes on from a condition, or gives one a subject of its own, as in
    /// `3 pairs whose sum is 11`.
    fn qualifies(&self, phrase: &Phrase) -> bool {
        let (text, Run { start, end }) = (self.text, phrase.run.clone());
        let is_count = |at: usize| text.says(at, &["count"]);
        let is_stray = |&at: &usize| {
            !text.is_known(at) && !text.is(at + 1, ":")
                || is_count(at)
                || text.begins_any(at, &[Role::Not, Role::Doubt])
        };
        let goes_on = self
            .words
            .last()
            .is_some_and(|&last| last >= end && !text.has(end..last + 1, Role::Question));
        let before = self.words.iter().copied().rev().filter(|&at| at < start).take(5);
        let mut lead = before.take_while(|&at| !(at..start).any(|at| text.is(at, ":;")));
        phrase.restricts() && self.size() <= STRAY && self.words.iter().any(is_stray)
            || phrase.is_specific() && (goes_on || lead.any(|at| is_count(at) || self.is_noun(at)))
    }

    fn is_foreign(&self) -> bool {
        let is_known = |at: usize| self.text.is_word(at) && self.text.is_known(at);
        self.size() >= FOREIGN && !self.sentence.clone().any(is_known)
    }

    /// Whether it stands among the clues of a puzzle that has nothing but conditions.
    fn is_clue(&self, context: &Context) -> bool {
        !self.text.has(self.sentence.clone(), Role::Question)
            && (context.is_item && self.has_subject()
                || self.has_number() && (context.is_item || context.follows_condition))
    }
}
