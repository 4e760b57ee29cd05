//! Listing and counting unlock patterns.

use super::{BenchArgs, Job, Target, ninedots, row, total};
use anyhow::{Result, ensure};

pub(crate) fn run(args: &BenchArgs) -> Result<()> {
    let list = ninedots("patterns list").measure()?;
    ensure!(list.output().lines().count() == 389_112, "the list is not whole");
    let finished = tempfile::NamedTempFile::new()?;
    std::fs::write(&finished, list.output())?;
    let cat = Job::new("cat", "").arg(finished.path()).measure()?;
    let peer = Some(("`cat` of the finished file", &cat));
    row("List all 389,112 patterns to a file", &list, peer, &[Target::Speedup(0.25)]);

    for (side, targets) in [
        (4, &[Target::Seconds(0.005)][..]),
        (5, &[Target::Speedup(20.0), Target::Megabytes(200.0)]),
    ] {
        let ours = ninedots(&format!("patterns count --json --grid {side}")).measure()?;
        let baseline = crate::paths::target().join("release/xtask");
        let table = Job::new(baseline, &format!("textbook {side}")).measure()?;
        ensure!(total(&ours)? == table.output().trim(), "the textbook table disagrees");
        let job = format!("Count {side}×{side} patterns");
        row(&job, &ours, Some(("textbook table", &table)), targets);
    }
    let estimate = ninedots("patterns count --grid 6 --estimate --seed 1").measure()?;
    row("Estimate 6×6 patterns to ±0.5%", &estimate, None, &[Target::Seconds(1.0)]);
    let jump =
        ninedots("patterns list --grid 5 --skip 100000000000000000000000 --limit 1").measure()?;
    row("Jump to the 10²³rd 5×5 pattern", &jump, None, &[]);
    if args.large {
        let ours = ninedots("patterns count --grid 5x6").measure()?;
        row("Count 5×6 patterns", &ours, None, &[Target::Megabytes(2000.0)]);
        let ours = ninedots("patterns count --grid 6 --max 12").measure()?;
        row("Count 6×6 patterns up to 12 dots", &ours, None, &[]);
        let ours = ninedots("patterns count --grid 6 --modulus 251 --memory 16G").measure()?;
        let targets = [Target::Seconds(20.0 * 60.0 / 18.0), Target::Megabytes(16_000.0)];
        row("One of the 18 parts of all 6×6 patterns", &ours, None, &targets);
    }
    Ok(())
}
