//! `patterns stats`: over the query's matches, or over the lines of a file.

use crate::{
    input::Lines,
    output::{Output, note},
    progress::Progress,
};
use anyhow::{Result, bail};
use clap::Args;
use ninedots_api::walks::{Context, StatsRequest};
use std::{io::Write, path::PathBuf};

#[derive(Debug, Args)]
pub(crate) struct StatsArgs {
    /// Score the patterns of this file instead, one a line, or of standard input for -
    #[arg(long, value_name = "FILE")]
    from: Option<PathBuf>,
    /// Taken only to say that a file needs --from
    #[arg(hide = true)]
    stray: Option<String>,
    #[command(flatten)]
    request: StatsRequest,
}

pub(super) fn run(args: &StatsArgs, context: Context<'_>, out: &mut Output) -> Result<()> {
    if let Some(stray) = &args.stray {
        bail!("unexpected argument `{stray}`; to score the patterns of a file, write --from FILE");
    }
    if let Some(path) = &args.from {
        let (mut survey, mut lines) = (args.request.open(context)?, Lines::open(path, "patterns")?);
        while let Some((number, line)) = lines.next()? {
            survey.add_line(number, &line)?;
        }
        return out.print(&survey.finish());
    }
    let progress = Progress::new("scoring");
    let report = args.request.run(context, |share| progress.show(share));
    progress.clear();
    let printed = report.and_then(|report| out.print(&report)).and_then(|()| Ok(out.flush()?));
    // This comes last, so that a program at the other end of a pipe has had time to write.
    if has_unread_input() {
        note("standard input was not read; to score the patterns in it, add --from -");
    }
    printed
}

/// Whether standard input is a file or a pipe with something in it. Nothing is taken from it.
#[cfg(unix)]
fn has_unread_input() -> bool {
    use nix::poll::{PollFd, PollFlags, poll};
    use std::os::{fd::AsFd, unix::fs::FileTypeExt};
    /// Time for a writer that started with this program to get going, and too little to notice.
    const PATIENCE_MS: u8 = 50;

    let stdin = std::io::stdin();
    let file = stdin.as_fd().try_clone_to_owned().map(std::fs::File::from);
    let Ok(about) = file.and_then(|file| file.metadata()) else { return false };
    if !about.file_type().is_fifo() {
        return about.is_file() && about.len() > 0;
    }
    let mut pipe = [PollFd::new(stdin.as_fd(), PollFlags::POLLIN)];
    poll(&mut pipe, PATIENCE_MS).is_ok()
        && pipe[0].revents().is_some_and(|events| events.contains(PollFlags::POLLIN))
}

#[cfg(not(unix))]
fn has_unread_input() -> bool {
    false
}
