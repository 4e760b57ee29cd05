//! Rewriting abbreviations, slips and idioms as the words that the grammar knows.

use super::{
    token::{Gap, Kind, Token},
    vocabulary::{self, Word},
};
use std::{collections::BTreeSet, sync::LazyLock};

/// Tokens, and what they become. `a|b` is either, `N` a count below ten, `SHORT`
/// a number of one or two figures, `LONG` a longer one, and `END` the end of a line or
/// a sentence. In a replacement, `$0` is the first token matched. The first rule that fits wins.
const REWRITES: &[(&str, &str)] = &[
    // Abbreviations and slips.
    ("N no .", "$0 number"),
    ("N no is", "$0 number $2"),
    ("N no correct|right and|but|,|&", "$0 number $2 $3"),
    ("nos|pos|corr .", "$0"),
    ("N|no # s", "$0 numbers"),
    ("N # right|correct|is|are", "$0 number $2"),
    ("0 ne", "one"),
    ("too numbers|digits are", "two $1 $2"),
    ("we ' ll placed", "well $3"),
    ("miss placed", "misplaced"),
    ("miss - placed", "misplaced"),
    ("bul|buls", "bulls"),
    ("nonzero", "non zero"),
    (",|;|: n / a", "$0 unknown"),
    // The same feedback again.
    ("same as the previous|last one|hint|clue|guess", "ditto"),
    ("same as above|before|previous", "ditto"),
    (":|-|→ same again|thing|result|feedback END", "$0 ditto"),
    (":|-|→ same END", "$0 ditto"),
    // Counts. `except` and `unknown` are hedges, which get a hint refused.
    ("and|,|; N more", "$0 $1 other"),
    ("and|,|; a second|third|fourth is|digit|number", "$0 another $3"),
    ("and|but|,|; the second|third|fourth is not END", "$0 the other is not"),
    ("all but N", "all except $2"),
    (",|placed|place|position out of N correct|right", "$0 , $3 $4"),
    ("N|neither|none|both|all of the N correct|right digits|numbers is|are", "$3 $4 , $0 $6"),
    ("N of N correct|right digits|numbers is|are", "$2 $3 , $0 $5"),
    ("not get|have any", "no"),
    // Places.
    ("the right|correct value|colour|color only", "misplaced"),
    ("not be|to moved|move", "in place"),
    ("must|should|to move END", "misplaced"),
    ("must|should|to be moved END", "misplaced"),
    ("move|moved to another|a", "in $2"),
    ("position|positions|place all|both not", "$0 not"),
    // Legends.
    ("a|each plus is|means|sign", "+ $2"),
    ("a|each minus is|means|sign", "- $2"),
    ("earns|gets|scores|gives a black|white|red|bull|cow", "= $2"),
    // Chatter that would pass for a count or a condition.
    ("so|very|oh|ooh|getting close", ""),
    ("SHORT|N attempt|attempts|try|tries|guess|guesses remaining|left", ""),
    ("have|get|in|took SHORT|N attempts|tries|guesses|turns|chances", "$0"),
    ("LONG|SHORT likes|comments|views", ""),
    ("answer|solution :|=|is LONG END", ""),
    ("final|unique answer|solution", "$1"),
    ("even a|my|if|though|geniuses|experts", "$1"),
    ("may|can|might even", "$0"),
    ("you|we are looking for", ""),
    ("from|read left to right", ""),
    // Conditions.
    ("first|second|third|middle|last one is", "$0 digit $2"),
    ("and|, the first|last is", "$0 $2 digit $3"),
    ("smallest|lowest to largest|highest|biggest", "rising"),
    ("largest|highest|biggest to smallest|lowest", "falling"),
    ("if|when you add", "sum"),
    ("is|be not a|an even|odd number", "$0 $1 $3"),
    ("is not even|odd number", "$0 $1 $2"),
    ("dials|wheels are numbered|marked", "digits"),
    ("never decrease|decreases|fall|falls", "non falling"),
    ("never increase|increases|rise|rises", "non rising"),
    ("increase|increases|increasing|rise|rises from right to left", "falling"),
    ("decrease|decreases|decreasing|fall|falls from right to left", "rising"),
    ("smaller|less|lower than the next", "greater than before"),
    ("greater|larger|bigger|higher than the next", "less than before"),
    ("zero|0 is never|not the first digit|number", "first digit not zero"),
    ("added together|up , the", "sum"),
    ("repeats|duplicates|repetition :|? no|false", "$0 forbidden"),
    ("allowed|permitted :|? no|false", "forbidden"),
];

const DIGITS: [&str; 10] = ["0", "1", "2", "3", "4", "5", "6", "7", "8", "9"];
const NAMES: [&str; 10] =
    ["zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine"];

/// A rule, with each token of its pattern as that token's alternatives.
struct Rule {
    slots: Vec<Vec<&'static str>>,
    replacement: &'static str,
}

/// For each byte, the rules that a token which begins with it could start.
static RULES: LazyLock<[Vec<Rule>; 256]> = LazyLock::new(|| {
    let rule = |&(pattern, replacement): &(&'static str, &'static str)| Rule {
        slots: pattern.split(' ').map(|slot| slot.split('|').collect()).collect(),
        replacement,
    };
    let mut rules: [Vec<Rule>; 256] = std::array::from_fn(|_| Vec::new());
    for entry in REWRITES {
        let initials = |first: &&str| match *first {
            "N" | "SHORT" | "LONG" => {
                DIGITS.iter().chain(&NAMES).map(|text| text.as_bytes()[0]).collect()
            }
            _ => vec![first.as_bytes()[0]],
        };
        for byte in rule(entry).slots[0].iter().flat_map(initials).collect::<BTreeSet<u8>>() {
            rules[usize::from(byte)].push(rule(entry));
        }
    }
    rules
});

