//! Patterns and routes: two presets over one set of jobs.

mod check;
mod checkpoint;
mod count;
mod draw;
mod estimate;
mod list;
mod query;
mod score;
mod stats;
mod work;

pub(crate) use check::lineage_remark;
pub use {
    check::{CheckReport, CheckRequest, Checker},
    checkpoint::{Checkpoint, PartStore},
    count::{CountReport, CountRequest},
    draw::{DrawReport, DrawRequest, Drawer},
    list::{ListRequest, RandomRequest, WalkReport},
    query::{Context, Preset, Selection},
    score::{ScoreReport, ScoreRequest, Scorer},
    stats::{StatsReport, StatsRequest, Survey},
};
