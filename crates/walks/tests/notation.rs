//! Walks as people paste them, with list numbers and other columns.

use ninedots_walks::{Grid, Notation, WalkFormat};

fn format(side: usize, notation: Notation) -> WalkFormat {
    WalkFormat::new(Grid::new(side, side).unwrap(), notation).unwrap()
}

#[test]
fn a_list_number_is_no_dot() {
    for number in ["5. ", "5) ", "(5) ", "12.\t", "5: ", "389112\t\t:\t", "５． "] {
        for walk in ["1-2-3-6", "1236", "1 2 3 6", "1.2.3.6", "[1, 2, 3, 6]", "(1, 2, 3, 6)"] {
            let text = format!("{number}{walk}");
            assert_eq!(format(3, Notation::One).parse(&text).unwrap(), [0, 1, 2, 5], "{text}");
        }
    }
    assert_eq!(format(4, Notation::Android).parse("5: 12:6").unwrap(), [0, 1, 9, 5]);
    assert_eq!(format(4, Notation::One).parse("1: 7").unwrap(), [6]);
}

#[test]
fn another_column_is_named() {
    for walk in ["1-2-3-6", "1 → 2 → 3 → 6", "\"1,2,3,6\"", "[1, 2, 3, 6]", "1236"] {
        for gap in ["\t", ",", ";", " ", " | ", "    "] {
            for text in
                [format!("{walk}{gap}5"), format!("5{gap}{walk}"), format!("7{gap}{walk}{gap}5")]
            {
                let error = format(3, Notation::One).parse(&text).unwrap_err();
                assert!(error.to_string().contains("column"), "{text}: {error}");
            }
        }
    }
    for text in ["1-2-3-4,7", "1 2 3 4\t7", "5 - 1-2-3-4", "1,2,3,4\t7"] {
        assert!(format(4, Notation::One).parse(text).is_err(), "{text}");
    }
    assert!(format(4, Notation::Android).parse("1234\t7").is_err());
}

#[test]
fn careless_gaps_are_still_one_walk() {
    for text in
        ["1, 2,3 ,6", "1->2→3-6", "1. 2. 3. 6.", " 1  2 3  6", "(1) (2) (3) (6)", "1\t2\t3\t6"]
    {
        assert_eq!(format(3, Notation::One).parse(text).unwrap(), [0, 1, 2, 5], "{text}");
    }
}
