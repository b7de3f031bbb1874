//! Two tabs, or two running copies, on one storage.

use bevy::prelude::*;

use super::driver::{Game, level};
use crate::{
    game::{
        ground::arrival::Arrival,
        services::{active_profile::ActiveProfile, library::Library},
    },
    level::code,
    profile::Memory,
};

#[test]
fn two_unnamed_levels_are_both_kept_and_both_shown() {
    let disk = Memory::default();
    let mut copies = [Game::with(&disk), Game::with(&disk)];
    for (columns, game) in [4, 6].into_iter().zip(&mut copies) {
        let code = code::encode(&level(&format!("(rows: 2, columns: {columns})")), 1);
        game.arrive(Arrival::Pasted(code));
        game.press(&["pause", "keep-level"]);
    }
    for (change, game) in ["gravity +", "gravity -"].into_iter().zip(&mut copies) {
        game.go_to(&["free-play", "my-levels", "new-level", change, "save"]);
        assert_eq!(game.menu(), "editor");
    }
    let [first, _] = &mut copies;
    first.arrive(Arrival::LevelsChanged);
    assert_eq!(first.get::<Library>().mine.len(), 4);
}

#[test]
fn saving_over_what_the_other_copy_wrote_asks_first() {
    let disk = Memory::default();
    let mut game = Game::with(&disk);
    game.press(&[
        "free-play",
        "my-levels",
        "start-from",
        "digits",
        "save",
        "gravity +",
        "save",
    ]);
    assert_eq!(game.menu(), "editor");
    disk.disk().files.insert(
        "levels/my-digits.ron".into(),
        b"(rows: 2, columns: 2)".to_vec(),
    );
    game.press(&["gravity +", "save"]);
    assert_eq!(game.menu(), "confirm");
}

#[test]
fn a_record_set_in_the_other_copy_stands() {
    let disk = Memory::default();
    let [mut quick, mut slow] = [Game::with(&disk), Game::with(&disk)];
    slow.press(&["free-play", "digits"]);
    quick.press(&["free-play", "digits"]);
    quick.win();
    quick.get::<ActiveProfile>().flush();
    slow.pass(30.0);
    slow.win();
    assert!(slow.shows(&format!("The record stands at {}", quick.round().score())));
}

#[test]
fn the_title_shows_the_round_that_the_other_copy_left() {
    let disk = Memory::default();
    let [mut playing, mut watching] = [Game::with(&disk), Game::with(&disk)];
    playing.press(&["free-play", "digits"]);
    playing.play_pairs(1);
    playing.get::<ActiveProfile>().flush();
    watching.arrive(Arrival::ProfileChanged);
    assert!(watching.control("continue").is_some() && watching.shows("Digits"));
}
