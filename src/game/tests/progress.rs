//! No slip of the finger costs a round, a record or a move.

use bevy::input::touch::TouchPhase;

use super::driver::{Game, level};
use crate::{
    game::{
        board::{highlights::Highlights, layout::Layout},
        play::phase::Phase,
        services::{
            active_profile::ActiveProfile,
            text::{language::Language, locale::Locale},
        },
    },
    rules::{Cell, Move},
};

#[test]
fn restarting_asks_first_wherever_there_is_something_to_lose() {
    let mut game = Game::on_title();
    game.open_daily(&["play"]);
    game.key("r");
    assert!(game.shows("first attempt"));
    game.go_to(&["free-play", "digits"]);
    game.join(game.solution()[0]);
    ["esc", "n"].into_iter().for_each(|key| game.key(key));
    assert_eq!((game.menu(), game.pairs_left()), ("confirm", Some(14)));
    game.go_to(&["arcade", "endless-run"]);
    game.win();
    game.key("n");
    assert!(game.shows("Give up this run"));
}

#[test]
fn opening_the_same_level_again_offers_its_round_and_replaces_it_only_when_told() {
    let mut game = Game::on_title();
    game.press(&["free-play", "digits"]);
    game.solution()[..2]
        .iter()
        .for_each(|pair| game.join(*pair));
    game.go_to(&["free-play", "digits"]);
    assert!(game.menu() == "continue-or-start" && game.shows("13 of 15 pairs left"));
    game.press(&["continue"]);
    assert_eq!(game.pairs_left(), Some(13));
    game.go_to(&["free-play", "digits", "start-over"]);
    game.join(game.solution()[0]);
    game.go_to(&["continue"]);
    assert_eq!(
        (
            game.pairs_left(),
            game.get::<ActiveProfile>().rounds().len()
        ),
        (Some(14), 1)
    );
}

#[test]
fn a_hint_drops_the_selection_that_would_steal_its_first_tile() {
    let mut game = Game::of(r#"(layout: ["AAAA"])"#);
    game.tap(0, 3);
    game.key("h");
    assert!(game.its::<Highlights>().pointed.is_some() && game.selected().is_none());
}

#[test]
fn the_click_after_the_last_move_does_not_answer_the_dialog() {
    let mut game = Game::of(r#"(around_edge: false, layout: ["AA", "AB", "BA"])"#);
    game.tap(0, 0);
    game.tap(0, 1);
    game.press(&["undo"]);
    assert_eq!((game.menu(), game.pairs_left()), ("stuck", Some(2)));
    game.pass(0.5);
    game.press(&["undo"]);
    assert_eq!(game.phase(), Some(Phase::Running));
}

#[test]
fn buttons_answer_again_as_soon_as_that_dialog_is_gone() {
    let mut game = Game::of(r#"(around_edge: false, layout: ["AA", "AB", "BA"])"#);
    game.tap(0, 0);
    game.tap(0, 1);
    game.key("ctrl+z");
    game.press(&["pause"]);
    assert_eq!(game.menu(), "pause");
}

#[test]
fn two_thumbs_on_small_tiles_are_two_picks() {
    let mut game = Game::of("(rows: 30, columns: 30)");
    let Move { from, to } = game.solution()[0];
    for phase in [TouchPhase::Started, TouchPhase::Moved, TouchPhase::Ended] {
        game.touch(1, phase, game.point_of(from));
        game.touch(2, phase, game.point_of(to));
    }
    game.settle();
    assert_eq!(game.pairs_left(), Some(449));
}

#[test]
fn a_pick_at_the_edge_of_a_zoomed_board_does_not_move_it() {
    let mut game = Game::of("(rows: 30, columns: 30)");
    (0..4).for_each(|_| game.key("="));
    let layout = *game.its::<Layout>();
    let edge = layout
        .cell_at(layout.area.max - layout.pitch * 0.9)
        .unwrap();
    game.tap(edge.row, edge.column);
    game.settle();
    assert_ne!(edge, Cell::new(29, 29));
    assert_eq!(
        (game.selected(), *game.its::<Layout>()),
        (Some(edge), layout)
    );
}

#[test]
fn a_level_named_like_a_message_keeps_its_name() {
    let named = level(r#"(name: "Broken", rows: 2, columns: 2)"#);
    for language in Language::ALL {
        assert_eq!(Locale::new(language).level_name(&named), "Broken");
    }
}
