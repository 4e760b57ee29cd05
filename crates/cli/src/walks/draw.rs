//! `draw`: on the terminal, or to a file.

use super::{
    film::Reel,
    options::{Preset, QueryArgs, WalkSource},
};
use crate::{
    Answer,
    image::{ImageFile, Kind},
    output::{self, Output},
};
use anyhow::{Result, ensure};
use clap::Args;
use ninedots_draw::{Picture, Sheet};
use ninedots_walks::{Query, Resources};
use serde_json::json;
use std::io::Write;

#[derive(Debug, Args)]
pub(crate) struct DrawArgs {
    /// The walks, or - to read one a line from standard input
    #[arg(default_value = "-", value_name = "WALK")]
    walks: Vec<String>,
    /// A .svg or .png picture or sheet, a .gif of one walk being traced, or a .mp4 film
    #[arg(short, long, value_name = "FILE", value_parser = ImageFile::parser())]
    output: Option<ImageFile>,
    /// Draw on white, for printing
    #[arg(long)]
    light: bool,
    /// A film's frames per second
    #[arg(long, value_name = "N", default_value_t = 30, value_parser = clap::value_parser!(u16).range(1..=1000))]
    fps: u16,
    /// The walks in each frame of a film
    #[arg(long, value_name = "N", default_value_t = 1)]
    per_frame: usize,
    #[command(flatten)]
    query: QueryArgs,
}

/// A walk's picture, with an illegal stroke marked if it has one.
pub(super) fn picture(query: &Query, walk: &[usize]) -> Result<Picture> {
    let picture = Picture::new(query.grid(), walk)?;
    Ok(match query.check(walk).err().and_then(|fault| fault.step()) {
        Some(step) => picture.fault(step),
        None => picture.closed(query.is_closed()),
    })
}

pub(crate) fn run(
    preset: Preset,
    args: &DrawArgs,
    resources: Resources<'_>,
    out: &mut Output,
) -> Result<Answer> {
    let (query, format) = args.query.read(preset)?;
    let (mut source, mut drawn, mut illegal) = (WalkSource::new(&args.walks, &format), 0u64, 0u64);
    let mut next = || -> Result<Option<Picture>> {
        let Some(walk) = source.next()? else { return Ok(None) };
        drawn += 1;
        if let Some(fault) = query.check(&walk).err().filter(|fault| fault.step().is_some()) {
            illegal += 1;
            if illegal <= 10 {
                output::warn(format_args!(
                    "{} is drawn up to its fault: {}",
                    format.show(&walk),
                    fault.describe(&format)
                ));
            }
        }
        Ok(Some(picture(&query, &walk)?.light(args.light).caption(&format.show(&walk))))
    };
    let Some(file) = &args.output else {
        let mut gap = "";
        while let Some(picture) = next()? {
            match out.json {
                true => out.object(&json!({"text": picture.text()})),
                false => {
                    write!(out, "{}{}", std::mem::replace(&mut gap, "\n"), out.drawing(&picture))
                }
            }?;
        }
        return Ok((illegal == 0).into());
    };
    if file.kind == Kind::Mp4 {
        // A stream has no known end, but it is mostly the list of this very query.
        let count = || query.count(resources).ok().and_then(|count| u64::try_from(count).ok());
        let expected = if args.walks == ["-"] {
            (query.grid().dots() <= 16).then(count).flatten()
        } else {
            Some(args.walks.len() as u64)
        };
        Reel {
            path: &file.path,
            grid: query.grid(),
            per_frame: args.per_frame,
            fps: args.fps,
            expected,
        }
        .shoot(&mut next)?;
    } else {
        let room = Sheet::capacity(query.grid());
        let pictures =
            std::iter::from_fn(|| next().transpose()).take(room + 1).collect::<Result<Vec<_>>>()?;
        ensure!(
            pictures.len() <= room,
            "a sheet has room for {room} walks on this grid; name a .mp4 to make a film of \
             them all, or list fewer with --limit"
        );
        file.write(pictures)?;
    }
    if out.json {
        out.object(&json!({"file": file.path.to_string_lossy(), "walks": drawn.to_string()}))?;
    }
    Ok((illegal == 0).into())
}
