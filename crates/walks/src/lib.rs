//! Walks on a grid that never reuse a dot: unlock patterns and routes.
//!
//! Describe the walks with a [`Query`], then count, list, sample or check them.
//! Dots count from 0, row by row; a [`WalkFormat`] reads and prints them.
//!
//! ```
//! use ninedots_walks::{Grid, Notation, Query, Resources, WalkFormat};
//!
//! let grid = Grid::new(3, 3)?;
//! let from_a_corner = Query::routes(grid).start([0]).build()?;
//! assert_eq!(from_a_corner.count(Resources::default())?, 138u32.into());
//!
//! let format = WalkFormat::new(grid, Notation::One)?;
//! let first: Vec<String> = from_a_corner.walks().take(2).map(|w| format.show(&w)).collect();
//! assert_eq!(first, ["123547869", "123547896"]);
//! assert!(from_a_corner.check(&format.parse("156324789")?).is_ok());
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The `threads` feature counts on rayon's thread pool, with the same results.

#[cfg(test)]
mod agreement;
mod bits;
mod board;
mod check;
mod classic;
pub mod complexity;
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
