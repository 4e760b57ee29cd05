//! Walks on a grid that never reuse a dot: unlock patterns and routes.
//!
//! Describe the walks with a [`Query`], then count, list or check them.
//! Dots count from 0, row by row; a [`WalkFormat`] reads and prints them.

mod bits;
mod board;
mod check;
mod classic;
mod count;
mod error;
mod grid;
mod list;
mod notation;
mod plain;
mod prune;
mod query;
mod rule;

pub use check::Fault;
pub use error::Error;
pub use grid::Grid;
pub use list::Walks;
pub use notation::{Notation, ParseWalkError, WalkFormat};
pub use num_bigint::BigUint;
pub use query::{Query, QueryBuilder};
pub use rule::Rule;
