//! Files and standard input as text, whatever saved them, within set limits.

use anyhow::{Context, Result, bail, ensure};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use encoding_rs_io::DecodeReaderBytesBuilder;
use std::{
    borrow::Cow,
    fs::File,
    io::{self, BufRead, BufReader, IsTerminal, Read},
    path::Path,
};

/// The longest line of a stream. A walk over 1,024 dots needs about 5,000 bytes.
const MAX_LINE: usize = 1 << 16;
/// The most bytes between two lines that count, so that an endless stream of none ends.
const MAX_GAP: usize = 1 << 20;

/// Reads a whole file, or standard input for `-`. `what` names it in messages.
pub(crate) fn read_text(path: &Path, what: &str, limit: usize) -> Result<String> {
    let from_stdin = path == Path::new("-");
    let name = if from_stdin { "standard input".into() } else { path.display().to_string() };
    if from_stdin {
        prompt(what);
    }
    let mut bytes = Vec::new();
    let source = || -> io::Result<Box<dyn Read>> {
        Ok(if from_stdin { Box::new(io::stdin()) } else { Box::new(File::open(path)?) })
    };
    source()
        .and_then(|source| source.take(limit as u64 + 1).read_to_end(&mut bytes))
        .with_context(|| format!("cannot read the {what} from {name}"))?;
    ensure!(bytes.len() <= limit, "{name} is too large: a {what} may take {} MiB", limit >> 20);
    let text = match utf16(&bytes) {
        Some(encoding) => {
            let (text, broken) = encoding.decode_with_bom_removal(&bytes);
            ensure!(!broken, "{name} looks like UTF-16, but is cut short or damaged");
            text.into_owned()
        }
        None => match String::from_utf8(bytes) {
            Ok(text) => text,
            // Files joined together may differ in encoding from line to line.
            Err(error) => error.as_bytes().split_inclusive(|&b| b == b'\n').map(decode).collect(),
        },
    };
    ensure!(!text.contains('\0'), "{name} is not text; save the {what} as plain text");
    Ok(if text.contains(['\u{feff}', '\x1a']) {
        text.replace(['\u{feff}', '\x1a'], "")
    } else {
        text
    })
}

fn prompt(what: &str) {
    if io::stdin().is_terminal() {
        let keys = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
        crate::output::note(format_args!("type or paste the {what}, then {keys} on a new line"));
    }
}

/// The kind of UTF-16 that a byte order mark, or zeros in every other byte, point to.
fn utf16(head: &[u8]) -> Option<&'static Encoding> {
    match head {
        [1..=255, 0, 1..=255, 0, ..] => Some(UTF_16LE),
        [0, 1..=255, 0, 1..=255, ..] => Some(UTF_16BE),
        _ => Encoding::for_bom(head).map(|(encoding, _)| encoding).filter(|&found| found != UTF_8),
    }
}

/// UTF-8 where the bytes are that, and otherwise Windows-1252, which covers Latin-1.
fn decode(bytes: &[u8]) -> Cow<'_, str> {
    str::from_utf8(bytes).map_or_else(|_| WINDOWS_1252.decode(bytes).0, Cow::Borrowed)
}

/// Standard input a line at a time, in constant memory.
pub(crate) struct Lines {
    reader: BufReader<Box<dyn Read>>,
    line: Vec<u8>,
    number: u64,
    after_cr: bool,
}

impl Lines {
    pub(crate) fn stdin(what: &str) -> Result<Self> {
        Self::open(Path::new("-"), what)
    }

    /// The lines of a file, or of standard input for `-`.
    pub(crate) fn open(path: &Path, what: &str) -> Result<Self> {
        let from_stdin = path == Path::new("-");
        let name = if from_stdin { "standard input".into() } else { path.display().to_string() };
        let failure = || format!("cannot read {name}");
        let mut source: Box<dyn Read> = if from_stdin {
            prompt(what);
            Box::new(io::stdin())
        } else {
            Box::new(File::open(path).with_context(failure)?)
        };
        let mut head = Vec::new();
        source.by_ref().take(4).read_to_end(&mut head).with_context(failure)?;
        let encoding = utf16(&head);
        let source = io::Cursor::new(head).chain(source);
        let source: Box<dyn Read> = match encoding {
            Some(_) => Box::new(DecodeReaderBytesBuilder::new().encoding(encoding).build(source)),
            None => Box::new(source),
        };
        let reader = BufReader::with_capacity(MAX_LINE, source);
        Ok(Self { reader, line: Vec::new(), number: 0, after_cr: false })
    }

    /// Whether the next line may have to be waited for.
    pub(crate) fn is_drained(&self) -> bool {
        self.reader.buffer().iter().all(u8::is_ascii_whitespace)
    }

    /// The next line's number and trimmed text. Lines that are blank, that hold
    /// only a spreadsheet's empty cells, or that are a comment, a Markdown fence
    /// or a spreadsheet's `sep=` are passed over.
    pub(crate) fn next(&mut self) -> Result<Option<(u64, String)>> {
        let is_padding = |c: char| c.is_whitespace() || matches!(c, '\u{feff}' | '\x1a');
        let mut passed = 0;
        while self.fill()? {
            let text = decode(&self.line);
            let text = text.trim_matches(is_padding);
            ensure!(!text.contains('\0'), "standard input is not text");
            let is_comment =
                text.starts_with('#') || text.starts_with("```") || text.starts_with("sep=");
            if !is_comment && !text.chars().all(|c| ",;\"".contains(c) || is_padding(c)) {
                return Ok(Some((self.number, text.to_owned())));
            }
            passed += self.line.len() + 1;
            ensure!(
                passed <= MAX_GAP,
                "standard input has over {} MiB of blank lines and comments in a row",
                MAX_GAP >> 20
            );
        }
        Ok(None)
    }

    /// Reads up to an LF, a CRLF or a lone CR.
    fn fill(&mut self) -> Result<bool> {
        self.line.clear();
        self.number += 1;
        loop {
            let buffer = self.reader.fill_buf().context("cannot read standard input")?;
            if std::mem::take(&mut self.after_cr) && buffer.first() == Some(&b'\n') {
                self.reader.consume(1);
                continue;
            }
            if buffer.is_empty() {
                return Ok(!self.line.is_empty());
            }
            let end = buffer.iter().position(|&byte| byte == b'\n' || byte == b'\r');
            let taken = end.unwrap_or(buffer.len());
            self.line.extend_from_slice(&buffer[..taken]);
            self.after_cr = buffer.get(taken) == Some(&b'\r');
            self.reader.consume(taken + usize::from(end.is_some()));
            if self.line.len() > MAX_LINE {
                bail!("line {} is longer than {} KiB", self.number, MAX_LINE >> 10);
            } else if end.is_some() {
                return Ok(true);
            }
        }
    }
}
