//! Drawings as the pages of a PDF, with real text and the fonts embedded.

use crate::{
    Error, Fonts,
    drawing::{Colour, Drawing, Mark, Point},
    fonts::Glyph,
};
use krilla::{
    Document,
    color::rgb,
    destination::XyzDestination,
    geom::{self, PathBuilder},
    metadata::Metadata,
    outline::{Outline, OutlineNode},
    page::PageSettings,
    paint::{Fill, LineCap, LineJoin, Paint, Stroke},
    surface::Surface,
    text::{Font, GlyphId, KrillaGlyph},
};
use tiny_skia::{Path, PathSegment};

/// A finished document.
#[derive(Clone, Debug)]
pub struct Pdf {
    /// The file.
    pub bytes: Vec<u8>,
    /// How many pages it has.
    pub pages: usize,
}

/// Writes pages of one size. Each part, with the index of its first page, gets a bookmark.
pub(crate) fn write(
    fonts: &Fonts<'_>,
    title: &str,
    (width, height): Point,
    sheets: impl IntoIterator<Item = Drawing>,
    parts: &[(String, usize)],
) -> Result<Pdf, Error> {
    let embed = |(file, _): &(&[u8], _)| Font::new(file.to_vec().into(), 0);
    let embedded: Vec<Font> =
        fonts.faces.iter().map(embed).collect::<Option<_>>().ok_or(Error::Font)?;
    let size =
        PageSettings::from_wh(width, height).ok_or(Error::Encoding("an empty page".into()))?;
    let (mut document, mut pages) = (Document::new(), 0);
    for sheet in sheets {
        let mut page = document.start_page_with(size.clone());
        let mut surface = page.surface();
        sheet.marks.iter().try_for_each(|mark| draw(&mut surface, mark, fonts, &embedded))?;
        pages += 1;
    }
    let mut outline = Outline::new();
    for (name, page) in parts {
        let top = XyzDestination::new(*page, geom::Point::from_xy(0.0, 0.0));
        outline.push_child(OutlineNode::new(name.clone(), top));
    }
    document.set_outline(outline);
    let metadata = Metadata::new().title(title.into()).language(fonts.language.clone());
    document.set_metadata(metadata.creator("ninedots".into()));
    let bytes = document.finish().map_err(|error| Error::Encoding(format!("{error:?}")))?;
    Ok(Pdf { bytes, pages })
}

fn draw(
    surface: &mut Surface<'_>,
    mark: &Mark,
    fonts: &Fonts<'_>,
    embedded: &[Font],
) -> Result<(), Error> {
    let paint = |[red, green, blue]: Colour| Paint::from(rgb::Color::new(red, green, blue));
    let fill = |colour: Colour| Some(Fill { paint: paint(colour), ..Fill::default() });
    let (fill, stroke) = match *mark {
        Mark::Fill(_, colour) => (fill(colour), None),
        Mark::Text(_, _, pen) => (fill(pen.colour), None),
        Mark::Stroke(_, colour, width) => {
            let (paint, line_cap, line_join) = (paint(colour), LineCap::Round, LineJoin::Round);
            (None, Some(Stroke { paint, width, line_cap, line_join, ..Stroke::default() }))
        }
    };
    surface.set_fill(fill);
    surface.set_stroke(stroke);
    match mark {
        Mark::Fill(path, _) | Mark::Stroke(path, ..) => {
            converted(path).into_iter().for_each(|path| surface.draw_path(&path));
        }
        Mark::Text((x, y), text, pen) => {
            let glyph = |Glyph { id, advance, offset, cluster }| {
                KrillaGlyph::new(
                    GlyphId::new(id.into()),
                    advance,
                    offset.0,
                    offset.1,
                    0.0,
                    cluster,
                    None,
                )
            };
            for (offset, run) in pen.set(fonts, text)? {
                let glyphs: Vec<KrillaGlyph> = run.glyphs.into_iter().map(glyph).collect();
                let (start, font) =
                    (geom::Point::from_xy(x + offset, *y), embedded[run.face].clone());
                surface.draw_glyphs(start, &glyphs, font, run.text, pen.size, false);
            }
        }
    }
    Ok(())
}

fn converted(path: &Path) -> Option<geom::Path> {
    let mut builder = PathBuilder::new();
    path.segments().for_each(|segment| match segment {
        PathSegment::MoveTo(to) => builder.move_to(to.x, to.y),
        PathSegment::LineTo(to) => builder.line_to(to.x, to.y),
        PathSegment::QuadTo(a, to) => builder.quad_to(a.x, a.y, to.x, to.y),
        PathSegment::CubicTo(a, b, to) => builder.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
        PathSegment::Close => builder.close(),
    });
    builder.finish()
}
