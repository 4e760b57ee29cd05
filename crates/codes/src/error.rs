//! Why a request has no answer.

/// A request that is malformed or past a limit.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not an alphabet.
    #[error("symbols are two or more different digits and letters, such as 1-6, RGBY or 0-9A-F")]
    Alphabet,
    /// No puzzle can be set to this recipe; the text says why.
    #[error("{0}")]
    Recipe(String),
    /// Weighing every guess against every code would take too long.
    #[error(
        "there are too many codes to weigh every guess; play a few guesses first, or use fewer symbols or positions"
    )]
    TooManyCodes,
}
