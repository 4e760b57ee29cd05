//! Known counts, and the limits on counting.

use crate::run::{json, run};

/// The most dots, or dots in the narrow side, of a row that counts as quick.
fn is_quick(args: &str) -> bool {
    let value = |flag: &str| args.split(flag).nth(1).and_then(|rest| rest.split(' ').nth(1));
    let (rows, cols) = value("--grid").unwrap_or("3x3").split_once('x').unwrap();
    let (rows, cols): (usize, usize) = (rows.parse().unwrap(), cols.parse().unwrap());
    let length = value("--length").map_or(usize::MAX, |length| length.parse().unwrap());
    let closed = usize::from(args.contains("--closed"));
    match value("--rule") {
        _ if args.starts_with("patterns") => {
            rows * cols <= 20 || length <= 8 || args.ends_with("--min 4") && cols <= 5
        }
        Some("orthogonal") => rows.min(cols) <= 11 + 2 * closed,
        Some("knight") => rows.min(cols) <= 4 + closed || rows * cols <= 36,
        _ => rows.min(cols) <= 7 + closed,
    }
}

fn check_rows(command: &str) {
    let rows =
        include_str!("../data/counts.tsv").lines().map(|row| row.split('\t').collect::<Vec<_>>());
    let quick: Vec<_> =
        rows.filter(|row| row[0].starts_with(command) && is_quick(row[0])).collect();
    assert!(quick.len() > 100);
    for row in quick {
        assert_eq!(json(row[0])["total"], row[1], "{} ({})", row[0], row[2]);
    }
}

#[test]
fn known_pattern_counts() {
    check_rows("patterns");
}

#[test]
fn a_count_that_cannot_fit_says_what_would() {
    let refusal = run("patterns count --grid 6 --memory 2G");
    for cause in ["GiB of memory", "--max 11", "--estimate"] {
        refusal.assert_refused(cause);
    }
    run("patterns count --grid 32").assert_refused("--estimate");
}

#[test]
fn results_do_not_depend_on_the_threads() {
    for args in [
        "count --grid 4x5",
        "count --grid 4 --estimate --seed 3",
        "random --grid 5 --count 9 --seed 3",
    ] {
        let on = |threads: u8| run(&format!("patterns {args} --threads {threads}")).out;
        assert!(!on(1).is_empty() && on(1) == on(3), "{args}");
    }
}

#[test]
fn an_estimate_never_poses_as_a_count() {
    let found = json("patterns count --grid 5 --estimate --seed 1");
    assert!(found.get("total").is_none());
    assert!((found["estimate"].as_f64().unwrap() / 2.360_583_6e23 - 1.0).abs() < 0.01);
}

#[test]
fn skipping_jumps_to_the_last_pattern() {
    let last = run("patterns list --grid 4 --skip 4350069823023").out;
    assert_eq!(last, "16-15-14-13-12-11-10-9-8-7-6-5-4-3-2-1\n");
    assert_eq!(json(&format!("patterns check --grid 4 {last}"))["place"], "4350069823024");
    assert_eq!(run("patterns list --grid 4 --skip 4350069823024").out, "");
}
