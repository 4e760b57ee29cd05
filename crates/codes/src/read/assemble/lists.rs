//! Lists of the code's symbols, such as `Colours: red, green, blue` or `Symbols: 123456`.

use crate::read::{
    grammar::Role,
    guesses::{Row, Script, Symbol},
    layout::Layout,
    text::{Run, Text},
};

/// The symbols that the text lists, each with its tokens. The list is claimed in the layout.
///
/// Digits and letters need words that introduce them. Colours need none, if they take in all
/// that the guesses use.
pub(crate) fn listed_symbols(
    text: &Text<'_>,
    rows: &[Row],
    layout: &mut Layout,
) -> Vec<(Symbol, Run)> {
    let guessed: Vec<&Symbol> = layout.hints.iter().flat_map(|hint| &hint.symbols).collect();
    let is_free = |run: Run| run.into_iter().all(|at| !layout.is_claimed[at]);
    let is_introduced = |row: &Row| {
        let mut at = row.run().start;
        (0..5).any(|_| {
            at = text.skip_back(at, ":=[({\"'-");
            let is_here = text.ending(at, Role::Symbols).is_some();
            at = text
                .ending(at, Role::Glue)
                .unwrap_or(at - usize::from(at > 0 && text.opens_line(at)));
            is_here
        })
    };
    let differ =
        |symbols: &[Symbol]| (0..symbols.len()).all(|at| !symbols[..at].contains(&symbols[at]));
    let covers = |symbols: &[Symbol]| {
        !guessed.is_empty()
            && guessed.iter().all(|own| symbols.iter().any(|listed| stands_for(own, listed)))
    };
    let is_secret = |row: &Row| layout.secrets.iter().any(|secret| secret.run == row.run());
    let fits_guesses = |row: &Row| match (row.script, guessed.first()) {
        (Script::Words, Some(Symbol::Word(_))) | (Script::Words, None) => {
            text.ends_line(row.run().end) || text.is(row.run().end, ".)]")
        }
        (Script::Words, _) => false,
        (Script::Colours, Some(Symbol::Plain(letter))) => letter.is_ascii_uppercase(),
        _ => true,
    };
    let mut candidates = rows.iter().filter(|row| {
        row.len() <= 36
            && is_free(row.run())
            && differ(&row.symbols)
            && !is_secret(row)
            && fits_guesses(row)
    });
    let is_whole = |row: &Row| {
        !text.is(row.run().end, "-~") && !text.is(text.skip(row.run().end, ","), ".")
            || text.ends_sentence(row.run().end)
    };
    let is_list = |row: &&Row| {
        if !text.burn(20 * guessed.len() * row.len()) {
            return false;
        }

        let (is_covering, after_colon) =
            (covers(&row.symbols), text.is(row.run().start.max(1) - 1, ":"));
        let is_complete = is_covering && row.len() > layout.shape.map_or(2, |shape| shape.length);
        let stands_alone = guessed.is_empty() && row.len() > 2;
        // Whether it is a list even with no words to introduce it, and whether it is one with them.
        let (is_sure, is_likely) = match row.script {
            Script::Colours => (is_complete, stands_alone),
            Script::Words => (false, guessed.is_empty() && text.is(row.cells[0].end, ",")),
            _ if row.len() == 2 && (row.is_divisible || !after_colon) => return false, // A range.
            script => (
                is_complete && row.is_divisible && script == Script::Letters,
                stands_alone || after_colon && row.len() > 3,
            ),
        };
        is_whole(row) && (is_sure || is_introduced(row) && (is_covering || is_likely))
    };
    let listed: Vec<(Symbol, Run)> = match candidates.find(is_list) {
        Some(row) => row.symbols.iter().cloned().zip(row.cells.iter().cloned()).collect(),
        None => scattered_colours(text, layout)
            .into_iter()
            .find(|list| {
                list.len() > 3
                    && covers(&list.iter().map(|(symbol, _)| symbol.clone()).collect::<Vec<_>>())
            })
            .unwrap_or_default(),
    };
    if let Some(((_, first), (_, last))) = listed.first().zip(listed.last()) {
        layout.is_claimed[first.start..last.end].fill(true);
        layout.used.push(first.start..last.end);
    }
    listed
}

/// Whether a guess's symbol is a listed one, or its initial. K is the usual letter for black.
fn stands_for(guessed: &Symbol, listed: &Symbol) -> bool {
    match (guessed, listed) {
        (&Symbol::Plain(letter), Symbol::Word(word)) => word
            .bytes()
            .next()
            .is_some_and(|first| [first.to_ascii_uppercase(), b'K'].contains(&letter)),
        _ => guessed == listed,
    }
}

/// Runs of colours with a few tokens between them, as in `R = red, G = green` or one to a line.
fn scattered_colours(text: &Text<'_>, layout: &Layout) -> Vec<Vec<(Symbol, Run)>> {
    /// The most tokens between two colours of one list.
    const REACH: usize = 7;
    let mut lists: Vec<Vec<(Symbol, Run)>> = Vec::new();
    let mut is_taken = layout.is_claimed.clone();
    for run in layout.secrets.iter().map(|secret| &secret.run).chain(&layout.legends) {
        is_taken[run.clone()].fill(true);
    }
    for at in (0..text.tokens.len()).filter(|&at| !is_taken[at]) {
        let Some(edge) = text.longest(at, Role::Colour) else { continue };
        let colour = (Symbol::Word(edge.meaning.split().0.to_owned()), at..edge.end);
        match lists.last_mut() {
            Some(list) if list.last().is_some_and(|(_, last)| at <= last.end + REACH) => {
                list.extend(list.iter().all(|(other, _)| *other != colour.0).then_some(colour));
            }
            _ => lists.push(vec![colour]),
        }
    }
    lists
}
