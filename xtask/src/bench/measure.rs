//! Timing whole processes.

use super::works;
use anyhow::{Context, Result, ensure};
use std::{
    ffi::OsStr,
    fs::{self, File},
    process::{Command, Stdio},
    time::Instant,
};

/// More runs than this no longer move the median. It is odd, so that one run is the median.
const MOST_RUNS: usize = 101;

/// A command, with what it reads on standard input.
pub(crate) struct Job {
    command: Command,
    input: String,
    /// Runs are repeated until they have taken this many seconds.
    effort: f64,
    /// The exit status that every run must have.
    status: i32,
}

/// What a job took.
pub(crate) struct Measured {
    /// The median wall time.
    pub(crate) seconds: f64,
    /// The peak resident memory, where GNU time is there to tell.
    pub(crate) megabytes: Option<f64>,
    /// What the runs printed, where that differed from the run before.
    pub(crate) outputs: Vec<String>,
}

impl Measured {
    pub(crate) fn output(&self) -> &str {
        &self.outputs[0]
    }
}

impl Job {
    /// A program with arguments that are set apart by spaces.
    pub(crate) fn new(program: impl AsRef<OsStr>, args: &str) -> Self {
        let mut command = Command::new(program);
        command.args(args.split_whitespace());
        Self { command, input: String::new(), effort: 3.0, status: 0 }
    }

    pub(crate) fn arg(mut self, arg: impl AsRef<OsStr>) -> Self {
        self.command.arg(arg);
        self
    }

    pub(crate) fn args<const N: usize>(self, args: [&str; N]) -> Self {
        args.into_iter().fold(self, Self::arg)
    }

    pub(crate) fn input(self, text: impl Into<String>) -> Self {
        Self { input: text.into(), ..self }
    }

    pub(crate) fn effort(self, seconds: f64) -> Self {
        Self { effort: seconds, ..self }
    }

    pub(crate) fn status(self, status: i32) -> Self {
        Self { status, ..self }
    }

    /// The first run finds the memory, and counts as a timing only if it is long.
    pub(crate) fn measure(mut self) -> Result<Measured> {
        let folder = tempfile::tempdir()?;
        let [input, out, report] = ["in", "out", "memory"].map(|name| folder.path().join(name));
        fs::write(&input, &self.input)?;
        let (mut times, mut outputs) = (Vec::new(), Vec::new());
        let mut time = |command: &mut Command| {
            // A fresh file each time: truncating one makes some file systems flush on close.
            let _ = fs::remove_file(&out);
            command.stdin(File::open(&input)?).stdout(File::create(&out)?).stderr(Stdio::null());
            let start = Instant::now();
            let status = command.status().with_context(|| format!("cannot run {command:?}"))?;
            let seconds = start.elapsed().as_secs_f64();
            ensure!(status.code() == Some(self.status), "{command:?} ended with {status}");
            outputs.push(fs::read_to_string(&out)?);
            outputs.dedup();
            Ok(seconds)
        };
        if works(Command::new("/usr/bin/time").arg("--version")) {
            let mut watched = Command::new("/usr/bin/time");
            watched.args(["--quiet", "--format", "%M", "--output"]).arg(&report);
            watched.arg(self.command.get_program()).args(self.command.get_args());
            times.extend(Some(time(&mut watched)?).filter(|&seconds| seconds > 1.0));
        }
        while times.len() < MOST_RUNS && times.iter().sum::<f64>() < self.effort {
            times.push(time(&mut self.command)?);
        }
        let kibibytes = fs::read_to_string(report).ok().and_then(|text| text.trim().parse().ok());
        let megabytes = kibibytes.map(|kibibytes: f64| kibibytes * 1024.0 / 1e6);
        Ok(Measured { seconds: median(times), megabytes, outputs })
    }
}

pub(crate) fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
