//! What each token of feedback may be: part of a phrase, a peg, filler, narration, or unknown.

use super::{
    Reader,
    atom::{Amount, Atom, Form, Peg, Sign},
};
use crate::read::{
    grammar::Role,
    lex::{Case, Gap, Kind},
    text::Run,
};

/// The costs that rank covers. Filler and narration pay for each token and a phrase pays once, so
/// a phrase of two words or more wins over leaving them out. An unknown word is the last resort.
const SIGN: u32 = 1;
const FILLER: u32 = 6;
const NARRATION: u32 = 8;
const PHRASE: u32 = 10;
pub(super) const UNKNOWN: u32 = 1000;

/// Marks that set parts of feedback apart, and so mean the same as `and`.
const BREAKS: &str = ",;&|/()+";

/// What one phrase is.
#[derive(Clone)]
pub(super) enum Piece {
    Says(Vec<Atom>),
    Filler,
    Narration,
    Unknown,
}

impl Piece {
    /// The peg that it names, if it says nothing else.
    fn lone_peg(&self) -> Option<Peg> {
        match self {
            Piece::Says(atoms) if let [Atom::Peg(peg)] = atoms[..] => Some(peg),
            _ => None,
        }
    }

    /// The same, as the first of a new sentence or line.
    pub(super) fn after_break(self) -> Self {
        let pause = Atom::Sign(Sign::Break);
        match self {
            Piece::Says(atoms) => Piece::Says([pause].into_iter().chain(atoms).collect()),
            Piece::Filler => Piece::Says(vec![pause]),
            other => other,
        }
    }
}

