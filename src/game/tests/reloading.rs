//! A reload forgets nothing that the player would have to find or make again.

use super::driver::{Game, dropped, level};
use crate::{
    game::{
        play::origin::Origin,
        screens::{editor::state::Editor, rounds::choice::Choose},
        services::active_profile::ActiveProfile,
    },
    profile::Memory,
    round::{Lineup, Mode, Rival},
};

const FRIENDS: &str = r#"(name: "From Mei", rows: 2, columns: 4)"#;

#[test]
fn the_result_of_a_level_from_a_file_comes_back_as_its_board() {
    let disk = Memory::default();
    let mut game = Game::with(&disk);
    game.arrive(dropped("mei.ron", FRIENDS));
    game.settle();
    let board = game.round().board().clone();
    game.win();
    for _ in 0..2 {
        game = game.reloaded(&disk);
        assert_eq!((game.round().board(), game.menu()), (&board, "pause"));
        assert_eq!(game.round().level().name(), "From Mei");
        assert_eq!(game.get::<ActiveProfile>().records().statistics.won, 1);
    }
}

#[test]
fn the_question_whether_to_continue_keeps_both_answers() {
    let disk = Memory::default();
    let mut game = Game::with(&disk);
    game.press(&["free-play", "small"]);
    let left = game.play_pairs(1);
    game.go_to(&["free-play", "small"]);
    game = game.reloaded(&disk);
    assert_eq!(game.menu(), "continue-or-start");
    game.press(&["continue"]);
    assert_eq!(game.pairs_left(), left);
}

#[test]
fn a_lesson_and_a_rule_still_lead_to_their_level() {
    let disk = Memory::default();
    let mut game = Game::with(&disk);
    let icy = level(r#"(name: "Icy", gravity: Down, layout: ["????", "?*??"])"#);
    let lineup = Lineup::up_to(Rival::Dragon, 1, false);
    game.trigger(Choose::Race(Origin::Given(icy), Some(1), lineup));
    game.settle();

    game = game.reloaded(&disk);
    assert_eq!(*game.round().mode(), Mode::Tutorial);
    game.win();
    game = game.reloaded(&disk);
    assert_eq!(game.menu(), "rule");
    game.press(&["got-it"]);
    assert!(game.round().mode().is_race());
    assert_eq!(game.round().level().name(), "Icy");
}

#[test]
fn the_editor_still_knows_its_own_file() {
    let disk = Memory::default();
    let mut game = Game::with(&disk);
    game.press(&["free-play", "my-levels", "start-from", "digits", "save"]);
    game = game.reloaded(&disk);
    game.press(&["gravity +", "save"]);
    assert_eq!(game.menu(), "editor");

    // So does a draft that is continued on another day, unless the file has changed meanwhile.
    for (change, menu) in [("", "editor"), ("// Changed elsewhere.", "confirm")] {
        game.press(&["gravity +"]);
        let file = format!("levels/{}", game.get::<Editor>().file.as_ref().unwrap());
        drop(game);
        (disk.disk().files.get_mut(&file).unwrap()).extend(change.bytes());
        game = Game::with(&disk);
        game.press(&["continue", "save"]);
        assert_eq!(game.menu(), menu);
    }
}

#[test]
fn a_form_keeps_what_was_chosen() {
    let disk = Memory::default();
    let mut game = Game::with(&disk);
    game.press(&["free-play", "custom-board", "gravity +"]);
    game = game.reloaded(&disk);
    game.press(&["play"]);
    assert_ne!(game.round().level().rules().gravity, Default::default());
}
