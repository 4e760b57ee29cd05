//! Feedback without words: bare numbers, signs and pictures.

use super::{
    feedback::{Counts, Feedback, PER_POSITION, Parser, Trouble, UNCLEAR},
    token::{Gap, Kind, Token, is_wordless},
    vocabulary::{Meaning, Word},
};

const MISMATCH: &str =
    "this row's numbers do not match the header's columns; write 0 in a cell that is empty";
const NO_HEADER: &str =
    "nothing says what these numbers count; add a header such as `guess placed misplaced`";

/// Whether feedback without words shows that `+` and `-` are pegs.
pub(super) fn shows_signs(tokens: &[Token<'_>]) -> bool {
    let leans_on_number = |pair: &[Token<'_>]| {
        pair[0].is("-")
            && pair[0].gap != Gap::None
            && pair[1].kind == Kind::Number
            && pair[1].gap == Gap::None
    };
    is_wordless(tokens)
        && (tokens.iter().any(|t| t.is("+")) || tokens.windows(2).any(leans_on_number))
}

/// An emoji or a shape, as against punctuation and pointers.
pub(super) fn is_picture(token: &Token<'_>) -> bool {
    token.kind == Kind::Mark
        && token.text.chars().any(|c| c > '\u{2200}')
        && !token.is("👉👈➡⬅➔➜⟶⟹▶►─")
}

impl Parser<'_> {
    /// Reads signs and bare numbers. `None` leaves pegs to the clauses.
    pub(super) fn without_words(
        &self,
        tokens: &[Token<'_>],
        words: &[(Word, Token<'_>)],
    ) -> Result<Option<Feedback>, Trouble> {
        let is_foreign =
            |token: &&Token<'_>| is_picture(token) && self.legend.sign(token.text).is_none();
        let has_pegs = words.iter().any(|(word, _)| matches!(word, Word::Sign(_) | Word::Peg(..)));
        let numbers: Vec<usize> = words
            .iter()
            .filter_map(|(word, _)| if let Word::Count(n) = *word { Some(n) } else { None })
            .collect();
        match tokens.iter().filter(is_foreign).collect::<Vec<_>>()[..] {
            [] => {}
            ref crosses
                if !has_pegs && numbers.is_empty() && crosses.iter().all(|t| t.is("❌✗✘✖🚫∅")) =>
            {
                return Ok(Some(Feedback::Nothing));
            }
            _ if tokens.iter().filter(|token| is_picture(token)).count() == self.length => {
                return Err(PER_POSITION.into());
            }
            [first, ..] => {
                return Err(format!(
                    "nothing says what {0} means; add a line such as `{0} = right place`",
                    first.text
                ));
            }
        }
        if has_pegs {
            return Ok(None);
        }
        if self.has_signs && tokens.iter().any(|token| token.is("+-")) {
            return self.signs(tokens).map(Some);
        }
        let digits =
            tokens.iter().find(|token| token.kind == Kind::Number).map_or("", |token| token.text);
        let numbers = match (&numbers[..], digits.as_bytes()) {
            ([_], &[placed, misplaced]) if self.length < 10 => {
                vec![usize::from(placed - b'0'), usize::from(misplaced - b'0')]
            }
            _ => numbers,
        };
        let mut counts = Counts::default();
        if let Some(columns) =
            self.legend.columns.iter().find(|columns| columns.len() == numbers.len())
        {
            // Beside a column for the wrong place, `correct` means the right one.
            let parts =
                columns.contains(&Meaning::Misplaced) && !columns.contains(&Meaning::Placed);
            for (&column, &number) in columns.iter().zip(&numbers) {
                *counts.of(if parts && column == Meaning::Total {
                    Meaning::Placed
                } else {
                    column
                }) = Some(number);
            }
            return self.conclude(counts, true, true).map(Some);
        }
        Ok(Some(match numbers[..] {
            [] | [0]
                if !tokens.iter().any(|token| token.is("?"))
                    && (numbers.is_empty() || self.legend.columns.is_empty()) =>
            {
                Feedback::Nothing
            }
            [placed] if tokens.iter().any(|token| token.is("?")) => Feedback::Untold(placed),
            _ if !self.legend.columns.is_empty() => return Err(MISMATCH.into()),
            [correct] => Feedback::Correct(correct),
            [placed, misplaced] => Feedback::Both(placed, misplaced),
            [placed, misplaced, absent] if placed + misplaced + absent == self.length => {
                Feedback::Both(placed, misplaced)
            }
            _ => {
                return Err(NO_HEADER.into());
            }
        }))
    }

    /// `+1 -1`, `1- 2+` or `++-`.
    fn signs(&self, tokens: &[Token<'_>]) -> Result<Feedback, Trouble> {
        let mut parts: Vec<&Token<'_>> =
            tokens.iter().filter(|t| t.kind == Kind::Number || t.is("+-")).collect();
        let numbers = parts.iter().filter(|token| token.kind == Kind::Number).count();
        if numbers > 0
            && parts[0].is("-")
            && (parts.len() > 2 * numbers || parts[1].value() == Some(0) && parts.len() == 2)
        {
            parts.remove(0);
        }
        let mut counts = Counts::default();
        for pair in parts.chunks(if numbers == 0 { 1 } else { 2 }) {
            let (sign, count) = match *pair {
                [zero] if zero.value() == Some(0) => continue,
                [sign] if numbers == 0 => (sign, 1),
                [a, b] if a.kind != b.kind => {
                    if a.kind == Kind::Mark {
                        (a, b.value().unwrap_or(0))
                    } else {
                        (b, a.value().unwrap_or(0))
                    }
                }
                _ => return Err(UNCLEAR.into()),
            };
            let meaning = self
                .legend
                .sign(sign.text)
                .and_then(|sign| self.legend.meaning(sign))
                .ok_or(UNCLEAR)?;
            let sum = counts.of(meaning);
            *sum = Some(
                count
                    + sum.map_or(Ok(0), |sum| if numbers == 0 { Ok(sum) } else { Err(UNCLEAR) })?,
            );
        }
        Ok(Feedback::Both(counts.placed.unwrap_or(0), counts.misplaced.unwrap_or(0)))
    }
}
