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
/// The bytes that chardetng is shown, from the first that is not ASCII. It needs
/// a sentence or two, and would take seconds over a whole word list.
const SAMPLE: usize = 1 << 14;
/// chardetng leans to the encodings of the country whose domain it is given. Without
/// a Western one, it takes a lone word such as `naïve` for Baltic or Chinese.
const WESTERN_DOMAIN: &[u8] = b"fr";

/// A file or standard input, which is in one encoding throughout.
pub(super) struct Source {
    /// What messages call it.
    pub(super) name: String,
    /// What the user was asked for, such as "puzzle".
    what: String,
    reader: BufReader<Box<dyn Read>>,
    /// Bytes that have been read but not decoded.
    pub(super) held: Vec<u8>,
    /// `None` while everything so far has been ASCII, which says nothing of the encoding.
    decoder: Option<Decoder>,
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
        Ok(Self { name, what: what.to_owned(), reader, held: Vec::new(), decoder: None })
    }

    /// All of the text, if it takes at most `limit` bytes.
    pub(super) fn read_all(mut self, limit: usize) -> Result<String> {
        let read = self.reader.by_ref().take(limit as u64 + 1).read_to_end(&mut self.held);
        ensure!(
            read.with_context(|| cannot_read(&self.what, &self.name))? <= limit,
            "{} is too large: a {} may take {} MiB",
            self.name,
            self.what,
            limit >> 20
        );
        let mut text = String::new();
        self.decode(&mut text, true).map(|()| text)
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
        let mut ready = self.held.len();
        if self.decoder.is_none() {
            // A line that is still arriving may end in half a character, so it is no evidence.
            let line_end = self.held.iter().rposition(|&byte| byte == b'\n' || byte == b'\r');
            let whole_lines = if is_last { ready } else { line_end.map_or(0, |at| at + 1) };
            self.decoder = self.encoding(whole_lines).map(Encoding::new_decoder);
            ready = if self.decoder.is_some() { ready } else { whole_lines };
        }
        let (mut ascii, start) = (UTF_8.new_decoder(), text.len());
        let decoder = self.decoder.as_mut().unwrap_or(&mut ascii);
        let room = decoder.max_utf8_buffer_length_without_replacement(ready);
        text.try_reserve(room.unwrap_or(usize::MAX))?;
        let bytes = self.held.drain(..ready);
        let (result, _) =
            decoder.decode_to_string_without_replacement(bytes.as_slice(), text, is_last);
        if let Some(zero) = text[start..].find('\0') {
            text.truncate(start + zero);
            bail!("{} is not text; save the {} as plain text", self.name, self.what);
        }
        ensure!(
            result == DecoderResult::InputEmpty,
            "{} looks like {}, but is cut short, damaged or partly in another encoding",
            self.name,
            decoder.encoding().name()
        );
        Ok(())
    }

    /// The encoding of the held bytes, unless the first `whole_lines` of them are ASCII.
    fn encoding(&self, whole_lines: usize) -> Option<&'static Encoding> {
        match self.held[..] {
            // Neither library knows UTF-16 that has no byte order mark.
            [1..=255, 0, 1..=255, 0, ..] => return Some(UTF_16LE),
            [0, 1..=255, 0, 1..=255, ..] => return Some(UTF_16BE),
            _ if let Some((marked, _)) = Encoding::for_bom(&self.held) => return Some(marked),
            _ => {}
        }
        let ascii = Encoding::ascii_valid_up_to(&self.held[..whole_lines]);
        if ascii == whole_lines {
            return None;
        }
        let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
        let end = whole_lines.min(ascii + SAMPLE);
        detector.feed(&self.held[..end], end == whole_lines);
        let guess = detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow);
        if guess != UTF_8 && !self.held.contains(&0) {
            note(format_args!("{} is not UTF-8, so it is read as {}", self.name, guess.name()));
        }
        Some(guess)
    }
}

fn cannot_read(what: &str, name: &str) -> String {
    format!("cannot read the {what} from {name}")
}
