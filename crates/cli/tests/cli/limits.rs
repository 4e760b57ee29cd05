//! The limits under a cap of 2 GB, and writes that fail or are interrupted.
//! `cargo xtask bench limits` has the times.

use crate::run::{Ran, finish, script};
use std::{fs, path::Path, process::Command, time::Duration};

fn capped(text: &str, input: impl AsRef<[u8]>) -> Ran {
    let folder = tempfile::tempdir().unwrap();
    finish(script(folder.path(), &format!("ulimit -v 2000000; {text}")), input)
}

#[test]
fn endless_input_is_refused() {
    for (command, cause) in [
        ("code solve", "1 MiB"),
        ("code next", "1 MiB"),
        ("words solve", "1 MiB"),
        ("words solve AB/CD --dict -", "64 MiB"),
        ("words score -", "KiB"),
        ("patterns check -", "KiB"),
        ("patterns score -", "KiB"),
        ("routes draw - -o a.svg", "KiB"),
    ] {
        capped(&format!("ninedots {command} < /dev/zero"), "").assert_refused(cause);
        capped(&format!("yes '# nothing' | ninedots {command}"), "").assert_refused("MiB");
    }
}

#[test]
fn each_limit_is_reached_and_no_more() {
    let puzzle = |bytes: usize| format!("682:1,0{}", "\n".repeat(bytes - 7));
    let code = |length: usize| format!("{}:0,0", "7".repeat(length));
    for (command, within, past, cause) in [
        ("code solve", puzzle(1 << 20), puzzle((1 << 20) + 1), "1 MiB"),
        ("code solve", "682: 1 bull\n".repeat(1000), "682: 1 bull\n".repeat(1001), "1000 hints"),
        ("code solve --symbols 0-9A-Z", code(32), code(33), "32 positions"),
        ("words solve", "ab/".repeat(512), "ab/".repeat(513), "1024 dots"),
        ("routes count --grid $(cat)", "1x1024".into(), "1x1025".into(), "1024 dots"),
    ] {
        let command = format!("ninedots {command}");
        assert_eq!(capped(&command, within).code, 0, "{command}");
        capped(&command, past).assert_refused(cause);
    }
    for wish in ["", "--memory 100G"] {
        capped(&format!("ninedots patterns count --grid 6 {wish}"), "").assert_refused("of memory");
    }
}

#[test]
fn junk_as_long_as_a_puzzle_may_be_is_refused() {
    for junk in ["code 1\n", "\u{fdfa}", "one digit is correct\n"] {
        capped("ninedots code solve", junk.repeat((1 << 20) / junk.len())).assert_refused("line 1");
    }
}

fn files(folder: &Path) -> Vec<(String, String)> {
    let entry = |path: std::path::PathBuf| {
        (path.file_name().unwrap().display().to_string(), fs::read_to_string(path).unwrap())
    };
    fs::read_dir(folder).unwrap().map(|found| entry(found.unwrap().path())).collect()
}

#[test]
fn a_failed_write_is_named_and_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("a.png"), "old").unwrap();
    for text in [
        "ulimit -f 1; ninedots patterns draw 1236 -o a.png",
        "ninedots patterns draw 1236 -o a.png/b.png",
        "ninedots words make -o missing/a.png",
    ] {
        finish(script(folder.path(), text), "").assert_refused("cannot write");
        assert_eq!(files(folder.path()), [("a.png".into(), "old".into())]);
    }
    for command in ["patterns list", "tables", "completions zsh", "--help"] {
        if Path::new("/dev/full").exists() {
            capped(&format!("ninedots {command} > /dev/full"), "").assert_refused("No space");
        }
    }
}

/// A folder with an old film in `films`, and an `ffmpeg` that is this shell script.
fn studio(ffmpeg: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    // Another process writes it, since a file that this one has had open may be busy.
    let setup = "cat > ffmpeg && chmod +x ffmpeg && mkdir films && printf old > films/a.mp4";
    assert_eq!(finish(script(folder.path(), setup), format!("#!/bin/sh\n{ffmpeg}")).code, 0);
    folder
}

/// Sends a signal during a film, after the shell commands `before`. Gives the exit status and film.
fn interrupt(before: &str, signals: &str) -> (Option<i32>, Vec<(String, String)>) {
    // A stand-in that begins the film, says so, and never ends it.
    let folder = studio(
        "for last; do :; done; [ $last = -encoders ] && exit; echo half > $last; : > begun; exec sleep 60",
    );
    let film = format!("{before} exec ninedots patterns draw 1236 -o films/a.mp4");
    let mut child = script(folder.path(), &film).spawn().unwrap();
    while !folder.path().join("begun").exists() {
        assert!(child.try_wait().unwrap().is_none(), "the film was never begun");
        std::thread::sleep(Duration::from_millis(10));
    }
    let kill = format!("for s in {signals}; do kill -$s {}; sleep 0.1; done", child.id());
    finish(script(folder.path(), &kill), "");
    (child.wait().unwrap().code(), files(&folder.path().join("films")))
}

#[test]
fn a_signal_during_a_film_leaves_the_old_file_unless_it_is_ignored() {
    let old = vec![("a.mp4".into(), "old".into())];
    assert_eq!(interrupt("", "TERM"), (Some(143), old.clone()));
    assert_eq!(interrupt("trap '' HUP;", "HUP TERM"), (Some(143), old.clone()));
    if cfg!(target_os = "linux") {
        assert_eq!(interrupt("trap '' INT;", "INT TERM"), (Some(143), old.clone()));
    }
    // Tests that run under `nohup` or in the background pass on the signals that they ignore.
    for (signal, status) in [("INT", 130), ("HUP", 129)] {
        let probe = Command::new("sh").args(["-c", &format!("kill -{signal} $$")]).status();
        let is_heeded = !probe.unwrap().success() && (signal == "INT" || cfg!(target_os = "linux"));
        let status = if is_heeded { status } else { 143 };
        assert_eq!(interrupt("", &format!("{signal} TERM")), (Some(status), old.clone()));
    }
}

#[test]
fn the_real_ffmpeg_writes_a_whole_film_or_none() {
    let found = Command::new("sh").args(["-c", "command -v ffmpeg"]).output().unwrap();
    let real = String::from_utf8(found.stdout).unwrap().trim().to_owned();
    if real.is_empty() {
        assert!(std::env::var_os("CI").is_none(), "CI must install ffmpeg");
        return eprintln!("skipped: ffmpeg is not installed");
    }
    let film = "ninedots patterns list --limit 100 | ninedots patterns draw - -o films/a.mp4";
    let hides_x264 = format!("'{real}' \"$@\" | grep -v libx264; exit 0");
    for (ffmpeg, codec) in [(format!("exec '{real}' \"$@\""), "h264"), (hides_x264, "mpeg4")] {
        let folder = studio(&ffmpeg);
        let shell = |text: &str| finish(script(folder.path(), text), "");
        shell(&format!("ulimit -f 8; {film}")).assert_refused("did not finish");
        assert_eq!(files(&folder.path().join("films")), [("a.mp4".into(), "old".into())]);

        let made = shell(film);
        assert_eq!(made.code, 0, "{}", made.err);
        let played = shell(&format!("'{real}' -i films/a.mp4 -f null -")).err;
        let codec = if made.err.contains("lacks libx264") { "mpeg4" } else { codec };
        assert!(played.contains(&format!("Video: {codec}")), "{played}");
        assert!(played.contains("frame=  100"), "{played}");
    }
}
