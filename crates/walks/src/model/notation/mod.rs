//! Walks as text.

mod format;
mod gaps;
mod names;

pub use format::{ParseWalkError, WalkFormat};
pub use names::Notation;
