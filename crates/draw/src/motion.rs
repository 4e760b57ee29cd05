//! Moving pictures: a GIF of one walk being traced, and the frames of a film of many.

use crate::{Error, Picture, canvas::Canvas, scene::Colour, sheet::Layout};
use ninedots_walks::Grid;
use rustc_hash::FxHashMap;
use std::{cmp::Reverse, fmt};

/// The most frames in a GIF, which keeps a long walk's to eight seconds.
const MOST_FRAMES: usize = 200;
/// The most frames that one stroke takes: a third of a second.
const FRAMES_PER_STROKE: usize = 8;
/// How long a GIF shows its first frame, its last, and each other one, in hundredths of a second.
const FIRST_DELAY: u16 = 40;
const LAST_DELAY: u16 = 160;
const DELAY: u16 = 4;

/// Draws the frames of a film, each a sheet of captioned walks, in constant memory.
pub struct Film {
    canvas: Canvas,
    grid: Grid,
    per_frame: usize,
}

impl Film {
    /// A film with this many walks in a frame.
    pub fn new(grid: Grid, per_frame: usize) -> Result<Self, Error> {
        let canvas = Canvas::new(Layout::new(grid, true, per_frame)?, 1e6, 1.25);
        Ok(Self { canvas, grid, per_frame })
    }

    /// A frame's width and height in pixels, both even.
    pub fn size(&self) -> (usize, usize) {
        (self.canvas.width, self.canvas.height)
    }

    /// One frame as red, green and blue bytes, row by row. It may have places left empty.
    pub fn frame(&mut self, pictures: &[Picture]) -> Result<&[u8], Error> {
        if pictures.len() > self.per_frame {
            return Err(Error::Room { most: self.per_frame });
        }
        if pictures.iter().any(|picture| picture.grid != self.grid) {
            return Err(Error::MixedGrids);
        }
        self.canvas.draw(pictures, f32::INFINITY)?;
        Ok(self.canvas.pixels.as_flattened())
    }
}

impl fmt::Debug for Film {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Film").field("size", &self.size()).finish_non_exhaustive()
    }
}

impl Picture {
    /// A looping GIF of the walk being traced.
    pub fn gif(&self) -> Result<Vec<u8>, Error> {
        let pictures = std::slice::from_ref(self);
        let failed = |error: gif::EncodingError| Error::Encoding(error.to_string());
        let mut canvas =
            Canvas::new(Layout::new(self.grid, !self.caption.is_empty(), 1)?, 7e5, 1.25);
        let (palette, width) = (palette(&mut canvas, pictures)?, canvas.width);
        let gap = |a: Colour, b: Colour| {
            (0..3).map(|c| u32::from(a[c].abs_diff(b[c])).pow(2)).sum::<u32>()
        };
        let mut nearest = FxHashMap::<Colour, u8>::default();
        let mut index = |&pixel: &Colour| {
            *nearest.entry(pixel).or_insert_with(|| {
                (0..palette.len()).min_by_key(|&at| gap(palette[at], pixel)).unwrap_or(0) as u8
            })
        };
        let (height, colours) = (canvas.height, palette.as_flattened());
        let mut encoder =
            gif::Encoder::new(Vec::new(), width as u16, height as u16, colours).map_err(failed)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(failed)?;
        let strokes = self.stops().len().saturating_sub(1);
        let frames =
            (strokes * (MOST_FRAMES / strokes.max(1)).clamp(1, FRAMES_PER_STROKE)).min(MOST_FRAMES);
        let mut shown: Vec<Colour> = Vec::new();
        for frame in 0..=frames {
            canvas.draw(pictures, (frame * strokes) as f32 / frames.max(1) as f32)?;
            // Only the band of rows that changed is written again.
            let pixels_of = |row: usize| row * width..(row + 1) * width;
            let differs =
                |&row: &usize| shown.get(pixels_of(row)) != canvas.pixels.get(pixels_of(row));
            let top = (0..height).find(differs).unwrap_or(0);
            let rows = (0..height).rfind(differs).unwrap_or(0) + 1 - top;
            let band: Vec<u8> =
                canvas.pixels[top * width..][..rows * width].iter().map(&mut index).collect();
            let mut image = gif::Frame::from_indexed_pixels(width as u16, rows as u16, band, None);
            let delay = if frame == 0 { FIRST_DELAY } else { DELAY };
            (image.top, image.delay) =
                (top as u16, if frame == frames { LAST_DELAY } else { delay });
            encoder.write_frame(&image).map_err(failed)?;
            shown.clone_from(&canvas.pixels);
        }
        encoder.into_inner().map_err(failed)
    }
}

/// The commonest colours of the first and last frames, which takes in every flat one.
fn palette(canvas: &mut Canvas, pictures: &[Picture]) -> Result<Vec<Colour>, Error> {
    let mut counts = FxHashMap::<Colour, usize>::default();
    for drawn in [0.0, f32::INFINITY] {
        canvas.draw(pictures, drawn)?;
        canvas.pixels.iter().for_each(|&pixel| *counts.entry(pixel).or_default() += 1);
    }
    let mut colours: Vec<Colour> = counts.keys().copied().collect();
    colours.sort_by_key(|colour| (Reverse(counts[colour]), *colour));
    colours.truncate(256);
    Ok(colours)
}
