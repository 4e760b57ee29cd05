//! Feedback in words or pegs, read as clauses that each give an amount of something.

use super::{
    feedback::{Counts, Feedback, PER_POSITION, Parser, Trouble, UNCLEAR},
    phrase::{Amount, Atom},
    token::Token,
    vocabulary::{Meaning, Word},
};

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

impl Parser<'_> {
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
                        self.legend.meaning(peg).ok_or(
                            "B could mean bulls or balls here; add a line such as `B = right \
                            place`",
                        )?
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

    pub(super) fn interpret(
        &self,
        atoms: &[Atom],
        words: &[(Word, Token<'_>)],
    ) -> Result<Feedback, Trouble> {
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
        // `two are right, one of them misplaced`, but not `one of them is right, one of them misplaced`.
        let refers_back = |pair: &[(Word, Token<'_>)]| {
            pair[0].0 == Word::Of && pair[1].1.among("them which these those")
                || pair[0].1.is("(") && matches!(pair[1].0, Word::Count(_))
        };
        let verdict = words.iter().position(|&(word, _)| word == Word::Good).unwrap_or(0);
        let is_part = words[verdict..].windows(2).any(refers_back)
            && !words[..verdict].windows(2).any(refers_back);
        let is_part = is_part
            || words.iter().any(|(_, token)| token.among("including total altogether overall"))
            || reads_as_total
                && words[verdict..]
                    .windows(2)
                    .any(|pair| matches!((pair[0].0, pair[1].0), (Word::Only, Word::Count(_))));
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
            (Feedback::Mixed { correct, misplaced, .. }, _)
                if misplaced <= correct
                    && (is_part || reads_as_total && correct == self.length) =>
            {
                Ok(Feedback::Mixed { correct, misplaced, reads_as_total: true, is_sure: true })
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
}
