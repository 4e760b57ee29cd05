//! Trackword and Boggle: solving, scoring and setting grids.

mod board;
mod make;
mod rules;
mod score;
mod solve;

pub(crate) use board::Figure;
pub use {
    make::{MakeReport, MakeRequest},
    rules::read_dictionary,
    score::{ScoreReport, ScoreRequest, Scorer},
    solve::{SolveReport, SolveRequest, TraceReport},
};
