//! Whatever list is read, the scorer and the solver agree on it.
#![no_main]

use ninedots_words::{Board, Capitals, Dictionary, Rules, Scorer};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok((dictionary, _)) = Dictionary::parse(text, Capitals::Infer) {
        let (grid, rules) = ("abé/σca", Rules::default());
        let solved = Board::parse(grid, rules.game).and_then(|b| b.solve(&dictionary, &rules));
        assert_eq!(Scorer::new(&dictionary, &rules).score(grid), solved.map(|all| all.score()));
    }
});
