//! The options that describe walks, and their reading into a query.

use crate::{args::one_of, input, output};
use anyhow::{Context, Result, anyhow, bail, ensure};
use clap::Args;
use const_format::formatcp;
use ninedots_walks::{Error, Grid, Notation, Query, Rule, WalkFormat};

/// Which of the two commands was given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Preset {
    Patterns,
    Routes,
}

const GRID_HELP: &str = formatcp!("Rows x columns, or one number; up to {} dots", Grid::MAX_DOTS);
const MIN_HELP: &str = formatcp!(
    "At least this many dots [default: {} for patterns, every dot for routes]",
    ninedots_tables::MIN_DOTS
);

#[derive(Debug, Args)]
#[command(next_help_heading = "Grid")]
struct GridArgs {
    #[arg(long, value_name = "RxC", default_value_t, help = GRID_HELP)]
    grid: Grid,
    /// Which strokes are legal [default: android for patterns, king for routes]
    #[arg(long, value_parser = one_of(Rule::ALL, Rule::name))]
    rule: Option<Rule>,
    /// How dots are read and printed: from 1, from 0, from A, or as a phone's bytes
    #[arg(long, default_value = "one", value_parser = one_of(Notation::ALL, Notation::name))]
    notation: Notation,
}

#[derive(Debug, Args)]
#[command(next_help_heading = "Filters")]
pub(crate) struct QueryArgs {
    /// Exactly this many dots
    #[arg(long, value_name = "N", conflicts_with_all = ["min", "max"], value_parser = parse_length)]
    length: Option<usize>,
    #[arg(long, value_name = "N", help = MIN_HELP)]
    min: Option<usize>,
    /// At most this many dots
    #[arg(long, value_name = "N")]
    max: Option<usize>,
    /// The first dot is one of these
    #[arg(long, value_name = "D,…")]
    start: Vec<String>,
    /// The last dot is one of these
    #[arg(long, value_name = "D,…")]
    end: Vec<String>,
    /// Uses all of these dots
    #[arg(long, alias = "through", value_name = "D,…")]
    with: Vec<String>,
    /// Uses none of these dots
    #[arg(long, value_name = "D,…")]
    without: Vec<String>,
    /// Begins with these dots
    #[arg(long, value_name = "WALK")]
    prefix: Option<String>,
    /// Routes only: loops of 3 dots or more, each once whatever its start and direction
    #[arg(long)]
    closed: bool,
    #[command(flatten)]
    grid: GridArgs,
}

fn parse_length(text: &str) -> Result<usize, &'static str> {
    text.parse().map_err(|_| "a length is one whole number; --min and --max give a range")
}

impl QueryArgs {
    pub(crate) fn read(&self, preset: Preset) -> Result<(Query, WalkFormat)> {
        let format = WalkFormat::new(self.grid.grid, self.grid.notation)?;
        let dots = |flag: &str, texts: &[String]| -> Result<Vec<usize>> {
            let lists = texts.iter().map(|text| parse_walk(&format, text).context(flag.to_owned()));
            Ok(lists.collect::<Result<Vec<_>>>()?.concat())
        };
        let mut query = match preset {
            Preset::Patterns => Query::patterns(format.grid()),
            Preset::Routes => Query::routes(format.grid()),
        }
        .closed(self.closed)
        .with(dots("--with", &self.with)?)
        .without(dots("--without", &self.without)?)
        .prefix(dots("--prefix", self.prefix.as_slice())?);
        if let Some(rule) = self.grid.rule {
            query = query.rule(rule);
        }
        if let Some(min) = self.length.or(self.min) {
            query = query.min(min);
        }
        if let Some(max) = self.length.or(self.max) {
            query = query.max(max);
        }
        if !self.start.is_empty() {
            query = query.start(dots("--start", &self.start)?);
        }
        if !self.end.is_empty() {
            query = query.end(dots("--end", &self.end)?);
        }
        ensure!(
            preset == Preset::Routes || !self.closed,
            "a pattern never closes; use `routes` with --closed"
        );
        let query = query.build().map_err(|error| match error {
            Error::LoopWithEnds => anyhow!(
                "a loop has no start or end, so --closed takes no --start, --end or --prefix; \
                 --with asks for loops through a dot"
            ),
            error => error.into(),
        })?;
        if let Some(fault) = query.prefix_fault() {
            output::note(format_args!("nothing has that prefix: {}", fault.describe(&format)));
        } else if query.lengths().is_empty() {
            let (min, max) = query.lengths().into_inner();
            let why = format!("at least {min} dots are wanted, and at most {max} can be used");
            output::note(format_args!("nothing can match: {why}; --min sets the least length"));
        }
        Ok((query, format))
    }
}

/// Reads one walk, with advice where another notation would fit it.
pub(crate) fn parse_walk(format: &WalkFormat, text: &str) -> Result<Vec<usize>> {
    format.parse(text).map_err(|error| {
        let advice =
            error.likely_notation().map(|other| format!("; try --notation {}", other.name()));
        anyhow!("cannot read `{}`: {error}{}", input::excerpt(text), advice.unwrap_or_default())
    })
}

/// Walks from the arguments, where `-` stands for the lines of standard input.
pub(crate) struct WalkSource<'a> {
    format: &'a WalkFormat,
    args: std::slice::Iter<'a, String>,
    lines: Option<input::Lines>,
    any: bool,
}

impl<'a> WalkSource<'a> {
    pub(crate) fn new(args: &'a [String], format: &'a WalkFormat) -> Self {
        let is_one_dot = |arg: &String| format.parse(arg).is_ok_and(|walk| walk.len() == 1);
        if args.len() > 1 && args.iter().all(is_one_dot) {
            output::note("each argument is a walk of its own; quote a walk that has spaces in it");
        }
        Self { format, args: args.iter(), lines: None, any: false }
    }

    /// Whether the next walk may have to be waited for.
    pub(crate) fn is_drained(&self) -> bool {
        self.lines.as_ref().is_some_and(input::Lines::is_drained)
    }

    pub(crate) fn next(&mut self) -> Result<Option<Vec<usize>>> {
        loop {
            if let Some(lines) = &mut self.lines
                && let Some((number, line)) = lines.next()?
            {
                self.any = true;
                let walk = parse_walk(self.format, without_ordinal(&line));
                return walk.map(Some).with_context(|| format!("line {number}"));
            }
            match self.args.next().map(String::as_str) {
                Some("-") => self.lines = Some(input::Lines::stdin("walks")?),
                Some(arg) => {
                    self.any = true;
                    return parse_walk(self.format, arg).map(Some);
                }
                None if self.any => return Ok(None),
                None => bail!(
                    "standard input holds no walks; name some, or pipe in what `list` or \
                     `random` prints"
                ),
            }
        }
    }
}

/// The walk of a line that `list --numbered` printed. The colon needs a space
/// beside it, because it is also a dot in Android's notation.
fn without_ordinal(line: &str) -> &str {
    match line.split_once(':') {
        Some((ordinal, walk))
            if ordinal.trim_end().bytes().all(|byte| byte.is_ascii_digit())
                && walk.starts_with(char::is_whitespace) =>
        {
            walk.trim_start()
        }
        _ => line,
    }
}

/// Dots as JSON gives them: from 0 in the `zero` notation, and otherwise from 1.
pub(crate) fn numbers(format: &WalkFormat, walk: &[usize]) -> Vec<usize> {
    walk.iter().map(|dot| dot + usize::from(format.notation() != Notation::Zero)).collect()
}
