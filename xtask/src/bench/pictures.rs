//! Complexity scores against RUB-SysSec/APC, and frames against ffmpeg.

use super::{BenchArgs, Job, Measured, Target, ninedots, row, works};
use anyhow::{Result, ensure};
use ninedots_draw::{Film, Picture};
use ninedots_walks::{Grid, Notation, WalkFormat};
use std::{process::Command, time::Instant};

const FRAMES: usize = 3000;

pub(crate) fn run(args: &BenchArgs) -> Result<()> {
    let folder = tempfile::tempdir()?;
    let list = ninedots("patterns list --notation zero").effort(0.01).measure()?;
    let file = folder.path().join("patterns.txt");
    std::fs::write(&file, list.output())?;
    // APC is told that nothing stands between a pattern's dots.
    let apc = |jar| Job::new("java", "-jar").arg(jar).args(["-d", "", "-f"]).arg(&file);
    let peer = args.apc.as_ref().map(|jar| apc(jar).args(["sun", "song", "andriotis"]).measure());
    let peer = peer.transpose()?;
    for (job, flags, targets) in [
        ("Score all 389,112 patterns", "", &[Target::Speedup(50.0)][..]),
        ("The same as JSON, with percentiles and twins", "--json", &[]),
    ] {
        let ours = ninedots(&format!("patterns score - --notation zero {flags}"))
            .input(list.output())
            .effort(1.0)
            .measure()?;
        if let Some(peer) = peer.as_ref().filter(|_| flags.is_empty()) {
            compare(ours.output(), peer.output())?;
        }
        row(job, &ours, peer.as_ref().map(|peer| ("APC", peer)), targets);
    }
    let one = ninedots("patterns score 519283764").measure()?;
    row("Score one pattern, with percentiles", &one, None, &[Target::Seconds(0.05)]);

    if works(Command::new("ffmpeg").arg("-version")) {
        let walks: Vec<&str> = list.output().lines().take(FRAMES).collect();
        let film = ninedots("patterns draw - --notation zero -o")
            .arg(folder.path().join("film.mp4"))
            .input(walks.join("\n"))
            .measure()?;
        let peer = Some(("the whole film, with ffmpeg", &film));
        row("Draw 3,000 frames, in process", &draw(&walks)?, peer, &[Target::Speedup(2.0)]);
    }
    Ok(())
}

/// Each row has a pattern, and Sun's, Song's and Andriotis's scores from some column on.
fn compare(ours: &str, theirs: &str) -> Result<()> {
    let rows = |text: &str, first: usize| -> Vec<(String, Vec<f64>)> {
        let scores = |line: &str| {
            line.split('\t').skip(first).take(3).filter_map(|cell| cell.parse().ok()).collect()
        };
        let mut rows: Vec<_> = text
            .lines()
            .filter_map(|line| Some((line.split_once('\t')?.0.to_owned(), scores(line))))
            .collect();
        rows.retain(|(_, scores): &(String, Vec<f64>)| scores.len() == 3);
        rows.sort_by(|a, b| a.0.cmp(&b.0));
        rows
    };
    let pairs = rows(ours, 1).into_iter().zip(rows(theirs, 3));
    let agreeing = pairs
        .filter(|(a, b)| a.0 == b.0 && a.1.iter().zip(&b.1).all(|(a, b)| (a - b).abs() < 1e-9))
        .count();
    ensure!(agreeing == 389_112, "APC agrees on only {agreeing} patterns");
    Ok(())
}

fn draw(walks: &[&str]) -> Result<Measured> {
    let (start, format) = (Instant::now(), WalkFormat::new(Grid::default(), Notation::Zero)?);
    let mut film = Film::new(format.grid(), 1)?;
    for walk in walks {
        let picture = Picture::new(format.grid(), &format.parse(walk)?)?.caption(walk);
        std::hint::black_box(film.frame(&[picture])?);
    }
    Ok(Measured { seconds: start.elapsed().as_secs_f64(), megabytes: None, outputs: Vec::new() })
}
