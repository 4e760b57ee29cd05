//! Walks on a grid that never reuse a dot: unlock patterns and routes.
//!
//! Describe the walks with a [`Query`], then count, list or check them.
//! Dots count from 0, row by row; a [`WalkFormat`] reads and prints them.

#[cfg(test)]
mod agreement;
mod bits;
mod board;
mod check;
mod classic;
mod complexity;
mod count;
mod error;
mod estimate;
mod frontier;
mod grid;
mod index;
mod list;
mod notation;
mod parallel;
mod paths;
#[cfg(test)]
mod plain;
mod planar;
mod prune;
mod query;
mod resources;
mod rule;
mod sample;
mod subsets;
mod walker;

pub use check::Fault;
pub use complexity::{Bin, Census, Complexity, Distribution, Extreme, Measure};
pub use error::Error;
pub use estimate::{Estimate, Magnitude};
pub use grid::Grid;
pub use index::Index;
pub use list::Walks;
pub use notation::{Notation, ParseWalkError, WalkFormat};
pub use num_bigint::BigUint;
pub use query::{Query, QueryBuilder};
pub use resources::Resources;
pub use rule::Rule;
pub use sample::Samples;
