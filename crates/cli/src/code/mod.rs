//! `ninedots code`: solve, set and play.

mod solve;

use crate::{
    Answer,
    args::{Seed, one_of},
    input,
    output::{self, Output, plural},
};
use anyhow::{Result, anyhow, ensure};
use clap::{Args, Subcommand};
use ninedots_codes::{
    Alphabet, Difficulty, Effort, Hint, Options, Reading, Recipe, Scoring, Strategy,
};
use serde_json::json;
use std::{io::Write, path::PathBuf};

/// Warnings past this many are counted, not shown.
const MOST_WARNINGS: usize = 20;
/// Mastermind has this many, so a game that has shown fewer has probably not shown all.
const USUAL_COLOURS: usize = 6;

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Read a pasted puzzle, and find every code that fits
    #[command(after_help = "Examples:
  ninedots code solve puzzle.txt --explain
  echo '682:1,0 614:0,1 206:0,2 738:0,0 780:0,1' | ninedots code solve")]
    Solve(solve::SolveArgs),
    /// Set a new puzzle with exactly one answer
    #[command(after_help = "Examples:
  ninedots code make
  ninedots code make --length 4 --difficulty hard --seed 7 --answer
  ninedots code make --seed 7 | ninedots code solve --explain")]
    Make(MakeArgs),
    /// Suggest the best next guess in Mastermind or Bulls and Cows, given all the guesses so far
    #[command(after_help = "Examples:
  echo '1122: 0 black, 3 white' | ninedots code next --symbols 1-6
  ninedots code next --length 4 --distinct < /dev/null")]
    Next(NextArgs),
}

#[derive(Debug, Args)]
struct PuzzleArgs {
    /// The puzzle's text, or - for standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    /// All of the code's symbols differ
    #[arg(long)]
    distinct: bool,
    /// The code's symbols, such as 1-6 or RGBYOP [default: as the text says, or 0-9]
    #[arg(long, value_name = "S")]
    symbols: Option<Alphabet>,
    /// Whether a symbol of the code matches once, or every slot of the guess that holds it
    #[arg(long, default_value = "standard", value_parser = one_of(Scoring::ALL, Scoring::name))]
    scoring: Scoring,
}

#[derive(Debug, Args)]
pub(crate) struct MakeArgs {
    /// The number of positions
    #[arg(long, value_name = "N", default_value_t = 3)]
    length: usize,
    /// The code's symbols, such as 1-6 or RGBYOP
    #[arg(long, value_name = "S", default_value_t)]
    symbols: Alphabet,
    /// The hardest step needed: counting, a clash between hints, or a supposition
    #[arg(long, default_value = "medium", value_parser = one_of(Difficulty::ALL, Difficulty::name))]
    difficulty: Difficulty,
    /// Let the puzzle say, and rely on it, that all symbols differ
    #[arg(long)]
    distinct: bool,
    /// Print the answer below the puzzle
    #[arg(long)]
    answer: bool,
    #[command(flatten)]
    seed: Seed,
}

#[derive(Debug, Args)]
pub(crate) struct NextArgs {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    /// What makes a guess good
    #[arg(long, default_value = "knuth", value_parser = one_of(Strategy::ALL, Strategy::name))]
    strategy: Strategy,
    /// The number of positions, before the first guess [default: 4]
    #[arg(long, value_name = "N")]
    length: Option<usize>,
}

pub(crate) fn run(command: Command, out: &mut Output) -> Result<Answer> {
    match command {
        Command::Solve(args) => solve::run(&args, out),
        Command::Make(args) => make(args, out),
        Command::Next(args) => next(&args, out),
    }
}

impl PuzzleArgs {
    fn read(&self, options: Options) -> Result<Reading> {
        let options = self.symbols.iter().cloned().fold(options, Options::symbols);
        let options = options.distinct(self.distinct).scoring(self.scoring);
        let is_text = self.file.to_string_lossy().contains([':', '\n'])
            && !self.file.exists()
            && !self.file.is_absolute();
        ensure!(
            !is_text,
            "the argument names a file, and there is none; pipe the text in, as in echo \
             '682:1,0' | ninedots code solve"
        );
        let text = input::read_text(&self.file, "puzzle", Reading::MAX_CHARS)?;
        let reading =
            Reading::parse(&text, &options).map_err(|error| match error.remark().line {
                Some(_) => anyhow!(
                    "{error}\nThe form GUESS:PLACED,MISPLACED, as in 682:1,0, is always understood."
                ),
                None => error.into(),
            })?;
        reading.warnings.iter().take(MOST_WARNINGS).for_each(output::warn);
        if let Some(more @ 1..) = reading.warnings.len().checked_sub(MOST_WARNINGS) {
            output::warn(format_args!("and {more} more, which --json lists"));
        }
        reading.assumptions.iter().for_each(output::note);
        if reading.is_alphabet_inferred {
            output::note("--symbols names the alphabet, as in --symbols RGBYOP or --symbols A-H");
        }
        Ok(reading)
    }
}

