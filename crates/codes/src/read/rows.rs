//! The rows of a table that has a header.

use super::{
    guesses::{self, Script},
    legend::Legend,
    phrase,
    token::{Gap, Kind, Token},
    vocabulary::Meaning,
};

/// Rewrites the cells that are not plain counts: `2.0`, a dash for none, `yes`
/// or `no` under "right place?", and a column of remarks.
pub(super) fn tidy(tokens: &mut Vec<Token<'_>>, legend: &Legend) {
    let Some(columns) = legend.columns.first() else { return };
    let Some(guess) = tokens.iter().position(|t| t.is_long()) else {
        return;
    };
    let (mut counts, mut at) = (Vec::<Token<'_>>::new(), guess + 1);
    while let Some(cell) = tokens.get(at).filter(|_| counts.len() < columns.len()) {
        let is_walled =
            |next: Option<&Token<'_>>| next.is_none_or(|t| t.is("|,;") || t.gap == Gap::Wide);
        let asks_place = columns[..] == [Meaning::Total, Meaning::Placed] && counts.len() == 1;
        at += 1;
        let count = match tokens[at..] {
            _ if cell.is("|,;\"") => continue,
            [point, zero, ..] if point.is(".") && zero.text == "0" && cell.kind == Kind::Number => {
                at += 2;
                cell.text
            }
            _ if cell.kind == Kind::Number => cell.text,
            _ if cell.is("-") && tokens[at - 2].is("|") || asks_place && cell.among("no") => "0",
            _ if asks_place && cell.among("yes") => counts[0].text,
            _ => return,
        };
        if !is_walled(tokens[at..].iter().find(|t| !t.is("\""))) {
            return;
        }
        counts.push(Token { gap: Gap::Wide, ..cell.replaced(count) });
    }
    if counts.len() == columns.len()
        && phrase::atoms(&phrase::words(&tokens[at..], legend)).is_empty()
    {
        tokens.splice(guess + 1.., counts);
    }
}

/// Where a row's counts begin, or the line's end if it is no such row.
pub(super) fn before_counts(tokens: &[Token<'_>], legend: &Legend) -> usize {
    let Some(columns) = legend.columns.first() else { return tokens.len() };
    let trailing = (0..tokens.len())
        .rev()
        .take_while(|&at| tokens[at].kind != Kind::Word)
        .filter(|&at| tokens[at].kind == Kind::Number);
    let cut = trailing.take_while(|&at| tokens[at].text.len() <= 2).nth(columns.len() - 1);
    cut.filter(|&cut| {
        guesses::candidates(&tokens[..cut])
            .iter()
            .any(|c| c.len() > 2 && c.script != Script::Letters || c.span.start == 0)
    })
    .unwrap_or(tokens.len())
}
