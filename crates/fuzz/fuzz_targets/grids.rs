//! A grid that is read prints as text that is read the same, and any word can be traced on it.
#![no_main]

use ninedots_words::{Board, Game, Rules};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let (word, text) = text.split_once('!').unwrap_or((text, text));
    for &game in Game::ALL {
        let rules = Rules::default().game(game).wrap(text.len() % 2 == 1);
        let Ok((board, other)) = Board::readings(text, rules) else { continue };
        assert_ne!(other.as_ref(), Some(&board));
        assert_eq!(board.tiles().count(), board.grid().dots());
        assert_eq!(Board::readings(&board.to_string(), rules), Ok((board.clone(), None)));
        // A long word on a grid of one letter may use up its whole allowance.
        if let Ok(trace) = board.trace(&word.chars().take(8).collect::<String>()) {
            assert!(trace.word.starts_with(&trace.spelled));
        }
    }
});
