//! Cutting a sentence into the phrases that say something of the code.

use super::meaning::{Scope, Statement};
use crate::{
    model::{Expr, Formula, Relation},
    read::{
        grammar::{Edge, Role},
        text::{Run, Text},
    },
};

/// The costs that rank ways of cutting. Each word that is left over outweighs the rest.
const STATEMENT: u32 = 4;
const OUT_OF_LINE: u32 = 60;
const LEFT_OVER: u32 = 100;

/// A phrase that was read as statements.
#[derive(Clone)]
pub(super) struct Phrase {
    pub(super) run: Run,
    pub(super) statements: Vec<Statement>,
    /// Whether it fills a clause, or need not.
    pub(super) is_in_line: bool,
    /// Whether an equally good reading says something else.
    pub(super) has_rival: bool,
}

impl Phrase {
    pub(super) fn formulas(&self) -> impl Iterator<Item = &Formula> {
        self.statements.iter().filter_map(|statement| {
            if let Statement::Holds(formula) = statement { Some(formula) } else { None }
        })
    }

    /// Whether it rules any codes out.
    pub(super) fn restricts(&self) -> bool {
        self.formulas().next().is_some()
    }

    /// Whether it says more than that all symbols differ.
    pub(super) fn is_specific(&self) -> bool {
        self.formulas().any(|formula| *formula != Formula::Distinct)
    }

    fn agrees_with(&self, other: &Phrase) -> bool {
        let tells = |statement: &&Statement| {
            !matches!(statement, Statement::Nothing | Statement::Length { .. })
        };
        self.statements.iter().filter(tells).eq(other.statements.iter().filter(tells))
    }
}

/// The phrases that leave the fewest words of a sentence over.
pub(super) fn cut(text: &Text<'_>, scope: &Scope, sentence: &Run) -> Vec<Phrase> {
    // For each token, the cost of the best cut from it on, and the phrase that begins that cut.
    let mut best: Vec<(u32, Option<Phrase>)> = vec![(0, None); sentence.len() + 1];
    for at in sentence.clone().rev() {
        let is_free = text.is_mark(at) || text.begins_any(at, &[Role::Glue, Role::Boundary]);
        let mut least = best[at + 1 - sentence.start].0 + if is_free { 1 } else { LEFT_OVER };
        let mut chosen: Option<Phrase> = None;
        for role in [Role::Condition, Role::Fact] {
            for edge in text.edges(at, role).filter(|edge| edge.end <= sentence.end) {
                let is_in_line = role == Role::Fact
                    || opens_clause(text, at, sentence) && closes_clause(text, edge.end, sentence);
                let Some(phrase) = read(text, scope, at, edge, is_in_line) else { continue };
                let own =
                    STATEMENT + u32::from(edge.cost) + if is_in_line { 0 } else { OUT_OF_LINE };
                let cost = best[edge.end - sentence.start].0 + own;
                match &mut chosen {
                    Some(other) if cost == least && other.run == phrase.run => {
                        other.has_rival |= !other.agrees_with(&phrase)
                    }
                    _ if cost < least => (least, chosen) = (cost, Some(phrase)),
                    _ => {}
                }
            }
        }
        best[at - sentence.start] = (least, chosen);
    }
    let (mut phrases, mut at) = (Vec::new(), sentence.start);
    while at < sentence.end {
        let phrase = best[at - sentence.start].1.take();
        at = phrase.as_ref().map_or(at + 1, |phrase| phrase.run.end);
        phrases.extend(phrase);
    }
    phrases
}

/// The phrase of an edge, if that makes sense of this code.
fn read(
    text: &Text<'_>,
    scope: &Scope,
    at: usize,
    edge: &Edge,
    is_in_line: bool,
) -> Option<Phrase> {
    // People say in countless ways that all digits differ, so that is read even within a clause.
    let is_of_some = edge.meaning.mentions(&["not", "list", "first", "last", "inner", "outer"]);
    (is_in_line || edge.meaning.mentions(&["distinct"]) && !is_of_some).then_some(())?;
    text.burn(200 * (edge.end - at)).then_some(())?;
    let mut statements = scope.statements(&edge.meaning)?;
    for statement in &mut statements {
        use {Expr::Code, Formula::Compare, Relation::Equal};
        match statement {
            Statement::Length { is_firm, .. } => *is_firm &= edge.cost == 0,
            Statement::Holds(formula) if formula.positions(scope.length.unwrap_or(1)) == 0 => {
                return None;
            }
            Statement::Holds(Compare(left, Equal, right)) if left == right => {
                *statement = Statement::Nothing
            }
            // `The code is 042` gives the answer away, and is no condition.
            Statement::Holds(Compare(Code, Equal, Expr::Number(_)))
                if text.tokens[edge.end - 1].text.len() > 1 =>
            {
                *statement = Statement::Nothing;
            }
            Statement::Holds(Compare(Code, Equal, Expr::Number(_) | Expr::Digit(_))) => {
                return None;
            }
            _ => {}
        }
    }
    Some(Phrase { run: at..edge.end, statements, is_in_line, has_rival: false })
}

/// Whether nothing but glue stands between the start of a clause and a token.
pub(super) fn opens_clause(text: &Text<'_>, mut at: usize, sentence: &Run) -> bool {
    while at > sentence.start
        && [Role::Boundary, Role::Fact].iter().all(|&role| text.ending(at, role).is_none())
    {
        match text.ending(at, Role::Glue) {
            Some(start) => at = start,
            None => return is_ornament(text, at - 1),
        }
    }
    true
}

fn closes_clause(text: &Text<'_>, mut at: usize, sentence: &Run) -> bool {
    while at < sentence.end && !text.begins(at, Role::Boundary) && !text.begins(at, Role::Question)
    {
        match text.longest(at, Role::Glue) {
            Some(edge) => at = edge.end,
            None => return is_ornament(text, at),
        }
    }
    true
}

/// Whether a token is a bullet, an emoji or the like, and no sign of arithmetic.
fn is_ornament(text: &Text<'_>, at: usize) -> bool {
    let is_sign = text.begins_any(at, &[Role::Doubt, Role::Not]) || text.is(at, "√∑∏∈≡");
    let is_picture = |c: char| !c.is_ascii() && !c.is_control();
    text.is_mark(at) && text.tokens[at].text.chars().any(is_picture) && !is_sign
}
