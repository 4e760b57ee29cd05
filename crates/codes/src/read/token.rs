//! From a line to words, numbers and marks.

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

    /// The token that this text is, in the same place.
    pub(super) fn replaced<'t>(&self, text: &'t str) -> Token<'t> {
        Token { text, kind: text.chars().next().map_or(Kind::Mark, kind_of), gap: self.gap }
    }

    /// Whether this is a number of three figures or more, too long for a count.
    pub(super) fn is_long(&self) -> bool {
        self.kind == Kind::Number && self.text.len() > 2
    }

    /// Whether this is a number of one or two figures.
    pub(super) fn is_short(&self) -> bool {
        self.kind == Kind::Number && self.text.len() <= 2
    }

    /// The number's value, or the greatest there is.
    pub(super) fn value(&self) -> Option<usize> {
        (self.kind == Kind::Number).then(|| self.text.parse().unwrap_or(usize::MAX))
    }
}

pub(super) fn is_wordless(tokens: &[Token<'_>]) -> bool {
    tokens.iter().all(|token| token.kind != Kind::Word)
}

fn kind_of(c: char) -> Kind {
    match c {
        '0'..='9' => Kind::Number,
        _ if c.is_alphabetic() => Kind::Word,
        _ => Kind::Mark,
    }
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
