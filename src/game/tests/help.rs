//! Hints, undo, rewind, reasons and lighting up.

use bevy::{input::ButtonState, prelude::*};

use super::driver::{Game, level, pair};
use crate::{
    game::{
        board::{
            fleeting::Fleeting,
            highlights::{Highlights, Reason},
            line::Stroke,
            tiles,
        },
        ground::arrival::Arrival,
        play::{hints::Rewind, origin::Origin, phase::Phase},
    },
    rules::{Cell, Gravity, Move},
};

/// Taking the top left pair of `A`s leaves the other two crossed with the `B`s.
const TRAP: &str = r#"(around_edge: false, layout: ["AA", "AB", "BA", "CC"])"#;
const DEEP_TRAP: &str = r#"(around_edge: false, layout: ["AA#CC", "AB###", "BA#DD"])"#;

pub fn pointed(game: &mut Game) -> (Move, Reason) {
    game.settle();
    let (tiles, why) = game.its::<Highlights>().pointed.unwrap();
    let [from, to] = tiles.map(|tile| game.world().get::<tiles::Cell>(tile).unwrap().0);
    (Move { from, to }, why)
}

#[test]
fn following_hints_wins_under_every_gravity() {
    let mut game = Game::on_title();
    for gravity in Gravity::ALL {
        let text = format!("(rows: 4, columns: 6, gravity: {})", gravity.name());
        game.open(Origin::Given(level(&text)), Some(3));
        while game.phase() != Some(Phase::Won) {
            // Asked for again and again, and while the tiles are still falling.
            (0..3).for_each(|_| game.key("h"));
            let (pair, why) = pointed(&mut game);
            assert_eq!(why, Reason::Safe);
            game.pass(1.0);
            game.click(pair.from);
            game.click(pair.to);
            game.frame();
            assert_eq!(game.its::<Highlights>().pointed, None);
        }
        assert_eq!(game.round().help().hints, 12);
    }
}

#[test]
fn a_hint_on_a_spoiled_board_offers_the_rewind_that_shows_the_spoiler() {
    let mut game = Game::of(DEEP_TRAP);
    game.join(pair([0, 0, 0, 1]));
    game.join(pair([0, 3, 0, 4]));
    game.key("h");
    assert_eq!(
        (game.menu(), game.phase()),
        ("spoiled", Some(Phase::Paused))
    );
    game.pass(0.5);
    game.press(&["rewind"]);
    assert_eq!(pointed(&mut game), (pair([0, 0, 0, 1]), Reason::Spoiler));
    assert_eq!((game.pairs_left(), game.menu()), (Some(5), "none"));
    game.assert_tiles_are_the_board();
}

#[test]
fn a_stuck_puzzle_offers_undo_rewind_and_restart_but_no_reshuffle() {
    let mut game = Game::of(TRAP);
    game.join(pair([0, 0, 0, 1]));
    game.join(pair([3, 0, 3, 1]));
    assert_eq!(game.menu(), "stuck");
    assert!(game.control("reshuffle").is_none() && game.control("restart").is_some());
    game.key("s");
    assert_eq!(game.menu(), "stuck");
    game.press(&["rewind"]);
    assert_eq!(pointed(&mut game).1, Reason::Spoiler);
    assert_eq!(game.phase(), Some(Phase::Running));
}

#[test]
fn a_rewind_that_arrives_under_another_menu_answers_the_dialog_and_keeps_the_pause() {
    let covers: [fn(&mut Game); 3] = [
        |game| game.key("f1"),
        |game| game.press(&["restart"]),
        |game| {
            game.world().write_message(Arrival::Hidden);
            game.frame();
        },
    ];
    for cover in covers {
        let mut game = Game::of(TRAP);
        game.join(pair([0, 0, 0, 1]));
        game.join(pair([3, 0, 3, 1]));
        game.pass(0.5);
        cover(&mut game);
        game.world().trigger(Rewind {
            target: 0,
            spoiler: None,
        });
        game.settle();
        assert_eq!(
            (game.pairs_left(), game.phase()),
            (Some(4), Some(Phase::Paused))
        );
        game.key("esc");
        assert_eq!((game.menu(), game.phase()), ("none", Some(Phase::Running)));
    }
}

#[test]
fn no_moves_is_decided_after_the_fall() {
    let mut game =
        Game::of(r#"(gravity: Down, around_edge: false, layout: ["A#", "CB", "CA", "B#"])"#);
    game.join(pair([1, 0, 2, 0]));
    assert_eq!(game.phase(), Some(Phase::Running));
}

#[test]
fn undo_and_redo_cross_gravity_and_reshuffles_and_drop_the_selection() {
    let mut game = Game::of(
        "(rows: 6, columns: 6, gravity: Inward, reshuffle: Scatter, seconds: 100, bonus_seconds: 5)",
    );
    let first = game.round().board().clone();
    game.join(game.solution()[0]);
    game.key("s");
    game.pass(1.0);
    let last = game.round().board().clone();
    game.click(last.tiles().next().unwrap().0);
    for (key, board, limit) in [("ctrl+z", first, 100_000), ("ctrl+y", last, 105_000)] {
        for _ in 0..2 {
            game.key(key);
            game.assert_tiles_are_the_board();
        }
        assert_eq!((game.round().board(), game.selected()), (&board, None));
        assert_eq!(game.left_ms(), Some(limit - game.played_ms()));
    }
}

#[test]
fn allowances_run_out_and_say_so() {
    let mut game = Game::of("(rows: 4, columns: 4, hints: 1, reshuffles: 1)");
    ["h", "s"].into_iter().for_each(|key| game.key(key));
    game.pass(1.0);
    game.key("s");
    assert!(game.shows("No reshuffles are left"));
    game.key("h");
    assert!(game.shows("No hints are left"));
    assert_eq!(
        (game.round().help().hints, game.round().help().reshuffles),
        (1, 1)
    );
}

#[test]
fn a_refused_pair_says_why() {
    let mut game = Game::of(r#"(layout: ["AB", "BA", "AA"])"#);
    game.tap(0, 1);
    game.tap(1, 0);
    assert!(game.shows("more than two turns") && game.count::<Stroke>() > 0);
    let world = game.world();
    let mut numbers: Vec<String> = world
        .query::<&Text2d>()
        .iter(world)
        .map(|it| it.0.clone())
        .collect();
    numbers.sort();
    assert_eq!(numbers[..3], ["1", "2", "3"]);

    let mut game = Game::of(r#"(layout: ["ABB", "CAC", "BB."])"#);
    game.tap(0, 0);
    game.tap(1, 1);
    assert!(game.shows("walled in"));
    assert_eq!((game.count::<Fleeting>(), game.pairs_left()), (4, Some(4)));
}

#[test]
fn a_right_click_or_a_long_press_lights_up_a_kind() {
    let mut game = Game::of(TRAP);
    let [a, b] = [Cell::new(0, 0), Cell::new(1, 1)];
    game.mouse(
        game.point_of(a),
        MouseButton::Right,
        &[ButtonState::Pressed],
    );
    game.settle();
    assert_eq!(game.its::<Highlights>().lit, game.round().board().symbol(a));
    assert!(game.round().actions().is_empty(), "it is free");
    game.touch(1, bevy::input::touch::TouchPhase::Started, game.point_of(b));
    game.settle();
    game.pass(0.8);
    assert_eq!(game.its::<Highlights>().lit, game.round().board().symbol(b));
}
