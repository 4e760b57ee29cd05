//! Every set, in the order that keeps the fewest counters alive.
//!
//! A counter belongs to an edge of the cube of sets, from a set to that set plus one dot. It is
//! written once and read once, so only the edges that cross from done to undone need memory.
//!
//! - The classes of high sets are taken by size. An edge along a high dot has a *block*, with a
//!   counter for every low set, which is freed as soon as it is read (`pass.rs`).
//! - Within a class, the low sets are taken in binary order. An edge along low bit j is then read
//!   2ʲ steps after it is written, so a *ring* of 2ʲ slots holds all of them (`steps.rs`).
//! - A batch of classes goes through the low sets together, one in each vector lane (`batch.rs`).
//! - A counter is one byte, modulo a number up to 256 (`modulus.rs`), so a count takes many passes.

mod arena;
mod batch;
mod lanes;
mod modulus;
mod order;
mod pass;
mod plan;
mod steps;
mod tables;

pub(crate) use plan::Streamed;
