//! Lanterns, carp, counted moves and props, on the screen.

use std::time::Duration;

use bevy::prelude::*;

use super::driver::{Game, level, pair};
use crate::{
    game::{
        board::{fleeting::Fleeting, highlights::Highlights, line::Stroke, pose::Pose},
        play::{origin::Origin, phase::Phase},
        screens::rounds::choice::Choose,
        services::active_profile::ActiveSettings,
    },
    round::{Lineup, Prop, Rival},
};

const LANTERNS: &str = r#"(seconds: 60, layout: ["AABB", "CCDD"], covers: ["$.$"])"#;
const CARP: &str = r##"(gravity: Down, layout: ["#..#", "AABB", "CCDD"], covers: ["&..&"])"##;

fn join_quickly(game: &mut Game, cells: [i32; 4]) {
    game.click(pair(cells).from);
    game.click(pair(cells).to);
    game.frame();
    game.frame();
}

fn has_text(game: &mut Game, text: &str) -> bool {
    game.texts().iter().any(|it| it == text)
}

#[test]
fn a_lantern_counts_when_it_arrives_and_the_last_one_sets_off_the_rest() {
    let mut game = Game::of(LANTERNS);
    game.pass(1.0);
    assert!(has_text(&mut game, "0/2") && !game.shows("Pairs left"));
    join_quickly(&mut game, [0, 0, 0, 1]);
    assert!(has_text(&mut game, "0/2"));
    game.pass(1.5);
    assert!(has_text(&mut game, "1/2"));
    game.key("ctrl+z");
    assert!(has_text(&mut game, "0/2"));
    game.assert_tiles_are_the_board();

    game.key("ctrl+y");
    game.pass(1.0);
    join_quickly(&mut game, [0, 2, 0, 3]);
    game.pass(0.5);
    assert_eq!((game.phase(), game.count::<Pose>()), (Some(Phase::Won), 4));
    game.pass(1.3);
    assert_eq!((game.menu(), game.count::<Pose>()), ("none", 0));
    game.pass(2.0);
    assert!(game.shows("Goal reached"));
    game.press(&["more"]);
    assert!(game.shows("2 pairs to spare: +600"));
}

#[test]
fn a_carp_cannot_be_picked_slides_with_the_tiles_and_comes_back_by_undo() {
    let mut game = Game::of(CARP);
    game.pass(1.0);
    game.tap(0, 0);
    assert!(game.selected().is_none() && game.shows("Bring the carp home"));
    for _ in 0..2 {
        game.join(pair([2, 0, 2, 1]));
        game.assert_tiles_are_the_board();
    }
    game.pass(1.0);
    assert!(has_text(&mut game, "1/2"));
    assert_eq!(game.count::<Pose>(), 5);
    game.key("ctrl+z");
    game.assert_tiles_are_the_board();
    game.pass(1.0);
    for cells in [[2, 0, 2, 1], [2, 2, 2, 3], [2, 2, 2, 3]] {
        game.join(pair(cells));
    }
    assert_eq!(game.phase(), Some(Phase::Won));
}

#[test]
fn with_reduced_motion_nothing_flies_and_the_counter_follows_at_once() {
    for (text, moves) in [(LANTERNS, &[[0, 0, 0, 1]][..]), (CARP, &[[2, 0, 2, 1]; 2])] {
        let mut game = Game::of(text);
        game.world().resource_mut::<ActiveSettings>().reduced_motion = true;
        game.settle();
        moves
            .iter()
            .for_each(|&cells| join_quickly(&mut game, cells));
        assert!(has_text(&mut game, "1/2"));
        game.frame_after(Duration::from_millis(200));
        let world = game.world();
        let is_still =
            |it: &Fleeting| it.drift == Vec2::ZERO && it.spin == 0.0 && it.size.0 == it.size.1;
        assert!(world.query::<&Fleeting>().iter(world).all(is_still));
    }
}

#[test]
fn out_of_moves_offers_undo_and_restart_and_is_no_loss() {
    let mut game = Game::of(r#"(layout: ["AABB", "CCDD"], covers: ["$"], moves: 1)"#);
    game.pass(1.0);
    assert!(game.shows("Moves left") && game.control("reshuffle").is_none());
    game.key("s");
    assert!(game.shows("never reshuffled"));
    game.join(pair([1, 0, 1, 1]));
    game.pass(600.0);
    assert_eq!(game.phase(), Some(Phase::Stuck));
    assert!(game.shows("Out of moves") && game.control("rewind").is_none());
    game.press(&["restart"]);
    game.pass(1.0);
    game.join(pair([1, 0, 1, 1]));
    game.press(&["undo"]);
    game.pass(1.0);
    game.win();
    assert_eq!(
        (game.round().stars(), game.round().moves_made()),
        (3, Some(1))
    );
}

#[test]
fn a_combo_fills_towards_a_firecracker_which_bursts_and_the_hint_key_stays_the_hint() {
    let mut game = Game::of("(rows: 6, columns: 8, kinds: 3, props: true)");
    game.pass(1.0);
    for (combo, pair) in game.solution().into_iter().take(5).enumerate() {
        assert!(has_text(&mut game, &format!("{combo}/5")));
        game.join(pair);
    }
    assert!(has_text(&mut game, "5/10") && game.round().hand().holds(Prop::Firecracker));
    game.press(&["prop 1"]);
    game.wait_until(|world| {
        world
            .try_query::<&Fleeting>()
            .is_some_and(|mut it| it.iter(world).count() > 30)
    });
    assert_eq!(
        (game.round().pairs_cleared(), game.count::<Stroke>()),
        (6, 0)
    );
    assert!(!game.round().help().is_assisted());
    game.assert_tiles_are_the_board();

    for pair in game.solution().into_iter().skip(6).take(4) {
        game.join(pair);
    }
    game.key("h");
    assert!(game.round().help().hints == 1 && game.round().hand().holds(Prop::Compass));
    game.join(game.solution()[10]);
    game.key("1");
    assert!(
        game.its::<Highlights>().pointed.is_some() && !game.round().hand().holds(Prop::Compass)
    );
}

#[test]
fn a_race_neither_offers_nor_starts_a_level_with_a_goal_or_props() {
    let mut game = Game::on_title();
    game.go_to(&["race", "other-board"]);
    assert!(game.control("01-paper-fan").is_some() && game.control("62-first-light").is_none());
    for text in [LANTERNS, "(rows: 2, columns: 2, props: true)"] {
        game.go_to(&[]);
        let lineup = Lineup::up_to(Rival::Tortoise, 1, false);
        game.trigger(Choose::Race(Origin::Given(level(text)), None, lineup));
        game.settle();
        assert!(game.shows("cannot be raced") && game.pairs_left().is_none());
    }
}
