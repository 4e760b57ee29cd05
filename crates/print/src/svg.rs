//! A drawing as SVG.

use crate::drawing::{Colour, Drawing, Mark};
use tiny_skia::{Path, PathSegment, Point};

/// CSS pixels to a point, at which a card's smallest text is easy to read.
const ZOOM: f32 = 1.5;

pub(crate) fn write(title: &str, drawing: &Drawing, width: f32) -> String {
    let height = drawing.height;
    let head = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{}" height="{}" viewBox="0 0 {width} {height}" {}>"#,
        width * ZOOM,
        height * ZOOM,
        r#"font-family="DejaVu Sans, Verdana, sans-serif" stroke-linecap="round" stroke-linejoin="round""#,
    );
    let marks: String = drawing.marks.iter().map(|mark| element(mark) + "\n").collect();
    format!("{head}\n<title>{}</title>\n{marks}</svg>\n", escaped(title))
}

fn element(mark: &Mark) -> String {
    let hex =
        |colour: Colour| colour.iter().fold("#".to_owned(), |hex, part| format!("{hex}{part:02x}"));
    match mark {
        Mark::Fill(path, colour) => {
            format!(r#"<path d="{}" fill="{}"/>"#, data(path), hex(*colour))
        }
        Mark::Stroke(path, colour, width) => {
            let (data, colour) = (data(path), hex(*colour));
            format!(r#"<path d="{data}" fill="none" stroke="{colour}" stroke-width="{width}"/>"#)
        }
        Mark::Text((x, y), text, pen) => {
            let anchor = ["start", "middle", "end"][(2.0 * pen.anchor) as usize];
            let weight = if pen.is_bold { "bold" } else { "normal" };
            let (size, colour, text) = (pen.size, hex(pen.colour), escaped(text));
            format!(
                r#"<text x="{x:.1}" y="{y:.1}" font-size="{size}" font-weight="{weight}" text-anchor="{anchor}" fill="{colour}">{text}</text>"#
            )
        }
    }
}

fn data(path: &Path) -> String {
    let command = |letter: char, points: &[Point]| {
        let pairs: Vec<String> =
            points.iter().map(|at| format!("{:.1} {:.1}", at.x, at.y)).collect();
        format!("{letter}{}", pairs.join(" "))
    };
    let segment = |segment| match segment {
        PathSegment::MoveTo(to) => command('M', &[to]),
        PathSegment::LineTo(to) => command('L', &[to]),
        PathSegment::QuadTo(a, to) => command('Q', &[a, to]),
        PathSegment::CubicTo(a, b, to) => command('C', &[a, b, to]),
        PathSegment::Close => command('Z', &[]),
    };
    path.segments().map(segment).collect()
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;")
}
