//! Word grids, against danvk/hybrid-boggle, and its published scores.

use super::{BenchArgs, Job, Target, ninedots, random_words, row};
use anyhow::{Result, ensure};

/// Boggle scores with ENABLE2K, as danvk/hybrid-boggle publishes them.
const PUBLISHED: [(&str, u32); 7] = [
    ("streaedlp", 545),
    ("pers/late/sind", 1651),
    ("perslatgsineters", 3625),
    ("sepesdsracietilmanesligdr", 10406),
    ("besbrrneeeehbteq", 201),
    ("eeesrvrreeesrsrs", 189),
    ("ititinstietbulseutiarsaba", 810),
];

pub(crate) fn run(args: &BenchArgs) -> Result<()> {
    for (job, grid) in
        [("Solve one 3×3 grid", "ETH/FIG/OLD"), ("Solve the richest 4×4 grid", "perslatgsineters")]
    {
        let ours = ninedots(&format!("words solve {grid}")).measure()?;
        row(job, &ours, None, &[Target::Seconds(0.02)]);
    }
    let Some(list) = &args.enable2k else { return Ok(()) };
    let score = || ninedots("words score - --game boggle --dict").arg(list);
    let scores =
        score().input(PUBLISHED.map(|(grid, _)| grid).join("\n")).effort(0.01).measure()?;
    ensure!(
        scores.output().lines().eq(PUBLISHED.map(|(_, score)| score.to_string())),
        "a published score differs"
    );

    let boards = random_words(300_000, 16);
    let ours = score().input(&boards).measure()?;
    let peer = args.boggle.as_ref().map(|path| Job::new(path, "").arg(list).input(&boards));
    let peer = peer.map(Job::measure).transpose()?;
    let agrees = peer.as_ref().is_none_or(|peer| peer.output() == ours.output());
    ensure!(agrees, "hybrid-boggle disagrees");
    let targets = [Target::Speedup(3.0), Target::Megabytes(60.0)];
    let peer = peer.as_ref().map(|peer| ("hybrid-boggle", peer));
    row("Score 300,000 random 4×4 boards", &ours, peer, &targets);
    Ok(())
}
