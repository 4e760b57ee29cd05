//! A grid that is read has a letter for each cell, and any word can be traced on it.
#![no_main]

use ninedots_words::{Board, Game, Rules};

libfuzzer_sys::fuzz_target!(|input: (bool, &str, &str)| {
    let mut rules = Rules::default();
    rules.game = if input.0 { Game::Boggle } else { Game::Trackword };
    if let Ok(board) = Board::parse(input.1, rules.game) {
        assert_eq!(board.letters().len(), board.grid().dots());
        if let Ok(trace) = board.trace(input.2.get(..12).unwrap_or(input.1), &rules) {
            assert!(trace.word.starts_with(&trace.spelled));
        }
    }
});
