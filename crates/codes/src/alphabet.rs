//! The symbols that a code is made of.

use crate::Error;
use std::{fmt, str::FromStr};

/// A symbol's place in its alphabet.
pub(crate) type Symbol = u8;

/// A set of an alphabet's symbols, one bit each.
pub(crate) type Symbols = u64;

pub(crate) const MAX_SYMBOLS: usize = 36;

pub(crate) fn members(mut set: Symbols) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let member = (set != 0).then(|| set.trailing_zeros() as usize)?;
        set &= set - 1;
        Some(member)
    })
}

/// Some of the digits and capital letters, in that order. The default is 0–9.
///
/// ```
/// let alphabet: ninedots_codes::Alphabet = "a-f, 1-3".parse()?;
/// assert_eq!(alphabet.to_string(), "1-3A-F");
/// # Ok::<(), ninedots_codes::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alphabet(Vec<u8>);

impl Alphabet {
    /// The alphabet of these ASCII digits and capitals.
    pub(crate) fn of(symbols: impl IntoIterator<Item = u8>) -> Self {
        let mut symbols: Vec<u8> = symbols.into_iter().collect();
        symbols.sort_unstable();
        symbols.dedup();
        Self(symbols)
    }

    /// The symbols, in order.
    pub fn symbols(&self) -> impl Iterator<Item = char> {
        self.0.iter().map(|&byte| char::from(byte))
    }

    pub(crate) fn len(&self) -> usize {
        self.0.len()
    }

    pub(crate) fn all(&self) -> Symbols {
        (1 << self.len()) - 1
    }

    pub(crate) fn name(&self, symbol: usize) -> char {
        char::from(self.0[symbol])
    }

    pub(crate) fn find(&self, name: char) -> Option<Symbol> {
        self.symbols().position(|own| own == name).map(|at| at as Symbol)
    }

    /// The symbol's worth in a sum, where a letter has none.
    pub(crate) fn value(&self, symbol: usize) -> usize {
        self.name(symbol).to_digit(10).unwrap_or(0) as usize
    }

    pub(crate) fn is_numeric(&self) -> bool {
        self.0.iter().all(u8::is_ascii_digit)
    }

    /// What prose calls a symbol.
    pub(crate) fn noun(&self) -> &'static str {
        if self.is_numeric() { "digit" } else { "symbol" }
    }

    pub(crate) fn spell(&self, code: &[Symbol]) -> String {
        code.iter().map(|&symbol| self.name(symbol.into())).collect()
    }
}

impl Default for Alphabet {
    fn default() -> Self {
        Self::of(b'0'..=b'9')
    }
}

impl FromStr for Alphabet {
    type Err = Error;

    /// Reads symbols and ranges, such as `123456`, `1-6`, `R,G,B,Y` or `0-9A-F`.
    fn from_str(text: &str) -> Result<Self, Error> {
        let text =
            text.to_ascii_uppercase().replace("..", "-").replace('–', "-").replace([',', ' '], "");
        let (mut rest, mut symbols) = (text.as_bytes(), Vec::new());
        while let [first, ..] = *rest {
            let (last, used) = if let [_, b'-', last, ..] = *rest { (last, 3) } else { (first, 1) };
            if first > last || !(first..=last).all(|byte| byte.is_ascii_alphanumeric()) {
                return Err(Error::Alphabet);
            }
            symbols.extend(first..=last);
            rest = &rest[used..];
        }
        let (given, alphabet) = (symbols.len(), Self::of(symbols));
        if given == alphabet.len() && given >= 2 { Ok(alphabet) } else { Err(Error::Alphabet) }
    }
}

impl fmt::Display for Alphabet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.chunk_by(|a, b| a + 1 == *b).try_for_each(|run| match *run {
            [first, _, .., last] => write!(f, "{}-{}", char::from(first), char::from(last)),
            _ => run.iter().try_for_each(|&byte| write!(f, "{}", char::from(byte))),
        })
    }
}
