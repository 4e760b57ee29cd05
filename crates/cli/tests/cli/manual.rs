//! The manual's `console` examples, run as they are written. In what they
//! print, `…` stands for any text, and the output may go on past the last line.

use crate::run::pipe;
use std::{fs, path::Path};

fn check(command: &str, shown: &str) {
    let (input, args) = command.split_once("ninedots ").expect("a ninedots command");
    let input = shlex::split(input).unwrap().get(1).cloned().unwrap_or_default();
    let printed = pipe(args, input).out;
    let mut pieces = shown.split('…').map(|piece| piece.trim_matches('\n'));
    let mut rest = printed.strip_prefix(pieces.next().unwrap());
    for piece in pieces {
        rest = rest.and_then(|rest| Some(rest.split_once(piece)?.1));
    }
    assert!(rest.is_some(), "`{command}` printed:\n{printed}");
}

#[test]
fn examples_print_what_the_manual_shows() {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("../..");
    let pages = fs::read_dir(root.join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let mut examples = 0;
    for page in pages.chain([root.join("README.md")]) {
        for block in fs::read_to_string(page).unwrap().split("```console").skip(1) {
            for example in block.split("```").next().unwrap().split("\n$ ").skip(1) {
                let (command, shown) = example.split_once('\n').unwrap();
                check(command, shown);
                examples += 1;
            }
        }
    }
    assert!(examples >= 10);
}
