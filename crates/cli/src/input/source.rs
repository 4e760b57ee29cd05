//! The one place where bytes become text. encoding_rs decodes them, in the encoding
//! that their byte order mark names or that chardetng finds most likely.

use crate::output::note;
use anyhow::{Context, Result, bail, ensure};
use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Decoder, DecoderResult, Encoding, UTF_8, UTF_16BE, UTF_16LE};
use std::{
    fs::File,
    io::{self, BufRead, BufReader, IsTerminal, Read},
    path::Path,
};

/// The most bytes of a stream that are read at once: what a pipe holds on Linux.
const CHUNK: usize = 1 << 16;
/// The bytes that chardetng is shown, of the lines that are not UTF-8. It needs
/// a sentence or two, and would take seconds over a whole word list.
const SAMPLE: usize = 1 << 14;
/// chardetng leans to the encodings of the country whose domain it is given. Without
/// a Western one, it takes a lone word such as `naïve` for Baltic or Chinese.
const WESTERN_DOMAIN: &[u8] = b"fr";

/// A file or standard input.
pub(super) struct Source {
    /// What messages call it.
    pub(super) name: String,
    /// What the user was asked for, such as "puzzle".
    what: String,
    reader: BufReader<Box<dyn Read>>,
    /// Bytes that have been read but not decoded.
    pub(super) held: Vec<u8>,
    utf16: Option<Decoder>,
    /// The encoding of lines that are not UTF-8. It is UTF-8 until one has come.
    legacy: &'static Encoding,
}

impl Source {
    /// Opens a file, or standard input for `-`.
    pub(super) fn open(path: &Path, what: &str) -> Result<Self> {
        let (name, reader): (_, Box<dyn Read>) = if path == "-" {
            if io::stdin().is_terminal() {
                let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                note(format_args!("type or paste the {what}, then {keys} on a new line"));
            }
            ("standard input".to_owned(), Box::new(io::stdin()))
        } else {
            let name = path.display().to_string();
            let file = File::open(path).with_context(|| cannot_read(what, &name))?;
            (name, Box::new(file))
        };
        let reader = BufReader::with_capacity(CHUNK, reader);
        Ok(Self {
            name,
            what: what.to_owned(),
            reader,
            held: Vec::new(),
            utf16: None,
            legacy: UTF_8,
        })
    }

    /// All of the text, if it takes at most `limit` bytes.
    pub(super) fn read_all(mut self, limit: usize) -> Result<String> {
        self.held = self.read_bytes(limit)?;
        let mut text = String::new();
        self.decode(&mut text, true).map(|()| text)
    }

    /// All of the bytes, if there are at most `limit`.
    pub(super) fn read_bytes(&mut self, limit: usize) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        let read = self.reader.by_ref().take(limit as u64 + 1).read_to_end(&mut bytes);
        ensure!(
            read.with_context(|| cannot_read(&self.what, &self.name))? <= limit,
            "{} is too large: a {} may take {} MiB",
            self.name,
            self.what,
            limit >> 20
        );
        Ok(bytes)
    }

    /// Waits for some bytes, adds them to `text`, and says whether there may be more.
    /// After an error, `text` holds all that came before the damage.
    pub(super) fn read_some(&mut self, text: &mut String) -> Result<bool> {
        let bytes = self.reader.fill_buf().with_context(|| cannot_read(&self.what, &self.name))?;
        let count = bytes.len();
        self.held.extend_from_slice(bytes);
        self.reader.consume(count);
        self.decode(text, count == 0).map(|()| count > 0)
    }

    fn decode(&mut self, text: &mut String, is_last: bool) -> Result<()> {
        // A line that is still arriving may end in half a character, so it waits.
        let line_end = self.held.iter().rposition(|&byte| byte == b'\n' || byte == b'\r');
        let whole_lines = if is_last { self.held.len() } else { line_end.map_or(0, |at| at + 1) };
        self.utf16 = self.utf16.take().or_else(|| utf16(&self.held).map(Encoding::new_decoder));
        let rest =
            self.held.split_off(if self.utf16.is_some() { self.held.len() } else { whole_lines });
        let (bytes, start) = (std::mem::replace(&mut self.held, rest), text.len());
        let (encoding, is_sound) = match &mut self.utf16 {
            Some(decoder) => {
                let room = decoder.max_utf8_buffer_length_without_replacement(bytes.len());
                text.try_reserve(room.unwrap_or(usize::MAX))?;
                let (result, _) =
                    decoder.decode_to_string_without_replacement(&bytes, text, is_last);
                (decoder.encoding(), result == DecoderResult::InputEmpty)
            }
            None => (self.guess(&bytes), self.decode_lines(&bytes, text).is_some()),
        };
        if let Some(zero) = text[start..].find('\0') {
            text.truncate(start + zero);
            bail!("{} is not text; save the {} as plain text", self.name, self.what);
        }
        ensure!(
            is_sound,
            "{} looks like {}, but is cut short or damaged",
            self.name,
            encoding.name()
        );
        Ok(())
    }

    /// The encoding of the lines that are not UTF-8, which is settled when the first ones come.
    fn guess(&mut self, bytes: &[u8]) -> &'static Encoding {
        if self.legacy == UTF_8 && Encoding::utf8_valid_up_to(bytes) < bytes.len() {
            let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
            let sample = lines(bytes).filter(|line| str::from_utf8(line).is_err()).flatten();
            detector.feed(&sample.copied().take(SAMPLE).collect::<Vec<u8>>(), bytes.len() < SAMPLE);
            self.legacy = detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Deny);
            if !bytes.contains(&0) {
                note(format_args!(
                    "{} is not UTF-8, so it is read as {}",
                    self.name,
                    self.legacy.name()
                ));
            }
        }
        self.legacy
    }

    /// Files that were joined may differ in encoding, so a line that is UTF-8 is read as that.
    /// The exception is East Asian text, whose short lines are often UTF-8 by accident.
    fn decode_lines(&self, bytes: &[u8], text: &mut String) -> Option<()> {
        if let Some(all) = str::from_utf8(bytes).ok().filter(|_| self.legacy == UTF_8) {
            text.push_str(all);
            return Some(());
        }
        for line in lines(bytes) {
            match str::from_utf8(line) {
                Ok(line) if self.legacy.is_single_byte() => text.push_str(line),
                _ => text.push_str(
                    &self.legacy.decode_without_bom_handling_and_without_replacement(line)?,
                ),
            }
        }
        Some(())
    }
}

fn lines(bytes: &[u8]) -> impl Iterator<Item = &[u8]> {
    bytes.split_inclusive(|&byte| byte == b'\n' || byte == b'\r')
}

/// The kind of UTF-16 that a byte order mark names. Neither library knows it without one, but
/// then every other byte is zero.
fn utf16(head: &[u8]) -> Option<&'static Encoding> {
    match head {
        [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => Encoding::for_bom(head).map(|(marked, _)| marked).filter(|&marked| marked != UTF_8),
    }
}

fn cannot_read(what: &str, name: &str) -> String {
    format!("cannot read the {what} from {name}")
}
