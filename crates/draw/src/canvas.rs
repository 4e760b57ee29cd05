//! Pictures as pixels.
//!
//! The walks on one grid are made of few different shapes. Each is rasterised
//! once into a *stamp*, so that a further picture is only copying and blending.

use crate::{
    Error, Picture,
    scene::{Colour, Point},
    shapes::{DARK, LIGHT, Shape},
    sheet::{GUTTER, Layout},
};
use rustc_hash::FxHashMap;
use std::array::from_fn;
use tiny_skia::{
    FillRule, IntRect, LineCap, Mask, Path, PathBuilder, Stroke, StrokeDash, Transform,
};
use ttf_parser::{Face, OutlineBuilder};

/// The longest side in pixels, which video encoders and GIF both take.
const LONGEST: f32 = 8000.0;
/// The stamps are forgotten once they hold this many runs, which take 32 MiB.
const MOST_RUNS: usize = 4 << 20;

/// Pixels of a row that have the same coverage.
struct Run {
    /// From the tile's first pixel.
    offset: u32,
    len: u16,
    coverage: u8,
}

pub(crate) struct Canvas {
    pub(crate) width: usize,
    pub(crate) height: usize,
    pub(crate) pixels: Vec<Colour>,
    /// The pixels with empty, dark tiles.
    blank: Vec<Colour>,
    cols: usize,
    tile: (usize, usize),
    gutter: usize,
    scale: f32,
    font: Face<'static>,
    stamps: FxHashMap<[u32; 8], Vec<Run>>,
    runs: usize,
}

impl Canvas {
    /// A canvas of up to about `area` pixels, and up to `scale` of them to a
    /// unit. Its sides are even, as video needs.
    pub(crate) fn new(layout: Layout, area: f32, scale: f32) -> Self {
        let (width, height) = layout.size();
        let scale = scale.min((area / (width * height)).sqrt()).min(LONGEST / width.max(height));
        let even = |units: f32| ((units * scale / 2.0).round() as usize).max(1) * 2;
        let (tile, gutter) = ((even(layout.tile.0), even(layout.tile.1)), even(GUTTER));
        let (width, height) =
            (layout.cols * (tile.0 + gutter) - gutter, layout.rows * (tile.1 + gutter) - gutter);
        let is_in_tile = |at: usize| {
            at % width % (tile.0 + gutter) < tile.0 && at / width % (tile.1 + gutter) < tile.1
        };
        let ground = |at: usize| if is_in_tile(at) { DARK.ground } else { DARK.rule };
        let blank: Vec<Colour> = (0..width * height).map(ground).collect();
        let font = Face::parse(dejavu::sans::bold(), 0).expect("the built-in font is sound");
        Self {
            width,
            height,
            pixels: blank.clone(),
            blank,
            cols: layout.cols,
            tile,
            gutter,
            scale,
            font,
            stamps: FxHashMap::default(),
            runs: 0,
        }
    }

    /// Replaces the canvas with these pictures, each with this many strokes drawn.
    pub(crate) fn draw(&mut self, pictures: &[Picture], drawn: f32) -> Result<(), Error> {
        match pictures.first() {
            Some(first) if first.light => self.pixels.fill(LIGHT.rule),
            _ => self.pixels.copy_from_slice(&self.blank),
        }
        for (index, picture) in pictures.iter().enumerate() {
            let (row, col) = (index / self.cols, index % self.cols);
            let origin =
                row * (self.tile.1 + self.gutter) * self.width + col * (self.tile.0 + self.gutter);
            if picture.light || pictures[0].light {
                let rows = self.pixels[origin..].chunks_mut(self.width).take(self.tile.1);
                rows.for_each(|row| row[..self.tile.0].fill(picture.palette().ground));
            }
            for (shape, colour) in picture.shapes(drawn) {
                self.paint(&shape, origin, colour)?;
            }
        }
        Ok(())
    }

