//! Tables whose guesses run across the page, turned so that each hint has a line.

use crate::read::lex::{Case, Gap, Kind, Token};

type Cells<'a, 't> = Vec<&'a [Token<'t>]>;
/// A row's label, which may be empty, and its other cells.
type Labelled<'a, 't> = (&'a [Token<'t>], Cells<'a, 't>);

/// The tokens, with every table that has a row of guesses over rows of feedback turned round.
pub(crate) fn transpose(tokens: Vec<Token<'_>>) -> Vec<Token<'_>> {
    let lines: Vec<&[Token<'_>]> =
        tokens.split_inclusive(|token| token.kind == Kind::LineEnd).collect();
    if !lines.iter().any(|line| guess_row(line).is_some()) {
        return tokens;
    }
    let (mut turned, mut rest) = (Vec::with_capacity(tokens.len()), &lines[..]);
    while let [line, after @ ..] = rest {
        rest = after;
        let guesses = guess_row(line).unwrap_or_default();
        let is_rule = |line: &[Token<'_>]| {
            line.iter().all(|token| token.is("-|:=+") || token.kind == Kind::LineEnd)
        };
        let below = after.iter().map_while(|line| match guesses.len() {
            0 => None,
            _ if is_rule(line) => Some(None),
            count => feedback_row(line, count)
                .filter(|(_, cells)| cells.iter().all(|cell| shape(cell) != shape(guesses[0])))
                .map(Some),
        });
        let below: Vec<_> = below.collect();
        if below.iter().all(Option::is_none) {
            turned.extend_from_slice(line);
            continue;
        }
        rest = &after[below.len()..];
        for (column, &guess) in guesses.iter().enumerate() {
            let parts = below.iter().flatten().flat_map(|(label, cells)| [*label, cells[column]]);
            for part in [guess].into_iter().chain(parts).filter(|part| !part.is_empty()) {
                turned.push(Token { gap: Gap::Wide, ..part[0].clone() });
                turned.extend_from_slice(&part[1..]);
            }
            turned.extend(line.last().cloned());
        }
    }
    turned
}

/// A line's cells, as bars or wide gaps set them apart.
fn cells<'a, 't>(line: &'a [Token<'t>]) -> Cells<'a, 't> {
    let line = &line[..line.len() - 1];
    if line.iter().any(|token| token.is("|")) {
        line.split(|token| token.is("|")).filter(|cell| !cell.is_empty()).collect()
    } else {
        line.chunk_by(|_, next| next.gap != Gap::Wide).collect()
    }
}

/// A line's label, and the numbers after it, if only separators stand between those.
fn numbers<'a, 't>(line: &'a [Token<'t>]) -> Option<Labelled<'a, 't>> {
    let (label, rest) = line.split_at(line.iter().position(|token| token.kind == Kind::Number)?);
    let is_plain = rest
        .iter()
        .all(|token| matches!(token.kind, Kind::Number | Kind::LineEnd) || token.is(",;|\""));
    let last = label.iter().rposition(|token| token.kind != Kind::Mark || token.is_picture());
    let label = &label[..last.map_or(0, |at| at + 1)];
    is_plain.then(|| (label, rest.chunks(1).filter(|cell| cell[0].kind == Kind::Number).collect()))
}

/// The kind and number of a cell's symbols, if it could be a guess.
fn shape(cell: &[Token<'_>]) -> Option<(Kind, usize)> {
    let mut symbols = cell.iter().filter(|token| token.kind != Kind::Mark);
    let first = symbols.next()?;
    let length = match symbols.clone().count() {
        0 if first.kind == Kind::Number || first.case == Case::Upper => first.text.len(),
        more if symbols.chain([first]).all(|token| token.is_digit() || token.is_letter()) => {
            more + 1
        }
        _ => return None,
    };
    (length > 2).then_some((first.kind, length))
}

/// The guesses of a line that holds two or more, all alike, and nothing else but a label.
fn guess_row<'a, 't>(line: &'a [Token<'t>]) -> Option<Cells<'a, 't>> {
    let are_guesses = |cells: &[&[Token<'_>]]| {
        cells.len() > 1
            && shape(cells[0]).is_some()
            && cells.iter().all(|cell| shape(cell) == shape(cells[0]))
    };
    if line.len() < 3 {
        return None;
    }
    let mut cells = cells(line);
    if !are_guesses(&cells)
        && cells.first().is_some_and(|label| label.iter().all(|token| token.kind != Kind::Number))
    {
        cells.remove(0);
    }
    Some(cells)
        .filter(|cells| are_guesses(cells))
        .or_else(|| numbers(line).map(|(_, cells)| cells).filter(|cells| are_guesses(cells)))
}

/// The label and the cells of a line that has feedback for each of `count` guesses.
fn feedback_row<'a, 't>(line: &'a [Token<'t>], count: usize) -> Option<Labelled<'a, 't>> {
    if line.iter().any(|token| token.kind == Kind::Number && token.text.len() > 2)
        || guess_row(line).is_some()
    {
        return None;
    }
    // Two bare numbers under two codes are more likely one feedback, for a secret and a guess.
    let fits = |(label, cells): &Labelled<'_, '_>| {
        cells.len() == count && (count > 2 || !label.is_empty())
    };
    if let Some(row) = numbers(line).filter(fits) {
        return Some(row);
    }
    let mut cells = cells(line);
    let label = if cells.len() == count + 1 { cells.remove(0) } else { &[] };
    let has_more = cells.iter().any(|cell| cell.len() > 1 || cell[0].kind != Kind::Number);
    (cells.len() == count && has_more).then_some((label, cells))
}