/// Shows how the text was read.
fn write_reading(reading: &Reading, out: &mut Output) -> Result<()> {
    let puzzle = &reading.puzzle;
    writeln!(out, "A code of {} from {}:", plural(puzzle.length(), "symbol"), puzzle.alphabet())?;
    let width = puzzle.hints().len().to_string().len();
    for (index, hint) in puzzle.hints().iter().enumerate() {
        writeln!(out, "  hint {:>width$}  {}  {}", index + 1, hint.guess(), hint.feedback())?;
    }
    for condition in puzzle.conditions() {
        writeln!(out, "  and {condition}")?;
    }
    if !reading.ignored.is_empty() {
        writeln!(out, "  (not used: {})", output::numbered("line", &reading.ignored))?;
    }
    Ok(writeln!(out)?)
}

fn hints_json(reading: &Reading) -> serde_json::Value {
    let hint =
        |h: &Hint| json!({"guess": h.guess(), "placed": h.placed(), "misplaced": h.misplaced()});
    reading.puzzle.hints().iter().map(hint).collect()
}

fn warnings_json(reading: &Reading) -> serde_json::Value {
    reading
        .warnings
        .iter()
        .map(|w| json!({"line": w.line, "quote": w.quote, "message": w.message}))
        .collect()
}

fn make(args: MakeArgs, out: &mut Output) -> Result<Answer> {
    let (recipe, seed) =
        (Recipe::default().length(args.length).symbols(args.symbols), args.seed.get());
    let made = recipe.difficulty(args.difficulty).distinct(args.distinct).make(seed)?;
    if out.json {
        let difficulty = args.difficulty.name();
        out.object(&json!({
            "text": made.text, "answer": made.answer,
            "difficulty": difficulty, "seed": seed.to_string(),
        }))?;
    } else if args.answer {
        writeln!(out, "{}\nAnswer: {}", made.text, made.answer)?;
    } else {
        write!(out, "{}", made.text)?;
        out.flush()?;
        output::note(format_args!("add --seed {seed} --answer to see this puzzle with its answer"));
    }
    Ok(Answer::Yes)
}

fn next(args: &NextArgs, out: &mut Output) -> Result<Answer> {
    let options =
        args.length.into_iter().fold(Options::default().allow_empty(true), Options::length);
    let reading = args.puzzle.read(options)?;
    ensure!(
        !reading.is_alphabet_inferred
            || reading.puzzle.alphabet().symbols().count() >= USUAL_COLOURS,
        "the code may hold symbols that no guess has tried yet, so --symbols is needed"
    );
    let found = reading.puzzle.next_guess(args.strategy)?;
    if out.json {
        out.object(&json!({
            "guess": found.as_ref().map(|next| &next.guess),
            "remaining": found.as_ref().map_or(0, |next| next.remaining).to_string(),
            "worst_case": found.as_ref().map_or(0, |next| next.worst_case).to_string(),
            "possible": found.as_ref().is_some_and(|next| next.is_possible),
            "symbols": reading.puzzle.alphabet().symbols().collect::<String>(),
            "hints": hints_json(&reading),
            "warnings": warnings_json(&reading),
        }))?;
        return Ok(found.is_some().into());
    }
    write_reading(&reading, out)?;
    let Some(next) = found else {
        let review = reading.puzzle.review(0, Effort::Quick);
        solve::write_conflict(&review, out)?;
        return Ok(Answer::No);
    };
    if let Some(turn) =
        reading.puzzle.hints().iter().position(|hint| hint.placed() == reading.puzzle.length())
    {
        writeln!(out, "Solved: guess {} was the code, {}.", turn + 1, out.bold(&next.guess))?;
        return Ok(Answer::Yes);
    }
    if next.remaining == 1 {
        writeln!(out, "Play {}: it is the only code that fits.", out.bold(&next.guess))?;
        return Ok(Answer::Yes);
    }
    let (guess, remaining, worst) = (out.bold(&next.guess), next.remaining, next.worst_case);
    writeln!(out, "Play {guess}. {remaining} codes remain, and it leaves at most {worst}.")?;
    if !next.is_possible {
        writeln!(
            out,
            "It cannot be the code, but its reply splits the rest better than any guess that \
             could be."
        )?;
    }
    Ok(Answer::Yes)
}
