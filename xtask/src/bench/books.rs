//! Books, refusals, and how far apart the grades of code locks lie.

use super::{Target, ninedots, row};
use crate::paths;
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use xshell::{Shell, cmd};

const PER_GRADE: usize = 200;

pub(crate) fn run() -> Result<()> {
    let folder = tempfile::tempdir()?;
    for (job, args) in [
        ("A PDF of 100 code locks", "code book"),
        ("The same with 4 digits and a sum clue", "code book --length 4 --clue sum"),
        ("The same, all hard, with 6 digits", "code book --length 6 --difficulty hard"),
        ("A PDF of 100 Trackwords", "words book"),
    ] {
        let book = ninedots(&format!("{args} --count 100 --seed 1 -o"));
        row(
            job,
            &book.arg(folder.path().join("book.pdf")).measure()?,
            None,
            &[Target::Seconds(5.0)],
        );
    }
    for (job, args) in [
        (
            "Refuse a hard lock with the answer 00",
            "code make --style classic --code 00 --difficulty hard",
        ),
        ("Refuse a book of 1,000 two-bit locks", "code book --count 1000 --length 2 --symbols 01"),
        ("Refuse a book of 1,000 2×2 Trackwords", "words book --count 1000 --grid 2"),
    ] {
        row(
            job,
            &ninedots(&format!("{args} --seed 1")).status(2).measure()?,
            None,
            &[Target::Seconds(1.0)],
        );
    }
    Ok(())
}

/// A table of what `code solve --explain` makes of puzzles that were set for each grade.
pub(crate) fn grades(sh: &Shell) -> Result<()> {
    let (program, count) = (paths::ninedots(), PER_GRADE.to_string());
    println!("\n| Style | Grade | Effort | Steps | Words |\n|---|---|---|---|---|");
    for style in ["classic", "fewest"] {
        for grade in ["easy", "medium", "hard"] {
            let book = cmd!(sh, "{program} code book --json --seed 1 --count {count}");
            let mut columns = [const { Vec::new() }; 3];
            for line in book.args(["--style", style, "--difficulty", grade]).read()?.lines() {
                let puzzle: Value = serde_json::from_str(line)?;
                let solve = cmd!(sh, "{program} code solve --explain --json");
                let solved = solve.stdin(puzzle["text"].as_str().unwrap_or_default()).read()?;
                let solved: Value = serde_json::from_str(&solved)?;
                ensure!(solved["difficulty"] == grade, "{puzzle} is graded otherwise");
                let steps = solved["steps"].as_array().context("no steps")?;
                let words = steps.iter().filter_map(|step| step["text"].as_str());
                columns[0].push(solved["effort"].as_u64().unwrap_or_default() as usize);
                columns[1].push(steps.len());
                columns[2].push(words.flat_map(str::split_whitespace).count());
            }
            println!("| {style} | {grade} | {} |", columns.map(spread).join(" | "));
        }
    }
    Ok(())
}

/// The median, and the range of the middle four fifths.
fn spread(mut values: Vec<usize>) -> String {
    values.sort_unstable();
    let [low, middle, high] = [1, 5, 9].map(|tenths| values[values.len() * tenths / 10]);
    format!("{middle} ({low}–{high})")
}
