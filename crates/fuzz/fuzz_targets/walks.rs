//! A walk that is read prints as text that is read the same.
#![no_main]

use ninedots_walks::{Grid, Notation, Query, WalkFormat};

libfuzzer_sys::fuzz_target!(|input: (u8, u8, &str)| {
    let (shape, notation, text) = (usize::from(input.0), usize::from(input.1), input.2);
    let grid = Grid::new(1 + shape % 8, 1 + shape / 8 % 8).expect("a small grid");
    let format = WalkFormat::new(grid, Notation::ALL[notation % 4]).expect("few enough dots");
    if let Ok(walk) = format.parse(text) {
        assert_eq!(format.parse(&format.show(&walk)).as_ref(), Ok(&walk));
        if let Err(fault) = Query::patterns(grid).build().expect("a plain query").check(&walk) {
            assert!(!fault.describe(&format).is_empty());
        }
    }
});
