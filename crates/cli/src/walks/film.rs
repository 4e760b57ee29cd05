//! Streaming frames to the user's ffmpeg.

use crate::{progress::Progress, save::Draft};
use anyhow::{Context, Result, bail, ensure};
use ninedots_draw::{Film, Picture};
use ninedots_walks::Grid;
use std::{
    io::{self, Read, Seek, Write},
    path::Path,
    process::{Command, Stdio},
};

pub(super) struct Reel<'a> {
    pub(super) path: &'a Path,
    pub(super) grid: Grid,
    pub(super) per_frame: usize,
    pub(super) fps: u16,
    /// The walks that are expected, for the progress bar.
    pub(super) expected: Option<u64>,
}

impl Reel<'_> {
    pub(super) fn shoot(&self, mut next: impl FnMut() -> Result<Option<Picture>>) -> Result<()> {
        let mut film = Film::new(self.grid, self.per_frame).context("--per-frame")?;
        let ((width, height), draft, mut log) =
            (film.size(), Draft::new(self.path)?, tempfile::tempfile()?);
        let mut ffmpeg = Command::new("ffmpeg");
        ffmpeg
            .args("-loglevel error -y -f rawvideo -pixel_format rgb24 -video_size".split(' '))
            .args([format!("{width}x{height}"), "-framerate".into(), self.fps.to_string()])
            .args("-i - -preset veryfast -pix_fmt yuv420p -movflags +faststart -f mp4".split(' '))
            // The path is absolute, so ffmpeg takes it for neither an option nor a URL.
            .arg(&draft.path)
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(log.try_clone()?);
        let mut pipe = match draft.spawn(&mut ffmpeg) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => bail!(
                "a film needs ffmpeg, which is not on the PATH; install it, or name a .svg \
                 or .png sheet"
            ),
            started => started.context("cannot start ffmpeg")?.context("ffmpeg has no input")?,
        };
        let (progress, mut drawn, mut is_listening) = (Progress::new("filming"), 0, true);
        while is_listening {
            let pictures = std::iter::from_fn(|| next().transpose())
                .take(self.per_frame)
                .collect::<Result<Vec<_>>>()?;
            if pictures.is_empty() {
                break;
            }
            // A closed pipe here is ffmpeg's failure, which its own message explains.
            is_listening = pipe.write_all(film.frame(&pictures)?).is_ok();
            drawn += pictures.len() as u64;
            progress.count(drawn, self.expected);
        }
        drop(pipe);
        let (status, mut said) = (draft.wait()?, Vec::new());
        log.rewind()?;
        log.take(2000).read_to_end(&mut said)?;
        let is_written = std::fs::metadata(&draft.path).is_ok_and(|file| file.len() > 0);
        ensure!(
            status.success() && is_listening && is_written,
            "ffmpeg did not finish the film ({status})\n{}",
            String::from_utf8_lossy(&said).trim_end()
        );
        draft.finish()
    }
}
