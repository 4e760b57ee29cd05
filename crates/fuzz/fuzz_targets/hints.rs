//! Any text is read or refused. What is read survives the terse form, and can be solved.
#![no_main]

use ninedots_codes::{Options, Reading};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(Reading { puzzle, .. }) = Reading::parse(text, &Options::default()) else { return };
    let terse: Vec<String> = puzzle.hints().iter().map(ToString::to_string).collect();
    let again = Reading::parse(&terse.join("\n"), &Options::default()).expect("the terse form");
    assert!(again.puzzle.hints().iter().map(ToString::to_string).eq(terse));
    if puzzle.length() <= 3 {
        let solutions = puzzle.solve(1);
        assert_eq!(solutions.count, Some(solutions.at_least));
    }
});
