//! The terse form, `682:1,0`, which is read by its shape alone: no legend,
//! header or vote has a say in it.

use super::{Notes, ReadError, guesses::Script, pairing::Paired};

/// The hints of a line that holds terse hints and nothing else. Their line is left 0.
pub(super) fn hints(line: &str) -> Option<Vec<Paired>> {
    let hint = |text: &str| {
        let (guess, counts) = text.split_once(':')?;
        let (placed, misplaced) = counts.split_once(',')?;
        let count = |text: &str| {
            text.bytes()
                .all(|b| b.is_ascii_digit())
                .then(|| text.parse::<u8>().ok().map(usize::from))?
        };
        let misplaced = if misplaced == "?" { None } else { Some(count(misplaced)?) };
        let is_guess = !guess.is_empty() && guess.bytes().all(|byte| byte.is_ascii_alphanumeric());
        let symbols = guess.to_ascii_uppercase().into_bytes();
        is_guess.then_some(Paired { line: 0, symbols, placed: count(placed)?, misplaced })
    };
    line.split_whitespace().map(hint).collect::<Option<Vec<_>>>().filter(|hints| !hints.is_empty())
}

/// Merges terse lines into the hints that were read otherwise, and returns what they are all made of.
pub(super) fn add(
    lines: &[&(usize, String)],
    script: Script,
    paired: &mut Vec<Paired>,
    notes: &mut Notes<'_>,
) -> Result<Script, ReadError> {
    if script == Script::Colours && !paired.is_empty() {
        return Err(
            notes.error(lines[0].0, "the other guesses name their colours, so this one must too")
        );
    }
    for (line, text) in lines {
        notes.used(*line);
        paired.extend(hints(text).into_iter().flatten().map(|hint| Paired { line: *line, ..hint }));
        notes.check_hints(*line, paired.len())?;
    }
    paired.sort_by_key(|hint| hint.line);
    if let Some(pair) =
        paired.windows(2).find(|pair| pair[0].symbols.len() != pair[1].symbols.len())
    {
        let (before, own) = (pair[0].symbols.len(), pair[1].symbols.len());
        return Err(notes.error(
            pair[1].line,
            format!("this guess has {own} symbols, but the one before has {before}"),
        ));
    }
    let has = |class: fn(&u8) -> bool| paired.iter().flat_map(|hint| &hint.symbols).any(class);
    Ok(match (has(u8::is_ascii_digit), has(u8::is_ascii_alphabetic)) {
        (true, true) => Script::Mixed,
        (false, true) => Script::Letters,
        _ => Script::Digits,
    })
}