impl Reader<'_> {
    /// Each phrase that may begin at a token, with its end and its cost.
    pub(super) fn pieces(&self, at: usize, run: &Run, has_marks: bool) -> Vec<(usize, Piece, u32)> {
        let (text, token) = (self.text, &self.text.tokens[at]);
        let mut pieces = Vec::new();
        let is_sign = self.may_be_sign(at, run, has_marks);
        let mut says = |end: usize, atoms: Vec<Atom>, cost: u8| {
            let own = if atoms.iter().all(|atom| atom.is_sign()) { SIGN } else { PHRASE };
            pieces.push((end, Piece::Says(atoms), own + u32::from(cost)));
        };
        for edge in text.edges(at, Role::Says).filter(|edge| edge.end <= run.end) {
            let mut atoms = Vec::new();
            let is_read = Atom::read(&edge.meaning, &mut atoms).is_some();
            match atoms[..] {
                _ if !is_read => {}
                [Atom::Peg(peg)] if peg.form == Form::Sign && !is_sign => {}
                [Atom::Amount(Amount::Exactly(count))]
                    if token.kind == Kind::Number && token.text.len() > 1 =>
                {
                    // A number of three figures is no count, and is left unknown.
                    if token.text.len() == 2 {
                        let amount = if self.length < 10 && !text.is_word(at + 1) {
                            Amount::Pair(count / 10, count % 10)
                        } else {
                            Amount::Exactly(count)
                        };
                        says(edge.end, vec![Atom::Amount(amount)], edge.cost);
                    }
                }
                _ => says(edge.end, atoms, edge.cost),
            }
        }
        if let Some(pegs) = self.legend.pegs_of(token)
            && (is_sign || pegs.len() > 1 || pegs[0].form != Form::Sign)
        {
            says(at + 1, pegs.into_iter().map(Atom::Peg).collect(), 1);
        }
        // A language's own meaning for a letter comes after the common one, and replaces it.
        let key = |piece: &Piece| piece.lone_peg().and_then(|peg| peg.usual[0].and(Some(peg.key)));
        if let Some(last) = pieces.iter().rposition(|(_, piece, _)| key(piece).is_some()) {
            let own = pieces.remove(last);
            pieces.retain(|(end, piece, _)| (*end, key(piece)) != (own.0, key(&own.1)));
            pieces.push(own);
        }

        let is_peg = is_sign && pieces.iter().any(|(_, piece, _)| piece.lone_peg().is_some());
        if is_peg {
            pieces.retain(|(end, piece, _)| {
                *end > at + 1 || matches!(piece, Piece::Says(atoms) if !atoms[0].is_sign())
            });
        } else if token.is("-")
            && at > 0
            && text.is(at - 1, "|")
            && text.is(at + 1, "|")
            && !self.legend.columns.is_empty()
        {
            return vec![(at + 1, Piece::Says(vec![Atom::Amount(Amount::Exactly(0))]), PHRASE)];
        }
        // Whatever a word list says, a count, a negation or a sign is never left out.
        let is_kept = |end: usize| {
            let counts =
                |atoms: &[Atom]| atoms.iter().all(|atom| atom.is_amount() || atom.is_sign());
            end == at + 1 && is_peg
                || text.edges(at, Role::Not).any(|edge| edge.end == end)
                || pieces.iter().any(|(own, piece, _)| {
                    *own == end && matches!(piece, Piece::Says(atoms) if counts(atoms))
                })
        };
        let has_count = |end: usize| (at..end).any(|at| text.is_number(at));
        let mut idle = Vec::new();
        for (role, piece, cost) in
            [(Role::Filler, Piece::Filler, FILLER), (Role::Narration, Piece::Narration, NARRATION)]
        {
            let edges = text.edges(at, role).filter(|edge| {
                edge.end <= run.end
                    && !is_kept(edge.end)
                    && !(role == Role::Narration && has_count(edge.end))
            });
            idle.extend(edges.map(|edge| {
                (edge.end, piece.clone(), cost * text.weight(at..edge.end) + u32::from(edge.cost))
            }));
        }
        pieces.extend(idle);
        // The words of `all but one` are each harmless, and together a doubt.
        if let Some(doubt) = text
            .longest(at, Role::Doubt)
            .filter(|doubt| doubt.end <= run.end && token.kind != Kind::Mark)
        {
            pieces.retain(|&(end, ..)| end >= doubt.end);
        }
        pieces.push(match token.kind {
            Kind::LineEnd => (at + 1, Piece::Filler, FILLER),
            Kind::Mark if is_peg || self.is_telling(at, run, has_marks) => {
                (at + 1, Piece::Unknown, UNKNOWN)
            }
            Kind::Mark if token.is(BREAKS) => {
                (at + 1, Piece::Says(vec![Atom::Sign(Sign::Break)]), SIGN)
            }
            Kind::Mark => (at + 1, Piece::Filler, FILLER),
            Kind::Word | Kind::Number => (at + 1, Piece::Unknown, UNKNOWN),
        });
        pieces
    }

    /// Whether a mark says something, so that it cannot pass for punctuation.
    fn is_telling(&self, at: usize, run: &Run, has_marks: bool) -> bool {
        let text = self.text;
        // A lone `>` after a guess points at its feedback, where `>1` is a bound.
        let points = at == run.start && !text.is_glued(at + 1);
        let is_bound = text.begins(at, Role::Doubt)
            || at > run.start && text.is_glued(at) && text.begins(at - 1, Role::Doubt);
        // Signs that come before any word are the feedback, whatever words follow them.
        let leads = (run.start..at)
            .rev()
            .take(8)
            .all(|before| text.is_mark(before) || text.is(before + 1, ":"));
        let is_own_sign = text.is(at, "+")
            || text.is(at, "*#@~^")
                && (self.legend.pegs_of(&text.tokens[at]).is_some()
                    || has_marks && run.clone().any(|at| text.is(at, "+")));
        is_bound && !points
            || text.begins(at, Role::Not)
            || has_marks && text.tokens[at].is_picture()
            || leads && is_own_sign
    }

    /// Whether a letter or a mark stands where it could be a peg.
    fn may_be_sign(&self, at: usize, run: &Run, has_marks: bool) -> bool {
        let (text, token) = (self.text, &self.text.tokens[at]);
        let is_number = |at: usize| run.contains(&at) && text.is_number(at);
        if token.kind == Kind::Mark {
            // In `123 - +1` and `123 - 0` the first dash only sets the feedback off.
            let is_quoted =
                text.is(at + 1, "\"'") && text.is(at.max(1) - 1, "\"'") && text.is_glued(at);
            let is_separator = !is_quoted
                && token.is("-")
                && text.skip(run.start, "\"'])}*") == at
                && at + 1 < run.end
                && !text.is_glued(at + 1)
                && !text.is(at + 1, "-");
            return has_marks && !is_separator && (!token.is("-") || self.legend.has_minus);
        }
        let next = text.tokens.get(at + 1).filter(|_| at + 1 < run.end);
        let is_counted = at > run.start && is_number(at - 1) && token.gap == Gap::None
            || text.is_glued(at + 1) && is_number(at + 1);
        // The `A` of `A digit is right` is an article.
        let opens_phrase = next.is_some_and(|next| {
            next.kind == Kind::Word && !next.is_letter() && !next.is_ideograph()
        }) && text.begins(at, Role::Filler)
            && !text.begins(at + 1, Role::Means)
            && !text.begins(at + 1, Role::And);
        let is_marked = token.case == Case::Upper
            || text.is(at + 1, ":='\"")
            || at > run.start && is_number(at - 1)
            || !text.begins(at, Role::Filler);
        let is_conjunction =
            token.case == Case::Lower && text.begins(at, Role::And) && next.is_some();
        token.is_letter() && (is_counted || is_marked && !opens_phrase && !is_conjunction)
    }
}
