//! The jobs of the pattern view.

use crate::{
    FrontEnd,
    walks::{Scorer, Selection, lineage_remark},
};
use anyhow::Result;
use ninedots_draw::Picture;
use ninedots_walks::{Grid, Notation, Query, Resources, Rule, WalkFormat, complexity::Measure};
use serde::{Deserialize, Serialize};

/// With more dots than this still free, a count is not quick on a phone.
const QUICK_DOTS: usize = 22;
/// The memory for a count, which a phone's browser can be relied on to give.
const MEMORY: u64 = 128 << 20;

/// A pattern's dots count from 0 here.
#[derive(Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase", deny_unknown_fields)]
pub(super) enum GridJob {
    Trace { side: usize, touched: Vec<usize> },
    Count { side: usize, prefix: Vec<usize> },
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub(super) enum GridReply {
    Trace(Traced),
    Count { total: Option<String> },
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
        Ok(match self {
            Self::Trace { side, touched } => GridReply::Trace(trace(side, &touched)?),
            Self::Count { side, prefix } => {
                let grid = Grid::new(side, side)?;
                let is_quick = grid.dots().saturating_sub(prefix.len()) <= QUICK_DOTS;
                let query = Query::patterns(grid).prefix(prefix).build()?;
                let total = is_quick.then(|| query.count(Resources::new(MEMORY)).ok()).flatten();
                GridReply::Count { total: total.map(|total| total.to_string()) }
            }
        })
    }
}

fn trace(side: usize, touched: &[usize]) -> Result<Traced> {
    let grid = Grid::new(side, side)?;
    let (dots, format) =
        (Rule::Android.record(grid, touched)?, WalkFormat::new(grid, Notation::One)?);
    let lineage = lineage_remark(&format, touched, FrontEnd::PAGE);
    let scorer =
        Scorer::new(Selection { query: Query::patterns(grid).build()?, format, is_named: false })?;
    let report = scorer.score(&dots)?;
    let scores = Measure::SCORES.iter().filter_map(|&measure| {
        report.get(measure).map(|(value, rank)| Score { name: measure.name(), value, rank })
    });
    let (scores, svg) = (scores.collect(), Picture::new(grid, &dots)?.svg());
    Ok(Traced { dots, walk: report.walk, reason: report.reason, lineage, scores, svg })
}
