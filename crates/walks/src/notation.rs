//! Walks as text.

use crate::{Error, Grid};

/// How dots are named.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Notation {
    /// Numbers from 1.
    #[default]
    One,
    /// Numbers from 0.
    Zero,
    /// `A` to `Z`, then `AA`, `AB` and on, as a spreadsheet names its columns.
    Letters,
    /// The bytes that a phone stores: `'1'` plus the index, on through `:;<=`.
    Android,
}

impl Notation {
    /// Every notation.
    pub const ALL: &[Notation] =
        &[Notation::One, Notation::Zero, Notation::Letters, Notation::Android];

    /// The notation's name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Notation::One => "one",
            Notation::Zero => "zero",
            Notation::Letters => "letters",
            Notation::Android => "android",
        }
    }

    fn spell(self, dot: usize) -> String {
        let letter = |index: usize| char::from(b'A' + (index % 26) as u8);
        match self {
            Notation::One => (dot + 1).to_string(),
            Notation::Zero => dot.to_string(),
            Notation::Letters if dot < 26 => letter(dot).to_string(),
            Notation::Letters => format!("{}{}", self.spell(dot / 26 - 1), letter(dot)),
            Notation::Android => char::from(b'1' + dot as u8).to_string(),
        }
    }

    /// The index that a name stands for, on a grid that is large enough.
    fn read(self, name: &[u8]) -> Option<usize> {
        let number = |base: usize, digit: fn(u8) -> Option<u8>| {
            name.iter().try_fold(0usize, |sum, &byte| {
                Some(sum.saturating_mul(base).saturating_add(digit(byte)?.into()))
            })
        };
        let decimal = |byte: u8| byte.is_ascii_digit().then(|| byte - b'0');
        match (self, name) {
            (Notation::One, _) => number(10, decimal)?.checked_sub(1),
            (Notation::Zero, _) => number(10, decimal),
            (Notation::Letters, _) => {
                number(26, |byte| byte.is_ascii_alphabetic().then_some(byte & 31))?.checked_sub(1)
            }
            (Notation::Android, &[byte @ b'1'..=b'~']) => Some((byte - b'1').into()),
            (Notation::Android, _) => None,
        }
    }
}

/// Text that is not a walk on the grid.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{message}")]
pub struct ParseWalkError {
    message: String,
    notation: Option<Notation>,
}

impl ParseWalkError {
    /// Another notation in which the text can be read.
    pub fn likely_notation(&self) -> Option<Notation> {
        self.notation
    }
}

/// Reads and prints the walks of one grid in one notation.
///
/// Where every dot is one character, a walk prints bare, as `1235789`.
/// Otherwise it prints as `1-6-11-16`, and bare digits are refused as ambiguous.
///
/// ```
/// use ninedots_walks::{Grid, Notation, WalkFormat};
///
/// let format = WalkFormat::new(Grid::new(4, 4)?, Notation::One)?;
/// assert_eq!(format.parse("1 → 6, 11")?, [0, 5, 10]);
/// assert_eq!(format.show(&[0, 5, 10]), "1-6-11");
/// assert!(format.parse("125").is_err());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct WalkFormat {
    grid: Grid,
    notation: Notation,
    names: Vec<String>,
    bare: bool,
}

impl WalkFormat {
    /// Fails where the notation has too few names for the grid.
    pub fn new(grid: Grid, notation: Notation) -> Result<Self, Error> {
        let bare = match notation {
            Notation::One | Notation::Zero => grid.dots() <= 9,
            Notation::Letters => grid.dots() <= 26,
            Notation::Android if grid.dots() <= 78 => true,
            Notation::Android => return Err(Error::NotationRange),
        };
        let names = (0..grid.dots()).map(|dot| notation.spell(dot)).collect();
        Ok(Self { grid, notation, names, bare })
    }

    /// The grid whose dots it names.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The notation that it names them in.
    pub fn notation(&self) -> Notation {
        self.notation
    }

