//! What a puzzle says about its code apart from the hints.

use crate::{
    Alphabet,
    alphabet::{Symbol, Symbols},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Test {
    Distinct,
    /// The positions of this bit set hold only these symbols.
    Only {
        positions: u64,
        symbols: Symbols,
    },
    Sum(usize),
    /// Each symbol is later in the alphabet than the one before, or earlier;
    /// or the same, unless `strict`.
    Order {
        rising: bool,
        strict: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Condition {
    pub(crate) test: Test,
    /// A clause such as `the digits add up to 12`.
    pub(crate) text: String,
}

impl Condition {
    pub(crate) fn distinct(alphabet: &Alphabet) -> Self {
        Self { test: Test::Distinct, text: format!("all {}s differ", alphabet.noun()) }
    }
}

impl Test {
    pub(crate) fn holds(self, alphabet: &Alphabet, code: &[Symbol]) -> bool {
        match self {
            Test::Distinct => {
                code.iter().enumerate().all(|(at, symbol)| !code[..at].contains(symbol))
            }
            Test::Only { positions, symbols } => code
                .iter()
                .enumerate()
                .all(|(at, symbol)| positions >> at & 1 == 0 || symbols >> symbol & 1 == 1),
            Test::Sum(sum) => {
                code.iter().map(|&symbol| alphabet.value(symbol.into())).sum::<usize>() == sum
            }
            Test::Order { .. } => {
                code.windows(2).all(|pair| self.after(pair[0].into()) >> pair[1] & 1 == 1)
            }
        }
    }

    /// The symbols that may directly follow this one.
    pub(crate) fn after(self, symbol: usize) -> Symbols {
        match self {
            Test::Order { rising: true, strict } => Symbols::MAX << (symbol + usize::from(strict)),
            Test::Order { rising: false, strict } => {
                !(Symbols::MAX << (symbol + usize::from(!strict)))
            }
            _ => Symbols::MAX,
        }
    }
}
