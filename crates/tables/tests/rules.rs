//! The const functions against published counts and known traces.

use ninedots_tables::{Dot, KING, Trace, is_valid, next_dots};
use seq_macro::seq;

fn walks(last: Dot, used: u16, left: usize, next: fn(Dot, u16) -> u16) -> u32 {
    if left == 0 {
        return 1;
    }
    let legal = next(last, used);
    let steps = Dot::ALL.into_iter().filter(|dot| legal & dot.bit() != 0);
    steps.map(|dot| walks(dot, used | dot.bit(), left - 1, next)).sum()
}

/// OEIS A163889.
const PATTERNS: [u32; 9] = [9, 56, 320, 1624, 7152, 26016, 72912, 140_704, 140_704];

seq!(N in 1..=9 {
    #[test]
    fn patterns_of_length_~N() {
        let total: u32 = Dot::ALL.iter().map(|&dot| walks(dot, dot.bit(), N - 1, next_dots)).sum();
        assert_eq!(total, PATTERNS[N - 1]);
    }
});

#[test]
fn kings_routes_from_a_corner() {
    assert_eq!(walks(Dot::D0, 1, 8, |dot, used| KING[dot.index()] & !used), 138);
}

#[test]
fn validity() {
    for valid in [[0, 5, 4, 2], [0, 4, 3, 5], [0, 4, 5, 3]] {
        assert!(is_valid(&valid), "{valid:?}");
    }
    for invalid in [&[0, 2, 1, 4][..], &[0, 1, 2], &[0, 1, 0, 3], &[0, 1, 2, 9], &[]] {
        assert!(!is_valid(invalid), "{invalid:?}");
    }
}

#[test]
fn traces_fill_gaps_and_ignore_repeats() {
    assert_eq!(Trace::of(&[0, 8, 7, 4, 3]).unwrap().dots(), [0, 4, 8, 7, 3]);
    assert_eq!(Trace::of(&[0, 8, 2, 6]).unwrap().dots(), [0, 4, 8, 5, 2, 6]);
    assert_eq!(Trace::of(&[0, 2, 1]).unwrap().dots(), [0, 1, 2]);
    assert_eq!(Trace::of(&[0, 200]), None);
}
