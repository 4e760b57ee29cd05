//! At and past the limits under a cap of 2 GB, and growth with the size of the job.

use super::report::{cost, figure};
use super::{Job, feedback, random_lines as lines, random_words as words};
use crate::paths;
use anyhow::Result;

const MIB: usize = 1 << 20;
const CHATTER: &str = "Nobody in the office has managed this one yet.\n";

/// The release build with these arguments, which a shell reads.
fn capped(args: &str) -> Job {
    let script = format!("ulimit -v 2000000; exec \"$0\" {args}");
    Job::new("sh", "-c").arg(script).arg(paths::ninedots()).effort(1.5)
}

/// True hints about a random code.
fn hints(count: usize, length: usize, symbols: &str) -> String {
    let guesses = lines(count + 1, length, symbols);
    let (code, guesses) = guesses.split_at(length);
    let hint = |guess: &str| {
        let (placed, misplaced) = feedback(guess, code);
        format!("{guess}:{placed},{misplaced}\n")
    };
    guesses.split_whitespace().map(hint).collect()
}

pub(crate) fn run() -> Result<()> {
    edges()?;
    growth()
}

fn edges() -> Result<()> {
    const ALL: &str = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";
    let fill = |text: &str| text.repeat(MIB / text.len());
    let solve = |text: String| capped("code solve").input(text);
    let long_list = capped("words solve perslatgsineters --dict -").input(words(64 * MIB / 9, 8));
    println!("\n| Input | Exit | Run | Within 2 s |\n|---|---|---|---|");
    for (name, status, job) in [
        ("`/dev/zero` as a puzzle", 2, capped("code solve /dev/zero")),
        ("`/dev/zero` as walks", 2, capped("patterns check - < /dev/zero")),
        ("`/dev/zero` as grids", 2, capped("words score - < /dev/zero")),
        ("`/dev/zero` as a word list", 2, capped("words solve AB/CD --dict /dev/zero")),
        ("1,001 hints", 2, solve("682: 1 bull\n".repeat(1001))),
        ("Patterns on 6×6, past the memory", 2, capped("patterns count --grid 6")),
        ("Patterns on 32×32, past any machine", 2, capped("patterns count --grid 32")),
        ("1 MiB of one-letter lines", 2, solve(fill("a\n"))),
        ("1 MiB of random words", 2, solve(words(MIB / 8, 7))),
        ("1 MiB of random digits and signs", 2, solve(lines(MIB / 64, 63, "0123456789 +-=,d"))),
        ("1 MiB of feedback without guesses", 2, solve(fill("one digit is correct\n"))),
        ("1 MiB of conditions", 2, solve(fill("the code is odd\n"))),
        ("1,000 hints, 32 positions, 36 symbols", 0, solve(hints(1000, 32, ALL))),
        ("The same with 50 hints: too hard", 2, solve(hints(50, 32, ALL))),
        ("The same with 2 hints: a lower bound", 0, solve(hints(2, 32, ALL))),
        ("Routes on 3×341", 0, capped("routes count --grid 3x341")),
        ("Words in a 32×32 grid", 0, capped("words solve").input(words(32, 32))),
        ("A 64 MiB list of 7 million unsorted words", 0, long_list),
    ] {
        let run = job.status(status).measure()?;
        let is_quick = if run.seconds <= 2.0 { "yes" } else { "NO" };
        println!("| {name} | {status} | {} | {is_quick} |", cost(&run));
    }
    Ok(())
}

/// A job's name, its usual size, and the job at any size.
type Scalable = (&'static str, usize, fn(usize) -> Job);

const SCALABLE: [Scalable; 11] = [
    ("5×5 patterns listed", 100_000, |n| capped(&format!("patterns list --grid 5 --limit {n}"))),
    ("4×4 patterns drawn at random", 10_000, |n| {
        capped(&format!("patterns random --grid 4 --seed 1 --count {n}"))
    }),
    ("patterns checked", 100_000, |n| capped("patterns check -").input("1235789\n".repeat(n))),
    ("patterns scored", 100_000, |n| capped("patterns score -").input("1235789\n".repeat(n))),
    ("patterns drawn as text", 1000, |n| capped("patterns draw -").input("1235789\n".repeat(n))),
    ("columns of 3-row routes counted", 30, |n| capped(&format!("routes count --grid 3x{n}"))),
    ("hints about 6 digits", 100, |n| capped("code solve").input(hints(n, 6, "0123456789"))),
    ("lines of chatter round a hint", 2000, |n| {
        capped("code solve").input(CHATTER.repeat(n) + "682: 1 bull")
    }),
    ("cells of a word grid", 100, |n| capped("words solve").input(words(n / 10, 10))),
    ("4×4 boards scored", 30_000, |n| capped("words score -").input(words(n, 16))),
    ("words in a list", 200_000, |n| capped("words solve ETH/FIG/OLD --dict -").input(words(n, 8))),
];

fn growth() -> Result<()> {
    println!("\n| Job | Run | Ten times the job | Time | Memory |\n|---|---|---|---|---|");
    for (name, size, job) in SCALABLE {
        let (usual, large) = (job(size).measure()?, job(10 * size).measure()?);
        let memory = large.megabytes.zip(usual.megabytes).map(|(a, b)| figure(a / b) + "×");
        let (time, memory) = (figure(large.seconds / usual.seconds), memory.unwrap_or_default());
        println!("| {size} {name} | {} | {} | {time}× | {memory} |", cost(&usual), cost(&large));
    }
    Ok(())
}
