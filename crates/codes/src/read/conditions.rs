//! Reading what a sentence says about the code itself.
//!
//! A sentence is boiled down to a few canonical words, and each pattern takes
//! its part out. If what is left could still change the meaning, none of the
//! sentence is used, and it is reported instead.

use super::{
    guesses::Script,
    statements::{self, Statement},
    token::{Kind, Token},
    vocabulary::{self, TITLES, Word},
};
use rustc_hash::FxHashMap;
use std::sync::LazyLock;

#[derive(Clone)]
pub(super) enum Sense {
    Understood(Vec<Statement>),
    /// It seems to say something about the code.
    Unclear,
    Chatter,
}

const SYNONYMS: &[(&str, &str)] = &[
    (
        "digit",
        "digit digits numbers numeral numerals figure figures symbol symbols character \
         characters letter letters colour colours color colors value values pegs buttons \
         keys",
    ),
    ("position", "position positions slot slots dial dials wheels holes"),
    (
        "code",
        "code codes passcode password combination pin key answer solution secret lock \
         padlock safe keypad it",
    ),
    ("no", "no not never none without cannot doesnt dont isnt nothing"),
    ("may", "may can could might allowed possible permitted ok okay fine necessarily"),
    (
        "repeat",
        "repeat repeats repeated repeating repetition repetitions duplicate duplicates \
         duplicated dup dups dupes twice reused doubles same alike identical",
    ),
    ("distinct", "distinct different differ differs differing unique"),
    ("sum", "sum sums summed add adds adding added total totals"),
    ("start", "start starts starting begin begins beginning leading lead"),
    ("end", "end ends ending finish finishes"),
    ("first", "first leftmost initial"),
    ("last", "last final rightmost"),
    ("rising", "rising rise rises ascending ascend increasing increase increases"),
    ("falling", "falling fall falls descending descend decreasing decrease decreases"),
    ("greater", "greater larger bigger higher"),
    ("less", "less smaller lower"),
    ("before", "before previous preceding"),
    ("to", "to through thru"),
    ("0", "zero zeros zeroes"),
    ("11", "eleven"),
    ("12", "twelve"),
    ("13", "thirteen"),
    ("14", "fourteen"),
    ("15", "fifteen"),
    ("16", "sixteen"),
    ("17", "seventeen"),
    ("18", "eighteen"),
    ("19", "nineteen"),
    ("20", "twenty"),
    ("30", "thirty"),
    ("all", "all each every"),
    (
        "",
        "the an is are be must will of in its their my our this there has have had do does \
         with up that which s and also they them together strictly exactly always used use \
         uses using appear appears occur occurs contain contains consists made from by order \
         arranged sorted note hint clue rule rules equal equals only any long inclusive when \
         as whole itself you i we need come comes go goes at but so here get gives give make \
         makes numbered",
    ),
];

/// Words that say something about the code wherever they stand.
const STRONG: &str = "sum even odd prime primes divisible multiple product multiplied palindrome \
    repeat rising falling consecutive square swapped reversed reverse backwards backward \
    opposite lie lies lying false parity";
/// Words that do beside `digit` or `code`.
const WEAK: &str = "no distinct greater less more fewer than first second third fourth fifth \
    sixth last middle start end largest smallest highest lowest biggest between half double \
    times plus minus difference adjacent next neighbouring some least most once left";
/// Words that do only where `digit` or a number stands too.
const FAINT: &str = "or if except unless before after guess guesses";
/// Words that may turn round what the rest of their sentence says.
const DENIALS: &str = "no ruled excluded forbidden prohibited banned impossible required \
    necessary guaranteed against false untrue";
/// Words after which a number is not about the code.
const UNITS: &str = "% seconds second minutes minute hours tries attempts guesses clues hints \
    people chances points years steps lines rows days friends likes comments differences";

/// Matching is slow, so past this many words whatever seems to be a condition is just warned of.
const MOST_WORDS: usize = 20_000;

static CANONICAL: LazyLock<FxHashMap<&'static str, &'static str>> = LazyLock::new(|| {
    SYNONYMS
        .iter()
        .rev()
        .flat_map(|&(word, forms)| forms.split(' ').map(move |form| (form, word)))
        .collect()
});

