//! Any text is read or refused, and what is read survives the terse form.
#![no_main]

use ninedots_codes::{Options, read};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(reading) = read(text, &Options::default()) {
        let terse: Vec<String> = reading.puzzle.hints().iter().map(ToString::to_string).collect();
        let again = read(&terse.join("\n"), &Options::default()).expect("the terse form is read");
        assert!(again.puzzle.hints().iter().map(ToString::to_string).eq(terse));
    }
});
