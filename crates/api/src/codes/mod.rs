//! Code locks: solving, setting and playing.

mod make;
mod next;
mod reading;
mod solve;
mod verdict;

pub use {
    make::{MakeReport, MakeRequest},
    next::{NextReport, NextRequest},
    reading::PuzzleOptions,
    solve::{SolveReport, SolveRequest},
};
pub(crate) use {reading::suggestion, verdict::Verdict};
