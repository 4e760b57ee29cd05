//! Trackword and Boggle: find the words in a grid of letters.

mod alphabet;
mod board;
mod dictionary;
mod error;
mod letters;
mod rules;
mod solve;
mod trace;

pub use board::Board;
pub use dictionary::Dictionary;
pub use error::Error;
pub use rules::{Game, Rules};
pub use solve::{Found, Solution};
pub use trace::Trace;
