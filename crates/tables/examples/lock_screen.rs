//! A lock screen's logic, without its display:
//! `cargo run --example lock_screen`.

use ninedots_tables::{Dot, Trace, is_valid};

/// The stored pattern, a Z. An illegal one would not compile.
const SECRET: &[u8] = &[0, 1, 2, 4, 6, 7, 8];
const _: () = assert!(is_valid(SECRET));

fn main() {
    // A quick finger registers on the four corners only.
    let mut trace = Trace::new();
    for dot in [Dot::D0, Dot::D2, Dot::D6, Dot::D8] {
        trace.touch(dot);
        let next = trace.next_dots();
        println!("touched {}: recorded {:?}, next {next:09b}", dot.index(), trace.dots());
    }
    println!("{}", if trace.dots() == SECRET { "unlocked" } else { "wrong pattern" });
}