    fn paint(&mut self, shape: &Shape, origin: usize, colour: Colour) -> Result<(), Error> {
        let key = |kind: u32, [a, b, c]: [Point; 3], size: f32| {
            let [ax, ay, bx, by, cx, cy, size] =
                [a.0, a.1, b.0, b.1, c.0, c.1, size].map(f32::to_bits);
            [kind, ax, ay, bx, by, cx, cy, size]
        };
        match *shape {
            Shape::Disc { centre, radius } => {
                self.stamp(key(0, [centre; 3], radius), origin, colour, |_| {
                    PathBuilder::from_circle(centre.0, centre.1, radius)
                });
            }
            Shape::Triangle(points @ [a, b, c]) => {
                self.stamp(key(1, points, 0.0), origin, colour, |_| {
                    let mut path = PathBuilder::new();
                    path.move_to(a.0, a.1);
                    path.line_to(b.0, b.1);
                    path.line_to(c.0, c.1);
                    path.finish()
                })
            }
            Shape::Curve { points, width, is_dashed } => {
                self.stamp(key(2 + u32::from(is_dashed), points, width), origin, colour, |_| {
                    curve(points, width, is_dashed)
                });
            }
            Shape::Text { at, size, ref text } => {
                let scale = size / f32::from(self.font.units_per_em());
                let glyph = |c: char| {
                    let id = self.font.glyph_index(c).ok_or(Error::Glyph(c))?;
                    Ok((id, f32::from(self.font.glyph_hor_advance(id).unwrap_or(0)) * scale))
                };
                let glyphs = text.chars().map(glyph).collect::<Result<Vec<_>, Error>>()?;
                let mut x = at.0 - glyphs.iter().map(|&(_, advance)| advance).sum::<f32>() / 2.0;
                for (id, advance) in glyphs {
                    let key = key(4 + u32::from(id.0), [(x, at.1); 3], size);
                    self.stamp(key, origin, colour, |font| {
                        let mut outline = Outline(PathBuilder::new());
                        font.outline_glyph(id, &mut outline)?;
                        let place = Transform::from_row(scale, 0.0, 0.0, -scale, x, at.1);
                        outline.0.finish()?.transform(place)
                    });
                    x += advance;
                }
            }
        }
        Ok(())
    }

    /// Paints the stamp that has this key, which is made from `outline` if it is new.
    fn stamp(
        &mut self,
        key: [u32; 8],
        origin: usize,
        colour: Colour,
        outline: impl FnOnce(&Face<'_>) -> Option<Path>,
    ) {
        if !self.stamps.contains_key(&key) {
            let runs =
                outline(&self.font).and_then(|path| self.rasterise(path)).unwrap_or_default();
            if self.runs > MOST_RUNS {
                (self.stamps, self.runs) = Default::default();
            }
            self.runs += runs.len() + 8;
            self.stamps.insert(key, runs);
        }
        for run in &self.stamps[&key] {
            let pixels = &mut self.pixels[origin + run.offset as usize..][..run.len.into()];
            let share = u32::from(run.coverage);
            let blend = |old: u8, new: u8| {
                ((u32::from(old) * (255 - share) + u32::from(new) * share + 127) / 255) as u8
            };
            let cover = |pixel: &mut Colour| *pixel = from_fn(|c| blend(pixel[c], colour[c]));
            if share == 255 { pixels.fill(colour) } else { pixels.iter_mut().for_each(cover) }
        }
    }

    /// The part of a path that lies within a tile.
    fn rasterise(&self, path: Path) -> Option<Vec<Run>> {
        let path = path.transform(Transform::from_scale(self.scale, self.scale))?;
        let tile = IntRect::from_xywh(0, 0, self.tile.0 as u32, self.tile.1 as u32)?;
        let bounds = path.bounds().round_out()?.intersect(&tile)?;
        let mut mask = Mask::new(bounds.width(), bounds.height())?;
        let to_corner = Transform::from_translate(-bounds.x() as f32, -bounds.y() as f32);
        mask.fill_path(&path, FillRule::Winding, true, to_corner);
        let mut runs = Vec::new();
        for (row, y) in mask.data().chunks(bounds.width() as usize).zip(bounds.y() as usize..) {
            let mut offset = (y * self.width + bounds.x() as usize) as u32;
            for alike in row.chunk_by(|a, b| a == b) {
                let run = Run { offset, len: alike.len() as u16, coverage: alike[0] };
                runs.extend((run.coverage > 0).then_some(run));
                offset += alike.len() as u32;
            }
        }
        Some(runs)
    }
}

fn curve([from, pull, to]: [Point; 3], width: f32, is_dashed: bool) -> Option<Path> {
    let mut line = PathBuilder::new();
    line.move_to(from.0, from.1);
    line.quad_to(pull.0, pull.1, to.0, to.1);
    let line = line.finish()?;
    let line =
        if is_dashed { line.dash(&StrokeDash::new(vec![4.0, 14.0], 0.0)?, 2.0)? } else { line };
    line.stroke(&Stroke { width, line_cap: LineCap::Round, ..Stroke::default() }, 2.0)
}

struct Outline(PathBuilder);

impl OutlineBuilder for Outline {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
