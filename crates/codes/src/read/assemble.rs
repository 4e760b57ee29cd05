//! From what was read to a puzzle: the alphabet, the conditions, and the checks
//! that each hint is possible at all.

use super::{
    Notes, Options, ReadError,
    guesses::Script,
    pairing::Paired,
    statements::{Statement, Where},
    vocabulary::COLOURS,
};
use crate::{
    Alphabet, Hint, Puzzle, Scoring,
    alphabet::Symbols,
    condition::{Condition, Test},
    prose::list,
};

/// The length of a game that has no guesses yet, unless something says otherwise.
const USUAL_LENGTH: usize = 4;

pub(super) fn assemble(
    script: Script,
    mut paired: Vec<Paired>,
    mut statements: Vec<(usize, Statement)>,
    options: &Options,
    notes: &mut Notes<'_>,
) -> Result<Puzzle, ReadError> {
    let stated = statements.iter().filter_map(|(line, s)| {
        if let Statement::Length(n) = *s { Some((*line, n)) } else { None }
    });
    let stated: Vec<(usize, usize)> = stated.collect();
    let length = paired
        .first()
        .map(|hint| hint.symbols.len())
        .or(options.length)
        .or(stated.first().map(|s| s.1))
        .unwrap_or(USUAL_LENGTH);
    if !(1..=Puzzle::MAX_LENGTH).contains(&length) {
        return Err(notes.error(
            paired.first().map_or(0, |hint| hint.line),
            format!("a code has 1 to {} positions, not {length}", Puzzle::MAX_LENGTH),
        ));
    }
    if let Some((line, told)) = stated
        .into_iter()
        .chain(options.length.map(|told| (0, told)))
        .find(|&(_, told)| told != length)
    {
        return Err(notes.error(
            line,
            format!("the code is said to have {told} positions, but the guesses have {length}"),
        ));
    }
    name_colours(script, &mut paired, &mut statements, notes);
    let alphabet = alphabet(script, &paired, &statements, options, notes);
    let mut conditions: Vec<Condition> =
        options.distinct.then(|| Condition::distinct(&alphabet)).into_iter().collect();
    for (line, statement) in statements {
        let is_arithmetic = matches!(statement, Statement::Sum(_) | Statement::Parity { .. });
        if is_arithmetic && !alphabet.is_numeric() {
            notes.warn(line, "this needs digits, and the code has letters, so it was left out");
        } else if let Some(condition) =
            condition(&statement, &alphabet, length).filter(|new| !conditions.contains(new))
        {
            conditions.push(condition);
        }
        if conditions.len() > 100 {
            return Err(notes.error(line, "a puzzle may have at most 100 conditions"));
        }
    }
    let hints = paired.iter().map(|hint| {
        check(hint, &alphabet, options.scoring).map_err(|cause| notes.error(hint.line, cause))
    });
    Ok(Puzzle {
        hints: hints.collect::<Result<_, _>>()?,
        alphabet,
        length,
        scoring: options.scoring,
        conditions,
    })
}

/// Replaces each colour by its initial, or by another of its letters where that is taken.
fn name_colours(
    script: Script,
    paired: &mut [Paired],
    statements: &mut [(usize, Statement)],
    notes: &mut Notes<'_>,
) {
    let listed = statements.iter_mut().filter_map(|(_, s)| {
        if let Statement::Alphabet(Script::Colours, list) = s { Some(list) } else { None }
    });
    let guessed =
        paired.iter_mut().filter(|_| script == Script::Colours).map(|hint| &mut hint.symbols);
    let mut lists: Vec<&mut Vec<u8>> = listed.chain(guessed).collect();
    let mut letters = [0; COLOURS.len()];
    for (colour, (name, _, choices)) in COLOURS.iter().enumerate() {
        if lists.iter().any(|list| list.contains(&(colour as u8))) {
            letters[colour] = choices
                .bytes()
                .chain(b'A'..)
                .find(|letter| !letters.contains(letter))
                .unwrap_or(b'Z');
            if letters[colour] != choices.as_bytes()[0] {
                notes.assume(format!(
                    "{} is written {}",
                    name.split(' ').next().unwrap_or(name),
                    char::from(letters[colour])
                ));
            }
        }
    }
    lists
        .iter_mut()
        .flat_map(|list| list.iter_mut())
        .for_each(|symbol| *symbol = letters[usize::from(*symbol)]);
}

