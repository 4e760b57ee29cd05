//! The options that describe walks, and their reading into a query.

use crate::{
    FrontEnd,
    field::{Named, Text},
    prose::excerpt,
};
use anyhow::{Context as _, Result, anyhow, ensure};
use ninedots_walks::{Error, Grid, Notation, Query, Resources, Rule, WalkFormat};
use serde::Deserialize;

/// The kind of walk, which sets the default rule and lengths.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Preset {
    /// The Android rule, 4 dots or more.
    Patterns,
    /// King's moves through every dot.
    Routes,
}

/// What a front end gives to every job about walks.
#[derive(Clone, Copy, Debug)]
pub struct Context<'a> {
    /// The kind of walk.
    pub preset: Preset,
    /// The means for a long count.
    pub resources: Resources<'a>,
    /// Where remarks go.
    pub front: FrontEnd,
}

#[cfg(feature = "clap")]
const GRID_HELP: &str =
    const_format::formatcp!("Rows x columns, or one number; up to {} dots", Grid::MAX_DOTS);
#[cfg(feature = "clap")]
const MIN_HELP: &str = const_format::formatcp!(
    "At least this many dots [default: {} for patterns, every dot for routes]",
    ninedots_tables::MIN_DOTS
);

#[derive(Debug, Default, Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::Args), command(next_help_heading = "Filters"))]
#[serde(default, deny_unknown_fields)]
pub(super) struct QueryOptions {
    /// Exactly this many dots
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", value_parser = parse_length))]
    #[cfg_attr(feature = "clap", arg(conflicts_with_all = ["min", "max"]))]
    length: Option<usize>,
    #[cfg_attr(feature = "clap", arg(long, value_name = "N", help = MIN_HELP))]
    min: Option<usize>,
    /// At most this many dots
    #[cfg_attr(feature = "clap", arg(long, value_name = "N"))]
    max: Option<usize>,
    /// The first dot is one of these
    #[cfg_attr(feature = "clap", arg(long, value_name = "D,…"))]
    start: Vec<String>,
    /// The last dot is one of these
    #[cfg_attr(feature = "clap", arg(long, value_name = "D,…"))]
    end: Vec<String>,
    /// Uses all of these dots
    #[cfg_attr(feature = "clap", arg(long, alias = "through", value_name = "D,…"))]
    with: Vec<String>,
    /// Uses none of these dots
    #[cfg_attr(feature = "clap", arg(long, value_name = "D,…"))]
    without: Vec<String>,
    /// Begins with these dots
    #[cfg_attr(feature = "clap", arg(long, value_name = "WALK"))]
    prefix: Option<String>,
    /// Routes only: loops of 3 dots or more, each once whatever its start and direction
    #[cfg_attr(feature = "clap", arg(long))]
    closed: bool,
    #[cfg_attr(feature = "clap", arg(long, value_name = "RxC", default_value_t))]
    #[cfg_attr(feature = "clap", arg(help_heading = "Grid", help = GRID_HELP))]
    grid: Text<Grid>,
    /// Which strokes are legal [default: android for patterns, king for routes]
    #[cfg_attr(feature = "clap", arg(long, help_heading = "Grid"))]
    rule: Option<Named<Rule>>,
    /// How dots are read and printed: from 1, from 0, from A, or as the bytes that newer Android
    /// stores (its old hash took bytes from 0)
    #[cfg_attr(feature = "clap", arg(long, default_value_t, help_heading = "Grid"))]
    notation: Named<Notation>,
}

#[cfg(feature = "clap")]
fn parse_length(text: &str) -> Result<usize, &'static str> {
    text.parse().map_err(|_| "a length is one whole number; --min and --max give a range")
}

/// The walks that a request is about, and how they are written.
#[derive(Debug)]
pub struct Selection {
    /// Which walks match.
    pub query: Query,
    pub(crate) format: WalkFormat,
}

impl QueryOptions {
    pub(super) fn select(&self, context: Context<'_>) -> Result<Selection> {
        ensure!(
            self.length.is_none() || self.min.or(self.max).is_none(),
            "--length cannot be used with --min or --max"
        );
        let format = WalkFormat::new(self.grid.0, self.notation.0)?;
        let dots = |flag: &'static str, texts: &[String]| -> Result<Vec<usize>> {
            let lists = texts.iter().map(|text| parse_dots(&format, text).context(flag));
            Ok(lists.collect::<Result<Vec<_>>>()?.concat())
        };
        let mut query = match context.preset {
            Preset::Patterns => Query::patterns(format.grid()),
            Preset::Routes => Query::routes(format.grid()),
        }
        .closed(self.closed)
        .with(dots("--with", &self.with)?)
        .without(dots("--without", &self.without)?)
        .prefix(dots("--prefix", self.prefix.as_slice())?);
        if let Some(Named(rule)) = self.rule {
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
            context.preset == Preset::Routes || !self.closed,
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
            (context.front.note)(&format!("nothing has that prefix: {}", fault.describe(&format)));
        } else if query.lengths().is_empty() {
            let (min, max) = query.lengths().into_inner();
            (context.front.note)(&format!(
                "nothing can match: at least {min} dots are wanted, and at most {max} can be \
                 used; --min sets the least length"
            ));
        }
        Ok(Selection { query, format })
    }
}

impl Selection {
    /// Reads one walk, which need not match.
    pub fn parse(&self, text: &str) -> Result<Vec<usize>> {
        parse_dots(&self.format, text)
    }

    /// Dots as JSON gives them: from 0 in the `zero` notation, and otherwise from 1.
    pub(super) fn numbers(&self, walk: &[usize]) -> impl Iterator<Item = usize> {
        let first = usize::from(self.format.notation() != Notation::Zero);
        walk.iter().map(move |dot| dot + first)
    }
}

/// Reads dots, with advice where another notation would fit them.
fn parse_dots(format: &WalkFormat, text: &str) -> Result<Vec<usize>> {
    format.parse(text).map_err(|error| {
        let advice =
            error.likely_notation().map(|other| format!("; try --notation {}", other.name()));
        anyhow!("cannot read `{}`: {error}{}", excerpt(text), advice.unwrap_or_default())
    })
}
