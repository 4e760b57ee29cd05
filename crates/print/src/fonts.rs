//! Choosing a font for each character, measuring text, and turning it into glyphs.

use crate::{Error, drawing::Pen};
use rustybuzz::{Direction, Face, UnicodeBuffer};
use std::{fmt, ops::Range};
use unicode_bidi::ParagraphBidiInfo;

/// The characters of our own Chinese, Japanese and Korean phrases, which DejaVu lacks.
const EAST_ASIAN: [(&str, &[u8]); 3] = [
    ("zh", include_bytes!("../data/zh.otf")),
    ("ja", include_bytes!("../data/ja.otf")),
    ("ko", include_bytes!("../data/ko.otf")),
];

/// The fonts of one document. Each character is set in the first that has it.
pub struct Fonts<'a> {
    /// DejaVu Sans in bold and in regular come first.
    pub(crate) faces: Vec<(&'a [u8], Face<'a>)>,
    pub(crate) language: String,
}

/// Glyphs of one font, from left to right.
pub(crate) struct Run<'t> {
    pub(crate) face: usize,
    pub(crate) text: &'t str,
    pub(crate) glyphs: Vec<Glyph>,
}

/// Lengths are in ems.
pub(crate) struct Glyph {
    pub(crate) id: u16,
    pub(crate) advance: f32,
    pub(crate) offset: (f32, f32),
    /// The bytes of the run's text that it stands for.
    pub(crate) cluster: Range<usize>,
}

impl Run<'_> {
    pub(crate) fn advance(&self) -> f32 {
        self.glyphs.iter().map(|glyph| glyph.advance).sum()
    }
}

/// Whether a character is of Chinese or Japanese, whose lines may break between any two.
fn is_unspaced(c: char) -> bool {
    matches!(c, '\u{3000}'..='\u{9fff}' | '\u{ff00}'..='\u{ffef}')
}

impl<'a> Fonts<'a> {
    /// The built-in fonts for the language of a two-letter code, and one of the user's for the rest.
    pub fn new(language: &str, extra: Option<&'a [u8]>) -> Result<Self, Error> {
        // A Han character's shape differs between languages, so the document's own comes first.
        let mut asian = EAST_ASIAN;
        asian.sort_by_key(|&(code, _)| code != language);
        let files = [dejavu::sans::bold(), dejavu::sans::regular()].into_iter().chain(extra);
        let files = files.chain(asian.map(|(_, file)| file));
        let faces = files.map(|file| Some((file, Face::from_slice(file, 0)?)));
        Ok(Self {
            faces: faces.collect::<Option<_>>().ok_or(Error::Font)?,
            language: language.into(),
        })
    }

    /// Fails if some character of the text is in no font.
    pub fn check(&self, text: &str) -> Result<(), Error> {
        text.chars().try_for_each(|c| self.face_for(c, false).map(drop))
    }

    fn face_for(&self, c: char, is_bold: bool) -> Result<usize, Error> {
        let has = |&at: &usize| !c.is_control() && self.faces[at].1.glyph_index(c).is_some();
        (usize::from(!is_bold)..self.faces.len()).find(has).ok_or(Error::Glyph(c))
    }

    /// The width of a text without kerning, which is quick to find and seldom too little.
    pub(crate) fn width(&self, text: &str, pen: Pen) -> f32 {
        let ems = |c: char| {
            let face = &self.faces[self.face_for(c, pen.is_bold).ok()?].1;
            Some(
                f32::from(face.glyph_hor_advance(face.glyph_index(c)?)?)
                    / face.units_per_em() as f32,
            )
        };
        text.chars().filter_map(ems).sum::<f32>() * pen.size
    }

