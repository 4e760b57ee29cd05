//! A generator that crosses wordings with layouts, and single wordings that are traps.

use ninedots_codes::{Options, Reading};

const HINTS: [(&str, usize, usize); 6] = [
    ("6821", 1, 0),
    ("0614", 0, 1),
    ("2069", 0, 2),
    ("7385", 0, 0),
    ("1780", 2, 0),
    ("4302", 1, 1),
];
const WORDS: [&str; 4] = ["no", "one", "two", "three"];

/// Feedback for each of the six hints, from one template for each kind. `N` is
/// the count in words, `#` in figures, `~` a plural's s, and `IS` the verb.
fn prose([placed, misplaced, nothing, mixed]: [&str; 4]) -> Vec<String> {
    let fill = |template: &str, count: usize| {
        let (s, is) = if count == 1 { ("", "is") } else { ("s", "are") };
        template
            .replace(" IS ", &format!(" {is} "))
            .replace("N ", &format!("{} ", WORDS[count]))
            .replace('#', &count.to_string())
            .replace('~', s)
    };
    let one = |&(_, p, m): &(&str, usize, usize)| match (p, m) {
        (0, 0) => nothing.to_owned(),
        (_, 0) => fill(placed, p),
        (0, _) => fill(misplaced, m),
        _ => mixed.to_owned(),
    };
    HINTS.iter().map(one).collect()
}

fn wordings() -> Vec<Vec<String>> {
    let sentences = [
        [
            "N number~ IS correct and well placed",
            "N number~ IS correct but wrongly placed",
            "nothing is correct",
            "two numbers are correct, one well placed and one wrongly placed",
        ],
        [
            "# digit~ right, in the proper spot",
            "# digit~ right, in the wrong spot",
            "all wrong",
            "2 digits right, but only 1 in the proper spot",
        ],
        [
            "N of the digits IS right but in the correct location",
            "N of the digits IS right and not in the right location",
            "none of the digits are in the code",
            "one digit is right and in its place. Another is right but out of place",
        ],
        [
            "Exactly N correct digit~, correctly positioned",
            "Exactly N correct digit~, incorrectly positioned",
            "No correct digits at all",
            "Two correct digits: one is in place and the other is not",
        ],
        ["# WELL-PLACED", "# MISPLACED", "NONE", "1 WELL-PLACED, 1 MISPLACED"],
        [
            "there IS N corect numbr~ in the rigth postion",
            "there IS N corect numbr~ in the wrnog postion",
            "nothng is corect",
            "two are corect but only one of them is in the rigth postion",
        ],
        [
            "N IS correct and placed correctly",
            "N IS correct, yet the position is wrong",
            "not one digit is correct",
            "one is placed correctly and one belongs elsewhere",
        ],
        [
            "has N right digit~ where they should be",
            "has N right digit~, which should be somewhere else",
            "every digit is incorrect",
            "has two right digits, of which one is where it belongs",
        ],
        [
            "N number~ IS in the code and in the right place",
            "N number~ IS in the code but isn't in its place",
            "these numbers aren't in the code",
            "one in the right place and one in the wrong one",
        ],
        [
            "# right colour~ in the right slot, the rest are wrong",
            "# right colour~ in a different slot, the others are not",
            "all four digits are wrong",
            "1 in the correct position & 1 in an incorrect position",
        ],
    ];
    let games: [fn(usize, usize) -> String; 17] = [
        |p, m| format!("{p} bulls, {m} cows"),
        |p, m| format!("{} cows and {} bulls", WORDS[m], WORDS[p]),
        |p, m| format!("Bulls: {p}, Cows: {m}"),
        |p, m| format!("{p}A{m}B"),
        |p, m| format!("{p}b {m}c"),
        |p, m| format!("{p}S {m}B"),
        |p, m| format!("B={p} W={m}"),
        |p, m| format!("{p} strikes {m} balls"),
        |p, m| format!("{m} white pegs, {p} black pegs"),
        |p, m| format!("+{p} -{m}"),
        |p, m| format!("-{m} +{p}"),
        |p, m| format!("({p},{m})"),
        |p, m| format!("placed: {p}, misplaced: {m}"),
        |p, m| format!("{p} exact, {m} partial"),
        |p, m| {
            if p + m == 0 {
                "Bagels".into()
            } else {
                ["Pico ".repeat(m), "Fermi ".repeat(p)].concat().trim().into()
            }
        },
        |p, m| if p + m == 0 { "none".into() } else { ["●".repeat(p), "○".repeat(m)].concat() },
        |p, m| if p + m == 0 { "nothing".into() } else { ["B".repeat(p), "W".repeat(m)].concat() },
    ];
    let games = games.iter().map(|game| HINTS.iter().map(|&(_, p, m)| game(p, m)).collect());
    sentences.into_iter().map(prose).chain(games).collect()
}

