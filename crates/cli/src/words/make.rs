//! `words make`: a new grid.

use super::{PictureArgs, RulesArgs, explain, write_board};
use crate::{
    Answer,
    args::Seed,
    output::{Output, from_one, plural},
};
use anyhow::Result;
use clap::Args;
use ninedots_words::{Grid, Recipe};
use serde_json::json;
use std::io::Write;

#[derive(Debug, Args)]
pub(crate) struct MakeArgs {
    /// The word to hide [default: a random one that fills the grid]
    word: Option<String>,
    /// Rows x columns [default: the squarest that the word fills, or 3x3]
    #[arg(long, value_name = "RxC")]
    grid: Option<Grid>,
    #[command(flatten)]
    seed: Seed,
    #[command(flatten)]
    picture: PictureArgs,
    #[command(flatten)]
    rules: RulesArgs,
}

pub(super) fn run(args: MakeArgs, out: &mut Output) -> Result<Answer> {
    let (recipe, seed) = (Recipe::default().rules(args.rules.rules()), args.seed.get());
    let recipe = args.word.as_deref().into_iter().fold(recipe, Recipe::word);
    let recipe = args.grid.into_iter().fold(recipe, Recipe::grid);
    let made = recipe.make(&args.rules.dictionary()?, seed).map_err(explain)?;
    args.picture.draw(&made.board, &made.word, &made.route)?;
    if out.json {
        out.object(&json!({
            "grid": made.board.rows(), "word": made.word, "route": from_one(&made.route),
            "shorter": made.shorter.to_string(), "seed": seed.to_string(),
        }))?;
    } else {
        write_board(&made.board, args.picture.shown(&made.route), out)?;
        let (grid, word) =
            (made.board.to_string().to_uppercase(), out.bold(made.word.to_uppercase()));
        writeln!(
            out,
            "\n{grid} hides {word} and {} (--seed {seed}).",
            plural(made.shorter, "shorter word")
        )?;
    }
    Ok(Answer::Yes)
}
