//! The ways to play, and what lasts.

use std::{collections::BTreeSet, io::ErrorKind};

use bevy::prelude::*;

use super::driver::{Game, level};
use crate::{
    game::{
        board::pose::Pose,
        ground::arrival::Arrival,
        play::{origin::Origin, phase::Phase},
        services::{
            active_profile::{ActiveProfile, ActiveSettings},
            level_rules::Rule,
            library::Library,
        },
    },
    level::{Shelf, code},
    profile::Memory,
    round::Mode,
    rules::Gravity,
};

#[test]
fn every_campaign_level_is_played_to_three_stars() {
    let mut game = Game::on_title();
    game.press(&["campaign"]);
    game.key("enter");
    let (mut played, mut lessons) = (0, 0);
    loop {
        assert!(game.shows("without "), "the criteria come first");
        game.press(&["play"]);
        lessons += game.learn_what_comes_first();
        let Mode::Campaign { level } = game.round().mode().clone() else {
            panic!("not a campaign round");
        };
        match game.round().level().par_moves() {
            Some(par) => game.win_within(par),
            None => game.win(),
        }
        let stars = game.get::<ActiveProfile>().records().stars(&level);
        assert_eq!(stars, 3, "{level:?}");
        played += 1;
        game.press(&["next"]);
        assert_eq!((game.menu(), game.pairs_left()), ("campaign", None));
        game.pass(2.0);
        if game.shows("Endless road") {
            break;
        }
    }
    assert_eq!(played, 120);
    let campaign = game.get::<Library>().shelf(Shelf::Campaign);
    let rules = campaign
        .iter()
        .flat_map(|it| Rule::of(it.level.as_ref().unwrap(), false));
    assert_eq!(
        lessons,
        rules
            .map(|it| it.message().key())
            .collect::<BTreeSet<_>>()
            .len(),
        "each rule once"
    );
    // The map now opens at its very end, from where any stop can still be scrolled to.
    game.go_to(&["campaign", "07-green-hills"]);
    assert_eq!(game.menu(), "briefing");
}

#[test]
fn the_tutorial_teaches_five_lessons_and_can_be_skipped_and_replayed() {
    let mut game = Game::on_title();
    game.press(&["pace-timed", "skip"]);
    assert!(game.get::<ActiveSettings>().tutorial_done && game.control("learn").is_none());
    game.press(&["help", "learn"]);
    for lesson in [
        "straight line",
        "turn a corner",
        "turn twice",
        "around the outside",
        "three turns",
    ] {
        assert!(game.shows(lesson), "{lesson}");
        game.win();
        assert_eq!(game.menu(), "none", "no dialog comes between");
    }
    let first_level = Mode::Campaign {
        level: "61-lucky-ingot".to_owned().into(),
    };
    assert_eq!(
        (game.round().mode(), game.phase()),
        (&first_level, Some(Phase::Running))
    );
    assert_eq!(
        game.get::<ActiveProfile>().rounds().len(),
        1,
        "no lesson is among them"
    );
}

#[test]
fn arcade_carries_its_score_and_stock_until_time_runs_out() {
    let mut game = Game::on_title();
    game.press(&["arcade", "endless-run", "hint"]);
    let [first, rest @ ..] = &game.solution()[..] else {
        unreachable!()
    };
    game.join(*first);
    game.press(&["hint"]);
    let hints = game.round().hints_left().map(|left| left + 1);
    rest.iter().for_each(|pair| game.join(*pair));
    game.pass(2.5);
    assert!(game.shows("earn a hint back") && game.shows("Stage 1 cleared"));
    assert!(game.shows("Next: stage 2") && game.shows("Tiles fall down"));
    let score = game.round().score();
    game.press(&["next"]);
    assert_eq!(
        (game.round().score(), game.round().hints_left()),
        (score, hints)
    );
    assert_eq!(
        (game.round().level().rules().gravity, game.phase()),
        (Gravity::Down, Some(Phase::Running))
    );
    game.pass(1000.0);
    game.pass(1.5);
    assert!(game.control("retry").is_none());
    assert_eq!(game.get::<ActiveProfile>().records().arcade[0].score, score);
}

