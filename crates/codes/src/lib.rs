//! Code locks in their classic wording: "682: one number is correct and well placed".

/// A guess, and how many of its digits are in place and out of place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The guess.
    pub guess: String,
    /// Right digits in the right place.
    pub placed: usize,
    /// Right digits in the wrong place.
    pub misplaced: usize,
}

/// A line that is not a hint.
#[derive(Debug, thiserror::Error)]
#[error("line {0} is not a hint such as `682: one number is correct and well placed`")]
pub struct Unreadable(usize);

/// Reads one hint a line.
pub fn read(text: &str) -> Result<Vec<Hint>, Unreadable> {
    let lines = text.lines().zip(1..).filter(|(line, _)| !line.trim().is_empty());
    let mut width = None;
    let mut same_width = |hint: &Hint| *width.get_or_insert(hint.guess.len()) == hint.guess.len();
    lines.map(|(line, n)| hint(line).filter(&mut same_width).ok_or(Unreadable(n))).collect()
}

fn hint(line: &str) -> Option<Hint> {
    let (head, words) = line.rsplit_once(':')?;
    let guess: String = head.split("//").next()?.chars().filter(char::is_ascii_digit).collect();
    let words = words.to_lowercase();
    let count = words.split_whitespace().find_map(|word| match word {
        "nothing" | "none" => Some(0),
        "one" | "single" => Some(1),
        "two" => Some(2),
        "three" => Some(3),
        _ => word.parse().ok(),
    })?;
    let (placed, misplaced) =
        match (words.contains("well placed"), words.contains("wrongly placed")) {
            (true, false) => (count, 0),
            (false, true) => (0, count),
            _ if count == 0 => (0, 0),
            _ => return None,
        };
    (2..=6).contains(&guess.len()).then_some(Hint { guess, placed, misplaced })
}

/// Every code that fits, in order.
pub fn solve(hints: &[Hint]) -> Vec<String> {
    let width = hints.first().map_or(0, |hint| hint.guess.len());
    let fits = |code: &String, hint: &Hint| {
        let placed = code.bytes().zip(hint.guess.bytes()).filter(|(a, b)| a == b).count();
        let shared =
            |digit: char| code.matches(digit).count().min(hint.guess.matches(digit).count());
        placed == hint.placed && ('0'..='9').map(shared).sum::<usize>() == placed + hint.misplaced
    };
    let codes = (0..10u32.pow(width as u32)).map(|code| format!("{code:0width$}"));
    codes.filter(|code| hints.iter().all(|hint| fits(code, hint))).collect()
}
