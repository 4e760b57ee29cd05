//! What can be said of a code, and the patterns of canonical words that say it.

use super::guesses::Script;
use regex_lite::{Captures, Regex};
use std::{ops::Range, sync::LazyLock};

/// Which positions a statement is about.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Where {
    At(usize),
    Last,
    Everywhere,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Statement {
    Length(usize),
    /// ASCII symbols, or colours.
    Alphabet(Script, Vec<u8>),
    /// Only allows what is allowed anyway, such as repeats.
    Nothing,
    Distinct,
    Sum(usize),
    Order {
        rising: bool,
        strict: bool,
    },
    Parity {
        at: Where,
        even: bool,
    },
    Symbol {
        at: Where,
        name: u8,
        wanted: bool,
    },
}

type Reader = fn(&Captures<'_>, usize) -> Option<Statement>;

const ORDINAL: &str = "(first|second|third|fourth|fifth|sixth|middle|last)";

/// Each pattern, tried in order, with the statement that it makes. `N` stands
/// for a word for a digit, and `ORD` for an ordinal.
const PATTERNS: &[(&str, Reader)] = &[
    (
        r"(all )?N may (no distinct|repeat|more than once)|N no (may (all )?|to )?distinct|repeat (N )?may|may repeat( N)?|N repeat may",
        |_, _| Some(Statement::Nothing),
    ),
    (
        r"no (2 )?N (code )?(may )?(repeat|more than once)|N (code )?(may no|no may|no) (repeat|more than once)|no repeat( N)?( may)?|non repeat( N)?|repeat (N )?(no may|no|forbidden)|all N (code )?(may )?(most )?(just )?once",
        |_, _| Some(Statement::Distinct),
    ),
    (
        r"(all )?N (code )?(all )?distinct( all others?| 1 another)?|(all )?distinct N|all distinct|^ code distinct",
        |_, _| Some(Statement::Distinct),
    ),
    (
        r"no start (digit )?(\d)|(?:may no|no may|no) start (?:a )?(\d)|start (\d) no( may)?",
        |c, _| symbol(c, Where::At(0), false),
    ),
    (r"(may start (a )?0|start 0 may)", |_, _| Some(Statement::Nothing)),
    (r"no end (?:a )?(\d)", |c, _| symbol(c, Where::Last, false)),
    (r"(?:code|number) start (?:a )?(\d)", |c, _| symbol(c, Where::At(0), true)),
    (r"(?:code|number) end (?:a )?(\d)", |c, _| symbol(c, Where::Last, true)),
    (r"(?:code|number) end (even|odd)( N)?", |c, _| {
        Some(Statement::Parity { at: Where::Last, even: &c[1] == "even" })
    }),
    (r"ORD N (?:code )?(?:may )?(no |non )?(?:may )?(?:a )?(\d)", |c, length| match c.get(2) {
        None if c[0].contains("may") => Some(Statement::Nothing),
        not => symbol(c, ordinal(&c[1], length)?, not.is_none()),
    }),
    (r"(?:code|number) start (even|odd) N", |c, _| {
        Some(Statement::Parity { at: Where::At(0), even: &c[1] == "even" })
    }),
    (r"ORD N (?:code )?(no )?(even|odd)( number)?", |c, length| {
        Some(Statement::Parity {
            at: ordinal(&c[1], length)?,
            even: (&c[3] == "even") == c.get(2).is_none(),
        })
    }),
    (
        r"(?:sum (?:all )?(?:code )?N|(?:all )?N (?:code )?(?:all )?sum|^ sum|code sum|N , sum) (?:code )?(?:to )?(\d+)",
        |c, _| c[1].parse().ok().map(Statement::Sum),
    ),
    (r"(?:N )?(non |no )?(rising|falling)(?: N)?(?: left to right)?", |c, _| {
        let strict = c.get(1).is_none();
        (c.get(1).is_none_or(|not| not.as_str() == "non "))
            .then_some(Statement::Order { rising: (&c[2] == "rising") == strict, strict })
    }),
    (r"all N (greater|less) than (?:1 |N )?(?:before|to left|last)(?: 1| N| code)?", |c, _| {
        Some(Statement::Order { rising: &c[1] == "greater", strict: true })
    }),
    (
        r"(?:all )?digit (?:code )?(?:all )?(no )?(even|odd)(?: digit)?|all number (even|odd)|all (even|odd) digit",
        |c, _| {
            Some(Statement::Parity {
                at: Where::Everywhere,
                even: c[0].contains("even") == c.get(1).is_none(),
            })
        },
    ),
    (r"no (even|odd) N|no N (even|odd)", |c, _| {
        Some(Statement::Parity { at: Where::Everywhere, even: c[0].contains("odd") })
    }),
    (r"(?:code|number) (no )?(even|odd)(?: number)?|(even|odd) (?:number|code)", |c, _| {
        Some(Statement::Parity {
            at: Where::Last,
            even: c[0].contains("even") == c.get(1).is_none(),
        })
    }),
    (r"(?:all )?(?:N )?non 0(?: N)?", |c, _| symbol(c, Where::Everywhere, false)),
    (r"between 10+ 99+|10+ to 99+", |c, length| {
        let zeros = c[0].matches('0').count();
        (zeros + 1 == length && c[0].matches('9').count() == length).then_some(Statement::Symbol {
            at: Where::At(0),
            name: b'0',
            wanted: false,
        })
    }),
    (
        r"no (?:N |a )?(0)|(?:code|number) no (?:N |a )?(\d)|no [2-9](?: code)?$|^ (?:N )?0 no(?: code| may)?$",
        |c, _| symbol(c, Where::Everywhere, false),
    ),
];

fn symbol(captures: &Captures<'_>, at: Where, wanted: bool) -> Option<Statement> {
    let name = captures[0].bytes().rfind(u8::is_ascii_digit)?;
    Some(Statement::Symbol { at, name, wanted })
}

fn ordinal(word: &str, length: usize) -> Option<Where> {
    match word {
        "last" => Some(Where::Last),
        "middle" => (length % 2 == 1).then_some(Where::At(length / 2)),
        _ => ORDINAL[1..]
            .split('|')
            .position(|name| name == word)
            .filter(|&at| at < length)
            .map(Where::At),
    }
}

static COMPILED: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let compile = |&(pattern, _): &(&str, Reader)| {
        let pattern = pattern.replace("ORD", ORDINAL).replace('N', "(?:digit|number)");
        Regex::new(&format!(r"\b(?:{})\b", pattern.replace("^ ", "^"))).expect("a valid pattern")
    };
    PATTERNS.iter().map(compile).collect()
});

/// How many patterns there are.
pub(super) const COUNT: usize = PATTERNS.len();

/// What one pattern finds in a text, and where. `length` is that of the guesses.
pub(super) fn find(pattern: usize, text: &str, length: usize) -> Option<(Statement, Range<usize>)> {
    let captures = COMPILED[pattern].captures(text)?;
    Some((PATTERNS[pattern].1(&captures, length)?, captures.get(0)?.range()))
}
