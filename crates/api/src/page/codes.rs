//! The jobs of the code-lock view.
//!
//! They are the page's first load, so nothing that they call uses `anyhow`, which would add the
//! code that prints backtraces.

use crate::{
    FrontEnd,
    codes::{MakeReport, Verdict, suggestion},
    field::Named,
};
use ninedots_codes::{Difficulty, Effort, Error, Options, ReadError, Reading, Recipe};
use serde::{Deserialize, Serialize};

/// The codes that the page lists, which fill a few lines of a phone's screen.
const MOST_CODES: usize = 24;

#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub(super) enum CodeJob {
    Solve {
        text: String,
    },
    Set {
        #[cfg_attr(feature = "typescript", ts(type = "string"))]
        difficulty: Named<Difficulty>,
        seed: u64,
    },
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum CodeReply {
    Solve { marks: Vec<Mark>, notes: Vec<String>, steps: Vec<String>, answer: Option<String> },
    Set(MakeReport),
}

/// What is said about one line of a puzzle, or about all of it.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Mark {
    line: Option<usize>,
    kind: MarkKind,
    text: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
enum MarkKind {
    Hint,
    Warning,
    Error,
    Unused,
}

impl CodeJob {
    pub(super) fn run(self) -> Result<CodeReply, Error> {
        Ok(match self {
            Self::Solve { text } => {
                Reading::parse(&text, &Options::default()).map_or_else(|e| refuse(&e), solve)
            }
            Self::Set { difficulty, seed } => {
                let made = Recipe::default().difficulty(difficulty.0).make_graded(seed)?;
                CodeReply::Set(MakeReport::new(made, difficulty.0))
            }
        })
    }
}

fn solve(reading: Reading) -> CodeReply {
    let review = reading.puzzle.review(MOST_CODES, Effort::Quick);
    let mut marks = hint_marks(&reading, review.conflict.as_ref().map_or(&[], |c| &c.hints));
    for warning in &reading.warnings {
        let text = warning.message.clone();
        marks.push(Mark { line: warning.line, kind: MarkKind::Warning, text });
    }
    for &line in &reading.ignored {
        marks.push(Mark { line: Some(line), kind: MarkKind::Unused, text: "not used".into() });
    }
    let conditions = reading.puzzle.conditions().map(|clause| format!("Also read: {clause}."));
    let assumptions = reading.assumptions.iter().map(|assumption| format!("Note: {assumption}."));
    let notes = conditions.chain(assumptions).collect();
    let steps = reading.puzzle.explain().into_iter().map(|step| step.text).collect();
    let verdict = Verdict { reading, review, front: FrontEnd::PAGE };
    let answer = verdict.unsettled().map_or_else(|| verdict.to_string(), str::to_owned);
    CodeReply::Solve { marks, notes, steps, answer: Some(answer) }
}

/// Marks each part of the text that failed, and the hints that were read beside them.
fn refuse(error: &ReadError) -> CodeReply {
    let failed = error.remarks().iter().map(|remark| {
        let advice = suggestion(remark).map(|sentence| format!(". {sentence}"));
        let text = format!("{}{}", remark.message, advice.unwrap_or_default());
        Mark { line: remark.line, kind: MarkKind::Error, text }
    });
    let read = error.partial().map(|partial| hint_marks(partial, &[])).unwrap_or_default();
    let marks = failed.chain(read).collect();
    CodeReply::Solve { marks, notes: Vec::new(), steps: Vec::new(), answer: None }
}

/// A mark for each hint. Those at the indices in `clashing` are in conflict.
fn hint_marks(reading: &Reading, clashing: &[usize]) -> Vec<Mark> {
    let hints = reading.puzzle.hints().iter().zip(&reading.hint_lines).enumerate();
    let marks = hints.map(|(index, (hint, &line))| {
        let (kind, clash) = match clashing.contains(&index) {
            true => (MarkKind::Error, " (in conflict)"),
            false => (MarkKind::Hint, ""),
        };
        let text = format!("Hint {}, {}: {}{clash}", index + 1, hint.guess(), hint.feedback());
        Mark { line: Some(line), kind, text }
    });
    marks.collect()
}