pub(super) fn mend<'t>(tokens: &[Token<'t>]) -> Vec<Token<'t>> {
    let (mut mended, mut rest) = (Vec::with_capacity(tokens.len()), tokens);
    while !rest.is_empty() {
        let used = spelled_guess(rest, &mut mended)
            .or_else(|| rewrite(rest, &mut mended))
            .or_else(|| handle(rest, &mut mended))
            .unwrap_or_else(|| unglue(rest[0], &mut mended));
        rest = &rest[used..];
    }
    mended
}

/// The digit that a word such as `seven` names.
fn named_digit(token: &Token<'_>) -> Option<&'static str> {
    Some(DIGITS[NAMES.iter().position(|name| name.eq_ignore_ascii_case(token.text))?])
}

// Each of these looks at the start of `tokens`, and returns how many it has dealt with.

fn rewrite<'t>(tokens: &[Token<'t>], mended: &mut Vec<Token<'t>>) -> Option<usize> {
    let is_count =
        |t: &Token<'_>| t.kind == Kind::Number && t.text.len() == 1 || named_digit(t).is_some();
    let fits = |(at, slot): (usize, &Vec<&str>)| {
        slot.iter().any(|&wanted| match (wanted, tokens.get(at)) {
            ("END", next) => next.is_none_or(|next| next.is(".!")),
            ("N", Some(token)) => is_count(token),
            ("SHORT", Some(token)) => token.is_short(),
            ("LONG", Some(token)) => token.is_long(),
            (_, token) => token.is_some_and(|token| token.text.eq_ignore_ascii_case(wanted)),
        })
    };
    let rules = &RULES[usize::from(tokens[0].text.as_bytes()[0].to_ascii_lowercase())];
    let rule = rules.iter().find(|rule| rule.slots.iter().enumerate().all(fits))?;
    for (nth, text) in rule.replacement.split_whitespace().enumerate() {
        let kept =
            text.strip_prefix('$').and_then(|at| at.parse().ok()).map(|at: usize| tokens[at].text);
        let gap = if nth == 0 { tokens[0].gap } else { Gap::Space };
        mended.push(Token { gap, ..tokens[0].replaced(kept.unwrap_or(text)) });
    }
    Some(rule.slots.iter().filter(|slot| slot[0] != "END").count())
}

/// `nine-four-seven`.
fn spelled_guess<'t>(tokens: &[Token<'t>], mended: &mut Vec<Token<'t>>) -> Option<usize> {
    named_digit(&tokens[0])?;
    let stride = if tokens.get(1)?.is("-") { 2 } else { 1 };
    let is_joined = |at: usize| at == 0 || stride == 1 || tokens[at - 1].is("-");
    let places = (0..tokens.len()).step_by(stride);
    let digits: Vec<&str> =
        places.map_while(|at| named_digit(&tokens[at]).filter(|_| is_joined(at))).collect();
    (digits.len() > 2).then(|| {
        mended.extend(digits.iter().map(|&text| Token {
            text,
            kind: Kind::Number,
            gap: Gap::Space,
        }));
        (digits.len() - 1) * stride + 1
    })
}

/// The number of a name such as `kai_2004`, or of a price, is neither a guess nor a count.
fn handle<'t>(tokens: &[Token<'t>], mended: &mut Vec<Token<'t>>) -> Option<usize> {
    let at = 1 + usize::from(tokens.get(1)?.is("_"));
    let number =
        tokens.get(at).filter(|token| token.kind == Kind::Number && token.text.len() > 1)?;
    let is_name = || {
        tokens[0].kind == Kind::Word
            && tokens[0].text.len() > 2
            && tokens[0].text.contains(char::is_lowercase)
            && tokens[1].gap == Gap::None
            && number.gap == Gap::None
            && vocabulary::look_up(tokens[0].text) == Word::Unknown
    };
    (tokens[0].is("£€₹©") || is_name()).then(|| {
        mended.extend(Some(tokens[0]).filter(|token| token.kind == Kind::Word));
        at + 1
    })
}

/// `correctPosition` and `butwrongly` are two words each.
fn unglue<'t>(token: Token<'t>, mended: &mut Vec<Token<'t>>) -> usize {
    let is_known = |text: &str| vocabulary::exact(&text.to_lowercase()).is_some();
    let text = token.text;
    let cut = || {
        let hump = text.rfind(|c: char| c.is_ascii_uppercase()).filter(|&at| at > 1);
        hump.or((text.starts_with("and") || text.starts_with("but")).then_some(3))
    };
    match (token.kind == Kind::Word && text.len() > 5)
        .then(cut)
        .flatten()
        .map(|at| text.split_at(at))
    {
        Some((first, second))
            if second.len() > 2 && !is_known(text) && is_known(first) && is_known(second) =>
        {
            mended.extend([
                Token { text: first, ..token },
                Token { text: second, gap: Gap::Space, ..token },
            ]);
        }
        _ => mended.push(token),
    }
    1
}
