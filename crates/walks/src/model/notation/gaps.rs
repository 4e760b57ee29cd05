//! Telling a walk from the list number before it and the columns beside it.
//!
//! Both look like more dots. What gives them away is the gap that sets them
//! apart, which differs from the gaps within the walk.

/// What joins dots into a walk. People mix these freely, so they count as one.
const LINKS: &str = "->=→⇒➜➔–—−‐‑";
/// What else may stand between two dots, besides spaces.
const MARKS: &str = ",.;|\"'()[]{}·、“”‘’";

pub(super) fn is_punctuation(c: char) -> bool {
    c.is_whitespace() || LINKS.contains(c) || MARKS.contains(c)
}

/// The text after a list number such as `5. `, `(5) ` or `5: `, and the mark that ends the number.
pub(super) fn after_list_number(text: &str) -> Option<(char, &str)> {
    let number = text.trim_start().trim_start_matches('(');
    let rest = number.strip_prefix(|c: char| c.is_ascii_digit())?;
    let mut rest = rest.trim_start_matches(|c: char| c.is_ascii_digit()).trim_start().chars();
    let mark = rest.next().filter(|mark| ".):".contains(*mark))?;
    let walk = rest.as_str().strip_prefix(char::is_whitespace)?;
    // In `1. 2. 3. 6` the mark is what joins the dots.
    let recurs = walk.split(mark).skip(1).any(|after| after.starts_with(char::is_whitespace));
    (!recurs).then_some((mark, walk))
}

/// Whether two gaps are of one kind, but for careless spacing.
pub(super) fn are_alike(gap: &str, other: &str) -> bool {
    gap == other || kind(gap) == kind(other)
}

fn kind(gap: &str) -> String {
    let plain = |c: char| {
        if LINKS.contains(c) {
            '-'
        } else if c == '、' {
            ','
        } else {
            c
        }
    };
    let mut marks: Vec<char> = gap.chars().filter(|c| !c.is_whitespace()).map(plain).collect();
    marks.dedup();
    let spacing = match marks[..] {
        // A tab, or a run of spaces that is wider than lining up numbers needs, begins a column.
        [] if gap.contains('\t') || gap.chars().count() > 2 => "column",
        ['-'] if gap.starts_with(' ') && gap.ends_with(' ') => "spaced",
        _ => "",
    };
    marks.into_iter().chain(spacing.chars()).collect()
}