fn alphabet(
    script: Script,
    paired: &[Paired],
    statements: &[(usize, Statement)],
    options: &Options,
    notes: &mut Notes<'_>,
) -> Alphabet {
    let stated = statements
        .iter()
        .filter_map(|(_, s)| if let Statement::Alphabet(_, list) = s { Some(list) } else { None });
    let stated =
        Some(Alphabet::of(stated.flatten().copied())).filter(|alphabet| alphabet.len() > 0);
    if let Some(alphabet) = options.symbols.clone().or(stated) {
        return alphabet;
    }
    let seen = || paired.iter().flat_map(|hint| hint.symbols.iter().copied());
    let Some(last) = seen().max().filter(u8::is_ascii_uppercase) else {
        return Alphabet::default();
    };
    let are_initials = seen().all(|letter| b"RGBYOPWKCMV".contains(&letter)) && last >= b'G';
    let digits = (b'0'..=b'9').filter(|_| script == Script::Mixed);
    let (alphabet, what) = match last {
        _ if script == Script::Colours || are_initials => {
            (Alphabet::of(seen()), "only the colours that the guesses show")
        }
        ..=b'F' if script == Script::Mixed => {
            (Alphabet::of(digits.chain(b'A'..=b'F')), "hexadecimal digits")
        }
        ..=b'J' if script != Script::Mixed => {
            (Alphabet::of(b'A'..=last.max(b'B')), "the letters up to the last that a guess shows")
        }
        _ => (Alphabet::of(digits.chain(b'A'..=b'Z')), "all the letters"),
    };
    notes.is_alphabet_inferred = true;
    notes.assume(format!("the text names no alphabet, so the code is taken to use {what}"));
    alphabet
}

fn condition(statement: &Statement, alphabet: &Alphabet, length: usize) -> Option<Condition> {
    let noun = alphabet.noun();
    let only = |at: Where, keeps: &dyn Fn(usize) -> bool, text: String| {
        let (positions, subject) = match at {
            Where::At(0) => (1, format!("the first {noun}")),
            Where::At(at) => (1 << at, format!("{noun} number {}", at + 1)),
            Where::Last => (1 << (length - 1), format!("the last {noun}")),
            Where::Everywhere => ((1 << length) - 1, format!("every {noun}")),
        };
        let symbols: Symbols =
            (0..alphabet.len()).filter(|&symbol| keeps(symbol)).map(|symbol| 1 << symbol).sum();
        Condition { test: Test::Only { positions, symbols }, text: format!("{subject} is {text}") }
    };
    Some(match *statement {
        Statement::Length(_) | Statement::Alphabet(..) | Statement::Nothing => return None,
        Statement::Distinct => Condition::distinct(alphabet),
        Statement::Sum(sum) => {
            Condition { test: Test::Sum(sum), text: format!("the digits add up to {sum}") }
        }
        Statement::Order { rising, strict } => {
            let relation = [["at most", "at least"], ["less than", "greater than"]]
                [usize::from(strict)][usize::from(rising)];
            Condition {
                test: Test::Order { rising, strict },
                text: format!("each {noun} is {relation} the one before"),
            }
        }
        Statement::Parity { at, even } => only(
            at,
            &|symbol| alphabet.value(symbol).is_multiple_of(2) == even,
            if even { "even" } else { "odd" }.to_owned(),
        ),
        Statement::Symbol { at, name, wanted } => {
            let text = format!("{}{}", if wanted { "" } else { "other than " }, char::from(name));
            only(at, &|symbol| (alphabet.name(symbol) == char::from(name)) == wanted, text)
        }
    })
}

/// The hint, unless no code at all could give it.
fn check(hint: &Paired, alphabet: &Alphabet, scoring: Scoring) -> Result<Hint, String> {
    let names = || hint.symbols.iter().map(|&byte| char::from(byte));
    let Some(symbols) = names().map(|name| alphabet.find(name)).collect::<Option<Vec<_>>>() else {
        let strangers = list(names().filter(|&name| alphabet.find(name).is_none()).take(1), "and");
        return Err(format!(
            "this guess holds {strangers}, which is not among the symbols {alphabet}"
        ));
    };
    let (length, placed, misplaced) = (symbols.len(), hint.placed, hint.misplaced.unwrap_or(0));
    let commonest = usize::from(crate::puzzle::tally(&symbols).into_iter().max().unwrap_or(0));
    if placed + misplaced > length {
        Err(format!(
            "this hint has {} correct symbols, but the guess has only {length}",
            placed + misplaced
        ))
    } else if scoring == Scoring::Standard && misplaced > 2 * (length - commonest) {
        Err(format!(
            "a guess that repeats one symbol {commonest} times cannot have {misplaced} \
             misplaced, unless repeats are scored per slot"
        ))
    } else if scoring == Scoring::Standard && (placed + 1, misplaced) == (length, 1) {
        Err(format!(
            "with {placed} of {length} well placed, the last one has no other place to be, \
             so it cannot be misplaced"
        ))
    } else {
        Ok(Hint::new(alphabet, symbols, placed as u8, hint.misplaced.map(|count| count as u8)))
    }
}