fn spelled(guess: &str, before: &str, between: &str, after: &str) -> String {
    format!("{before}{}{after}", guess.chars().map(String::from).collect::<Vec<_>>().join(between))
}

fn terse(reading: &Reading) -> String {
    reading.puzzle.hints().iter().map(ToString::to_string).collect::<Vec<_>>().join(" ")
}

#[test]
fn every_wording_reads_the_same_in_every_layout() {
    let guesses: [fn(&str) -> String; 8] = [
        |g| g.to_owned(),
        |g| spelled(g, "", " ", ""),
        |g| spelled(g, "", "-", ""),
        |g| spelled(g, "[", "][", "]"),
        |g| spelled(g, "(", ", ", ")"),
        |g| spelled(g, "**", "", "**"),
        |g| spelled(g, "“", "\u{a0}", "”"),
        |g| g.chars().map(|c| char::from_u32(c as u32 + 0xfee0).unwrap()).collect(),
    ];
    // `@` is the hint's number, `G` the guess and `F` the feedback.
    let layouts = [
        "{G}: {F}\n",
        "{G} – {F}.\r\n",
        "{G}\t{F}\n",
        "{@}. {G} => {F}\n",
        "Hint {@}: {G} | {F}\n",
        "> > {G}: {F}\n",
        "- {G}: {F}\n",
        "| {@} | {G} | {F} |\n",
        "{G}\n{F}\n\n",
        "Clue #{@}\n{F}\n{G}\n",
        "{F}: {G}\n",
        "{G}: {F}; ",
        "{@}) {G}: {F} ",
        "[10:4{@}] Asha: {G}: {F}\n",
        "Guess {@} was {G}, {F}\n",
    ];
    let frames = [
        "{}",
        "Puzzle 2024: only 1% crack this 4-digit lock in 60 seconds!\n\n{}\nGood luck! Can you find the correct code?",
    ];
    let expected = HINTS.map(|(guess, p, m)| format!("{guess}:{p},{m}")).join(" ");
    let (mut tried, mut failures) = (0, Vec::new());
    for wording in wordings() {
        for (layout, guess) in
            layouts.iter().flat_map(|layout| guesses.map(|guess| (layout, guess)))
        {
            let line = |at: usize| {
                layout
                    .replace("{@}", &(at + 1).to_string())
                    .replace("{G}", &guess(HINTS[at].0))
                    .replace("{F}", &wording[at])
            };
            let text = frames[tried % 3 % 2]
                .replace("{}", &(0..HINTS.len()).map(line).collect::<String>());
            tried += 1;
            match Reading::parse(&text, &Options::default()) {
                Ok(reading) if terse(&reading) == expected && reading.warnings.is_empty() => {}
                Ok(reading) => failures.push(format!(
                    "{layout:?} {:?} => MISREAD {} {:?}",
                    line(5),
                    terse(&reading),
                    reading.warnings.first()
                )),
                Err(error) => {
                    failures.push(format!("{layout:?} {:?} => {:?}", line(5), error.to_string()))
                }
            }
        }
    }
    assert!(failures.is_empty(), "{} of {tried}:\n{}", failures.len(), failures.join("\n"));
}