    /// The walk as text. A dot that the grid does not have prints as `?`.
    pub fn show(&self, walk: &[usize]) -> String {
        let mut text = String::with_capacity(walk.len() * if self.bare { 1 } else { 3 });
        self.append(walk, &mut text);
        text
    }

    /// As [`show`](Self::show), at the end of `text`.
    pub fn append(&self, walk: &[usize], text: &mut String) {
        for (step, &dot) in walk.iter().enumerate() {
            if step > 0 && !self.bare {
                text.push('-');
            }
            match self.names.get(dot).map(String::as_bytes) {
                Some(&[byte]) => text.push(char::from(byte & 0x7f)),
                Some(_) => text.push_str(&self.names[dot]),
                None => text.push('?'),
            }
        }
    }

    /// Reads dots that are bare, or set apart by hyphens, commas, spaces, full
    /// stops or arrows. Brackets and quotes are passed over. The dots need not
    /// obey any rule.
    pub fn parse(&self, text: &str) -> Result<Vec<usize>, ParseWalkError> {
        self.read(text).map_err(|message| {
            let reads = |&other: &Notation| {
                Self::new(self.grid, other).is_ok_and(|format| format.read(text).is_ok())
            };
            // Android's bytes spell almost any text, so they are no evidence.
            let others = [Notation::Zero, Notation::One, Notation::Letters];
            ParseWalkError { message, notation: others.into_iter().find(reads) }
        })
    }

    fn read(&self, text: &str) -> Result<Vec<usize>, String> {
        // Lists are mostly bare walks with nothing to pass over.
        let bare_dot = |byte: u8| self.notation.read(&[byte]).filter(|&dot| dot < self.grid.dots());
        if self.bare && !text.is_empty() && text.bytes().all(|byte| bare_dot(byte).is_some()) {
            let mut dots = Vec::with_capacity(text.len());
            dots.extend(text.bytes().filter_map(bare_dot));
            return Ok(dots);
        }
        let narrowed: String;
        let text = if text.is_ascii() {
            text
        } else {
            narrowed = text.chars().map(narrow).collect();
            &narrowed
        };
        let tokens = || text.split(|c| self.is_separator(c)).filter(|token| !token.is_empty());
        let (Some(first), second) = (tokens().next(), tokens().nth(1)) else {
            return Err("it names no dots".to_owned());
        };
        if self.bare && (second.is_none() || self.notation == Notation::Android) {
            let characters = tokens().flat_map(|token| token.split_inclusive(|_| true));
            return characters.map(|name| self.dot(name)).collect();
        }
        if second.is_none() && first.len() > 1 {
            let dot = self.notation.read(first.as_bytes());
            if dot.is_some_and(|dot| dot >= self.grid.dots() || first.starts_with('0')) {
                let (grid, example) = (self.grid, self.show(&[0, 1, self.grid.dots() - 1]));
                return Err(format!(
                    "on a {grid} grid, dots run together are ambiguous; write them as {example}"
                ));
            }
        }
        tokens().map(|name| self.dot(name)).collect()
    }

    fn dot(&self, name: &str) -> Result<usize, String> {
        self.notation.read(name.as_bytes()).filter(|&dot| dot < self.grid.dots()).ok_or_else(|| {
            let name: String = name.chars().take(20).collect();
            let (first, last) = (&self.names[0], &self.names[self.names.len() - 1]);
            format!("`{name}` is not a dot: a {} grid has {first} to {last}", self.grid)
        })
    }

    fn is_separator(&self, c: char) -> bool {
        let names_a_dot = self.notation == Notation::Android
            && (c as usize).checked_sub(b'1'.into()).is_some_and(|dot| dot < self.grid.dots());
        !names_a_dot
            && !c.is_ascii_alphanumeric()
            && (c.is_whitespace() || ",.-;>=|\"'()[]{}→⇒➜➔–—−‐‑·、“”‘’".contains(c))
    }
}

/// The ASCII form of a full-width character.
fn narrow(c: char) -> char {
    match c {
        '\u{ff01}'..='\u{ff5e}' => char::from((c as u32 - 0xfee0) as u8),
        _ => c,
    }
}
