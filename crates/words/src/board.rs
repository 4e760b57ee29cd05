//! A grid of letters, read as people type it.

use crate::{Error, Game, Rules, letters};
use ninedots_walks::Grid;
use std::{borrow::Cow, fmt};

/// A rectangle of letters, and the rules that it is played by.
///
/// ```
/// use ninedots_words::{Board, Rules};
///
/// let board = Board::parse("E T H\nF I G\nO L D", Rules::default())?;
/// assert_eq!(board, Board::parse("ethfigold", Rules::default())?);
/// assert_eq!(board.to_string(), "eth/fig/old");
/// # Ok::<(), ninedots_words::Error>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    grid: Grid,
    letters: Vec<String>,
    pub(crate) rules: Rules,
}

/// What may part the rows of a one-line grid, the likeliest first.
const ROW_MARKS: [char; 5] = [';', '|', ',', '\t', ' '];

impl Board {
    /// Reads rows that are set apart by slashes, line ends, spaces, commas or
    /// bars, or a square of letters run together. Under [`Game::Boggle`] the
    /// Qu tile may be written `Q` or `Qu`.
    pub fn parse(text: &str, rules: Rules) -> Result<Self, Error> {
        let (grid, letters) = Self::read_tiles(text, rules.game)?;
        Self::new(grid, letters, rules)
    }

    fn read_tiles(text: &str, game: Game) -> Result<(Grid, Vec<String>), Error> {
        if game != Game::Boggle {
            return Self::read(&letters::normalise(text));
        }
        // `Qu` among capitals is one tile. In any other case a Q may stand
        // beside a U, so the shape of the grid decides.
        let capitals = !text.replace("Qu", "").chars().any(char::is_lowercase);
        let text =
            letters::normalise(&if capitals { text.replace("Qu", "Q") } else { text.into() });
        Self::read(&text).or_else(|error| Self::read(&text.replace("qu", "q")).map_err(|_| error))
    }

    pub(crate) fn new(grid: Grid, letters: Vec<String>, rules: Rules) -> Result<Self, Error> {
        rules.check(grid).map(|()| Self { grid, letters, rules })
    }

    /// The shape of a text that needs no reading: only `a` to `z`, in equal
    /// rows between slashes or as a square.
    pub(crate) fn plain_shape(text: &str) -> Option<Grid> {
        let (rows, cols) = match text.find('/') {
            Some(cols) => (text.split('/').count(), cols),
            None => (text.len().isqrt(), text.len().isqrt()),
        };
        let is_row = |row: &str| {
            row.len() == if text.contains('/') { cols } else { rows * cols }
                && row.bytes().all(|b| b.is_ascii_lowercase())
        };
        Grid::new(rows, cols).ok().filter(|_| text.split('/').all(is_row))
    }

    fn read(text: &str) -> Result<(Grid, Vec<String>), Error> {
        let text = &*without_wrapping(text);
        let lines = split(text, &['/', '\\', '\n', '\r']);
        let rows = match lines[..] {
            [] => return Err(Error::EmptyGrid),
            [line] if !text.contains('/') => {
                let mut splits = ROW_MARKS.iter().map(|&mark| split(line, &[mark]));
                let is_row = |row: &&str| cells(row).nth(1).is_some();
                splits.find(|rows| rows.len() > 1 && rows.iter().any(is_row))
            }
            _ => Some(lines.clone()),
        };
        for (index, row) in rows.as_ref().unwrap_or(&lines).iter().enumerate() {
            let others = letters::split(row).filter(|piece| !letters::begins_word(piece));
            if let Some(found) = others.flat_map(str::chars).find(|&c| !is_filler(c)) {
                return Err(Error::NotALetter { row: index + 1, found });
            }
        }
        let count = cells(text).count();
        Grid::new(1, count)?;
        let height = match rows {
            Some(rows) => check_widths(&rows)?,
            None if count.isqrt().pow(2) == count => count.isqrt(),
            None => return Err(Error::NotSquare(count)),
        };
        let letters = cells(text).map(|letter| letters::fold(letter).to_owned()).collect();
        Ok((Grid::new(height, count / height)?, letters))
    }

    /// The board's shape.
    pub fn grid(&self) -> Grid {
        self.grid
    }

    /// The letters in lower case, row by row. Boggle's Qu tile is `q`.
    pub fn letters(&self) -> &[String] {
        &self.letters
    }

    /// The cells as they are printed, row by row: `A`, or `Qu`.
    pub fn tiles(&self) -> impl Iterator<Item = String> {
        self.letters.iter().map(|letter| self.rules.game.tile(letter))
    }

    /// Each row's letters, run together.
    pub fn rows(&self) -> Vec<String> {
        self.letters.chunks(self.grid.cols()).map(<[String]>::concat).collect()
    }
}

impl fmt::Display for Board {
    /// The rows with slashes between them, which [`Board::parse`] reads back.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let closing = if self.grid.rows() == 1 { "/" } else { "" };
        write!(f, "{}{closing}", self.rows().join("/"))
    }
}

/// Markdown's fence and a spreadsheet's `sep=,` are no rows, whatever letters they hold.
fn without_wrapping(text: &str) -> Cow<'_, str> {
    if !text.contains(['\n', '\r']) {
        return text.into();
    }
    let is_row = |line: &&str| !line.starts_with("```") && !line.starts_with("sep=");
    text.split(['\n', '\r']).filter(is_row).collect::<Vec<_>>().join("\n").into()
}

/// Punctuation that lays a grid out: separators, quotes and table rules.
fn is_filler(c: char) -> bool {
    c.is_whitespace() || ",;|-+=:\"'`[](){}\u{feff}".contains(c) || ('─'..='╿').contains(&c)
}

/// The pieces of `text` that hold more than layout.
fn split<'a>(text: &'a str, marks: &[char]) -> Vec<&'a str> {
    text.split(marks).filter(|piece| !piece.chars().all(is_filler)).collect()
}

fn cells(text: &str) -> impl Iterator<Item = &str> {
    letters::split(text).filter(|letter| letters::begins_word(letter))
}

/// Returns the number of rows, or names the first whose width is not the commonest.
fn check_widths(rows: &[&str]) -> Result<usize, Error> {
    let widths: Vec<usize> = rows.iter().map(|row| cells(row).count()).collect();
    let votes = |width: &usize| widths.iter().filter(|&other| other == width).count();
    let width = widths.iter().copied().rev().max_by_key(votes).unwrap_or(0);
    match widths.iter().position(|&letters| letters != width) {
        Some(index) => Err(Error::Ragged {
            row: index + 1,
            text: cells(rows[index]).take(40).collect(),
            letters: widths[index],
            width,
        }),
        None => Ok(rows.len()),
    }
}
