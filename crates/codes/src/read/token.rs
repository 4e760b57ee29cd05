//! From pasted text to lines of words, numbers and marks.

use regex_lite::Regex;
use std::sync::LazyLock;
use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Number,
    Word,
    /// Any other single character: punctuation, a peg, an emoji.
    Mark,
}

/// The space before a token.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gap {
    None,
    Space,
    /// A tab or several spaces, as between a table's columns, or the line's start.
    Wide,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Token<'a> {
    pub(super) text: &'a str,
    pub(super) kind: Kind,
    pub(super) gap: Gap,
}

impl Token<'_> {
    /// Whether this is one of these marks.
    pub(super) fn is(&self, marks: &str) -> bool {
        self.kind == Kind::Mark && marks.contains(self.text)
    }

    /// Whether this is one of these words, which are set apart by spaces.
    pub(super) fn among(&self, words: &str) -> bool {
        let is_this = |word: &[u8]| word.eq_ignore_ascii_case(self.text.as_bytes());
        self.kind == Kind::Word && words.as_bytes().split(|&byte| byte == b' ').any(is_this)
    }

    /// The number's value, or the greatest there is.
    pub(super) fn value(&self) -> Option<usize> {
        (self.kind == Kind::Number).then(|| self.text.parse().unwrap_or(usize::MAX))
    }
}

/// The lines of a text, whichever way they end.
pub(super) fn lines(text: &str) -> impl Iterator<Item = &str> {
    text.lines().flat_map(|line| line.split(['\r', '\u{85}', '\u{2028}', '\u{2029}']))
}

/// What a page or a chat leaves in a copy: links, markup, colours, dates and times.
static RESIDUE: LazyLock<Regex> = LazyLock::new(|| {
    let pattern = [
        r"https?://\S+",
        r"\x1b\[[0-9;]*m",
        r"</?(br|p|li|ul|ol|b|i|u|em|strong|span|div|td|th|tr|table|code|pre|h\d)\b[^<>]*>",
        r"&[a-z]{2,6};",
        r"\\[a-z]{2,}",
        r"\b\d{1,4}[-/.]\d{1,2}[-/.]\d{2,4}\b",
        r"\b\d{1,2}:\d\d(:\d\d)?\b( ?[ap]m\b)?",
        r"\(s\)",
        r"\b'(s|re)\b",
    ];
    Regex::new(&format!("(?i){}", pattern.join("|"))).expect("a valid pattern")
});

/// One line with look-alike characters made plain and residue taken out.
pub(super) fn normalise(line: &str) -> String {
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
    let line: String =
        line.nfkc().filter(|&c| !is_invisible(c) && !is_combining_mark(c)).map(plain).collect();
    // The pattern is slow beside the rest, and most lines have none of its marks.
    let has_clock = line
        .as_bytes()
        .windows(3)
        .any(|w| b":-/.".contains(&w[1]) && w[0].is_ascii_digit() && w[2].is_ascii_digit());
    let line = if has_clock || line.contains(['\x1b', '/', '<', '&', '\\', '(', '\'']) {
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
    ];
    let line = spelled.iter().fold(line, |line, (from, to)| line.replace(from, to));
    line.replace("-→", "→").replace("**", "").replace('`', "")
}

pub(super) fn tokenise(line: &str) -> Vec<Token<'_>> {
    let (mut tokens, mut rest) = (Vec::new(), line);
    while let Some((start, first)) = rest.char_indices().find(|(_, c)| !c.is_whitespace()) {
        let gap = match &rest[..start] {
            _ if tokens.is_empty() => Gap::Wide,
            "" => Gap::None,
            " " => Gap::Space,
            _ => Gap::Wide,
        };
        let kind_of = |c: char| match c {
            '0'..='9' => Kind::Number,
            _ if c.is_alphabetic() => Kind::Word,
            _ => Kind::Mark,
        };
        let (kind, text) = (kind_of(first), &rest[start..]);
        let len = if kind == Kind::Mark {
            first.len_utf8()
        } else {
            text.find(|c| kind_of(c) != kind).unwrap_or(text.len())
        };
        tokens.push(Token { text: &text[..len], kind, gap });
        rest = &text[len..];
    }
    tokens
}

/// Splits tokens where a sentence ends. A full stop inside a number and the
/// `?` of an untold count end nothing.
pub(super) fn sentences<'a, 't>(tokens: &'a [Token<'t>]) -> Vec<&'a [Token<'t>]> {
    let (mut found, mut start) = (Vec::new(), 0);
    for at in 1..=tokens.len() {
        let is_followed =
            tokens.get(at).is_some_and(|next| next.gap == Gap::None && next.kind != Kind::Word);
        let after_comma = at > 1 && tokens[at - 2].is(",");
        if at == tokens.len() || tokens[at - 1].is(".!?;") && !is_followed && !after_comma {
            found.push(&tokens[start..at]);
            start = at;
        }
    }
    found
}
