//! Playing a game with `code next`.

use crate::run::pipe;

#[test]
fn colours_that_no_guess_has_shown_are_not_ruled_out() {
    let first = "red red green green: 1 black 1 white";
    pipe("code next", first).assert_refused("--symbols");
    assert_eq!(pipe("code next --symbols RGBYOP --json", first).json()["remaining"], "208");
}

#[test]
fn a_won_game_is_over() {
    let ran = pipe("code next --symbols 1-6", "1122:1,0 3632:4,0");
    assert!(ran.out.ends_with("Solved: guess 2 was the code, 3632.\n"), "{}", ran.out);
}
