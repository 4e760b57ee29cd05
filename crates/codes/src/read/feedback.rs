//! What one hint's feedback says, as far as it can be told without the others.

use super::{
    legend::Legend,
    phrase,
    token::{Kind, Token},
    vocabulary::{Meaning, Word},
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Feedback {
    /// Placed and misplaced are both told or implied.
    Both(usize, usize),
    /// Only the placed ones are told.
    Untold(usize),
    /// `nothing`, `none correct`, `0`: in a game that counts only placed symbols, no more than that.
    Nothing,
    /// `two are in the right place`, with no word on the others.
    InPlace(usize),
    /// `2 correct`, or a bare `2`.
    Correct(usize),
    /// `2 correct, 1 misplaced`: a total and its part, or two parts. Words such as
    /// `of them` make it sure to be the first, unless the other hints say otherwise.
    Mixed { correct: usize, misplaced: usize, reads_as_total: bool, is_sure: bool },
}

/// Why feedback cannot be read.
pub(super) type Trouble = String;

pub(super) const UNCLEAR: &str = "this is not a hint that can be read";
pub(super) const PER_POSITION: &str = "this feedback seems to be given position by position, as \
    in Wordle; that is a different game, and counting it would lose part of it";

pub(super) struct Parser<'a> {
    pub(super) legend: &'a Legend,
    pub(super) length: usize,
    /// Whether this puzzle's `+` and `-` are pegs, and not punctuation.
    pub(super) has_signs: bool,
}

/// The counts that a hint has given so far.
#[derive(Default)]
pub(super) struct Counts {
    pub(super) total: Option<usize>,
    pub(super) placed: Option<usize>,
    pub(super) misplaced: Option<usize>,
    absent: Option<usize>,
}

impl Counts {
    pub(super) fn of(&mut self, meaning: Meaning) -> &mut Option<usize> {
        match meaning {
            Meaning::Total => &mut self.total,
            Meaning::Placed => &mut self.placed,
            Meaning::Misplaced => &mut self.misplaced,
            Meaning::Absent => &mut self.absent,
        }
    }
}

impl Parser<'_> {
    pub(super) fn parse(&self, tokens: &[Token<'_>]) -> Result<Feedback, Trouble> {
        let mut words = phrase::words(tokens, self.legend);
        // `1/4 in the right place`.
        for at in 3..words.len() {
            if words[at - 2].1.is("/")
                && words[at - 1].0 == Word::Count(self.length)
                && matches!(
                    words[at].0,
                    Word::In | Word::Good | Word::Well | Word::Noun(_) | Word::Is
                )
                && matches!(words[at - 3].0, Word::Count(_))
            {
                words[at - 2].0 = Word::Of;
            }
        }
        if let Some((_, hedge)) = words.iter().find(|(word, _)| *word == Word::Hedge) {
            return Err(format!("`{}` says something that exact counts cannot hold", hedge.text));
        }
        self.check_shares(&words)?;
        if let Some(number) = tokens.iter().find(|token| token.is_long()) {
            return Err(format!(
                "{} is neither a count nor a guess of {} symbols",
                number.text, self.length
            ));
        }
        if words.iter().any(|(word, token)| {
            token.kind == Kind::Word
                && !matches!(
                    word,
                    Word::Sign(_)
                        | Word::Peg(..)
                        | Word::Filler
                        | Word::Break
                        | Word::Is
                        | Word::Count(_)
                )
        }) {
            // Among words, a mark without a count is decoration.
            let is_counted = |at: usize| at > 0 && words[at - 1].1.kind == Kind::Number;
            let kept = (0..words.len()).filter(|&at| {
                !matches!(words[at], (Word::Sign(_), Token { kind: Kind::Mark, .. }))
                    || is_counted(at)
            });
            words = kept.map(|at| words[at]).collect();
        } else if let Some(feedback) = self.without_words(tokens, &words)? {
            return Ok(feedback);
        }
        self.interpret(&phrase::atoms(&words), &words)
    }

    /// The three of `one of the three` is passed over, so it must be the length or a count already given.
    fn check_shares(&self, words: &[(Word, Token<'_>)]) -> Result<(), Trouble> {
        let (mut known, mut follows_of) = (vec![self.length], false);
        let mut has_amount = false;
        for &(word, _) in words {
            match word {
                Word::Filler | Word::This => continue,
                Word::Count(count) if !known.contains(&count) && follows_of && has_amount => {
                    return Err(UNCLEAR.into());
                }
                Word::Count(count) if !known.contains(&count) => known.push(count),
                _ => {}
            }
            has_amount |= matches!(word, Word::Count(_) | Word::None | Word::All | Word::Both);
            follows_of = word == Word::Of;
        }
        Ok(())
    }

    /// `is_whole` says that a count which is not given is zero.
    pub(super) fn conclude(
        &self,
        counts: Counts,
        is_whole: bool,
        reads_as_total: bool,
    ) -> Result<Feedback, Trouble> {
        const CLASH: &str = "the counts in this hint do not add up";
        let Counts { total, placed, misplaced, absent } = counts;
        let by_absent =
            absent.map(|absent| self.length.checked_sub(absent).ok_or(CLASH)).transpose()?;
        Ok(match (total.or(by_absent), placed, misplaced) {
            // `1 correct, 1 misplaced, 1 wrong`.
            (Some(correct), None, Some(misplaced))
                if total.is_some() && by_absent == Some(correct + misplaced) =>
            {
                Feedback::Both(correct, misplaced)
            }
            _ if total.zip(by_absent).is_some_and(|(a, b)| a != b) => return Err(CLASH.into()),
            (None, None, None) => return Err(UNCLEAR.into()),
            (Some(0), None, None) if by_absent.is_some() => Feedback::Both(0, 0),
            (Some(0), None, None) => Feedback::Nothing,
            (Some(_), None, None) if total.is_none() => {
                return Err("this hint does not say whether the others are well placed".into());
            }
            (Some(correct), None, None) => Feedback::Correct(correct),
            (Some(total), Some(placed), misplaced) => Feedback::Both(
                placed,
                total
                    .checked_sub(placed)
                    .filter(|&rest| misplaced.is_none_or(|m| m == rest))
                    .ok_or(CLASH)?,
            ),
            (Some(all), None, Some(misplaced)) if by_absent.is_some() => {
                Feedback::Both(all.checked_sub(misplaced).ok_or(CLASH)?, misplaced)
            }
            (Some(correct), None, Some(misplaced)) => {
                Feedback::Mixed { correct, misplaced, reads_as_total, is_sure: false }
            }
            (None, Some(placed), None) if !is_whole => Feedback::InPlace(placed),
            (None, placed, misplaced) => {
                Feedback::Both(placed.unwrap_or(0), misplaced.unwrap_or(0))
            }
        })
    }
}