    /// Breaks a text into lines of at most this width. A word that is wider is itself broken.
    pub(crate) fn wrap<'t>(&self, text: &'t str, pen: Pen, width: f32) -> Vec<&'t str> {
        let (mut lines, mut start, mut used) = (Vec::new(), 0, 0.0);
        let (mut last_break, mut before) = (0, ' ');
        for (at, c) in text.char_indices() {
            let closes = "、。，）！？ーっゃゅょ".contains(c);
            if (before == ' ' || is_unspaced(before) || is_unspaced(c)) && !closes && before != '（'
            {
                last_break = at;
            }
            let end = at + c.len_utf8();
            used += self.width(&text[at..end], pen);
            if used > width && c != ' ' && at > start {
                let cut = if last_break > start { last_break } else { at };
                lines.push(text[start..cut].trim_end());
                (start, used) = (cut, self.width(&text[cut..end], pen));
            }
            before = c;
        }
        lines.extend((start < text.len()).then(|| &text[start..]));
        lines
    }

    /// The same number of lines, but of about one length, so that no word is left on its own.
    pub(crate) fn wrap_evenly<'t>(&self, text: &'t str, pen: Pen, width: f32) -> Vec<&'t str> {
        let lines = self.wrap(text, pen, width);
        let longest_word = text
            .split(' ')
            .filter(|word| !word.contains(is_unspaced))
            .map(|word| self.width(word, pen))
            .fold(0.0, f32::max);
        let narrower = (10..20)
            .map(|share| width * share as f32 / 20.0)
            .filter(|&width| width >= longest_word);
        let mut even = narrower.map(|width| self.wrap(text, pen, width));
        even.find(|even| even.len() == lines.len()).unwrap_or(lines)
    }

    /// The glyphs of one line, in the order in which they are seen.
    pub(crate) fn shape<'t>(&self, text: &'t str, is_bold: bool) -> Result<Vec<Run<'t>>, Error> {
        let mut runs = Vec::new();
        if text.is_empty() {
            return Ok(runs);
        }
        let (levels, spans) = ParagraphBidiInfo::new(text, None).visual_runs(0..text.len());
        for span in spans {
            let (is_backwards, text) = (levels[span.start].is_rtl(), &text[span]);
            let faces = text
                .char_indices()
                .map(|(at, c)| Ok((self.face_for(c, is_bold)?, at..at + c.len_utf8())));
            let faces = faces.collect::<Result<Vec<_>, Error>>()?;
            let first = runs.len();
            for same in faces.chunk_by(|a, b| a.0 == b.0) {
                let piece = &text[same[0].1.start..same[same.len() - 1].1.end];
                runs.push(self.run(same[0].0, piece, is_backwards));
            }
            if is_backwards {
                runs[first..].reverse();
            }
        }
        Ok(runs)
    }

    fn run<'t>(&self, face: usize, text: &'t str, is_backwards: bool) -> Run<'t> {
        let font = &self.faces[face].1;
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_backwards {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        // Without ligatures, each letter stays a letter for whoever copies or searches the text.
        let plain = rustybuzz::Feature::new(rustybuzz::ttf_parser::Tag::from_bytes(b"liga"), 0, ..);
        let shaped = rustybuzz::shape(font, &[plain], buffer);
        let starts = || shaped.glyph_infos().iter().map(|info| info.cluster as usize);
        let ems = |units: i32| units as f32 / font.units_per_em() as f32;
        let glyphs =
            shaped.glyph_infos().iter().zip(shaped.glyph_positions()).map(|(info, place)| {
                let start = info.cluster as usize;
                Glyph {
                    id: info.glyph_id as u16,
                    advance: ems(place.x_advance),
                    offset: (ems(place.x_offset), ems(place.y_offset)),
                    cluster: start
                        ..starts().filter(|&next| next > start).min().unwrap_or(text.len()),
                }
            });
        Run { face, text, glyphs: glyphs.collect() }
    }
}

impl fmt::Debug for Fonts<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} fonts", self.faces.len())
    }
}

#[test]
fn lines_fit_their_width_and_lose_nothing() {
    let (fonts, pen) = (Fonts::new("ja", None).unwrap(), Pen::new(10.0));
    for text in [
        "two digits are correct but wrongly placed",
        "2つの数字が正しいが、位置が違う",
        &"W".repeat(50),
    ] {
        for width in [30.0, 75.0, 120.0] {
            let lines = fonts.wrap(text, pen, width);
            assert!(
                lines.iter().all(|line| fonts.width(line, pen) <= width && !line.starts_with('、'))
            );
            assert_eq!(lines.concat().replace(' ', ""), text.replace(' ', ""));
        }
    }
}
