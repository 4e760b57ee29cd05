//! Bullets, list numbers and labels, whose digits are neither guesses nor counts.

use super::{
    guesses,
    token::{Gap, Kind, Token, sentences},
    vocabulary::{self, LABELS, Word},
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
    // A thread's `2/5`.
    if let [number, slash, of, next, ..] = tokens[start..]
        && has_words
        && slash.is("/")
        && next.gap != Gap::None
        && number.text.len() == 1
        && of.text.len() <= 2
        && number.value().zip(of.value()).is_some_and(|(number, of)| (1..=of).contains(&number))
        && (next.kind == Kind::Number
            || next.kind == Kind::Word
                && matches!(vocabulary::look_up(next.text), Word::A | Word::Code | Word::Unknown))
    {
        start += 3;
    }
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
        next.is_some_and(|at| !is_free(at) || tokens[at].is_long())
    };
    let open = usize::from(tokens.get(start).is_some_and(|token| token.is("([")));
    if let [number, next, rest @ ..] = &tokens[(start + open).min(tokens.len())..] {
        let at = start + open;
        let is_small = number.is_short()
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
                .take_while(|t| t.is("#.=") || t.among("no number"))
                .count();
        let is_label = tokens[at].among(LABELS)
            && (!tokens[at].among("no") || number > at + 1)
            && tokens.get(number).is_some_and(|token| {
                let is_short =
                    token.is_short() || token.kind == Kind::Word && token.text.len() == 1;
                let is_closed = tokens.get(number + 1).is_none_or(|next| next.kind == Kind::Mark)
                    || aside(&tokens[number + 1..]) > 0;
                is_free(number)
                    && (is_short && is_closed
                        || token.kind == Kind::Number
                            && (starts_guess(number + 1) || is_short && tokens[number - 1].is("=")))
            });
        if is_label {
            at = number + 1 + aside(&tokens[number + 1..]);
            at += usize::from(tokens.get(at).is_some_and(|next| next.is(":.)")));
        } else if let Some(len) = ordinal_label(&tokens[at..]) {
            at += len;
        } else {
            kept.push(tokens[at]);
            at += 1;
        }
    }
    *tokens = kept;
}

/// The length of `second clue` or `2nd guess` at the start, but not of `first row`, which is a place.
fn ordinal_label(tokens: &[Token<'_>]) -> Option<usize> {
    let len = match tokens {
        [number, suffix, ..] if number.kind == Kind::Number && suffix.among("st nd rd th") => 2,
        [word, ..]
            if word.among("first second third fourth fifth sixth seventh next last final") =>
        {
            1
        }
        _ => return None,
    };
    let is_label = tokens.get(len)?.among("hint clue guess try attempt");
    // `the first clue is a lie` must stay, to be warned of.
    let rest = tokens[len + 1..].iter().find(|t| t.kind != Kind::Mark && !t.among("is was says"));
    (is_label && rest.is_none_or(|next| next.kind == Kind::Number)).then_some(len + 1)
}

/// The length of `of 5:` or `(under the rug):` at the start, which belongs to the label before it.
fn aside(tokens: &[Token<'_>]) -> usize {
    if let [of, total, rest @ ..] = tokens
        && (of.among("of") || of.is("/"))
        && total.is_short()
        && rest.first().is_none_or(|next| next.is(":.)-"))
    {
        return 2;
    }
    let words = tokens.iter().skip(1).take_while(|token| token.kind == Kind::Word).count();
    let is_foreign = |token: &Token<'_>| vocabulary::look_up(token.text) == Word::Unknown;
    match (tokens.first(), tokens.get(words + 1..words + 3)) {
        (Some(open), Some([close, colon]))
            if open.is("(")
                && close.is(")")
                && colon.is(":")
                && tokens[1..=words].iter().any(is_foreign) =>
        {
            words + 2
        }
        _ => 0,
    }
}

/// Empties the lines of a quiz's options: `A) 042`, `B) 164` and so on, with nothing between them.
pub(super) fn strip_options(lines: &mut [(usize, Vec<Token<'_>>)]) {
    let options = |(_, tokens): &(usize, Vec<Token<'_>>)| count_options(tokens);
    for run in lines.chunk_by_mut(|a, b| options(a) > 0 && options(b) > 0) {
        if run.iter().map(options).sum::<usize>() > 1 {
            run.iter_mut().for_each(|(_, tokens)| tokens.clear());
        }
    }
}

/// The options on a line that holds nothing else.
fn count_options(tokens: &[Token<'_>]) -> usize {
    let parts = tokens.iter().filter(|t| !t.is("(,;") && !t.among("options"));
    let parts: Vec<&Token<'_>> = parts.skip_while(|t| t.is(":")).collect();
    let is_lettered =
        |parts: &[&Token<'_>]| parts.len() > 2 && parts[0].among("a b c d e") && parts[1].is(").");
    let is_code = |three: &[&Token<'_>]| is_lettered(three) && three[2].is_long();
    let is_none_of_these = is_lettered(&parts)
        && parts.len() > 3
        && parts[2].among("none")
        && parts[3..].iter().all(|t| t.kind == Kind::Mark || t.among("of these the above"));
    if parts.chunks(3).all(is_code) { parts.len() / 3 } else { usize::from(is_none_of_these) }
}

/// Takes out a worked example of the rules: `if the secret were 4271, 1234 would score…`.
pub(super) fn strip_examples(tokens: &mut Vec<Token<'_>>) {
    let supposes = |five: &[Token<'_>]| {
        five[0].among("if suppose")
            && five[2].among("secret code answer number")
            && five[3].among("is was were")
            && five[4].is_long()
    };
    // With only one long number, it may be a hint.
    let is_example = |sentence: &[Token<'_>]| {
        let long = sentence.iter().filter(|t| t.is_long());
        sentence.windows(5).any(supposes) && long.count() > 1
    };
    if tokens.windows(5).any(supposes) {
        let kept = sentences(tokens).into_iter().filter(|sentence| !is_example(sentence));
        *tokens = kept.flatten().copied().collect();
    }
}

/// The text after the name that a chat puts before it. Before bare numbers the
/// name stays, since it may be what they count.
pub(super) fn without_speaker<'a, 't>(tokens: &'a [Token<'t>]) -> &'a [Token<'t>] {
    let start = tokens.iter().take_while(|token| token.is(",-[]>@")).count();
    let is_name = |t: &&Token<'_>| {
        t.kind == Kind::Word && t.text.len() > 1 && vocabulary::look_up(t.text) == Word::Unknown
    };
    let colon = start + tokens[start..].iter().take(2).take_while(is_name).count();
    match &tokens[colon..] {
        [mark, rest @ ..]
            if colon > start
                && mark.is(":")
                && rest.iter().any(|t| t.kind == Kind::Word)
                && !rest.iter().any(|t| t.is(":")) =>
        {
            rest
        }
        _ => tokens,
    }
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
