//! Timing whole processes.

use crate::shell;
use anyhow::{Context, Result, ensure};
use std::{
    fs::{self, File},
    path::{Path, PathBuf},
    process::{Command, Stdio},
    time::Instant,
};

/// Runs are repeated until they have taken this many seconds, or there are `MOST_RUNS`.
const EFFORT: f64 = 6.0;
const MOST_RUNS: usize = 101;

/// A command, with the file that it reads as standard input.
pub(crate) struct Job {
    command: Command,
    input: Option<PathBuf>,
}

/// What a job took.
pub(crate) struct Measured {
    /// The median wall time.
    pub(crate) seconds: f64,
    /// The peak resident memory, where GNU time is there to tell.
    pub(crate) megabytes: Option<f64>,
    pub(crate) output: String,
}

impl Job {
    pub(crate) fn new(program: impl AsRef<Path>, args: &str) -> Self {
        Self { command: shell::command(program, args), input: None }
    }

    pub(crate) fn arg(mut self, arg: impl AsRef<std::ffi::OsStr>) -> Self {
        self.command.arg(arg);
        self
    }

    #[allow(dead_code)]
    pub(crate) fn input(self, path: &Path) -> Self {
        Self { input: Some(path.to_owned()), ..self }
    }

    /// The first run finds the memory, and counts as a timing only if it is long.
    pub(crate) fn measure(mut self) -> Result<Measured> {
        let folder = tempfile::tempdir()?;
        let (out, report) = (folder.path().join("out"), folder.path().join("memory"));
        let mut times = Vec::new();
        if shell::command("/usr/bin/time", "--version").output().is_ok_and(|o| o.status.success()) {
            let mut watched = shell::command("/usr/bin/time", "--format %M --output");
            watched.arg(&report).arg(self.command.get_program()).args(self.command.get_args());
            times.push(time(&mut watched, self.input.as_deref(), &out)?);
            times.retain(|&seconds| seconds > 1.0);
        }
        while times.len() < MOST_RUNS && times.iter().sum::<f64>() < EFFORT {
            times.push(time(&mut self.command, self.input.as_deref(), &out)?);
        }
        let kibibytes = fs::read_to_string(report).ok().and_then(|text| text.trim().parse().ok());
        Ok(Measured {
            seconds: median(times),
            megabytes: kibibytes.map(|kibibytes: f64| kibibytes * 1024.0 / 1e6),
            output: fs::read_to_string(out)?,
        })
    }
}

fn time(command: &mut Command, input: Option<&Path>, out: &Path) -> Result<f64> {
    let stdin = input.map(File::open).transpose()?.map_or_else(Stdio::null, Stdio::from);
    // A fresh file each time: truncating one makes some file systems flush on close.
    let _ = fs::remove_file(out);
    command.stdin(stdin).stdout(File::create(out)?).stderr(Stdio::null());
    let start = Instant::now();
    let status = command.status().with_context(|| format!("cannot run {command:?}"))?;
    let seconds = start.elapsed().as_secs_f64();
    ensure!(status.success(), "{command:?} failed: {status}");
    Ok(seconds)
}

pub(crate) fn median(mut values: Vec<f64>) -> f64 {
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}