/// Texts with `\n` for a line end, each with its hints and conditions, or `!` if
/// it must be refused or warned of.
const CASES: &str = "
682: one number is correct\\nand well placed\\n614: one number is correct but\\nwrongly placed ==> 682:1,0 614:0,1
682\\nTwo digits are correct,\\none well placed and one wrongly placed\\n738\\nnothing ==> 682:1,1 738:0,0
682: a single digit is right and in the right place\\n614: a digit is right but in a wrong place ==> 682:1,0 614:0,1
682: all three digits are correct but all are wrongly placed ==> 682:0,3
682: all digits are correct, but only one is in the right place ==> 682:1,2
682: two digits are correct, but neither is well placed ==> 682:0,2
682: two digits are both correct and well placed ==> 682:2,0
682: both correct digits are in the wrong place ==> 682:0,2
682: no digit is in the right place\\n614: one is correct but misplaced ==> 682:0,? 614:0,1
682: right number, wrong place ==> 682:0,1
682: 1 correct, 2 misplaced\\n614: 1 correct\\n206: 1 correct, 1 misplaced ==> 682:1,2 614:1,0 206:1,1
682: 2 correct, 1 well placed\\n614: 1 correct, 0 well placed ==> 682:1,1 614:0,1
6821: 2 in the right place\\n6140: none in the right place ==> 6821:2,? 6140:0,?
6 8 2 1 digit correct and well placed\\n6 1 4 1 digit correct but misplaced ==> 682:1,0 614:0,1
None of the digits in 738 is correct\\nIn 682, one digit is correct and well placed ==> 738:0,0 682:1,0
guess,misplaced,placed\\n682,0,1\\n614,1,0 ==> 682:1,0 614:0,1
Guess | Correct digits | Correct position\\n682 | 2 | 1\\n614 | 1 | 0 ==> 682:1,1 614:0,1
guess bulls cows\\n6 8 2 1 1 0\\n6 1 4 0 0 1 ==> 6821:1,0 6140:0,1
Bulls and Cows\\n6821 1 0\\n6140 0 2 ==> 6821:1,0 6140:0,2
X = right place, O = wrong place\\n6821 XO\\n6140 OO ==> 6821:1,1 6140:0,2
White means right place; black means wrong place.\\n6821: 1 black, 2 white ==> 6821:2,1
Right place: ★, wrong place: ☆\\n6821 ★☆☆ ==> 6821:1,2
A star means a right digit in the right place. A moon means a right digit in the wrong place.\\n6821: 1 star, 2 moons ==> 6821:1,2
+ means wrong place, - means right place\\n6821 +2 -1 ==> 6821:1,2
ABC: one letter is correct and well placed\\nDEF: nothing is correct\\nBAD: two are correct but misplaced ==> ABC:1,0 DEF:0,0 BAD:0,2
a b c d: 1 bull\\nb c e f: 2 cows ==> ABCD:1,0 BCEF:0,2
red, blue, black, white: 1 black, 2 white\\nwhite, white, red, red: 1 white ==> RBKW:1,2 WWRR:0,1
682: 1 bull\\nThe code is an even number with no repeated digits. ==> 682:1,0 all digits differ; the last digit is even
682: 1 bull\\nDigits may repeat, and the code can't start with zero. ==> 682:1,0 the first digit is other than 0
682: 1 bull\\nNo leading zeros. No digit is used more than once. ==> 682:1,0 the first digit is other than 0; all digits differ
682: 1 bull. The sum of the three digits is fourteen. ==> 682:1,0 the digits add up to 14
682: 1 bull\\nThe digits are all different and add up to 9 ==> 682:1,0 all digits differ; the digits add up to 9
682: 1 bull\\nThe digits are in descending order ==> 682:1,0 each digit is less than the one before
682: 1 bull\\nAll the digits are odd ==> 682:1,0 every digit is odd
682: 1 bull\\nThe first digit is not 0 ==> 682:1,0 the first digit is other than 0
The code has 3 distinct digits from 1 to 9.\\n682: 1 bull ==> 682:1,0 all digits differ
614: not a single one is right ==> 614:0,0
3456 no bulls or cows ==> 3456:0,0
The digits are in ascending order and their sum is 15.\\n682: 1 bull ==> 682:1,0 each digit is greater than the one before; the digits add up to 15
\x1b[32m682\x1b[0m: 1 bull ==> 682:1,0
682: 1 bull\\nThe digits are not all different ==> !
682: 1 bull\\nThe sum of the digits is even ==> !
682: 1 bull\\nThe sum of the first two digits is 9 ==> !
682: 1 bull\\nTwo of the digits are even ==> !
682: 1 bull\\nThe digits are not in ascending order ==> !
682: 1 bull\\nThe code is greater than 500 ==> !
682: 1 bull\\nAdjacent digits differ ==> !
682: 1 bull\\nOne of these clues is false ==> !
682: at least one digit is correct and well placed ==> !
682: one or two digits are correct and well placed ==> !
682: the first digit is correct and well placed ==> !
682: two digits are correct, but one is misplaced ==> !
682: one is correct and well placed\\n614: two digits are correct ==> !
682: one is correct and well placed\\n614\\n206: two are correct but misplaced ==> !
682: 1 bull\\n2 cows\\n614: 1 cow ==> !
682: 1B\\n614: 2B ==> !
A 4-digit code\\n682: 1 bull ==> !
Digits 1-6\\n682: 1 bull ==> !
6821: 1 bull\\n61401: 1 cow\\n2069: 2 cows ==> !
🟩 = right place, 🟨 = wrong place, ⬛ = absent\\n682 🟨⬛🟩 ==> !
";

#[test]
fn traps_are_read_right_or_not_silently() {
    let mut failures = Vec::new();
    for (text, expected) in CASES.lines().filter_map(|case| case.split_once(" ==> ")) {
        let found = Reading::parse(&text.replace("\\n", "\n"), &Options::default());
        let said = match &found {
            Ok(reading) if reading.warnings.is_empty() => {
                format!(
                    "{} {}",
                    terse(reading),
                    reading.puzzle.conditions().collect::<Vec<_>>().join("; ")
                )
            }
            _ => "!".to_owned(),
        };
        if said.trim() != expected {
            failures.push(format!("{text} => {said} {:?}", found.map(|reading| reading.warnings)));
        }
    }
    assert!(failures.is_empty(), "{}", failures.join("\n"));
}