fn canonical(token: &Token<'_>) -> String {
    let lower = token.text.to_lowercase();
    match (CANONICAL.get(&lower[..]), vocabulary::exact(&lower)) {
        (Some(&word), _) => word.to_owned(),
        (_, Some(Word::Count(count))) => count.to_string(),
        _ if token.is("%<>≤≥≠×+") => lower,
        _ if token.is("-~") => "-".to_owned(),
        _ if token.is(",;") => ",".to_owned(),
        _ if token.kind == Kind::Mark => String::new(),
        _ => lower,
    }
}

/// The sentences that have been read, by their canonical words.
#[derive(Default)]
pub(super) struct Conditions {
    known: FxHashMap<Vec<String>, Sense>,
    /// The words that have been matched against the patterns.
    spent: usize,
}

impl Conditions {
    /// `length` is the length of the guesses, or 0 where there are none.
    pub(super) fn read(&mut self, tokens: &[Token<'_>], length: usize) -> Sense {
        let mut words: Vec<String> = tokens.iter().map(canonical).collect();
        // `has an even digit` does not say which, and `has only even digits` says all.
        for at in (1..tokens.len().saturating_sub(1)).filter(|&at| tokens[at].among("even odd")) {
            let before = &tokens[at.saturating_sub(2)..at];
            let is_plural = tokens[at + 1].among("digits numbers");
            if is_plural
                && (tokens[at - 1].among("only all")
                    || tokens.get(at + 2).is_some_and(|t| t.among("only")))
            {
                words[at - 1] = "all".to_owned();
            } else if !before.iter().any(|t| t.among("no not"))
                && (before.iter().any(|t| t.among("has have contains contain includes uses"))
                    || is_plural && !before.iter().any(|t| t.among("are")))
            {
                return Sense::Unclear;
            }
        }
        // `twenty-one`.
        for at in (0..tokens.len()).filter(|&at| tokens[at].among("twenty thirty")) {
            let last = at + 1 + usize::from(words.get(at + 1).is_some_and(|word| word == "-"));
            if let Some(unit @ 1..=9) = words.get(last).and_then(|word| word.parse::<u8>().ok()) {
                let number = format!("{}{unit}", if tokens[at].among("twenty") { 2 } else { 3 });
                words[at..last].fill(String::new());
                words[last] = number;
            }
        }
        words.retain(|word| !word.is_empty());
        let sense = self
            .known
            .entry(words)
            .or_insert_with_key(|words| read(words.clone(), length, &mut self.spent));
        let is_question = tokens.first().is_some_and(|t| t.among("is are does do"))
            && tokens.last().is_some_and(|t| t.is("?"));
        if is_question && matches!(sense, Sense::Understood(_)) {
            Sense::Unclear
        } else {
            sense.clone()
        }
    }
}

fn read(mut words: Vec<String>, length: usize, spent: &mut usize) -> Sense {
    let is_in = |list: &str, word: &str| list.split(' ').any(|entry| entry == word);
    let is_number = |word: &str| word.starts_with(|c: char| c.is_ascii_digit());
    let names_code = words.iter().any(|word| is_in("digit number code position", word));
    if !names_code
        && !words
            .iter()
            .any(|word| is_in(STRONG, word) || is_in("distinct 0", word) || word == "to")
    {
        return Sense::Chatter;
    }
    let mut found = Vec::new();
    while let Some(at) =
        words.windows(2).position(|pair| is_number(&pair[0]) && is_in(UNITS, &pair[1]))
    {
        words.drain(at..at + 2);
    }
    let is_title = |pair: &[String]| {
        is_in(TITLES, &pair[0]) && !is_in("than sum of to between", &pair[0]) && is_number(&pair[1])
    };
    while let Some(at) = words.windows(2).position(is_title) {
        words.drain(at..at + 2);
    }
    found.extend(take_ranges(&mut words, names_code));
    words.retain(|word| word != "-" && word != "a");
    found.extend(take_length(&mut words, length));
    // In a story, `an odd man` and `a large sum` are about other things.
    let is_foreign = |word: &&String| {
        word.starts_with(char::is_alphabetic)
            && !CANONICAL.contains_key(&word[..])
            && vocabulary::exact(word).is_none()
            && !is_in(STRONG, word)
    };
    let foreign = words.iter().filter(is_foreign).count();
    let is_story = !names_code && !words.iter().any(|word| is_number(word)) && foreign > 4;
    let names_digit =
        words.iter().any(|word| is_in("digit number position", word) || is_number(word));
    let matters = |word: &str| {
        is_in(STRONG, word) && !is_story
            || names_code && (is_in(WEAK, word) || is_number(word))
            || names_digit && names_code && is_in(FAINT, word)
            || "<>≤≥≠×+".contains(word) && names_code
    };
    let mut text = words.join(" ");
    // Twice round, since taking one statement out may bring another's words together.
    for at in (0..2 * statements::COUNT).map(|at| at % statements::COUNT) {
        if !text.split(' ').any(|word| matters(word) || is_in("distinct no", word)) {
            break;
        }
        *spent += if at == 0 { words.len() } else { 0 };
        if *spent > MOST_WORDS {
            return Sense::Unclear;
        }
        // The noun stays, for `the digits differ and add up to 9`.
        while let Some((statement, span)) = statements::find(at, &text, length) {
            let is_qualified = text[..span.start]
                .split(' ')
                .rev()
                .nth(1)
                .is_some_and(|word| is_in("may sum", word));
            if is_qualified && statement != Statement::Nothing {
                return Sense::Unclear;
            }
            found.push(statement);
            text.replace_range(span, ", digit");
        }
    }
    // Words that are left over may deny what was found, or show that it is not about the code.
    let is_in_doubt =
        text.split(' ').any(|word| is_in(DENIALS, word)) || !names_code && foreign > 1;
    match text.split(' ').any(matters) || is_in_doubt && !found.is_empty() {
        true => Sense::Unclear,
        false if found.is_empty() => Sense::Chatter,
        false => Sense::Understood(found),
    }
}

/// Takes out `1-6`, `from 1 to 4` and `between 0 and 5`.
fn take_ranges(words: &mut Vec<String>, names_code: bool) -> Option<Statement> {
    let mut symbols = Vec::new();
    let range = |words: &[String]| {
        let (first, last) = match words {
            [first, link, last] if link == "-" || link == "to" => (first, last),
            [between, first, last] if between == "between" => (first, last),
            _ => return None,
        };
        let text = format!("{first}-{last}");
        (text.len() == 3).then(|| text.parse::<crate::Alphabet>().ok())?
    };
    // `sum to 9` and `3 to 5 digits` are no ranges of symbols.
    let is_free = names_code && !words.iter().any(|word| word == "position")
        || words.first().is_some_and(|word| word == "all");
    while let Some((at, range)) = words
        .windows(3)
        .enumerate()
        .find_map(|(at, three)| Some((at, range(three)?)))
        .filter(|_| is_free)
    {
        symbols.extend(range.symbols().map(|c| c as u8));
        words.drain(at..at + 3);
    }
    (!symbols.is_empty()).then_some(Statement::Alphabet(Script::Mixed, symbols))
}

/// Takes out the number of `a 4-digit code`, or of `the 4 digits` where it is the guesses' length.
fn take_length(words: &mut Vec<String>, length: usize) -> Option<Statement> {
    let mut stated = None;
    let mut at = 0;
    while at + 1 < words.len() {
        let is_adjective =
            |word: &&String| ["distinct", "even", "odd", "non", "0"].contains(&word.as_str());
        let skip = words[at + 1..].iter().take_while(is_adjective).count();
        let counts = words
            .get(at + 1 + skip)
            .is_some_and(|noun| ["digit", "position", "number"].contains(&noun.as_str()));
        let names_code = words.get(at + 2).is_some_and(|noun| noun == "code" || noun == "number")
            || words[at.saturating_sub(1)] == "code" && words.len() == at + 2;
        let after_length = words[at] == "length";
        let number = words[at + usize::from(after_length)].parse::<usize>().ok();
        if let Some(number) = number.filter(|&n| {
            after_length
                || counts
                    && words[at.saturating_sub(1)] != "no"
                    && (n == length || names_code || length == 0)
        }) {
            stated = stated.or(Some(Statement::Length(number)));
            // All of `3-digit` goes, so that `an even 3-digit code` is an even code.
            let is_adjective = !after_length
                && words[at + 1] == "digit"
                && words.get(at + 2).is_some_and(|noun| noun == "code" || noun == "number");
            words.drain(
                at + usize::from(after_length)..=at + usize::from(after_length || is_adjective),
            );
        }
        at += 1;
    }
    stated
}
