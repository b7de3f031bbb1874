//! Playing without a clock.

use bevy::prelude::*;

use super::driver::{Game, level, pair};
use crate::{
    game::{
        play::{origin::Origin, phase::Phase},
        screens::hud::fuse::{Firecrackers, FusePart},
        services::active_profile::{ActiveProfile, ActiveSettings},
    },
    profile::Memory,
};

#[test]
fn the_first_launch_offers_it_and_every_star_is_won_without_hurry() {
    let mut game = Game::on_title();
    game.press(&["relaxed", "skip", "campaign", "01-paper-fan"]);
    assert!(game.shows("Use no help") && !game.shows("within"));
    game.press(&["play"]);
    game.pass(100_000.0);
    assert_eq!(
        (game.phase(), game.count::<FusePart>()),
        (Some(Phase::Running), 0)
    );
    game.win();
    let records = game.get::<ActiveProfile>().records();
    assert_eq!(records.stars(&"01-paper-fan".to_owned().into()), 3);
    assert!(records.top_ten(game.round().level()).is_empty());
}

#[test]
fn a_round_that_changes_to_it_stays_relaxed_and_the_next_follows_the_setting() {
    let disk = Memory::default();
    let mut game = Game::with(&disk);
    game.open(
        Origin::Given(level(r#"(seconds: 10, layout: ["AABB"])"#)),
        Some(1),
    );
    game.press(&["pause", "relaxed", "relaxed", "resume"]);
    assert_eq!(
        game.left_ms(),
        Some(10_000),
        "a slip of the finger costs nothing"
    );
    game.press(&["pause", "relaxed", "resume"]);
    game.pass(60.0);
    game.join(pair([0, 0, 0, 1]));
    game.press(&["pause", "relaxed"]);
    assert!(game.shows("stays relaxed"));
    drop(game);

    let mut game = Game::with(&disk);
    game.press(&["continue", "resume"]);
    assert_eq!(game.left_ms(), None);
    game.join(pair([0, 2, 0, 3]));
    game.pass(3.0);
    game.key("r");
    assert_eq!(game.left_ms(), Some(10_000));
}

#[test]
fn the_firecrackers_go_off_and_the_board_can_be_finished_on_another_day() {
    let disk = Memory::default();
    let mut game = Game::with(&disk).taught();
    game.open_daily(&["play"]);
    let solution = game.solution();
    game.join(solution[0]);
    game.pass(2_000.0);
    game.pass(2.0);
    let world = game.world();
    let mut string = world.query_filtered::<&Visibility, With<Firecrackers>>();
    assert_eq!(string.single(world).unwrap(), Visibility::Hidden);
    game.press(&["finish-without-clock"]);
    assert_eq!((game.phase(), game.left_ms()), (Some(Phase::Running), None));
    game.join(solution[1]);
    drop(game);

    let mut game = Game::with(&disk);
    game.press(&["continue", "resume"]);
    solution[2..].iter().for_each(|it| game.join(*it));
    game.pass(4.0);
    assert!(game.shows("Relaxed") && game.shows("Daily streak: 1 day"));
    let pairs = game.get::<ActiveProfile>().records().statistics.pairs;
    assert!(pairs == solution.len() as u64 && !game.get::<ActiveSettings>().relaxed);
}

#[test]
fn it_triples_a_runs_countdown_and_leaves_a_race_alone() {
    let mut game = Game::on_title();
    game.press(&["settings", "relaxed", "back", "arcade", "run-easy"]);
    game.learn_what_comes_first();
    assert_eq!(game.left_ms(), Some(540_000));
    game.go_to(&["race", "start-race"]);
    game.pass(4.0);
    assert!(!game.round().is_relaxed() && game.round().mode().is_race());
}

#[test]
fn no_fuse_burns_on_an_untimed_level() {
    let mut game = Game::of("(rows: 2, columns: 4)");
    assert_eq!(game.count::<FusePart>(), 0);
    assert!(game.shows("0:00"));
}
