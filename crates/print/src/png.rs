//! A drawing in pixels.

use crate::{
    Error, Fonts,
    drawing::{Colour, Drawing, Mark, Pen, Point},
};
use rustybuzz::ttf_parser::{GlyphId, OutlineBuilder};
use tiny_skia::{FillRule, LineCap, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

pub(crate) fn write(
    fonts: &Fonts<'_>,
    drawing: &Drawing,
    width: f32,
    scale: f32,
) -> Result<Vec<u8>, Error> {
    let mut pixmap = Pixmap::new((width * scale) as u32, (drawing.height * scale) as u32)
        .ok_or(Error::Encoding("an empty picture".into()))?;
    let zoom = Transform::from_scale(scale, scale);
    for mark in &drawing.marks {
        let mut fill = |path: &Path, colour: Colour| {
            pixmap.fill_path(path, &paint(colour), FillRule::Winding, zoom, None);
        };
        match *mark {
            Mark::Fill(ref path, colour) => fill(path, colour),
            Mark::Text(at, ref text, pen) => {
                outlines(fonts, at, text, pen)?.iter().for_each(|path| fill(path, pen.colour));
            }
            Mark::Stroke(ref path, colour, width) => {
                let (line_cap, line_join) = (LineCap::Round, LineJoin::Round);
                let stroke = Stroke { width, line_cap, line_join, ..Stroke::default() };
                pixmap.stroke_path(path, &paint(colour), &stroke, zoom, None);
            }
        }
    }
    pixmap.encode_png().map_err(|error| Error::Encoding(error.to_string()))
}

fn paint([red, green, blue]: Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, 255);
    paint
}

/// The shape of each glyph of a line.
fn outlines(fonts: &Fonts<'_>, (x, y): Point, text: &str, pen: Pen) -> Result<Vec<Path>, Error> {
    let mut paths = Vec::new();
    for (mut offset, run) in pen.set(fonts, text)? {
        let face = &fonts.faces[run.face].1;
        let scale = pen.size / face.units_per_em() as f32;
        for glyph in run.glyphs {
            let mut tracer = Tracer(PathBuilder::new());
            face.outline_glyph(GlyphId(glyph.id), &mut tracer);
            let (x, y) = (x + offset + glyph.offset.0 * pen.size, y - glyph.offset.1 * pen.size);
            let place = Transform::from_row(scale, 0.0, 0.0, -scale, x, y);
            paths.extend(tracer.0.finish().and_then(|path| path.transform(place)));
            offset += glyph.advance * pen.size;
        }
    }
    Ok(paths)
}

/// Takes a glyph's outline down as a path.
struct Tracer(PathBuilder);

impl OutlineBuilder for Tracer {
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
