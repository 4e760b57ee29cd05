//! `ninedots words`: its commands, and the options that they share.

mod make;
mod score;
mod solve;

use crate::{
    Answer,
    args::one_of,
    image::ImageFile,
    input,
    output::{self, Output, plural},
};
use anyhow::{Context, Result, anyhow};
use clap::{Args, Subcommand};
use ninedots_words::{Board, Capitals, Dictionary, Error, Game, Rule, Rules};
use std::{io::Write, num::NonZeroUsize, path::PathBuf};

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Find every word in a grid
    #[command(after_help = "Examples:
  ninedots words solve ETH/FIG/OLD
  ninedots words solve 'PERS LATE SIND' --game boggle --min 7
  ninedots words solve ETH/FIG/OLD --word fight")]
    Solve(solve::SolveArgs),
    /// Give each of many grids its Boggle score, one a line
    #[command(
        after_help = "Examples:\n  echo perslatgsineters | ninedots words score - --game boggle"
    )]
    Score(score::ScoreArgs),
    /// Hide a word in a new grid that no other word fills
    #[command(after_help = "Examples:
  ninedots words make
  ninedots words make orchestra --start 1 --seed 3 --light --no-route -o puzzle.svg
  ninedots words make orchestra --start 1 --seed 3 --light -o answer.svg")]
    Make(make::MakeArgs),
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Rules")]
struct RulesArgs {
    /// A word list, one word a line [default: the built-in English list]
    #[arg(long, value_name = "FILE")]
    dict: Option<PathBuf>,
    /// Keep the list's capitalised words, which are otherwise taken for names
    #[arg(long, requires = "dict")]
    keep_capitals: bool,
    /// The fewest letters in a word
    #[arg(long, value_name = "N", default_value_t = 3)]
    min: usize,
    /// The moves from cell to cell
    #[arg(long, default_value = "king", value_parser = one_of(&[Rule::King, Rule::Orthogonal, Rule::Knight], Rule::name))]
    rule: Rule,
    /// In boggle, Q is the Qu tile
    #[arg(long, default_value = "trackword", value_parser = one_of(Game::ALL, Game::name))]
    game: Game,
    /// Words begin on this cell, counted from 1, row by row
    #[arg(long, value_name = "D")]
    start: Option<NonZeroUsize>,
}

#[derive(Debug, Args)]
struct PictureArgs {
    /// Also draw the grid with the word's route, as .svg, .png or .gif
    #[arg(short, long, value_name = "FILE", value_parser = ImageFile::parser())]
    output: Option<ImageFile>,
    /// Leave the route off the grid, as a setter prints it
    #[arg(long)]
    no_route: bool,
    /// Draw on white, for printing
    #[arg(long)]
    light: bool,
}

impl PictureArgs {
    /// The route, unless it is to be kept secret.
    fn shown<'a>(&self, route: &'a [usize]) -> &'a [usize] {
        if self.no_route { &[] } else { route }
    }

    fn draw(&self, board: &Board, word: &str, route: &[usize]) -> Result<()> {
        let Some(file) = &self.output else { return Ok(()) };
        let picture = ninedots_draw::Picture::new(board.grid(), self.shown(route))?;
        let caption = if self.no_route { String::new() } else { word.to_uppercase() };
        file.write(vec![picture.tiles(board.tiles()).light(self.light).caption(&caption)])
    }
}

pub(crate) fn run(command: Command, out: &mut Output) -> Result<Answer> {
    match command {
        Command::Solve(args) => solve::run(&args, out),
        Command::Score(args) => score::run(&args, out),
        Command::Make(args) => make::run(args, out),
    }
}

impl RulesArgs {
    fn rules(&self) -> Rules {
        let rules = Rules::default().game(self.game).rule(self.rule).min(self.min);
        self.start.map_or(rules, |cell| rules.start(cell.get() - 1))
    }

    fn dictionary(&self) -> Result<Dictionary> {
        let Some(path) = &self.dict else { return Ok(Dictionary::built_in()) };
        let text = input::read_text(path, "word list", Dictionary::MAX_CHARS)?;
        let capitals = if self.keep_capitals { Capitals::Keep } else { Capitals::Infer };
        let (dictionary, omitted) =
            Dictionary::parse(&text, capitals).with_context(|| path.display().to_string())?;
        if omitted.names > 0 {
            output::note(format_args!(
                "left out {} (--keep-capitals keeps them)",
                plural(omitted.names, "proper noun")
            ));
        }
        if omitted.others > 0 {
            output::note(format_args!(
                "left out {} with apostrophes, spaces or other non-letters",
                plural(omitted.others, "line")
            ));
        }
        if omitted.has_flags {
            output::note(
                "Hunspell flags are passed over, so plurals and other forms that they stand \
                 for are missing",
            );
        }
        Ok(dictionary)
    }
}

/// An error in the command line's terms, where cells count from 1.
fn explain(error: Error) -> anyhow::Error {
    match error {
        Error::Grid(ninedots_walks::Error::OffGrid { dot, grid, .. }) => {
            anyhow!("--start {}: a {grid} grid has cells 1 to {}", dot + 1, grid.dots())
        }
        error => error.into(),
    }
}

/// Prints the letters, and beside them the order in which a route takes the cells.
fn write_board(board: &Board, route: &[usize], out: &mut Output) -> Result<()> {
    let (cols, digits) = (board.grid().cols(), route.len().to_string().len());
    let width = 1 + usize::from(board.tiles().any(|tile| tile == "Qu"));
    let tiles: Vec<String> = board.tiles().map(|tile| format!("{tile:width$}")).collect();
    for (row, tiles) in tiles.chunks(cols).enumerate() {
        let order = |cell: usize| {
            route.iter().position(|&own| own == cell).map_or(".".into(), |at| (at + 1).to_string())
        };
        let steps = (row * cols..(row + 1) * cols)
            .filter(|_| !route.is_empty())
            .map(|cell| format!(" {:>digits$}", order(cell)));
        writeln!(
            out,
            "{}",
            format!("  {}    {}", tiles.join(" "), steps.collect::<String>()).trim_end()
        )?;
    }
    Ok(())
}
