//! What each release answered, which every later one must answer too.
//!
//! The records lie outside `snapshots/`, so that `cargo xtask regen` cannot bless a break.

use crate::run::{command, finish, help_tree, sha256};
use serde_json::Value;

const RECORDS: &str = include_str!("../data/releases/e49e147.jsonl");

/// The release scored some 4×4 patterns wrongly. For each seed that it sampled them with, this is
/// the mean that APC 1.0.5 gives to the release's own sample.
const CORRECTED: [(u64, f64); 3] = [(0, 17.96), (1, 17.8), (u64::MAX, 17.58)];

fn records() -> impl Iterator<Item = Value> {
    RECORDS.lines().map(|line| serde_json::from_str(line).unwrap())
}

/// Whether `now` has every key and value of `then`. It may have more keys, and the prose under
/// the keys in `reworded` may differ.
fn keeps(now: &Value, then: &Value, reworded: &[&str]) -> bool {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => then.iter().all(|(key, then)| {
            now.get(key).is_some_and(|now| match reworded.contains(&key.as_str()) {
                true => std::mem::discriminant(now) == std::mem::discriminant(then),
                false => keeps(now, then, reworded),
            })
        }),
        (Value::Array(now), Value::Array(then)) => {
            now.len() == then.len()
                && now.iter().zip(then).all(|(now, then)| keeps(now, then, reworded))
        }
        _ => now == then,
    }
}

#[test]
fn every_recorded_answer_and_seed_still_holds() {
    let folder = tempfile::tempdir().unwrap();
    for record in records() {
        let args = record["args"].as_str().unwrap();
        let mut command = command(args);
        command.current_dir(folder.path());
        let ran = finish(command, record["input"].as_str().unwrap_or_default());
        assert_eq!(ran.code, record["exit"], "{args}: {}", ran.err);
        if let Some(digest) = record.get("sha256") {
            assert_eq!(sha256(&ran.out), *digest, "{args}");
            continue;
        }
        let stats = "patterns stats --grid 4 --sample 50 --measure andriotis --seed";
        if let Some((_, mean)) =
            CORRECTED.iter().find(|(seed, _)| args == format!("{stats} {seed} --json"))
        {
            assert_eq!(ran.json()["andriotis"]["mean"], *mean, "{args}");
            continue;
        }
        // A seed gives the same puzzle to the letter. Messages and drawings may change, and
        // new commands bring new man pages.
        let reworded: &[&str] =
            if args.contains("--seed") { &[] } else { &["text", "message", "reason", "files"] };
        let now = ran.out.lines().map(|line| serde_json::from_str::<Value>(line).unwrap());
        let (now, mut then) = (now.collect::<Value>(), record["json"].clone());
        // An explanation may take other steps, which keep their keys.
        if args.contains("--explain") {
            let old = then[0].as_object_mut().unwrap().remove("steps").unwrap();
            let (old, steps) = (&old[0], now[0]["steps"].as_array().unwrap());
            assert!(keeps(&steps[0], old, reworded), "{args}");
            assert!(steps.iter().all(|step| keeps(step, old, &["text", "kind", "hints", "facts"])));
        }
        assert!(keeps(&now, &then, reworded), "{args} printed {}", ran.out);
    }
}

#[test]
fn a_lost_key_or_a_changed_value_is_a_break() {
    let then = serde_json::json!({"hints": [{"placed": 1}], "text": "old"});
    let holds = |now: &str| keeps(&serde_json::from_str(now).unwrap(), &then, &["text"]);
    assert!(holds(r#"{"hints": [{"placed": 1, "new": 0}], "text": "new"}"#));
    assert!(!holds(r#"{"hints": [{"placed": "1"}], "text": "old"}"#));
    assert!(!holds(r#"{"hints": [{}], "text": "old"}"#));
    assert!(!holds(r#"{"hints": [{"placed": 1}], "text": null}"#));
}

#[test]
fn every_released_flag_is_still_offered() {
    let pages = help_tree("");
    for row in include_str!("../data/releases/e49e147-flags.txt").lines() {
        let (name, flags) = row.split_once(':').unwrap();
        let page = format!("{name} --help");
        assert!(pages.contains(&page), "`{name}` is gone");
        let help = crate::run::run(&page).out;
        for flag in flags.split_whitespace() {
            assert!(help.split([' ', ',', '\n']).any(|word| word == flag), "{name} {flag}");
        }
    }
}
