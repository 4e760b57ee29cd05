//! `cargo xtask counts`: the known counts that are too slow for `cargo test`.

use crate::paths;
use anyhow::{Result, ensure};
use clap::Args;
use std::{
    fs::{self, File},
    process::Command,
    time::{Duration, Instant},
};
use wait_timeout::ChildExt;
use xshell::{Shell, cmd};

#[derive(Args)]
pub(crate) struct CountsArgs {
    /// Run only the rows whose arguments hold this text, such as "knight"
    #[arg(default_value = "", hide_default_value = true, allow_hyphen_values = true)]
    only: String,
    /// The time limit for each row
    #[arg(long, default_value_t = 60)]
    seconds: u64,
}

const AGREES: &str = "agrees";
const DISAGREES: &str = "DISAGREES";
const REFUSED: &str = "refused";
const OUT_OF_TIME: &str = "out of time";

pub(crate) fn run(sh: &Shell, args: &CountsArgs) -> Result<()> {
    cmd!(sh, "cargo build --quiet --release --package ninedots").run()?;
    let mut verdicts = Vec::new();
    for row in sh.read_file("crates/cli/tests/data/counts.tsv")?.lines().skip(1) {
        let cells: Vec<&str> = row.split('\t').collect();
        ensure!(cells.len() == 4, "a row of counts.tsv needs four cells: {row}");
        if cells[3] != "quick" && cells[0].contains(&args.only) {
            let start = Instant::now();
            let (verdict, detail) = check(cells[0], cells[1], Duration::from_secs(args.seconds))?;
            println!("{verdict:11} {:6.1} s  {}{detail}", start.elapsed().as_secs_f64(), cells[0]);
            verdicts.push(verdict);
        }
    }
    ensure!(!verdicts.is_empty(), "no slow row holds `{}`", args.only);
    let [agree, disagree, refused, late] = [AGREES, DISAGREES, REFUSED, OUT_OF_TIME]
        .map(|kind| verdicts.iter().filter(|&&verdict| verdict == kind).count());
    println!("{agree} agree, {disagree} disagree, {refused} are refused, {late} ran out of time");
    ensure!(disagree == 0, "a known count was not given");
    Ok(())
}

/// A row's verdict, with what the command said if it was not the total. A crash disagrees.
fn check(arguments: &str, total: &str, limit: Duration) -> Result<(&'static str, String)> {
    let folder = tempfile::tempdir()?;
    let [out, err] = ["out", "err"].map(|name| folder.path().join(name));
    let mut child = Command::new(paths::ninedots())
        .args(arguments.split(' '))
        .arg("--json")
        .stdout(File::create(&out)?)
        .stderr(File::create(&err)?)
        .spawn()?;
    let Some(status) = child.wait_timeout(limit)? else {
        child.kill()?;
        child.wait()?;
        return Ok((OUT_OF_TIME, String::new()));
    };
    let report: serde_json::Value = serde_json::from_slice(&fs::read(out)?).unwrap_or_default();
    Ok(match status.code() {
        Some(0) if report["total"] == total => (AGREES, String::new()),
        Some(2) => (REFUSED, format!("\n    {}", fs::read_to_string(err)?.trim_end())),
        _ => (DISAGREES, format!("\n    {} for {total}, with {status}", report["total"])),
    })
}
