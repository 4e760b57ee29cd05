//! Counting routes on a sparse graph by sweeping a frontier.
//!
//! Cells are passed one at a time along the narrow side, each choosing all of
//! its edges to later cells. Partial paths that leave the same marks on the
//! cells ahead are merged (Knuth's Simpath; Kawahara and others, 2017). The
//! cost is exponential in the width, and linear in the length.

mod forecast;
mod link;
mod pick;
mod plan;
mod stage;
mod state;
mod sweep;
mod tally;

pub(crate) use forecast::states_after_each_cell;
pub(crate) use pick::Picker;
pub(crate) use plan::Frontier;
