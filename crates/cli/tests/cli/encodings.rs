//! Input as Windows, spreadsheets and phones save it, and input that would drive a terminal.

use crate::run::{pipe, run};

#[test]
fn every_encoding_gives_the_same_answer() {
    let text = include_str!("../data/plain.txt").replace(": ", "\u{a0}– ").replace('\n', "\r\n");
    let utf16 = |text: &str, bytes: fn(u16) -> [u8; 2]| {
        text.encode_utf16().flat_map(bytes).collect::<Vec<u8>>()
    };
    for bytes in [
        format!("\u{feff}{text}").into_bytes(),
        utf16(&format!("\u{feff}{text}"), u16::to_be_bytes),
        utf16(&text, u16::to_le_bytes),
        encoding_rs::WINDOWS_1252.encode(&text).0.into_owned(),
    ] {
        assert_eq!(pipe("code solve --json", bytes).json()["solutions"][0], "042");
    }
    assert_eq!(
        pipe("patterns check -", utf16("\u{feff}1236\r\n1478\r\n", u16::to_le_bytes))
            .out
            .lines()
            .count(),
        2
    );
}

#[test]
fn a_spreadsheets_cells_are_read() {
    let clean = pipe("patterns check -", "1236\n1478\n").out;
    for saved in [
        "\"1236\"\r\n,,\r\n\"1478\"\r\n",
        "sep=;\r1;2;3;6;;\r1;4;7;8;;\r",
        "'1236\n1\t4\t7\t8\n\x1a",
    ] {
        assert_eq!(pipe("patterns check -", saved).out, clean, "{saved:?}");
    }
    pipe("patterns check -", "1.23579E+08\n").assert_refused("line 1");
    assert_eq!(
        pipe("words solve --json", "\u{feff}E;T;H\r\nF;I;G\r\nO;L;D\r\n;;\r\n").json()["score"],
        95
    );
    let list = pipe("words solve CA/FÉ --json --dict -", b"word,count\r\ncaf\xe9,12\r\n");
    assert_eq!(list.json()["full"][0], "café");
    pipe("code solve", b"PK\x03\x04\x14\0\0\0").assert_refused("not text");
}

#[test]
fn boards_are_scored_in_order() {
    let scores = pipe("words score -", "ETH/FIG/OLD\nxxxx\n".repeat(3000)).out;
    assert_eq!(scores, "95\n0\n".repeat(3000));
}

#[test]
fn control_characters_are_never_echoed_raw() {
    for control in ['\x1b', '\x07', '\x7f', '\u{9b}', '\u{202e}'] {
        let hint = format!("682: 1 bull\nThe code is a prime {control}[2J\n");
        for ran in [
            pipe("code solve", &hint),
            pipe("code solve --json", &hint),
            pipe("code next --json", format!("682: {control} blah")),
            pipe("patterns check -", format!("12{control}36")),
            pipe("words score - --json", format!("AB{control}/CD")),
            run(&format!("code solve 'no{control}file'")),
            run(&format!("patterns count --rule 'a{control}b'")),
            run(&format!("patterns draw 1236 -o 'no{control}folder/a.svg'")),
        ] {
            let printed = ran.out + &ran.err;
            assert!(!printed.is_empty() && !printed.contains(control), "{printed:?}");
        }
    }
    let json = pipe("code solve --json", "682: 1 bull\nThe code is a prime \u{9b}").json();
    assert_eq!(json["warnings"][0]["quote"], "The code is a prime \u{9b}");
}
