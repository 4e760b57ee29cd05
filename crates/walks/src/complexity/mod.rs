//! How intricate a pattern looks, by three published scores.
//!
//! They are computed as RUB-SysSec/APC computes them. None is a measure of
//! strength: Golla and others (2019) found that they say little about how
//! guessable a pattern is. All geometry is in integers.

mod census;
mod distribution;
mod measure;
mod relation;

pub use census::Census;
pub use distribution::{Bin, Distribution, Extreme};
pub use measure::{Complexity, Measure};
