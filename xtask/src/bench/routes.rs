//! Counting routes, against TdZdd, GGCount and Graphillion.

use super::{BenchArgs, Job, Target, ninedots, row, total};
use anyhow::{Result, ensure};

pub(crate) fn run(args: &BenchArgs) -> Result<()> {
    let tdzdd = |job: &str| ("TdZdd", args.tdzdd.as_ref().map(|path| Job::new(path, job)));
    let ggcount =
        |job: &str| ("GGCount, tuned", args.ggcount.as_ref().map(|path| Job::new(path, job)));
    let graphillion = args.script("graphillion", "graphillion_corner.py").map(|job| job.arg("8"));
    let graphillion = ("Graphillion", graphillion);
    let across = "--grid 16 --rule orthogonal --start 1 --end 256 --min 1";
    let loops = "--grid 16 --rule orthogonal --closed";
    for (job, flags, (name, peer), speedup) in [
        ("King routes from a corner, 8×8", "--grid 8 --start 1", graphillion, None),
        ("King routes from a corner, 9×9", "--grid 9 --start 1", tdzdd("corner 9"), Some(10.0)),
        ("King loops, 10×10", "--grid 10 --closed", tdzdd("loops 10"), Some(10.0)),
        ("Orthogonal, corner to corner, 16×16", across, ggcount("15"), Some(1.2)),
        ("Orthogonal loops, 16×16", loops, ggcount("-c -h 15"), None),
    ] {
        let ours = ninedots(&format!("routes count --json {flags}")).measure()?;
        let peer = peer.map(Job::measure).transpose()?;
        let mut targets: Vec<Target> = speedup.map(Target::Speedup).into_iter().collect();
        if let Some(peer) = &peer {
            let theirs = peer.output().split_whitespace().last();
            ensure!(theirs == Some(&total(&ours)?), "{name} disagrees");
            targets.extend(speedup.and(peer.megabytes).map(|used| Target::Megabytes(2.0 * used)));
        }
        row(job, &ours, peer.as_ref().map(|peer| (name, peer)), &targets);
    }
    Ok(())
}