#[test]
fn only_the_first_daily_attempt_counts() {
    let mut game = Game::on_title();
    game.open_daily(&["play"]);
    game.press(&["pause", "leave", "continue", "resume"]);
    game.win();
    assert!(game.shows("Daily streak: 1 day") && game.control("share").is_some());
    assert!(!game.shows("practice"));
    game.press(&["retry"]);
    game.win();
    assert!(game.shows("practice"));
}

#[test]
fn a_custom_board_has_the_chosen_fields_and_an_odd_one_is_refused() {
    let mut game = Game::on_title();
    game.press(&["free-play", "custom-board", "rows +", "columns +", "play"]);
    assert!(game.menu() == "custom" && game.shows("come in pairs"));
    game.press(&["columns +", "gravity +", "countdown +", "play"]);
    let level = game.round().level();
    assert_eq!(
        (level.shape().rows() % 2, level.rules().gravity),
        (1, Gravity::Down)
    );
    assert!(level.countdown_ms().is_some());
}

#[test]
fn a_retry_races_the_ghost_and_stays_out_of_the_top_ten() {
    let mut game = Game::on_title();
    game.press(&["free-play", "digits"]);
    game.pass(5.0);
    game.win();
    game.press(&["retry"]);
    game.join(game.solution()[0]);
    assert!(game.shows("1 ahead"));
    game.pass(60.0);
    assert!(game.shows("14 behind"));
    game.press(&["pause", "restart", "yes"]);
    game.win();
    assert!(game.shows("New record!"));
    assert_eq!(
        game.get::<ActiveProfile>()
            .records()
            .top_ten(game.round().level())
            .len(),
        1
    );
}

#[test]
fn continue_brings_back_the_round_paused_with_its_history() {
    let disk = Memory::default();
    let mut game = Game::with(&disk);
    game.open(
        Origin::Given(level("(rows: 6, columns: 6, gravity: Left, seconds: 90)")),
        None,
    );
    game.solution()[..3]
        .iter()
        .for_each(|pair| game.join(*pair));
    let (board, score) = (game.round().board().clone(), game.round().score());
    drop(game);

    let mut game = Game::with(&disk);
    game.press(&["free-play", "small", "pause", "leave", "continue"]);
    assert_eq!(
        (game.round().board(), game.round().score()),
        (&board, score)
    );
    assert!(game.phase() == Some(Phase::Paused) && game.played_ms() > 1600);
    game.press(&["resume", "undo"]);
    assert_eq!(game.pairs_left(), Some(16));
    game.assert_tiles_are_the_board();
}

#[test]
fn a_pasted_code_gives_its_board_and_a_cut_one_a_reason() {
    let level = level(r#"(name: "{ Fish }", gravity: Up, layout: ["??#??", ".???.", "..?.."])"#);
    let code = code::encode(&level, 99);
    let mut game = Game::on_title();
    game.world()
        .write_message(Arrival::Pasted(code[..code.len() - 2].into()));
    game.settle();
    assert!(game.shows("mistyped or cut off") && game.count::<Pose>() == 0);
    game.world().write_message(Arrival::Pasted(format!(
        " https://example.org/?play={code}\n"
    )));
    game.settle();
    assert_eq!(*game.round().board(), level.deal(99).unwrap().board);
    assert!(game.shows("{ Fish }"), "a name stays text");
    game.press(&[
        "pause",
        "keep-level",
        "leave",
        "free-play",
        "my-levels",
        "play fish.ron",
    ]);
    assert_eq!(game.round().level(), &level);
}

#[test]
fn a_full_disk_gives_a_notice_and_play_goes_on() {
    let disk = Memory::default();
    disk.disk().write_failure = Some(ErrorKind::StorageFull);
    let mut game = Game::with(&disk);
    game.press(&["free-play", "digits"]);
    game.get::<ActiveProfile>().flush();
    game.settle();
    assert!(game.shows("cannot save"));
    game.win();
}

#[test]
fn a_damaged_profile_is_reported() {
    let disk = Memory::default();
    disk.disk()
        .files
        .insert("profile.json".into(), b"{\"vers".to_vec());
    assert!(Game::with(&disk).shows("profile was damaged"));
}
