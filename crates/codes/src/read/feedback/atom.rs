//! The pieces that feedback is made of, in any language.

use crate::read::grammar::Term;
use std::hash::{BuildHasher, Hash};

/// What a count is a count of.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub(crate) enum Meaning {
    Placed,
    Misplaced,
    Absent,
    /// Placed and misplaced together.
    Total,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Amount {
    Exactly(usize),
    /// Two figures with no space between, which may be two counts.
    Pair(usize, usize),
    All,
    Both,
    /// `another`, `the other two`, or without a number `the rest`.
    Others(Option<usize>),
    /// The `?` of a count that is not told.
    Untold,
}

/// A game's own name or sign for a kind of symbol: a bull, a black peg, the A of `1A2B`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Peg {
    /// A hash of its name.
    pub(crate) key: u64,
    /// What it means unless a legend says otherwise. With two meanings, its company decides.
    pub(crate) usual: [Option<Meaning>; 2],
    pub(crate) form: Form,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Form {
    /// A word that stands for one peg if it has no count.
    Singular,
    /// A word that needs a count.
    Plural,
    /// A letter or a mark.
    Sign,
}

impl Peg {
    pub(crate) fn named(name: &str, form: Form) -> Self {
        Self { key: hash(name), usual: [None; 2], form }
    }
}

pub(super) fn hash(value: impl Hash) -> u64 {
    rustc_hash::FxBuildHasher.hash_one(value)
}

/// A word that counts nothing, but shows how the counts belong together.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Sign {
    /// A comma, `and` or `but`.
    Break,
    /// A verb, which makes the feedback a sentence.
    Verb,
    /// A noun in the singular, which may stand for a count of one.
    Single,
    Plural,
    Only,
    /// `of them`, `including`: this count is part of an earlier one.
    Among,
    /// `in total`: the count of correct symbols takes in the others.
    InTotal,
    /// `how many`: a count is spoken of, and not given.
    HowMany,
    /// The 3 of `one of the 3`.
    OutOf(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Atom {
    Amount(Amount),
    /// What the symbols are said to be. `Total` is plain `correct`.
    Are(Meaning),
    Peg(Peg),
    /// The bare `is not` of `one is in place, and the other is not`.
    AreNot,
    /// The guess was the code.
    Won,
    /// The same feedback as the hint before.
    Ditto,
    Sign(Sign),
}

fn meaning(term: &Term) -> Option<Meaning> {
    Some(match term.split().0 {
        "placed" => Meaning::Placed,
        "misplaced" => Meaning::Misplaced,
        "absent" => Meaning::Absent,
        "correct" => Meaning::Total,
        _ => return None,
    })
}

impl Atom {
    /// Adds the atoms that a phrase's term stands for. `None` if it stands for none.
    pub(super) fn read(term: &Term, atoms: &mut Vec<Atom>) -> Option<()> {
        let (name, parts) = term.split();
        let number = || parts.first().and_then(Term::number);
        let peg = |form: Form| {
            let usual = [1, 2].map(|at| parts.get(at).and_then(meaning));
            Some(Atom::Peg(Peg { usual, ..Peg::named(parts.first()?.split().0, form) }))
        };
        atoms.push(match name {
            "says" => return parts.iter().try_for_each(|part| Atom::read(part, atoms)),
            // `one (1)` gives its count twice.
            "count" if parts.iter().any(|other| other.number() != number()) => return None,
            "count" => Atom::Amount(Amount::Exactly(number()?)),
            "all" => Atom::Amount(Amount::All),
            "both" => Atom::Amount(Amount::Both),
            "others" => Atom::Amount(Amount::Others(number())),
            "untold" => Atom::Amount(Amount::Untold),
            "peg" => peg(Form::Singular)?,
            "pegs" => peg(Form::Plural)?,
            "sign" => peg(Form::Sign)?,
            "are-not" => Atom::AreNot,
            "won" => Atom::Won,
            "ditto" => Atom::Ditto,
            "break" => Atom::Sign(Sign::Break),
            "verb" => Atom::Sign(Sign::Verb),
            "single" => Atom::Sign(Sign::Single),
            "plural" => Atom::Sign(Sign::Plural),
            "only" => Atom::Sign(Sign::Only),
            "among" => Atom::Sign(Sign::Among),
            "in-total" => Atom::Sign(Sign::InTotal),
            "how-many" => Atom::Sign(Sign::HowMany),
            "out-of" => Atom::Sign(Sign::OutOf(number()?)),
            _ => Atom::Are(meaning(term)?),
        });
        Some(())
    }

    /// Whether it says what some symbols are, in words or by a peg.
    pub(crate) fn is_predicate(self) -> bool {
        matches!(self, Atom::Are(_) | Atom::Peg(_))
    }

    /// Whether it says in words where symbols stand, or names a peg in full.
    pub(crate) fn speaks_of_place(self) -> bool {
        matches!(
            self,
            Atom::Are(Meaning::Placed | Meaning::Misplaced)
                | Atom::Peg(Peg { form: Form::Singular | Form::Plural, .. })
        )
    }

    pub(crate) fn is_peg(self) -> bool {
        matches!(self, Atom::Peg(_))
    }

    /// Whether it says in words what some symbols are.
    pub(crate) fn is_verdict(self) -> bool {
        matches!(self, Atom::Are(_))
    }

    pub(crate) fn is_amount(self) -> bool {
        matches!(self, Atom::Amount(_))
    }

    pub(crate) fn is_sign(self) -> bool {
        matches!(self, Atom::Sign(_))
    }
}
