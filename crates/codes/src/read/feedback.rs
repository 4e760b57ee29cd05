//! What one hint's feedback says, as far as it can be told without the others.

use super::{
    legend::Legend,
    phrase::{self, Amount, Atom},
    token::{Gap, Kind, Token},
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
    /// `2 correct, 1 misplaced`: a total and its part, or two parts.
    Mixed { correct: usize, misplaced: usize, reads_as_total: bool },
}

/// Why feedback cannot be read.
pub(super) type Trouble = String;

pub(super) const UNCLEAR: &str = "this is not a hint that can be read";
const PER_POSITION: &str = "this feedback seems to be given position by position, as in Wordle; \
    that is a different game, and counting it would lose part of it";

pub(super) struct Parser<'a> {
    pub(super) legend: &'a Legend,
    pub(super) length: usize,
    /// Whether this puzzle's `+` and `-` are pegs, and not punctuation.
    pub(super) has_signs: bool,
}

/// Whether feedback without words shows that `+` and `-` are pegs.
pub(super) fn shows_signs(tokens: &[Token<'_>]) -> bool {
    let leans_on_number = |pair: &[Token<'_>]| {
        pair[0].is("-")
            && pair[0].gap != Gap::None
            && pair[1].kind == Kind::Number
            && pair[1].gap == Gap::None
    };
    tokens.iter().all(|token| token.kind != Kind::Word)
        && (tokens.iter().any(|t| t.is("+")) || tokens.windows(2).any(leans_on_number))
}

/// An amount with what is said of it.
#[derive(Clone, Copy, Default)]
struct Clause {
    amount: Option<Amount>,
    correct: bool,
    meaning: Option<Meaning>,
    peg: Option<Word>,
}

impl Clause {
    fn is_blank(&self) -> bool {
        !self.correct && self.meaning.is_none()
    }
}

/// The counts that the clauses have given so far.
#[derive(Default)]
struct Counts {
    total: Option<usize>,
    placed: Option<usize>,
    misplaced: Option<usize>,
    absent: Option<usize>,
}

impl Counts {
    fn of(&mut self, meaning: Meaning) -> &mut Option<usize> {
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
        if let Some((_, hedge)) = words.iter().find(|(word, _)| *word == Word::Hedge) {
            return Err(format!("`{}` says something that exact counts cannot hold", hedge.text));
        }
        if let Some(number) =
            tokens.iter().find(|token| token.kind == Kind::Number && token.text.len() > 2)
        {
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

    /// Reads signs and bare numbers. `None` leaves pegs to the clauses.
    fn without_words(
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
            [] | [0] if !tokens.iter().any(|token| token.is("?")) => Feedback::Nothing,
            [placed] if tokens.iter().any(|token| token.is("?")) => Feedback::Untold(placed),
            _ if !self.legend.columns.is_empty() => return Err("this row's numbers do not match the header's columns".into()),
            [correct] => Feedback::Correct(correct),
            [placed, misplaced] => Feedback::Both(placed, misplaced),
            [placed, misplaced, absent] if placed + misplaced + absent == self.length => Feedback::Both(placed, misplaced),
            _ => return Err("nothing says what these numbers count; add a header such as `guess placed misplaced`".into()),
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

    fn clauses(&self, atoms: &[Atom]) -> Result<Vec<Clause>, Trouble> {
        // In `bulls: 1, cows: 2` each amount comes after what it counts.
        let is_amount = |atom: &Atom| matches!(atom, Atom::Amount(Amount::Exactly(_)));
        let is_reversed = atoms.last().is_some_and(is_amount)
            && atoms.first().is_some_and(|atom| !matches!(atom, Atom::Amount(_)));
        let parts: Vec<&[Atom]> = match is_reversed {
            true => atoms.split_inclusive(is_amount).collect(),
            false => atoms
                .chunk_by(|a, b| {
                    !matches!((a, b), (_, Atom::Amount(_)) | (Atom::Peg(_), Atom::Peg(_)))
                })
                .collect(),
        };
        let mut clauses: Vec<Clause> = Vec::new();
        for part in parts {
            let mut clause = Clause::default();
            for &atom in part {
                let meaning = match atom {
                    Atom::Amount(amount) => {
                        clause.amount = Some(amount);
                        continue;
                    }
                    Atom::Correct => {
                        clause.correct = true;
                        continue;
                    }
                    Atom::Placed => Meaning::Placed,
                    Atom::Misplaced => Meaning::Misplaced,
                    Atom::Absent => Meaning::Absent,
                    Atom::Opposite => match clauses.last().and_then(|before| before.meaning) {
                        Some(Meaning::Placed)
                            if clauses.len() > 1 && clauses[0].meaning.is_none() =>
                        {
                            Meaning::Misplaced
                        }
                        Some(Meaning::Misplaced)
                            if clauses.len() > 1 && clauses[0].meaning.is_none() =>
                        {
                            Meaning::Placed
                        }
                        _ if clause.amount == Some(Amount::Others(None)) => Meaning::Absent,
                        _ => return Err(UNCLEAR.into()),
                    },
                    Atom::Peg(peg) => {
                        clause.peg = Some(peg);
                        self.legend.meaning(peg).ok_or("B could mean bulls or balls here; add a line such as `B = right place`")?
                    }
                    Atom::Stray => return Err(UNCLEAR.into()),
                };
                if clause.meaning.replace(meaning).is_some_and(|old| old != meaning) {
                    return Err("this hint says two things about the same symbols".into());
                }
            }
            match (clauses.last_mut(), clause.amount) {
                (_, Some(Amount::All | Amount::Both)) if clause.is_blank() => {}
                // `two digits are both correct`, `two correct, both misplaced`.
                (Some(before), Some(Amount::All | Amount::Both)) if before.is_blank() => {
                    *before = Clause { amount: before.amount, ..clause }
                }
                (Some(before), Some(Amount::Exactly(1)))
                    if before.is_blank() && before.amount == clause.amount =>
                {
                    *before = clause
                }
                _ => clauses.push(clause),
            }
        }
        Ok(clauses)
    }

    fn interpret(&self, atoms: &[Atom], words: &[(Word, Token<'_>)]) -> Result<Feedback, Trouble> {
        let has = |wanted: &[Word]| words.iter().any(|(word, _)| wanted.contains(word));
        let clauses = self.clauses(atoms)?;
        match clauses[..] {
            [] | [Clause { amount: None, meaning: None, .. }]
                if has(&[Word::Won])
                    || atoms == [Atom::Correct] && !has(&[Word::Noun(false), Word::Noun(true)]) =>
            {
                return Ok(Feedback::Both(self.length, 0));
            }
            [Clause { amount: None, meaning: Some(Meaning::Absent), correct: false, peg }]
                if peg.is_some() || has(&[Word::Out, Word::Absent, Word::Noun(true)]) =>
            {
                return Ok(Feedback::Both(0, 0));
            }
            // It may mean that all are correct, or just that none is placed.
            [
                Clause {
                    amount: Some(Amount::All),
                    meaning: Some(Meaning::Misplaced),
                    correct: false,
                    ..
                },
            ] => return Ok(Feedback::Untold(0)),
            _ => {}
        }
        self.check_order(&clauses)?;
        let mut counts = Counts::default();
        for clause in &clauses {
            let meaning = clause.meaning.unwrap_or(Meaning::Total);
            let taken = counts.placed.unwrap_or(0) + counts.misplaced.unwrap_or(0);
            let count = match clause.amount {
                _ if clause.correct && meaning == Meaning::Absent => return Err(UNCLEAR.into()),
                Some(Amount::Others(_)) if meaning == Meaning::Absent => continue,
                Some(Amount::Others(_)) if meaning == Meaning::Total => return Err(UNCLEAR.into()),
                Some(Amount::Exactly(count) | Amount::Others(Some(count))) => count,
                Some(Amount::Others(None)) => {
                    counts.total.unwrap_or(self.length).checked_sub(taken).ok_or(UNCLEAR)?
                }
                Some(Amount::All) => counts.total.unwrap_or(self.length),
                Some(Amount::Both) => 2,
                None if matches!(clause.peg, Some(Word::Peg(_, false) | Word::Sign(_))) => 1,
                None if clauses.len() == 1
                    && clause.meaning.is_some()
                    && has(&[Word::Noun(false)]) =>
                {
                    1
                }
                None => return Err("this hint does not say how many".into()),
            };
            let adds = matches!(clause.amount, None | Some(Amount::Others(_)));
            match counts.of(meaning) {
                Some(sum) if adds => *sum += count,
                Some(0) if count == 0 => {}
                Some(_) => {
                    return Err(
                        "this hint gives the same count twice; a guess may be missing".into()
                    );
                }
                empty => *empty = Some(count),
            }
        }
        let is_whole =
            clauses.iter().any(|c| c.peg.map_or(c.correct, |peg| self.legend.tells_misplaced(peg)))
                || atoms.contains(&Atom::Absent);
        let adds_up = clauses.iter().any(|clause| matches!(clause.amount, Some(Amount::Others(_))));
        let reads_as_total =
            !adds_up && has(&[Word::Is, Word::Only, Word::Of, Word::Both, Word::All]);
        match (self.conclude(counts, is_whole, reads_as_total)?, &clauses[..]) {
            (Feedback::Both(0, 0), [Clause { meaning: Some(Meaning::Placed), peg: None, .. }]) => {
                Ok(Feedback::Untold(0))
            }
            (
                Feedback::Both(0, 0),
                [Clause { meaning: Some(Meaning::Misplaced), peg: None, .. }],
            ) => Err("this hint does not say how many are well placed".into()),
            (Feedback::Mixed { correct, misplaced, .. }, _) if adds_up => {
                Ok(Feedback::Both(correct, misplaced))
            }
            (Feedback::Mixed { correct, misplaced, .. }, _)
                if correct == misplaced && has(&[Word::Both, Word::All]) =>
            {
                Ok(Feedback::Both(0, correct))
            }
            (Feedback::Nothing | Feedback::Correct(_), [clause])
                if clause.is_blank() && clause.amount != Some(Amount::Exactly(0)) =>
            {
                Err(UNCLEAR.into())
            }
            (feedback, _) => Ok(feedback),
        }
    }

    /// A mark for every position, out of order, tells more than counts do.
    fn check_order(&self, clauses: &[Clause]) -> Result<(), Trouble> {
        let marks = clauses
            .iter()
            .filter(|clause| clause.amount.is_none() && matches!(clause.peg, Some(Word::Sign(_))));
        let ranks: Vec<u8> =
            marks.filter_map(|clause| clause.meaning).map(|meaning| meaning as u8).collect();
        let is_grouped = ranks.is_sorted()
            || ranks.iter().rev().is_sorted() && !ranks.contains(&(Meaning::Absent as u8));
        if ranks.len() == self.length && !is_grouped { Err(PER_POSITION.into()) } else { Ok(()) }
    }

    /// `is_whole` says that a count which is not given is zero.
    fn conclude(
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
                Feedback::Mixed { correct, misplaced, reads_as_total }
            }
            (None, Some(placed), None) if !is_whole => Feedback::InPlace(placed),
            (None, placed, misplaced) => {
                Feedback::Both(placed.unwrap_or(0), misplaced.unwrap_or(0))
            }
        })
    }
}

/// An emoji or a shape, as against punctuation and pointers.
pub(super) fn is_picture(token: &Token<'_>) -> bool {
    token.kind == Kind::Mark
        && token.text.chars().any(|c| c > '\u{2200}')
        && !token.is("👉👈➡⬅➔➜⟶⟹▶►─")
}
