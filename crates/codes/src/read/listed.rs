//! A list of the code's symbols, which must not be taken for a guess.

use super::{
    guesses::{self, Script},
    statements::Statement,
    token::{Gap, Kind, Token},
};

/// A list that names the alphabet, as in `Colours: red, blue and green`, and the tokens that it takes.
pub(super) fn listed_alphabet(tokens: &[Token<'_>]) -> Option<(Statement, usize)> {
    let noun = tokens.iter().take(8).position(|t| {
        t.among("colours colors symbols digits letters numbers characters alphabet palette")
    })?;
    let is_plain = |token: &Token<'_>| {
        token.kind == Kind::Mark
            || token.among(
                "the available possible allowed valid use uses using only code with from these are \
            is used in play its of made six five eight",
            )
    };
    let start = noun
        + 1
        + tokens[noun + 1..]
            .iter()
            .take_while(|token| is_plain(token) && guesses::unit(token).is_none())
            .count();
    let (mut units, mut end) = (Vec::new(), start);
    for (at, token) in tokens.iter().enumerate().skip(start) {
        let is_string = token.kind != Kind::Mark
            && token.text.is_ascii()
            && !token.text.contains(char::is_lowercase);
        match guesses::unit(token) {
            Some(_) if tokens.get(at + 1).is_some_and(|next| next.is("=")) => break,
            Some(unit) => units.push(unit),
            None if token.is(",/'\"[]{}") || token.among("and or") => continue,
            None if is_string && (at == start || token.gap == Gap::None) => {
                units.extend(token.text.bytes().map(|byte| (Script::Mixed, byte)))
            }
            None => break,
        }
        end = at + 1;
    }
    let is_colours = units.first()?.0 == Script::Colours;
    let is_list = units.len() > 1
        && tokens[..noun].iter().all(is_plain)
        && units.iter().all(|unit| (unit.0 == Script::Colours) == is_colours)
        && (1..units.len().min(64)).all(|at| units[..at].iter().all(|unit| unit.1 != units[at].1))
        && tokens
            .get(end)
            .is_none_or(|next| next.is(".;,()]}") || !next.text.is_ascii() && is_colours);
    let script = if is_colours { Script::Colours } else { Script::Mixed };
    is_list
        .then(|| (Statement::Alphabet(script, units.into_iter().map(|unit| unit.1).collect()), end))
}
