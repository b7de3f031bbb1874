//! Runs with lives, and the endless road.

use super::{driver::Game, packs::disk_with};
use crate::{
    game::{board::picture::Unveiled, play::phase::Phase, services::active_profile::ActiveProfile},
    level::made::road,
    profile::Memory,
    round::Mode,
};

#[test]
fn an_easy_run_is_played_to_its_ending_through_a_relaunch() {
    let disk = Memory::default();
    let mut game = Game::with(&disk);
    game.resize(360.0, 640.0, 1.0);
    game.press(&["arcade", "run-easy"]);
    game.learn_what_comes_first();
    assert_eq!(game.buttons(), ["hint", "pause", "reshuffle"]);
    for stage in 1..=10 {
        assert!(game.shows(&format!("Stage {stage}/11")), "{stage}");
        game.win();
        assert!(game.shows(&format!("{} × 200", stage + 1)) && game.needs_no_scrolling());
        assert!(game.shows(&format!("Next: stage {}", stage + 1)));
        if stage == 5 {
            drop(game);
            game = Game::with(&disk);
            game.resize(360.0, 640.0, 1.0);
            game.press(&["arcade", "run-easy", "resume"]);
        } else {
            game.press(&["next"]);
        }
        assert_eq!(game.phase(), Some(Phase::Running));
    }
    game.solution().into_iter().for_each(|pair| game.join(pair));
    game.pass(3.0);
    assert!(game.shows("The run is won"));
    let score = game.round().score().to_string();
    game.press(&["continue", "more", "top-ten"]);
    assert!(game.shows(&score) && game.get::<ActiveProfile>().rounds().is_empty());
}

#[test]
fn the_first_life_is_lost_only_after_a_warning_and_the_last_run_comes_first() {
    let mut game = Game::on_title();
    game.press(&["arcade", "run-hard"]);
    game.learn_what_comes_first();
    game.press(&["reshuffle"]);
    assert!(game.shows("costs a life") && game.round().lives_left() == Some(4));
    game.press(&["yes"]);
    game.pass(1.0);
    assert!(game.shows("cost a life: 3 are left"));
    game.press(&["reshuffle"]);
    assert_eq!((game.menu(), game.round().lives_left()), ("none", Some(2)));
    game.key("ctrl+z");
    assert!(game.shows("A run has no undo"));
    game.go_to(&["arcade"]);
    game.key("enter");
    assert_eq!(
        (game.round().mode().pack(), game.round().lives_left()),
        (Some("run-hard"), Some(2))
    );
}

#[test]
fn a_pack_becomes_a_run_in_its_editor_and_ends_when_it_is_stuck_without_a_life() {
    let trap = br#"(kinds: 2, around_edge: false, rows: 3, columns: 4)"#;
    let mut game = Game::with(&disk_with(&[("levels/gift/1.ron", trap)]));
    game.press(&[
        "free-play",
        "my-levels",
        "pack gift",
        "edit",
        "played-as-run",
    ]);
    game.press(&["lives -", "lives -", "lives -", "done", "play"]);
    game.learn_what_comes_first();
    assert_eq!(game.round().lives_left(), Some(0));
    for _ in 0..400 {
        while let Some(pair) = game
            .round()
            .board()
            .moves(game.round().level().rules())
            .last()
        {
            game.join(*pair);
        }
        game.pass(3.0);
        if game.round().is_out_of_lives() {
            return assert!(game.shows("No lives are left") && game.phase() == Some(Phase::Lost));
        }
        game.go_to(&["arcade", "gift"]);
    }
    panic!("careless play never got stuck");
}

#[test]
fn the_road_leads_on_from_level_to_level() {
    let mut game = Game::on_title().taught();
    game.press(&["campaign", "road"]);
    for number in 1..=8 {
        game.press(&["play"]);
        game.learn_what_comes_first();
        assert_eq!(*game.round().mode(), Mode::Road { number });
        assert_eq!(*game.round().level(), road::level(number).unwrap());
        game.win();
        assert_eq!(game.count::<Unveiled>(), 1);
        game.press(&["next"]);
    }
    assert_eq!(game.get::<ActiveProfile>().records().next_on_road(), 9);
}
