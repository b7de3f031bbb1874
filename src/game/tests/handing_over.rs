//! What the game says of the clipboard is true.

use super::driver::Game;
use crate::{
    game::{ground::arrival::Arrival, services::active_profile::ActiveProfile},
    level::code,
};

#[test]
fn a_code_that_the_clipboard_refuses_is_shown_instead() {
    let mut game = Game::of("(rows: 2, columns: 4)");
    game.key("ctrl+c");
    let code = code::encode(game.round().level(), game.round().seed());
    assert!(game.shows(&code) && game.control("save-text").is_some());
    game.arrive(Arrival::Copied);
    assert!(!game.shows("Copied"));
}

#[test]
fn a_profile_that_was_handed_over_as_text_is_imported_by_pasting_it() {
    let mut game = Game::of("(rows: 2, columns: 4)");
    game.win();
    let export = game.get::<ActiveProfile>().export().unwrap();
    let mut game = Game::on_title();
    game.arrive(Arrival::Pasted(export));
    assert_eq!(game.get::<ActiveProfile>().records().statistics.won, 1);
}
