//! Patterns and routes: published lists, and mistakes that other tools made.

use crate::run::{command, json, pipe, run, sha256};
use serde_json::json;

#[test]
fn the_lists_match_the_public_ones_and_read_back() {
    // delight-im/AndroidPatternLock, and singhsidhukuldeep's `results.txt` with LF ends.
    let plain = "9fa1c8d8d96a9af810a9edda0c7b778c039ff0c402dd374423d81fb03b58950d";
    let numbered = "8b4bc9653650d3e0a64af7b4179f56c822d80da7206826e2a853fcb0bd1b00ea";
    for (flags, notation, digest) in [("", "one", plain), ("--numbered", "zero", numbered)] {
        let list = run(&format!("patterns list {flags} --notation {notation}")).out;
        assert_eq!(sha256(&list), digest);
        let checked =
            pipe(&format!("patterns check - --notation {notation}"), list.replace('\n', "\r\n"));
        assert_eq!((checked.code, checked.out.lines().count()), (0, 389_112));
    }
}

#[test]
fn the_teaser_has_138_routes() {
    assert_eq!(json("routes count --start 1"), json!({"total": "138"}));
    assert_eq!(run("routes list --start 1").out.lines().count(), 138);
}

#[test]
fn verdicts() {
    for (args, valid) in [
        ("--notation zero 0542 0435 0453", true),
        ("--notation zero 0214", false),
        ("4136", false),
        ("4192", false),
        ("24136 654192", true),
        ("--grid 5 --rule lineage 1-15-20-25", true),
        ("--grid 5 1-15-20-25", false),
        ("--notation letters abcf", true),
        ("'1 -> 2 -> 3 -> 6' 1,2,3,6 1.2.3.6 '[1, 2, 3, 6]'", true),
        ("--with 9 1236", false),
    ] {
        assert_eq!(run(&format!("patterns check {args}")).code, i32::from(!valid), "{args}");
    }
}

#[test]
fn a_phone_fills_gaps_in_order_and_takes_no_dot_twice() {
    for (args, recorded) in [
        ("19854", json!([1, 5, 9, 8, 4])),
        ("1369", json!([1, 2, 3, 6, 9])),
        ("1937", json!([1, 5, 9, 6, 3, 7])),
        ("132", json!([1, 2, 3])),
        ("--grid 5 5-1", json!([5, 4, 3, 2, 1])),
        ("--grid 5 --rule lineage 1-15", json!([1, 15])),
    ] {
        assert_eq!(json(&format!("patterns check {args}"))["recorded"], recorded, "{args}");
    }
}

#[test]
fn notations_never_collide() {
    assert_ne!(
        json("patterns check --grid 4 12-5")["walk"],
        json("patterns check --grid 4 1-2-5")["walk"]
    );
    run("patterns check --grid 4 125").assert_refused("ambiguous");
    run("patterns check 1-6-11-16").assert_refused("`11` is not a dot");
    run("patterns check 0124678").assert_refused("--notation zero");
    let diagonal = json("patterns check --grid 6 --notation android '18?FMT'");
    assert_eq!(diagonal["recorded"], json!([1, 8, 15, 22, 29, 36]));
    for notation in ["one", "zero", "letters", "android"] {
        let flags = format!("--grid 6 --min 1 --max 2 --notation {notation}");
        let list = run(&format!("patterns list --numbered {flags}")).out;
        let checked = pipe(&format!("patterns check - {flags}"), list);
        assert_eq!((checked.code, checked.out.lines().count()), (0, 36 + 836), "{notation}");
    }
}

#[test]
fn an_unreadable_line_is_named() {
    pipe("patterns check -", "1236\n\nsecret\n").assert_refused("line 3");
}

#[test]
fn a_closed_pipe_ends_the_program_quietly() {
    let mut child = command("patterns list --grid 4").spawn().unwrap();
    drop(child.stdout.take());
    let output = child.wait_with_output().unwrap();
    assert_eq!((output.status.code(), output.stderr.len()), (Some(0), 0));
}
