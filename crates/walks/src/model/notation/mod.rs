//! Walks as text.

mod format;
mod gaps;
mod labels;
mod names;

pub use format::{ParseWalkError, WalkFormat};
pub use names::Notation;
