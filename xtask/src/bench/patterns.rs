//! Listing and counting unlock patterns.

use super::{
    measure::Job,
    ninedots,
    report::{Target, row},
};
use anyhow::{Result, ensure};

pub(crate) fn run() -> Result<()> {
    let list = ninedots("patterns list").measure()?;
    ensure!(list.output.lines().count() == 389_112, "the list is not whole");
    let finished = tempfile::NamedTempFile::new()?;
    std::fs::write(&finished, &list.output)?;
    let cat = Job::new("cat", "").arg(finished.path()).measure()?;
    let peer = Some(("`cat` of the finished file", &cat));
    row("List all 389,112 patterns to a file", &list, peer, &[Target::Speedup(0.25)]);
    Ok(())
}
