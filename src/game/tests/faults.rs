//! A round from the first click to its end, and faults that other games of this kind shipped.

use std::{collections::BTreeSet, time::Duration};

use bevy::prelude::*;

use super::driver::{Game, level};
use crate::{
    game::{
        board::{layout::Layout, line::Stroke, pose::Pose, selection::Selection, tiles},
        ground::arrival::Arrival,
        play::{origin::Origin, phase::Phase},
    },
    rules::Cell,
};

const FOURS: &str = r#"(seconds: 60, layout: ["AAAA", "BBBB"])"#;

#[test]
fn clicking_through_the_solution_wins_and_sets_a_record() {
    let mut game = Game::on_title();
    game.press(&["free-play", "classic"]);
    assert_eq!(game.pairs_left(), Some(75));
    game.win();
    assert!(!game.shows("record"), "a first result has beaten nothing");
    let score = game.round().score().to_string();
    assert!(game.shows(&score));
    game.press(&["new-game"]);
    assert!(game.shows(&score), "the best is on the HUD");
}

#[test]
fn the_countdown_loses_at_zero_and_one_key_retries_the_board() {
    let mut game = Game::of("(rows: 4, columns: 4, seconds: 10)");
    let board = game.round().board().clone();
    game.pass(9.99);
    assert_eq!(game.phase(), Some(Phase::Running));
    game.pass(0.02);
    assert_eq!(game.phase(), Some(Phase::Lost));
    game.pass(1.5);
    assert!(game.shows("Time is up") && game.shows("8 pairs to go"));
    game.key("enter");
    assert_eq!(
        (game.phase(), game.round().board()),
        (Some(Phase::Running), &board)
    );
}

#[test]
fn the_countdown_keeps_true_time_at_any_frame_rate() {
    for frame in [1_700, 16_667, 5_000_000].map(Duration::from_micros) {
        let mut game = Game::of(FOURS);
        (0..6).for_each(|_| game.frame_after(frame));
        assert_eq!(u128::from(game.played_ms()), (frame * 6).as_millis());
    }
}

