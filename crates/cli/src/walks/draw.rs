//! `draw`: on the terminal, or to a file.

use super::film::Reel;
use crate::{
    image::{ImageFile, Kind},
    output::Output,
    source::WithWalks,
};
use anyhow::{Result, ensure};
use clap::Args;
use ninedots_api::{
    files::FilesReport,
    walks::{Context, DrawReport, DrawRequest},
};
use ninedots_draw::{Picture, Sheet};
use std::io::Write;

/// Up to 4×4, a count for the progress bar takes no time beside a film.
const QUICK_DOTS: usize = 16;

#[derive(Debug, Args)]
pub(crate) struct DrawArgs {
    /// A .svg or .png picture or sheet, a .gif of one walk being traced, or a .mp4 film
    #[arg(short, long, value_name = "FILE", value_parser = ImageFile::parser())]
    output: Option<ImageFile>,
    /// A film's frames per second
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = clap::value_parser!(u16).range(1..=1000))]
    fps: u16,
    /// The walks in each frame of a film
    #[arg(long, value_name = "N", default_value_t = 1)]
    per_frame: usize,
    #[command(flatten)]
    job: WithWalks<DrawRequest>,
}

pub(super) fn run(args: &DrawArgs, context: Context<'_>, out: &mut Output) -> Result<()> {
    let drawer = args.job.request.open(context)?;
    let (query, grid) = (&drawer.selection.query, drawer.selection.query.grid());
    let (mut source, mut drawn) = (args.job.source(&drawer.selection), 0);
    let mut next = || -> Result<Option<Picture>> {
        let Some(item) = source.next()? else { return Ok(None) };
        drawn += 1;
        drawer.draw(&item.read(|text| drawer.selection.parse(text))?).map(Some)
    };
    match &args.output {
        None => {
            let mut gap = "";
            while let Some(picture) = next()? {
                out.write_all(gap.as_bytes())?;
                out.print(&DrawReport::from(picture))?;
                gap = if out.json { "" } else { "\n" };
            }
        }
        Some(ImageFile { path, kind: Kind::Mp4 }) => {
            // A stream has no known end, but it is mostly the list of this very query.
            let count = || query.count(context.resources).ok()?.try_into().ok();
            let expected = if args.job.walks == ["-"] {
                (grid.dots() <= QUICK_DOTS).then(count).flatten()
            } else {
                Some(args.job.walks.len() as u64)
            };
            Reel { path, grid, per_frame: args.per_frame, fps: args.fps, expected }.shoot(next)?;
        }
        Some(file) => {
            let room = Sheet::capacity(grid);
            let pictures = std::iter::from_fn(|| next().transpose()).take(room + 1);
            let pictures = pictures.collect::<Result<Vec<_>>>()?;
            ensure!(
                pictures.len() <= room,
                "a sheet has room for {room} walks on this grid; name a .mp4 to make a film of \
                 them all, or list fewer with --limit"
            );
            file.write(pictures)?;
        }
    }
    out.is_yes = drawer.is_yes();
    args.output.as_ref().map_or(Ok(()), |file| out.print(&FilesReport::drawing(&file.path, drawn)))
}
