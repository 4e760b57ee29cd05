//! The limits under a cap of 2 GB, and writes that fail or are interrupted.
//! `cargo xtask bench limits` has the times.

use crate::run::{Ran, finish, script};
use std::{fs, path::Path, time::Duration};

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
    capped("ninedots patterns count --grid 5x6", "").assert_refused("of memory");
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

#[test]
fn a_signal_during_a_film_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let films = folder.path().join("films");
    // A stand-in that begins the film, says so, and never ends it.
    let stand_in =
        "#!/bin/sh\nfor last; do :; done\necho half > \"$last\"\n: > begun\nexec sleep 60\n";
    // Another process writes it, since a file that this one has had open may be busy.
    assert_eq!(finish(script(folder.path(), "cat > ffmpeg && chmod +x ffmpeg"), stand_in).code, 0);
    fs::create_dir(&films).unwrap();
    fs::write(films.join("a.mp4"), "old").unwrap();
    for signal in ["INT", "TERM"] {
        let mut child = script(folder.path(), "exec ninedots patterns draw 1236 -o films/a.mp4")
            .spawn()
            .unwrap();
        while fs::remove_file(folder.path().join("begun")).is_err() {
            assert!(child.try_wait().unwrap().is_none(), "the film was never begun");
            std::thread::sleep(Duration::from_millis(10));
        }
        finish(script(folder.path(), &format!("kill -{signal} {}", child.id())), "");
        assert_eq!(child.wait().unwrap().code(), Some(130));
        assert_eq!(files(&films), [("a.mp4".into(), "old".into())]);
    }
}
