//! From pasted text to plain lines.

use super::{Notes, vocabulary};
use regex_lite::Regex;
use std::sync::LazyLock;
use unicode_normalization::char::{decompose_compatible, is_combining_mark};

/// The lines of a text, whichever way they end.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split(['\r', '\u{85}', '\u{2028}', '\u{2029}']))
}

/// The lines that are not empty, each with its number.
pub(super) fn read(notes: &mut Notes<'_>) -> Vec<(usize, String)> {
    let filled = notes.lines.iter().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let mut lines: Vec<_> = filled.map(|(line, number)| (number, normalise(line))).collect();
    join_split_words(&mut lines);
    join_boxed_digits(&mut lines, notes);
    lines
}

/// Mends a word that is hyphenated across two lines.
fn join_split_words(lines: &mut [(usize, String)]) {
    let is_break = |c: char| !c.is_ascii_alphabetic();
    for at in 1..lines.len() {
        let Some(stem) = lines[at - 1].1.trim_end().strip_suffix('-') else { continue };
        let next = lines[at].1.trim_start();
        let (head, tail) =
            (stem.rsplit(is_break).next().unwrap_or(""), next.split(is_break).next().unwrap_or(""));
        if !head.is_empty()
            && !tail.is_empty()
            && vocabulary::exact(&[head, tail].concat().to_lowercase()).is_some()
        {
            (lines[at - 1].1, lines[at].1) = ([stem, tail].concat(), next[tail.len()..].to_owned());
        }
    }
}

/// A guess that was drawn in boxes is copied one digit to a line.
fn join_boxed_digits(lines: &mut [(usize, String)], notes: &mut Notes<'_>) {
    let digits = |(_, text): &(usize, String)| {
        Some(text.trim())
            .filter(|text| text.bytes().all(|b| b.is_ascii_digit()))
            .map_or(0, str::len)
    };
    // Below a whole guess, lone digits are its counts.
    if lines.iter().any(|line| digits(line) > 1) {
        return;
    }
    for run in
        lines.chunk_by_mut(|a, b| digits(a) == 1 && digits(b) == 1).filter(|run| run.len() > 2)
    {
        run[0].1 = run.iter_mut().map(|(_, text)| std::mem::take(text).trim().to_owned()).collect();
        run[1..].iter().for_each(|&(line, _)| notes.used(line));
    }
}

/// What a page or a chat leaves in a copy: links, markup, colours, dates and times.
static RESIDUE: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = [
        r"https?://\S+",
        r"\x1b\[[0-9;]*m",
        r"</?(br|p|li|ul|ol|b|i|u|em|strong|span|div|td|th|tr|table|code|pre|h\d)\b[^<>]*>",
        // Any other tag, or a chat's nickname.
        r"</?(?-i:[A-Za-z][a-z][\w-]+)>",
        r"\[(\*|/[a-z]+|list(=\w)?|quote(=[^\[\]]*)?|code|spoiler|center|(color|size)=[^\[\]]*)\]",
        r"~~[^~]+~~",
        r":(arrow|point)_[a-z_]+:",
        r"\b\d{4}-\d\d-\d\dT[\d:.]+(Z|[-+][\d:]+)?",
        r"&([a-z]{2,6}|#\w{2,6});",
        r"\\[a-z]{2,}",
        r"\b\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}\b",
        r"\b\d{1,2}:\d\d(:\d\d)?\b( ?[ap]m\b)?",
        r"\(s\)",
        r"\b'(s|re)\b",
    ];
    Regex::new(&format!("(?i){}", pattern.join("|"))).expect("a valid pattern")
});

/// One line with look-alike characters made plain and residue taken out.
fn normalise(line: &str) -> String {
    let is_invisible =
        |c: char| matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    let plain = |c: char| match c {
        '‐'..='―' | '−' | '➖' => '-',
        '➕' => '+',
        '‘' | '’' => '\'',
        '“' | '”' | '«' | '»' => '"',
        '、' | '·' => ',',
        '。' => '.',
        '│' | '┃' | '║' => '|',
        '【' | '「' => '[',
        '】' | '」' => ']',
        // Arabic-Indic, Persian and Devanagari digits.
        '٠'..='٩' | '۰'..='۹' => char::from(b'0' + (c as u32 % 16) as u8),
        '०'..='९' => char::from(b'0' + (c as u32 - '०' as u32) as u8),
        _ => c,
    };
    let mut narrow = String::with_capacity(line.len());
    for c in line.chars() {
        // Without its stroke, `≠` would say the opposite.
        if c.is_ascii() || c == '≠' {
            narrow.push(c);
            continue;
        }
        // A few signs stand for whole phrases, and would make a short text a long one.
        let start = narrow.len();
        decompose_compatible(c, |part| {
            let is_kept =
                !is_invisible(part) && !is_combining_mark(part) && narrow.len() < start + 4;
            narrow.extend(is_kept.then(|| plain(part)));
        });
    }
    // In a forum's markup `[b]` is no letter in a box, as its closing tag shows.
    let opens = [("[b]", "[/b]"), ("[i]", "[/i]"), ("[u]", "[/u]")];
    let line = opens.iter().fold(narrow, |line, (open, close)| {
        if line.contains(close) { line.replace(open, " ") } else { line }
    });
    let line =
        if line.contains("&#") { line.replace("&#39;", "'").replace("&#x27;", "'") } else { line };
    // The pattern is slow beside the rest, and most lines have none of its marks.
    let has_clock = line
        .as_bytes()
        .windows(3)
        .any(|w| b":-/.".contains(&w[1]) && w[0].is_ascii_digit() && w[2].is_ascii_digit());
    let line =
        if has_clock || line.contains(['\x1b', '/', '<', '&', '\\', '(', '\'', '_', '[', '~']) {
            RESIDUE.replace_all(&line, " ").into_owned()
        } else {
            line
        };
    let spelled = [
        ("can't", "can not"),
        ("n't", " not"),
        ("N'T", " NOT"),
        ("->", "→"),
        ("=>", "→"),
        ("<=", "←"),
        ("<-", "←"),
        ("-→", "→"),
        ("`", ""),
    ];
    let replace = |line: String, (from, to): (&str, &str)| {
        if line.contains(from) { line.replace(from, to) } else { line }
    };
    without_bold(&spelled.into_iter().fold(line, replace))
}

/// Takes out Markdown's `**`, where a pair of them hugs some text. Others may be pegs.
fn without_bold(mut line: &str) -> String {
    let mut plain = String::with_capacity(line.len());
    while let Some((before, rest)) = line.split_once("**")
        && let Some((inside, after)) = rest.split_once("**")
    {
        let is_bold = inside.trim() == inside && inside.contains(char::is_alphanumeric);
        plain.extend([before, if is_bold { inside } else { "**" }]);
        line = if is_bold { after } else { rest };
    }
    plain + line
}
