//! Bullets, list numbers and labels, whose digits are neither guesses nor counts.

use super::{
    guesses,
    token::{Gap, Kind, Token},
    vocabulary::LABELS,
};

/// Takes out a line's bullet and list number, and each label such as `Hint 2:`.
pub(super) fn strip_labels(tokens: &mut Vec<Token<'_>>) {
    let has_words = tokens.iter().any(|token| token.kind == Kind::Word);
    let is_bullet = |at: usize| {
        let is_spaced = tokens.get(at + 1).is_some_and(|next| {
            next.gap != Gap::None && !next.is("=:●○+-") && !next.among("means is")
        });
        tokens[at].is(">#|")
            || is_spaced && (tokens[at].is("*•▪◦") || has_words && tokens[at].is("-+"))
    };
    let mut start = (0..tokens.len()).take_while(|&at| is_bullet(at)).count();
    let in_run: Vec<std::ops::Range<usize>> =
        guesses::runs(tokens).into_iter().filter(|run| run.len() > 2).map(|run| run.span).collect();
    let is_free = |at: usize| {
        in_run
            .binary_search_by(|span| {
                if span.end <= at {
                    std::cmp::Ordering::Less
                } else {
                    span.start.cmp(&at).max(std::cmp::Ordering::Equal)
                }
            })
            .is_err()
    };
    let starts_guess = |at: usize| {
        let next = (at..tokens.len().min(at + 6))
            .find(|&at| tokens[at].kind != Kind::Mark || !is_free(at));
        next.is_some_and(|at| {
            !is_free(at) || tokens[at].kind == Kind::Number && tokens[at].text.len() > 2
        })
    };
    let open = usize::from(tokens.get(start).is_some_and(|token| token.is("([")));
    if let [number, next, rest @ ..] = &tokens[(start + open).min(tokens.len())..] {
        let at = start + open;
        let is_small = number.kind == Kind::Number && number.text.len() <= 2
            || number.kind == Kind::Word && number.text.len() == 1 && next.is(".)");
        let counts_next = rest.first().is_some_and(|word| {
            word.kind == Kind::Word && (number.text.len() == 1 || next.is(".)"))
        });
        let is_listed = next.is(".)]:-|")
            && (counts_next
                || next.is(".)") && rest.first().is_some_and(|t| t.gap != Gap::None) && has_words);
        let is_long = number.kind == Kind::Number
            && next.is(".)")
            && rest.first().is_some_and(|t| t.gap != Gap::None);
        if is_free(at) && (is_small && is_listed || (is_small || is_long) && starts_guess(at + 1)) {
            start = at + 1 + usize::from(next.kind == Kind::Mark && next.is(".)]:-|"));
        }
    }
    let (mut kept, mut at) = (Vec::with_capacity(tokens.len()), start);
    while at < tokens.len() {
        let number = at
            + 1
            + tokens[at + 1..]
                .iter()
                .take(2)
                .take_while(|t| t.is("#.") || t.among("no number"))
                .count();
        let is_label = tokens[at].among(LABELS)
            && (!tokens[at].among("no") || number > at + 1)
            && tokens.get(number).is_some_and(|token| {
                let is_short = token.kind == Kind::Number && token.text.len() <= 2
                    || token.kind == Kind::Word && token.text.len() == 1;
                let is_closed = tokens.get(number + 1).is_none_or(|next| next.kind == Kind::Mark);
                is_free(number)
                    && (is_short && is_closed
                        || token.kind == Kind::Number && starts_guess(number + 1))
            });
        if is_label {
            at =
                number + 1 + usize::from(tokens.get(number + 1).is_some_and(|next| next.is(":.)")));
        } else {
            kept.push(tokens[at]);
            at += 1;
        }
    }
    *tokens = kept;
}

/// The text before a guess, without the guess's own list number at its end.
pub(super) fn without_number<'a, 't>(tokens: &'a [Token<'t>], count: usize) -> &'a [Token<'t>] {
    let marks = tokens.iter().rev().take_while(|token| token.kind == Kind::Mark).count();
    match tokens.split_at(tokens.len() - marks) {
        ([rest @ .., number], [close, ..])
            if number.value() == Some(count)
                && close.is(".):")
                && !matches!(rest, [.., a, b] if a.kind == Kind::Number && b.is(","))
                && !rest
                    .last()
                    .is_some_and(|t| t.is(":=") || t.is("+-") && number.gap == Gap::None) =>
        {
            rest
        }
        _ => tokens,
    }
}
