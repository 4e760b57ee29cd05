//! Trackword and Boggle: solving, scoring and setting grids.

mod board;
mod list;
mod make;
mod rules;
mod score;
mod solve;
mod targets;

pub(crate) use board::Figure;
pub use {
    list::ListRequest,
    make::{MakeReport, MakeRequest},
    score::{ScoreReport, ScoreRequest, Scorer},
    solve::{ReadGrid, SolveReport, SolveRequest, TraceReport},
};
