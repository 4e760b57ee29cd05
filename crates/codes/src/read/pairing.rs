//! Giving each guess its feedback, and reading all the feedback as one game.

use super::{
    Notes, ReadError,
    feedback::{Feedback, Parser, UNCLEAR},
    layout::Part,
    legend::Legend,
    phrase::{self, Amount, Atom},
    token::{Gap, Kind, Token},
    vocabulary::Word,
    wordless::shows_signs,
};

/// A guess with its counts.
pub(super) struct Paired {
    pub(super) line: usize,
    pub(super) symbols: Vec<u8>,
    pub(super) placed: usize,
    pub(super) misplaced: Option<usize>,
}

/// A guess with its pieces of feedback, each with its line.
struct Entry<'t> {
    line: usize,
    symbols: Vec<Vec<u8>>,
    pieces: Vec<(usize, Vec<Token<'t>>)>,
}

const NO_GUESS: &str = "this feedback has no guess of its own";

pub(super) fn pair(
    mut parts: Vec<(usize, Part<'_>)>,
    mut legend: Legend,
    length: usize,
    notes: &mut Notes<'_>,
) -> Result<Vec<Paired>, ReadError> {
    drop_bystanders(&mut parts, notes);
    let entries = assign(parts, notes)?;
    let pieces = || entries.iter().flat_map(|entry| &entry.pieces).map(|(_, tokens)| tokens);
    let mut used: Vec<Word> = pieces()
        .flat_map(|tokens| phrase::words(tokens, &legend))
        .map(|(word, _)| word)
        .filter(|word| matches!(word, Word::Sign(_)))
        .collect();
    used.dedup();
    legend.settle_b(&used);
    let joined: Vec<Vec<Token<'_>>> = entries
        .iter()
        .map(|entry| entry.pieces.iter().flat_map(|(_, tokens)| tokens).copied().collect())
        .collect();
    let parser = Parser {
        legend: &legend,
        length,
        has_signs: joined.iter().any(|tokens| shows_signs(tokens)),
    };
    let mut read = Vec::new();
    for (entry, tokens) in entries.iter().zip(&joined) {
        let Some(&(line, _)) = entry.pieces.first() else {
            return Err(
                notes.error(entry.line, format!("{UNCLEAR}: no feedback was found for its guess"))
            );
        };
        if let Some(orphan) = second_hint(entry, &parser) {
            return Err(notes.error(orphan, NO_GUESS));
        }
        let unknown: Vec<&str> = phrase::words(tokens, &legend)
            .iter()
            .filter(|(word, _)| *word == Word::Unknown)
            .map(|(_, t)| t.text)
            .collect();
        let is_ditto =
            tokens.iter().filter(|t| t.kind != Kind::Mark).map(|t| t.among("ditto")).eq([true]);
        let before = read.last().filter(|_| is_ditto).map(|&(_, feedback)| Ok(feedback));
        let feedback = match before.unwrap_or_else(|| parser.parse(tokens)) {
            Ok(feedback) if unknown.len() <= 2 => feedback,
            Err(trouble) if unknown.is_empty() => return Err(notes.error(line, trouble)),
            _ => {
                return Err(
                    notes.error(line, format!("{UNCLEAR}: the word `{}` is not known", unknown[0]))
                );
            }
        };
        if !unknown.is_empty() {
            notes.warn(
                line,
                format!(
                    "`{}` was not understood, and the hint was read without it",
                    unknown.join("` or `")
                ),
            );
        }
        entry.pieces.iter().for_each(|&(line, _)| notes.used(line));
        notes.used(entry.line);
        read.push((line, feedback));
    }
    let counts = settle(&read, &legend, notes)?;
    Ok(entries
        .into_iter()
        .zip(counts)
        .flat_map(|(Entry { line, symbols, .. }, (placed, misplaced))| {
            symbols.into_iter().map(move |symbols| Paired { line, symbols, placed, misplaced })
        })
        .collect())
}

/// Drops what only looked like a guess or like feedback, such as a title's year
/// or a game's name.
fn drop_bystanders(parts: &mut Vec<(usize, Part<'_>)>, notes: &mut Notes<'_>) {
    let is_feedback =
        |part: Option<&(usize, Part<'_>)>| matches!(part, Some((_, Part::Feedback(_))));
    let is_doubtful =
        |part: &(usize, Part<'_>)| matches!(part.1, Part::Guess { is_doubtful: true, .. });
    let sure = || parts.iter().filter(|part| !is_doubtful(part));
    let (opens, closes) = (is_feedback(sure().next()), is_feedback(sure().next_back()));
    let has_sure_guess = sure().any(|part| !is_feedback(Some(part)));
    let is_spare = |at: usize| {
        let (before, after) = (at.checked_sub(1).map(|at| &parts[at]), parts.get(at + 1));
        let shares_line = is_feedback(before.filter(|part| part.0 == parts[at].0));
        !is_feedback(before) && !is_feedback(after)
            || has_sure_guess
                && !shares_line
                && !is_feedback(if opens && !closes { before } else { after })
            || at + 1 == parts.len() && !is_feedback(parts.first())
            || at == 0 && !is_feedback(parts.last())
    };
    let spare: Vec<bool> =
        (0..parts.len()).map(|at| is_doubtful(&parts[at]) && is_spare(at)).collect();
    let mut spare = spare.into_iter();
    for (line, _) in parts.extract_if(.., |_| spare.next() == Some(true)) {
        notes.warn(
            line,
            "this may hold a guess, but no feedback was found for it, so it was left out",
        );
    }
    let guesses = parts.iter().filter(|part| !is_feedback(Some(part))).count();
    let first_guess = parts.iter().position(|part| !is_feedback(Some(part))).unwrap_or(0);
    let is_title = |(line, part): &(usize, Part<'_>)| {
        let counts = |tokens: &[Token<'_>]| {
            phrase::atoms(&phrase::words(tokens, &Legend::new()))
                .iter()
                .any(|atom| matches!(atom, Atom::Amount(_)))
        };
        // A judge's input begins with the number of hints.
        let is_size =
            |tokens: &[Token<'_>]| matches!(tokens, [number] if number.value() == Some(guesses));
        *line < parts[first_guess].0
            && matches!(part, Part::Feedback(tokens) if !counts(tokens) || is_size(tokens))
    };
    if is_feedback(parts.last()) {
        let titles = parts.iter().take(first_guess).take_while(|part| is_title(part)).count();
        parts.drain(..titles);
    }
}

/// Feedback goes to the guess on its own line where every guess has some there.
/// Otherwise it goes to the guess before it, or the one after it, throughout.
fn assign<'t>(
    parts: Vec<(usize, Part<'t>)>,
    notes: &Notes<'_>,
) -> Result<Vec<Entry<'t>>, ReadError> {
    let is_guess = |part: &(usize, Part<'_>)| matches!(part.1, Part::Guess { .. });
    let by_line = parts.chunk_by(|a, b| a.0 == b.0).all(|line| {
        match line.iter().filter(|part| is_guess(part)).count() {
            0 => true,
            guesses => guesses == 1 && line.len() > 1,
        }
    });
    let comes_first =
        parts.first().is_some_and(|part| !is_guess(part)) && parts.last().is_some_and(is_guess);
    let (mut entries, mut pieces) = (Vec::new(), Vec::new());
    for (line, part) in parts {
        match part {
            Part::Guess { symbols, .. } => {
                entries.push(Entry { line, symbols, pieces: Vec::new() })
            }
            Part::Feedback(tokens) => pieces.push((line, entries.len(), tokens)),
        }
    }
    for (line, guesses_before, tokens) in pieces {
        let own = entries.binary_search_by_key(&line, |entry| entry.line).ok().filter(|_| by_line);
        let owner =
            own.or(if comes_first { Some(guesses_before) } else { guesses_before.checked_sub(1) });
        entries
            .get_mut(owner.unwrap_or(usize::MAX))
            .ok_or_else(|| notes.error(line, NO_GUESS))?
            .pieces
            .push((line, tokens));
    }
    Ok(entries)
}

/// The line on which a second whole hint begins, where two would otherwise be added up.
fn second_hint(entry: &Entry<'_>, parser: &Parser<'_>) -> Option<usize> {
    let mut before: Vec<Token<'_>> = Vec::new();
    for (at, (line, tokens)) in entry.pieces.iter().enumerate().take(20) {
        let atoms = |tokens: &[Token<'_>]| phrase::atoms(&phrase::words(tokens, parser.legend));
        let is_joined = |token: Option<&Token<'_>>| {
            token.is_some_and(|t| t.is(",&") || t.among("and but with plus"))
        };
        if at > 0
            && *line > entry.pieces[at - 1].0
            && !is_joined(before.last())
            && !is_joined(tokens.first())
        {
            let is_whole = |tokens: &[Token<'_>]| matches!(parser.parse(tokens), Ok(f) if !matches!(f, Feedback::Correct(1..)));
            let begins_anew = matches!(
                atoms(tokens).first(),
                Some(Atom::Amount(Amount::Exactly(_) | Amount::All) | Atom::Peg(_))
            );
            // A total may be split over the next lines, and named pegs may take a line each.
            let amounts =
                atoms(&before).iter().filter(|atom| matches!(atom, Atom::Amount(_))).count();
            let is_counted_peg = |tokens: &[Token<'_>]| {
                atoms(tokens).len() == 2
                    && atoms(tokens).iter().filter(|a| matches!(a, Atom::Peg(_))).count() == 1
            };
            let continues = amounts > 1
                && parser.parse(&before) == parser.parse(&[&before[..], tokens].concat())
                || is_counted_peg(&before)
                    && is_counted_peg(tokens)
                    && entry.pieces[0].0 != entry.line;
            if is_whole(&before) && begins_anew && !continues {
                return Some(*line);
            }
        }
        before.extend(tokens.iter().map(|&token| Token {
            gap: if token.kind == Kind::Mark { token.gap } else { Gap::Space },
            ..token
        }));
    }
    None
}

/// Settles what each hint leaves open by what the others show of the game.
fn settle(
    read: &[(usize, Feedback)],
    legend: &Legend,
    notes: &mut Notes<'_>,
) -> Result<Vec<(usize, Option<usize>)>, ReadError> {
    let any = |wanted: fn(Feedback) -> bool| read.iter().any(|&(_, feedback)| wanted(feedback));
    let tells_misplaced = any(|f| {
        matches!(f, Feedback::Both(_, 1..) | Feedback::Both(1.., _) | Feedback::Mixed { .. })
    });
    let counts_only =
        !tells_misplaced && any(|f| matches!(f, Feedback::Correct(_) | Feedback::InPlace(1..)));
    // `1 correct, 2 misplaced` cannot be a total and its part, so no line of this game is.
    let must_add = legend.counts_placed
        || any(|f| matches!(f, Feedback::Mixed { correct, misplaced, .. } if misplaced > correct));
    let adds = must_add || any(|f| matches!(f, Feedback::Mixed { reads_as_total: false, .. }));
    if counts_only && !legend.counts_placed && any(|f| matches!(f, Feedback::Correct(_))) {
        notes.assume("no hint speaks of place, so each count is read as well placed symbols only");
    }
    let mut counts = Vec::new();
    for &(line, feedback) in read {
        counts.push(match feedback {
            Feedback::Both(placed, misplaced) => (placed, Some(misplaced)),
            Feedback::Nothing => (0, (!counts_only).then_some(0)),
            Feedback::Untold(placed) | Feedback::InPlace(placed @ 0) => (placed, None),
            Feedback::InPlace(placed) => (placed, tells_misplaced.then_some(0)),
            Feedback::Correct(placed) if counts_only => (placed, None),
            Feedback::Correct(placed) if adds => (placed, Some(0)),
            Feedback::Correct(_) => {
                return Err(notes.error(
                    line,
                    "this hint does not say whether the correct symbols are well placed",
                ));
            }
            Feedback::Mixed { correct, misplaced, reads_as_total, is_sure } => {
                let is_total = reads_as_total && !must_add;
                // Nothing settles it, or its own words and the other hints disagree.
                if must_add == is_sure && misplaced > 0 {
                    let reading = if is_total {
                        "among the correct ones"
                    } else {
                        "in addition to the correct ones"
                    };
                    notes.warn(
                        line,
                        format!(
                            "this can be read two ways; the misplaced symbols were taken to be \
                        {reading}"
                        ),
                    );
                }
                (correct - if is_total { misplaced } else { 0 }, Some(misplaced))
            }
        });
    }
    Ok(counts)
}
