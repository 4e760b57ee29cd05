//! The words that hints are made of. A new synonym is one more entry here.

use rustc_hash::FxHashMap;
use std::sync::LazyLock;

/// The part that a word plays in a hint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Word {
    Count(usize),
    A,
    All,
    Both,
    None,
    Not,
    Another,
    Rest,
    Only,
    /// What is counted, and whether there are several.
    Noun(bool),
    Good,
    Bad,
    Well,
    Badly,
    Place,
    /// `placed`, `sits`: says where only with more words.
    Put,
    Belongs,
    Should,
    Placed,
    Misplaced,
    Absent,
    Present,
    Own,
    Different,
    In,
    Out,
    Of,
    This,
    Code,
    Won,
    /// The same feedback as the hint before.
    Ditto,
    Is,
    /// A comma, `and` or `but`, which all mean the same.
    Break,
    /// A named peg, by its place in [`PEGS`], and whether the name is plural.
    Peg(usize, bool),
    /// A letter, mark or word that stands for a peg, by its place in the legend.
    Sign(usize),
    Filler,
    /// Changes a hint's meaning in a way that counts cannot hold.
    Hedge,
    Unknown,
}

/// What a peg or a column counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Meaning {
    Placed,
    Misplaced,
    Absent,
    /// Placed and misplaced together.
    Total,
}

/// The names of pegs, with their usual meanings. Those at `2n` and `2n + 1`
/// come as a pair, up to [`PAIRED`].
pub(super) const PEGS: &[(&str, Meaning)] = &[
    ("bull", Meaning::Placed),
    ("cow", Meaning::Misplaced),
    ("strike", Meaning::Placed),
    ("ball", Meaning::Misplaced),
    ("black", Meaning::Placed),
    ("white", Meaning::Misplaced),
    ("fermi", Meaning::Placed),
    ("pico", Meaning::Misplaced),
    ("hit", Meaning::Placed),
    ("blow", Meaning::Misplaced),
    ("green", Meaning::Placed),
    ("yellow", Meaning::Misplaced),
    ("dead", Meaning::Placed),
    ("injured", Meaning::Misplaced),
    ("red", Meaning::Placed),
    ("tick", Meaning::Placed),
    ("bullseye", Meaning::Placed),
    ("wounded", Meaning::Misplaced),
    ("bagel", Meaning::Absent),
];
pub(super) const PAIRED: usize = 14;

const WORDS: &[(Word, &str)] = &[
    (Word::Count(0), "zero"),
    (Word::Count(1), "one single lone sole"),
    (Word::Count(2), "two tow pair couple"),
    (Word::Count(3), "three tree"),
    (Word::Count(4), "four"),
    (Word::Count(5), "five"),
    (Word::Count(6), "six"),
    (Word::Count(7), "seven"),
    (Word::Count(8), "eight"),
    (Word::Count(9), "nine"),
    (Word::Count(10), "ten"),
    (Word::A, "a an"),
    (Word::All, "all each every everything"),
    (Word::Both, "both"),
    (Word::None, "no none non nothing neither nil nada nope"),
    (Word::Not, "not nor never isnt arent doesnt dont"),
    (Word::Another, "another other"),
    (Word::Rest, "rest others remaining remainder"),
    (Word::Only, "only just merely"),
    (
        Word::Noun(false),
        "digit number num numeral figure symbol letter character colour color peg pin value \
         item cipher light beep marker",
    ),
    (
        Word::Noun(true),
        "digits numbers nums nos numerals figures symbols letters characters colours colors \
         pegs pins values items ones ciphers lights beeps markers",
    ),
    (
        Word::Good,
        "correct corr right rite good proper true valid ok okay accurate exact perfect match \
         matches matching matched appropriate same",
    ),
    (Word::Bad, "wrong incorrect uncorrect bad improper false invalid inaccurate inappropriate"),
    (Word::Well, "well wel correctly rightly properly perfectly accurately appropriately"),
    (Word::Badly, "wrongly incorrectly badly improperly poorly ill mis falsely inaccurately"),
    (
        Word::Place,
        "place places position positions pos spot spots location locations slot slots column \
         columns order placement placing positioning index space spaces",
    ),
    (Word::Put, "placed positioned located situated put ordered arranged set kept"),
    (Word::Belongs, "belong belongs go goes"),
    (Word::Should, "where"),
    (Word::Placed, "wellplaced inplace"),
    (
        Word::Misplaced,
        "misplaced missplaced displaced mispositioned mislocated misordered elsewhere \
         partial partials near close shuffled",
    ),
    (Word::Absent, "absent missing miss misses unused"),
    (
        Word::Present,
        "present appear appears occur occurs exist exists included used found shared common",
    ),
    (Word::Own, "its their his her own"),
    (Word::Different, "different else"),
    (Word::In, "in at on into within inside part"),
    (Word::Out, "out off"),
    (Word::Of, "of"),
    (Word::This, "this that these those"),
    (Word::Code, "code combination password passcode answer solution secret key lock"),
    (Word::Ditto, "ditto"),
    (Word::Won, "win won wins solved cracked unlocked congratulations"),
    (
        Word::Is,
        "is are was were be been being has have had having got get gets contains contain \
         holds hold includes sits sit sitting stands stand lies lie occupies occupy shares \
         share shows stay stays",
    ),
    (Word::Break, "and but yet however though tho although while whereas plus with albeit which"),
    (
        Word::Filler,
        "the teh there here it they them you your we i me my exactly precisely very too as \
         so do does did to indeed actually simply completely totally entirely absolutely \
         whatsoever sadly unfortunately still already again somewhere anywhere any anything \
         among amongst from for by itself themselves should needs need must ought supposed \
         meant sorry hint hints clue clues guess guesses guessed try tried attempt result \
         results feedback response reply score scores scored says said gives gave give row \
         line total sequence group trio time then now respective also he she him told tell \
         tells learns replied replies please including altogether overall lol haha hmm oh ooh \
         oops um",
    ),
    (
        Word::Hedge,
        "least most more less fewer than maybe might may could possibly probably perhaps \
         either or if unless except first second third fourth fifth last middle left even odd \
         sum higher lower high low bigger smaller greater larger adjacent next between some \
         several few many half lying liar almost nearly about regardless necessarily unknown \
         whether twice previous above below respectively",
    ),
];

