//! The jobs of the pattern view and the Trackword view.

use crate::{
    FrontEnd,
    walks::{Scorer, Selection, lineage_remark},
    words::{Figure, MakeReport, MakeRequest, SolveReport, SolveRequest},
};
use anyhow::{Context, Result};
use ninedots_draw::Picture;
use ninedots_walks::{Grid, Notation, Query, Resources, Rule, WalkFormat, complexity::Measure};
use ninedots_words::{Capitals, Dictionary, Familiarity};
use serde::{Deserialize, Serialize};
use std::sync::OnceLock;

/// With more dots than this still free, a count is not quick on a phone.
const QUICK_DOTS: usize = 22;
/// The memory for a count, which a phone's browser can be relied on to give.
const MEMORY: u64 = 128 << 20;

/// The word lists are fetched only when the Trackword view opens, so they are not compiled in.
static DICTIONARY: OnceLock<Dictionary> = OnceLock::new();

/// A pattern's dots count from 0 here, and a word's cells from 1.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub(super) enum GridJob {
    Trace { side: usize, touched: Vec<usize> },
    Count { side: usize, prefix: Vec<usize> },
    Load { words: String, familiar: String },
    Words { grid: String },
    Route { grid: String, route: Vec<std::num::NonZeroUsize> },
    Hide { word: String, seed: u64 },
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum GridReply {
    Trace(Traced),
    Count { total: Option<String> },
    Load { is_new: bool },
    Words(SolveReport),
    Route { svg: String },
    Hide(MakeReport),
}

/// The pattern that the android rule makes of some touches.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(super) struct Traced {
    dots: Vec<usize>,
    walk: String,
    reason: Option<String>,
    lineage: Option<String>,
    scores: Vec<Score>,
    svg: String,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
struct Score {
    name: &'static str,
    value: f64,
    rank: Option<String>,
}

impl GridJob {
    pub(super) fn run(self) -> Result<GridReply> {
        let dictionary = || DICTIONARY.get().context("the word list is not loaded");
        let solver = SolveRequest::default();
        Ok(match self {
            Self::Trace { side, touched } => GridReply::Trace(trace(side, &touched)?),
            Self::Count { side, prefix } => {
                let grid = Grid::new(side, side)?;
                let is_quick = grid.dots().saturating_sub(prefix.len()) <= QUICK_DOTS;
                let query = Query::patterns(grid).prefix(prefix).build()?;
                let total = is_quick.then(|| query.count(Resources::new(MEMORY)).ok()).flatten();
                GridReply::Count { total: total.map(|total| total.to_string()) }
            }
            Self::Load { words, familiar } => {
                let (words, _) = Dictionary::parse(&words, Capitals::Keep)?;
                let words = words.graded(Familiarity::from_text(familiar.leak()));
                GridReply::Load { is_new: DICTIONARY.set(words).is_ok() }
            }
            Self::Words { grid } => {
                GridReply::Words(solver.solve(solver.board(&grid)?, dictionary()?)?)
            }
            Self::Route { grid, route } => {
                let figure =
                    Figure { board: solver.board(&grid)?.board, options: Default::default() };
                let route: Vec<usize> = route.into_iter().map(usize::from).collect();
                GridReply::Route { svg: figure.picture("", &route)?.svg() }
            }
            Self::Hide { word, seed } => {
                let word = Some(word.trim().to_owned()).filter(|word| !word.is_empty());
                let request = MakeRequest { word, ..Default::default() };
                GridReply::Hide(request.set(dictionary()?, None, seed)?)
            }
        })
    }
}

fn trace(side: usize, touched: &[usize]) -> Result<Traced> {
    let grid = Grid::new(side, side)?;
    let (dots, format) =
        (Rule::Android.record(grid, touched)?, WalkFormat::new(grid, Notation::One)?);
    let lineage = lineage_remark(&format, touched, FrontEnd::PAGE);
    let scorer = Scorer::new(Selection { query: Query::patterns(grid).build()?, format })?;
    let report = scorer.score(&dots)?;
    let scores = Measure::SCORES.iter().filter_map(|&measure| {
        report.get(measure).map(|(value, rank)| Score { name: measure.name(), value, rank })
    });
    let (scores, svg) = (scores.collect(), Picture::new(grid, &dots)?.svg());
    Ok(Traced { dots, walk: report.walk, reason: report.reason, lineage, scores, svg })
}
