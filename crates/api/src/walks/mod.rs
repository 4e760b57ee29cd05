//! Patterns and routes: two presets over one set of jobs.

mod check;
mod count;
mod draw;
mod estimate;
mod list;
mod query;
mod score;
mod stats;

pub(crate) use check::lineage_remark;
pub use {
    check::{CheckReport, CheckRequest, Checker},
    count::{CountReport, CountRequest},
    draw::{DrawReport, DrawRequest, Drawer},
    list::{ListRequest, RandomRequest, WalkReport},
    query::{Context, Preset, Selection},
    score::{ScoreReport, ScoreRequest, Scorer},
    stats::{StatsReport, StatsRequest, Survey},
};
