//! The campaign's map, what stars earn, the calendar and the records.

use bevy::prelude::*;
use chrono::Datelike;

use super::{driver::Game, inputs::finger};
use crate::{
    game::{
        board::faces::Faces,
        ground::clock::Today,
        kit::ink_wash::Painting,
        services::{
            active_profile::{ActiveProfile, ActiveSettings},
            art::backdrop::Scenery,
            library::Library,
        },
    },
    profile::TileBack,
    round::{Mode, Round},
};

impl Game {
    /// Clears the next level from the map, and stops at whatever comes up afterwards.
    fn clear_next_level(&mut self) {
        self.go_to(&["campaign", "play-level", "play"]);
        self.learn_what_comes_first();
        let solution = match self.round().level().par_moves() {
            Some(moves) => self.solution_within(moves),
            None => self.solution(),
        };
        solution.into_iter().for_each(|pair| self.join(pair));
        self.pass(3.5);
    }
}

#[test]
fn the_titles_main_button_goes_to_the_natural_next_thing() {
    let mut game = Game::on_title();
    game.key("enter");
    assert_eq!(*game.round().mode(), Mode::Tutorial);
    game.clear_next_level();
    game.go_to(&[]);
    assert!(game.shows("2 · Paper Fan"));
    ["enter", "enter"].into_iter().for_each(|key| game.key(key));
    let left = game.play_pairs(1);
    game.go_to(&[]);
    game.key("enter");
    assert_eq!(game.pairs_left(), left);
}

#[test]
fn stars_earn_treasures_that_are_seen_and_a_chapter_ends_in_an_occasion() {
    let mut game = Game::on_title().taught();
    game.press(&["collection", "Back(Porcelain)"]);
    assert!(game.shows("5 more stars") && game.get::<ActiveSettings>().tile_back == TileBack::Jade);
    for level in 1..=12 {
        game.clear_next_level();
        assert_eq!(game.menu(), if level == 12 { "occasion" } else { "result" });
        assert_eq!(
            (
                game.shows("now in use"),
                game.shows("New in your Collection"),
                game.shows("First Link")
            ),
            (
                [2, 7].contains(&level),
                [3, 4, 10].contains(&level),
                level == 1
            )
        );
    }
    assert!(game.shows("A perfect chapter") && game.shows("36/36"));
    game.key("esc");
    assert_eq!(game.menu(), "result");
    game.press(&["retry"]);
    game.solution().into_iter().for_each(|pair| game.join(pair));
    game.pass(3.5);
    assert_eq!(game.menu(), "result", "an occasion comes once");

    game.go_to(&[
        "collection",
        "Backdrop(1)",
        "back",
        "campaign",
        "61-lucky-ingot",
        "play",
    ]);
    let back = game.its::<Faces>().back.path().unwrap().to_string();
    assert_eq!(
        (back.as_str(), game.get::<Scenery>().0),
        ("art/tile-back-porcelain.png", 1)
    );
}

#[test]
fn the_map_opens_where_the_player_was_loads_only_what_is_near_and_is_dragged_sideways() {
    let mut game = Game::on_title();
    game.resize(360.0, 640.0, 1.0);
    (0..4).for_each(|_| game.clear_next_level());
    game.go_to(&["campaign"]);
    let stem = game.get::<Library>().chapters[0].levels[3].stem.clone();
    let stop = game.control(&stem).unwrap();
    let at = game.centre_of(stop);
    assert!((100.0..220.0).contains(&at.x), "{at}");
    finger(&mut game, &[at, at - Vec2::X * 90.0]);
    assert_eq!(
        (game.menu(), game.centre_of(stop).round()),
        ("campaign", (at - Vec2::X * 90.0).round())
    );
    let world = game.world();
    let shown = world.query::<&Painting>().iter(world).count();
    let server = game.get::<AssetServer>();
    let is_loaded = |it: &usize| server.get_path_id(format!("map/{it}.jpg")).is_some();
    assert_eq!((shown, (0..10).filter(is_loaded).count()), (10, 1));

    game.press(&["chapter 4"]);
    let first = game.get::<Library>().chapters[3].levels[0].stem.clone();
    let stop = game.control(&first).unwrap();
    assert!(
        (0.0..360.0).contains(&game.centre_of(stop).x),
        "level 37 is one press away"
    );
}

#[test]
fn a_past_day_is_practice_and_a_won_day_is_sealed() {
    let mut game = Game::on_title();
    let today = **game.get::<Today>();
    let past = std::iter::successors(Some(today), |it| it.pred_opt())
        .find(|it| it.month() != today.month())
        .unwrap();
    game.open_daily(&["earlier-month", &past.to_string()]);
    assert_eq!(game.round().board(), Round::daily(past).unwrap().board());
    game.win();
    game.go_to(&[]);
    assert!(
        game.get::<ActiveProfile>()
            .records()
            .dailies
            .first_attempt(past)
            .is_none()
            && game.control("sealed").is_none()
    );
    game.open_daily(&["play"]);
    game.win();
    game.go_to(&[]);
    assert!(game.control("sealed").is_some());
}

#[test]
fn a_result_tells_the_seconds_and_records_are_cleared_only_after_a_question() {
    let mut game = Game::on_title();
    game.press(&["free-play", "digits"]);
    game.win();
    game.key("r");
    game.pass(7.0);
    game.win();
    assert!(game.shows("7 s slower"));
    game.go_to(&["collection", "records"]);
    assert!(game.shows("Your last 2 wins"));
    game.press(&["clear-records", "cancel"]);
    assert_eq!(game.get::<ActiveProfile>().records().statistics.won, 2);
    game.press(&["clear-records", "yes"]);
    assert!(
        game.get::<ActiveProfile>().records().statistics.won == 0 && game.shows("Clear two boards")
    );
}

#[test]
fn a_restart_waits_until_a_win_has_been_shown() {
    let mut game = Game::of("(rows: 2, columns: 2)");
    game.solution().into_iter().for_each(|pair| game.join(pair));
    game.key("r");
    game.pass(3.5);
    assert_eq!(game.menu(), "result");
}

#[test]
fn backing_out_of_a_rule_after_a_lesson_leads_to_no_empty_board() {
    let mut game = Game::on_title();
    game.press(&["campaign", "40-frozen-falls", "play"]);
    game.win();
    assert_eq!(game.menu(), "rule");
    game.key("esc");
    assert_eq!((game.menu(), game.pairs_left()), ("title", None));
    game.press(&["campaign", "40-frozen-falls", "play"]);
    game.learn_what_comes_first();
    assert_eq!(game.round().level().name(), "Frozen Falls");
}

#[test]
fn the_daily_that_counts_is_given_up_only_after_a_warning() {
    let mut game = Game::on_title();
    game.open_daily(&["play"]);
    let left = game.play_pairs(1);
    let today = game.get::<Today>().to_string();
    game.go_to(&["daily", &today, "start-over"]);
    assert!(game.shows("Only your first attempt"));
    game.press(&["cancel", "continue"]);
    assert_eq!(game.pairs_left(), left);
}
