//! Standard output and standard error.

use serde::Serialize;
use std::{
    fmt::{self, Display},
    io::{self, BufWriter, IsTerminal, Write},
};

/// Buffered standard output, and the form that results should take.
pub(crate) struct Output {
    writer: BufWriter<Box<dyn Write>>,
    pub(crate) json: bool,
    pub(crate) is_terminal: bool,
}

impl Output {
    pub(crate) fn new(json: bool) -> Self {
        let writer = BufWriter::with_capacity(1 << 16, unbuffered_stdout());
        Self { writer, json, is_terminal: io::stdout().is_terminal() }
    }

    /// Writes one JSON object on a line.
    pub(crate) fn object(&mut self, value: &serde_json::Value) -> io::Result<()> {
        value.serialize(&mut serde_json::Serializer::with_formatter(&mut *self, Printable))?;
        writeln!(self)
    }

    /// Whether colours and bold are wanted.
    fn is_styled(&self) -> bool {
        self.is_terminal && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty())
    }

    pub(crate) fn drawing(&self, picture: &ninedots_draw::Picture) -> String {
        if self.is_styled() { picture.coloured_text() } else { picture.text() }
    }

    pub(crate) fn bold(&self, text: impl Display) -> String {
        if self.is_styled() { format!("\x1b[1m{text}\x1b[0m") } else { text.to_string() }
    }
}

/// Compact JSON that also escapes the control characters which JSON allows raw.
struct Printable;

impl serde_json::ser::Formatter for Printable {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let mut start = 0;
        for (at, c) in text.char_indices().filter(|&(_, c)| drives_terminal(c)) {
            write!(out, "{}\\u{:04x}", &text[start..at], u32::from(c))?;
            start = at + c.len_utf8();
        }
        out.write_all(&text.as_bytes()[start..])
    }
}

/// Whether a character is a control, or turns the direction of the text round.
fn drives_terminal(c: char) -> bool {
    c.is_control() || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}')
}

/// `io::Stdout` splits each write at its last line end, which doubles the
/// system calls of a long list. A duplicate of the descriptor does not.
fn unbuffered_stdout() -> Box<dyn Write> {
    #[cfg(unix)]
    if let Ok(descriptor) = std::os::fd::AsFd::as_fd(&io::stdout()).try_clone_to_owned() {
        return Box::new(std::fs::File::from(descriptor));
    }
    Box::new(io::stdout())
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.writer.write(bytes).map_err(name_output)
    }

    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.writer.write_all(bytes).map_err(name_output)
    }

    fn flush(&mut self) -> io::Result<()> {
        self.writer.flush().map_err(name_output)
    }
}

fn name_output(error: io::Error) -> io::Error {
    io::Error::new(error.kind(), format!("cannot write the output: {error}"))
}

/// Whether the reader of standard output has gone, as `head` does.
pub(crate) fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
}

/// An error message that is already laid out, with its own heading.
#[derive(Debug)]
pub(crate) struct Rendered(pub(crate) String);

impl Display for Rendered {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0.trim_end())
    }
}

impl std::error::Error for Rendered {}

pub(crate) fn report(error: &anyhow::Error) {
    match error.downcast_ref::<Rendered>() {
        Some(message) => to_stderr(message),
        None => to_stderr(format_args!("error: {error:#}")),
    }
}

/// Tells the user something that is not part of the result.
pub(crate) fn note(message: impl Display) {
    to_stderr(format_args!("note: {message}"));
}

/// Tells the user that the result may not be what they meant to ask.
pub(crate) fn warn(message: impl Display) {
    to_stderr(format_args!("warning: {message}"));
}

fn to_stderr(message: impl Display) {
    // With standard error gone there is nowhere left to complain.
    let _ = writeln!(io::stderr(), "{}", printable(&message.to_string()));
}

/// Text with its control characters spelled out, but for line ends and tabs,
/// so that input which is echoed cannot drive the terminal.
fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        if drives_terminal(c) && c != '\n' && c != '\t' {
            safe.extend(c.escape_unicode());
        } else {
            safe.push(c);
        }
    }
    safe
}

/// Indices as users count them.
pub(crate) fn from_one(indices: &[usize]) -> Vec<usize> {
    indices.iter().map(|index| index + 1).collect()
}

/// `1 word` or `2 words`.
pub(crate) fn plural(count: impl Display, noun: &str) -> String {
    let count = count.to_string();
    format!("{count} {noun}{}", if count == "1" { "" } else { "s" })
}

/// `line 2`, or `lines 1, 4 and 7`. A long list is cut short.
pub(crate) fn numbered(noun: &str, numbers: &[usize]) -> String {
    let mut items: Vec<String> = numbers.iter().take(30).map(ToString::to_string).collect();
    items.extend(
        numbers.len().checked_sub(30).filter(|&more| more > 0).map(|more| format!("{more} more")),
    );
    match &items[..] {
        [first @ .., last] if !first.is_empty() => {
            format!("{noun}s {} and {last}", first.join(", "))
        }
        _ => format!("{noun} {}", items.concat()),
    }
}