/// Words that may label a hint or a guess with its number.
pub(super) const LABELS: &str =
    "hint clue guess try attempt turn round row line step move rule statement test note card no";

/// Words after which a number is no guess.
pub(super) const TITLES: &str = "puzzle riddle level room day problem question teaser challenge \
    game episode issue page year ext copyright answer solution example than sum of to between";

/// Colours, each with its emoji, and the letters that it may print as, the best first.
pub(super) const COLOURS: &[(&str, &str, &str)] = &[
    ("red", "🔴🟥❤", "R"),
    ("green", "🟢🟩💚", "G"),
    ("blue", "🔵🟦💙", "B"),
    ("yellow", "🟡🟨💛", "Y"),
    ("orange", "🟠🟧🧡", "O"),
    ("purple", "🟣🟪💜", "P"),
    ("white", "⚪⬜🤍", "W"),
    ("black", "⚫⬛🖤", "BK"),
    ("brown", "🟤🟫🤎", "BN"),
    ("pink", "🩷", "PI"),
    ("grey gray", "🩶", "GE"),
    ("cyan", "", "C"),
    ("magenta", "", "M"),
    ("violet", "", "V"),
    ("teal", "", "T"),
    ("lime", "", "L"),
    ("silver", "", "S"),
    ("gold", "", "GD"),
    ("aqua", "", "A"),
    ("indigo", "", "IJ"),
];

static TABLE: LazyLock<FxHashMap<&'static str, Word>> = LazyLock::new(|| {
    let words = WORDS
        .iter()
        .flat_map(|&(word, list)| list.split_whitespace().map(move |text| (text, word)));
    words
        .chain(PEGS.iter().enumerate().map(|(at, &(name, _))| (name, Word::Peg(at, false))))
        .collect()
});

/// The words that typos are measured against. Short words are too like others.
const MISSPELT: &str = "correct incorrect correctly incorrectly right rightly wrong wrongly \
    place places placed misplaced position positions positioned location number numbers digit \
    digits three nothing single proper properly another neither exactly colour black white \
    strike strikes bulls fermi bagels";

/// Each of those with its set of letters.
static TARGETS: LazyLock<Vec<(&str, u32)>> =
    LazyLock::new(|| MISSPELT.split_whitespace().map(|word| (word, letter_set(word))).collect());

fn letter_set(word: &str) -> u32 {
    word.chars().fold(0, |set, c| set | 1 << (u32::from(c) % 32))
}

/// A word's part, if it is spelled as the table has it.
pub(super) fn exact(lower: &str) -> Option<Word> {
    TABLE.get(lower).copied().or_else(|| match TABLE.get(lower.strip_suffix('s')?)? {
        &Word::Peg(at, _) => Some(Word::Peg(at, true)),
        _ => None,
    })
}

/// A word's part, forgiving a small typo unless it lies as near to two meanings.
pub(super) fn look_up(text: &str) -> Word {
    let lower = text.to_lowercase();
    if let Some(word) = exact(&lower) {
        return word;
    }
    // Scanners take l for I, and m for rn.
    let scanned = (text.contains('I') || lower.contains("rn"))
        .then(|| text.replace('I', "l").to_lowercase().replace("rn", "m"));
    if let Some(word) = scanned
        .filter(|_| lower.len() > 3 && text.contains(char::is_lowercase))
        .and_then(|text| exact(&text))
    {
        return word;
    }
    if lower.len() < 3 {
        return Word::Unknown;
    }
    let (allowed, letters) = (if lower.len() >= 8 { 2 } else { 1 }, letter_set(&lower));
    let mut near: Vec<(usize, Word)> = TARGETS
        .iter()
        // Each slip brings in one letter at most, which is quick to rule out.
        .filter(|(_, known)| (letters & !known).count_ones() as usize <= allowed)
        .map(|&(known, _)| known)
        // A slip seldom hits the first letter, and `night` is not `right`.
        .filter(|known| {
            known.len().abs_diff(lower.len()) <= allowed
                && (lower.len() >= 7 || lower.starts_with(&known[..1]) || known.ends_with(&lower))
        })
        .map(|known| (strsim::osa_distance(&lower, known), known))
        .filter(|&(distance, _)| distance <= allowed)
        .filter_map(|(distance, known)| Some((distance, exact(known)?)))
        .collect();
    near.sort_by_key(|&(distance, _)| distance);
    let sense = |word: Word| match word {
        Word::Noun(_) => Word::Noun(false),
        Word::Peg(at, _) => Word::Peg(at, false),
        Word::Put => Word::Place,
        Word::Well => Word::Good,
        Word::Badly => Word::Bad,
        _ => word,
    };
    match near.first() {
        Some(&(best, word))
            if near.iter().all(|&(d, other)| d > best || sense(other) == sense(word)) =>
        {
            word
        }
        _ => Word::Unknown,
    }
}
