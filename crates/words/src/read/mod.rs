//! Boards and word lists, read as they really come.
//!
//! A board's text passes through three stages:
//!
//! 1. `marks` rewrites the ways to write a tile, a hole or a table into one way each;
//! 2. `rows` finds the rows and their cells;
//! 3. `board` tries the spellings that depend on the game or on capitals, and picks a reading.

mod board;
mod hunspell;
mod list;
mod marks;
mod rows;

pub(crate) use board::read_board;
pub use list::{Capitals, Omissions};
