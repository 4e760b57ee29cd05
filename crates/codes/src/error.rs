//! Why a request has no answer.

use crate::{Difficulty, make};
use const_format::formatcp;

/// A request that is malformed or past a limit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not an alphabet.
    #[error(
        "symbols are two or more different digits and letters, such as 1-6 or 0-9A-F; \
         colours go by their initials, as in RGBYOP"
    )]
    Alphabet,
    /// A recipe's length is out of range.
    #[error("{}", formatcp!("puzzles are set with {} to {} positions", make::SHORTEST, make::LONGEST))]
    RecipeLength,
    /// A recipe's symbols must all differ, and are fewer than its positions.
    #[error("there are too few symbols to fill every position without a repeat")]
    TooFewSymbols,
    /// No puzzle to this recipe was found.
    #[error("no {} puzzle of this size was found; try another difficulty or size", .0.name())]
    NoPuzzle(Difficulty),
    /// Weighing every guess against every code would take too long.
    #[error(
        "there are too many codes to weigh every guess; play a few guesses first, or use \
         fewer symbols or positions"
    )]
    TooManyCodes,
}
