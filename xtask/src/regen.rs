//! `cargo xtask regen`: one path that both writes and checks the golden results.

use crate::shell;
use anyhow::{Context, Result, ensure};
use std::{collections::HashSet, ffi::OsStr, fs, path::Path};

const MEND: &str = "run `cargo xtask regen`, then review the diff";

pub(crate) fn run(check: bool) -> Result<()> {
    let references = tempfile::NamedTempFile::new()?;
    // The whole workspace is named so that this shares `cargo test`'s build.
    let tests = shell::run(
        shell::cargo("test --quiet --workspace --test cli -- golden::")
            .env("INSTA_UPDATE", if check { "no" } else { "always" })
            .env("INSTA_FORCE_PASS", "0")
            .env("INSTA_REQUIRE_FULL_MATCH", "1")
            .env("INSTA_SNAPSHOT_REFERENCES_FILE", references.path()),
    );
    tests.with_context(|| match check {
        true => format!("a golden result is changed or missing: {MEND}"),
        false => "the golden tests did not finish".to_owned(),
    })?;

    let references = fs::read_to_string(references.path())?;
    let used: HashSet<&OsStr> =
        references.lines().filter_map(|l| Path::new(l).file_name()).collect();
    ensure!(!used.is_empty(), "no golden test ran");
    for entry in fs::read_dir("snapshots")? {
        let entry = entry?;
        if !used.contains(entry.file_name().as_os_str()) {
            ensure!(!check, "no test uses {}: {MEND}", entry.path().display());
            fs::remove_file(entry.path())?;
        }
    }
    println!("{} snapshots are current", used.len());
    Ok(())
}
