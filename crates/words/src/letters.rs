//! What counts as one letter, and as the same letter.

use unicode_normalization::{UnicodeNormalization, char::is_combining_mark};

/// Lower case, with accents composed and full-width forms narrowed.
pub(crate) fn normalise(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    // Turkish İ would otherwise become an i with a second dot.
    text.nfkc().collect::<String>().replace('İ', "i").to_lowercase().nfc().collect()
}

/// Splits text into letters, each a character with the marks that follow it.
pub(crate) fn split(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut rest = text.char_indices();
        rest.next()?;
        let end = rest.find(|&(_, c)| c.is_ascii() || !is_combining_mark(c));
        let letter;
        (letter, text) = text.split_at(end.map_or(text.len(), |(at, _)| at));
        Some(letter)
    })
}

/// The form in which letters are compared: Greek's final sigma is a sigma.
pub(crate) fn fold(letter: &str) -> &str {
    if letter == "ς" { "σ" } else { letter }
}

/// Whether text begins with a letter proper, and not with a mark that lacks one.
pub(crate) fn begins_word(text: &str) -> bool {
    text.starts_with(|c: char| c.is_alphabetic() && (c.is_ascii() || !is_combining_mark(c)))
}

/// Whether a character can be part of a letter.
pub(crate) fn is_letter(c: char) -> bool {
    c.is_alphabetic() || is_combining_mark(c)
}
