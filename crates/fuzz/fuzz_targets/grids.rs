//! A grid that is read prints as text that is read the same, and any word can be traced on it.
#![no_main]

use ninedots_words::{Board, Game, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (word, text) = text.split_once('?').unwrap_or((text, text));
    for &game in Game::ALL {
        let rules = Rules::default().game(game);
        let Ok(board) = Board::parse(text, rules) else { continue };
        assert_eq!(board.tiles().count(), board.grid().dots());
        assert_eq!(Board::parse(&board.to_string(), rules).as_ref(), Ok(&board));
        // A long word on a grid of one letter may use up its whole allowance.
        if let Ok(trace) = board.trace(&word.chars().take(8).collect::<String>()) {
            assert!(trace.word.starts_with(&trace.spelled));
        }
    }
});
