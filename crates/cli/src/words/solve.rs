//! `words solve`: every word, or one word's route.

use super::{PictureArgs, RulesArgs, explain, write_board};
use crate::{
    Answer, input,
    output::{Output, from_one, plural},
};
use anyhow::Result;
use clap::Args;
use ninedots_words::{Board, Solution};
use serde_json::{Value, json};
use std::{io::Write, path::Path};

#[derive(Debug, Args)]
pub(crate) struct SolveArgs {
    /// The rows, as in ETH/FIG/OLD, or - to read them from standard input
    #[arg(default_value = "-")]
    grid: Vec<String>,
    /// Trace this word alone, whether it is in the word list or not
    #[arg(long, value_name = "W")]
    word: Option<String>,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    rules: RulesArgs,
}

pub(super) fn run(args: &SolveArgs, out: &mut Output) -> Result<Answer> {
    let text = if args.grid == ["-"] {
        input::read_text(Path::new("-"), "grid", 1 << 20)?
    } else {
        args.grid.join(" ")
    };
    let board = Board::parse(&text, args.rules.rules()).map_err(explain)?;
    if let Some(word) = &args.word {
        return trace(&board, word, &args.picture, out);
    }
    let solution = board.solve(&args.rules.dictionary()?).map_err(explain)?;
    let (word, route) = solution
        .words()
        .first()
        .map(|found| (&found.word[..], &found.route[..]))
        .unwrap_or_default();
    args.picture.draw(&board, word, route)?;
    if out.json {
        let words = solution
            .words()
            .iter()
            .map(|found| json!({"word": found.word, "route": from_one(&found.route)}));
        let full: Value = solution.full().map(|found| &found.word[..]).collect();
        out.object(&json!({
            "words": words.collect::<Value>(), "full": full,
            "score": solution.score(), "grid": board.rows(),
        }))?;
    } else {
        write_solution(&board, &solution, &args.picture, out)?;
    }
    Ok(Answer::Yes)
}

fn write_solution(
    board: &Board,
    solution: &Solution,
    picture: &PictureArgs,
    out: &mut Output,
) -> Result<()> {
    let Some(longest) = solution.words().first() else {
        write_board(board, &[], out)?;
        return Ok(writeln!(out, "\nNo words.")?);
    };
    let is_full = solution.full().next().is_some();
    for found in if is_full { solution.full().take(10).collect() } else { vec![longest] } {
        writeln!(
            out,
            "{} {}",
            out.bold(found.word.to_uppercase()),
            if is_full { "uses every cell:" } else { "is the longest:" }
        )?;
        write_board(board, picture.shown(&found.route), out)?;
        writeln!(out)?;
    }
    for group in solution.words().chunk_by(|a, b| a.letters == b.letters) {
        writeln!(out, "{} ({})", plural(group[0].letters, "letter"), group.len())?;
        for line in group.chunks((78 / (group[0].letters + 1)).max(1)) {
            writeln!(
                out,
                "  {}",
                line.iter().map(|found| &found.word[..]).collect::<Vec<_>>().join(" ")
            )?;
        }
    }
    Ok(writeln!(
        out,
        "\n{}, Boggle score {}",
        plural(solution.words().len(), "word"),
        solution.score()
    )?)
}

fn trace(board: &Board, word: &str, picture: &PictureArgs, out: &mut Output) -> Result<Answer> {
    let trace = board.trace(word).map_err(explain)?;
    picture.draw(board, &trace.spelled, &trace.route)?;
    let (is_found, route) = (trace.is_complete(), from_one(&trace.route));
    if out.json {
        let (words, full) = (
            is_found.then(|| json!({"word": trace.word, "route": route})),
            is_found && route.len() == board.grid().dots(),
        );
        out.object(&json!({
            "words": Vec::from_iter(words), "full": Vec::from_iter(full.then_some(&trace.word)),
            "score": trace.points, "grid": board.rows(),
            "found": is_found, "spelled": trace.spelled, "route": route,
        }))?;
        return Ok(is_found.into());
    }
    let (word, spelled) = (out.bold(trace.word.to_uppercase()), trace.spelled.to_uppercase());
    let next: String =
        trace.word[trace.spelled.len()..].chars().take(1).flat_map(char::to_uppercase).collect();
    match (is_found, spelled.is_empty()) {
        (true, _) => writeln!(out, "{word} is on the grid:"),
        (_, true) => writeln!(out, "{word} is not on the grid: there is no {next} to begin on."),
        _ => writeln!(out, "{word} breaks off after {spelled}: no unused {next} is within reach."),
    }?;
    write_board(board, picture.shown(&trace.route), out)?;
    Ok(is_found.into())
}
