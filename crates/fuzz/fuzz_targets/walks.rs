//! A walk that is read prints as text that is read the same, and can be checked and scored.
#![no_main]

use ninedots_walks::{Grid, Notation, Query, Rule, WalkFormat, complexity::Complexity};

const GRIDS: [&str; 8] = ["3", "1", "2x5", "4", "3x9", "6x13", "3x300", "32"];

libfuzzer_sys::fuzz_target!(|input: (u8, &str)| {
    let (choice, text) = (usize::from(input.0), input.1);
    if let Ok(grid) = text.parse::<Grid>() {
        assert_eq!(grid.to_string().parse(), Ok(grid));
    }
    let grid: Grid = GRIDS[choice % 8].parse().expect("a grid");
    let Ok(format) = WalkFormat::new(grid, Notation::ALL[choice / 8 % 4]) else { return };
    let Ok(walk) = format.parse(text) else { return };
    assert_eq!(format.parse(&format.show(&walk)).as_ref(), Ok(&walk));
    let rule = Rule::ALL[choice / 32 % Rule::ALL.len()];
    match Query::patterns(grid).rule(rule).build().expect("a plain query").check(&walk) {
        Ok(()) => assert!(Complexity::of(grid, &walk).is_ok()),
        Err(fault) => assert!(!fault.describe(&format).is_empty()),
    }
    let recorded = Rule::Android.record(grid, &walk).expect("dots of the grid");
    let phone = Query::patterns(grid).min(1).build().expect("a plain query");
    assert_eq!(phone.check(&recorded), Ok(()));
});
