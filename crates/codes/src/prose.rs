//! Small pieces of English.

use std::fmt::Display;

/// `a`, `a and b`, or `a, b and c`.
pub(crate) fn list(items: impl IntoIterator<Item = impl Display>, conjunction: &str) -> String {
    let items: Vec<String> = items.into_iter().map(|item| item.to_string()).collect();
    match &items[..] {
        [first @ .., last] if !first.is_empty() => {
            format!("{} {conjunction} {last}", first.join(", "))
        }
        _ => items.concat(),
    }
}

/// `hint 2`, or `positions 1 and 3`, from indices that count from 0.
pub(crate) fn numbered(noun: &str, indices: &[usize]) -> String {
    let numbers = list(indices.iter().map(|at| at + 1), "and");
    format!("{noun}{} {numbers}", agree(indices.len(), "", "s"))
}

/// `one digit`, or `two digits`.
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{} {noun}{}", number(count), agree(count, "", "s"))
}

pub(crate) fn number(count: usize) -> String {
    let words = ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];
    words.get(count).map_or_else(|| count.to_string(), ToString::to_string)
}

pub(crate) fn agree(count: usize, one: &'static str, many: &'static str) -> &'static str {
    if count == 1 { one } else { many }
}

pub(crate) fn capitalised(text: &str) -> String {
    text.chars().take(1).flat_map(char::to_uppercase).chain(text.chars().skip(1)).collect()
}