#[test]
fn a_last_match_in_the_frame_that_crosses_zero_counts() {
    let mut game = Game::of(r#"(seconds: 5, layout: ["AA"])"#);
    game.pass(4.99);
    game.click(Cell::new(0, 0));
    game.click(Cell::new(0, 1));
    game.frame();
    assert_eq!(game.phase(), Some(Phase::Won));
}

#[test]
fn a_press_shows_in_the_very_next_frame() {
    let mut game = Game::of(FOURS);
    game.pass(1.0);
    game.tap(0, 0);
    let tile = game.its::<Selection>().0.unwrap();
    let size = game.world().get::<Transform>(tile).unwrap().scale.x;
    assert!(size > 1.05 * game.its::<Layout>().pitch);
    game.tap(0, 2);
    assert_eq!(
        game.count::<Stroke>(),
        9,
        "three segments with their heads, two corners and the tail"
    );
    game.pass(0.4);
    assert_eq!((game.count::<Stroke>(), game.count::<Pose>()), (0, 6));
}

#[test]
fn the_same_tile_twice_is_no_pair_and_a_double_click_leaves_it_selected() {
    let mut game = Game::of(FOURS);
    game.tap(0, 0);
    game.tap(0, 0);
    assert_eq!(game.selected(), Some(Cell::new(0, 0)));
    game.pass(0.5);
    game.tap(0, 0);
    assert_eq!((game.pairs_left(), game.selected()), (Some(4), None));
}

#[test]
fn another_symbol_takes_over_the_selection() {
    let mut game = Game::of(FOURS);
    game.tap(0, 0);
    game.tap(1, 0);
    assert_eq!(game.selected(), Some(Cell::new(1, 0)));
}

#[test]
fn a_double_click_removes_two_tiles_and_no_third() {
    let mut game = Game::of(FOURS);
    [0, 1, 1, 2]
        .into_iter()
        .for_each(|column| game.click(Cell::new(0, column)));
    game.frame();
    assert_eq!(
        (game.pairs_left(), game.selected()),
        (Some(3), Some(Cell::new(0, 2)))
    );
    game.assert_tiles_are_the_board();
}

#[test]
fn a_vanishing_tile_cannot_be_picked() {
    let mut game = Game::of(FOURS);
    game.tap(0, 0);
    game.tap(0, 1);
    assert_eq!(game.count::<Pose>(), 8, "the pair is still drawn");
    game.tap(0, 1);
    game.tap(0, 2);
    assert_eq!(
        (game.pairs_left(), game.selected()),
        (Some(3), Some(Cell::new(0, 2)))
    );
}

#[test]
fn no_click_of_one_frame_is_lost() {
    let mut game = Game::of("(rows: 6, columns: 6)");
    for pair in game.solution() {
        game.click(pair.from);
        game.click(pair.to);
    }
    game.frame();
    assert_eq!(game.phase(), Some(Phase::Won));
}

#[test]
fn keys_and_clicks_of_one_frame_keep_their_order() {
    let mut game = Game::of(FOURS);
    for _ in 0..2 {
        game.click(Cell::new(0, 0));
        game.click(Cell::new(0, 1));
        game.type_key("ctrl+z");
    }
    game.click(Cell::new(0, 1));
    game.settle();
    assert_eq!(
        (game.round().help().undos, game.selected()),
        (2, Some(Cell::new(0, 1)))
    );
}

#[test]
fn a_click_at_the_rim_picks_that_tile_at_any_size_and_density() {
    let mut game = Game::of("(rows: 4, columns: 6, kinds: 12)");
    for (width, height, density) in [
        (1280.0, 720.0, 1.0),
        (801.0, 603.0, 1.25),
        (360.0, 640.0, 3.0),
    ] {
        game.resize(width, height, density);
        let cell = Cell::new(1, 2);
        let reach = game.its::<Layout>().pitch / 2.0 - 0.5 / density;
        for corner in [
            Vec2::ONE,
            Vec2::NEG_ONE,
            Vec2::new(1.0, -1.0),
            Vec2::new(-1.0, 1.0),
        ] {
            // The neighbour is selected, and so drawn larger.
            game.tap(1, 1);
            game.click_at(game.point_of(cell) + corner * reach);
            game.frame();
            assert_eq!(game.selected(), Some(cell));
        }
    }
}

#[test]
fn a_click_during_a_fall_goes_to_the_tile_that_is_seen() {
    let mut game = Game::of(r#"(gravity: Down, layout: ["BB", "AA"])"#);
    game.tap(1, 0);
    game.tap(1, 1);
    game.tap(0, 0);
    assert_eq!(game.selected(), Some(Cell::new(1, 0)));
}

#[test]
fn a_stuck_board_says_so_and_its_free_reshuffle_opens_a_move() {
    let mut game = Game::on_title();
    let level =
        level("(rows: 4, columns: 6, kinds: 6, around_edge: false, reshuffles: 0, seconds: 500)");
    let got_stuck = (0..200).any(|seed| {
        game.open(Origin::Given(level.clone()), Some(seed));
        while let Some(pair) = game.round().board().moves(level.rules()).pop() {
            game.join(pair);
        }
        game.round().is_stuck()
    });
    assert!(got_stuck);
    assert_eq!(game.menu(), "stuck");
    let symbols = |game: &Game| {
        let mut symbols: Vec<_> = game.round().board().tiles().map(|it| it.1).collect();
        symbols.sort();
        symbols
    };
    let (before, stopped_at) = (symbols(&game), game.played_ms());
    game.pass(600.0);
    game.key("enter");
    assert_eq!(
        (game.phase(), game.played_ms()),
        (Some(Phase::Running), stopped_at)
    );
    assert!(game.round().board().has_move(level.rules()));
    assert_eq!(symbols(&game), before);
    assert!(!game.round().help().is_assisted());
    game.assert_tiles_are_the_board();
}

#[test]
fn no_two_kinds_share_a_picture() {
    for set in ["Pictures", "Mahjong", "Digits"] {
        let mut game = Game::of(&format!("(rows: 8, columns: 9, kinds: 36, tiles: {set})"));
        game.pass(1.0);
        let world = game.app.world_mut();
        let mut tiles = world.query::<(&tiles::Symbol, &Sprite)>();
        let mut pictures = BTreeSet::new();
        for (_, sprite) in tiles.iter(world) {
            let sheet = world
                .resource::<Assets<Image>>()
                .get(&sprite.image)
                .unwrap();
            let corner = sprite.rect.unwrap().min.as_uvec2();
            let grid = (0..32 * 32).map(|it| corner + UVec2::new(it % 32, it / 32) * 8);
            let dark = grid.map(|at| sheet.get_color_at(at.x, at.y).unwrap().luminance() < 0.4);
            pictures.insert(dark.collect::<Vec<bool>>());
        }
        assert_eq!(pictures.len(), 36, "{set}");
    }
}

#[test]
fn a_pause_hides_the_symbols_stops_the_clock_and_takes_no_match() {
    // Wide enough for the tiles to lie beside the menu.
    let mut game = Game::of(r#"(seconds: 60, layout: ["AA......AA", "BB......BB"])"#);
    game.type_key("esc");
    game.tap(0, 0);
    game.tap(0, 1);
    let stopped_at = game.played_ms();
    game.pass(100.0);
    assert_eq!((game.pairs_left(), game.played_ms()), (Some(4), stopped_at));
    game.key("esc");
    game.world().write_message(Arrival::Hidden);
    game.settle();
    assert_eq!(game.phase(), Some(Phase::Paused));
    let world = game.world();
    let mut tiles = world.query_filtered::<&Sprite, With<tiles::Symbol>>();
    assert!(tiles.iter(world).all(|sprite| sprite.rect.is_none()));
}

#[test]
fn nothing_is_matched_after_the_end() {
    let mut game = Game::of(FOURS);
    game.tap(0, 0);
    game.pass(57.0);
    game.click(Cell::new(0, 1));
    game.frame_after(Duration::from_secs(4));
    game.tap(0, 2);
    game.tap(0, 3);
    assert_eq!(
        (game.phase(), game.pairs_left()),
        (Some(Phase::Lost), Some(4))
    );
}

#[test]
fn a_new_game_keeps_no_clock_score_or_selection() {
    let mut game = Game::of("(rows: 4, columns: 4, seconds: 60)");
    let solution = game.solution();
    game.join(solution[0]);
    game.click(solution[1].from);
    game.pass(20.0);
    game.press(&["pause", "new-game", "yes"]);
    assert_eq!((game.round().score(), game.selected()), (0, None));
    assert_eq!(game.left_ms(), Some(60_000));
    assert_eq!(
        (game.phase(), game.count::<Pose>()),
        (Some(Phase::Running), 16)
    );
}
