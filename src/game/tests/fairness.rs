//! Nothing that the player did not mean costs them time, help or a star.

use std::time::Duration;

use bevy::{
    input::{ButtonState, keyboard::Key, touch::TouchPhase},
    prelude::*,
    window::WindowFocused,
};

use super::{
    driver::{Game, pair},
    inputs::{finger, gamepad},
};
use crate::{
    game::{
        board::{highlights::Highlights, layout::Layout, long_press::WarningRing},
        ground::background_task::{BackgroundTask, Urgency},
        play::{
            hints::{AskAdvice, HintSearch, advise},
            phase::Phase,
            setup::Setup,
        },
        services::{active_profile::ActiveProfile, library::Library},
    },
    profile::Memory,
    round::Advice,
    rules::Cell,
};

const FOURS: &str = r#"(seconds: 30, layout: ["AAAA", "BBBB"])"#;

#[test]
fn only_a_finger_long_presses_and_it_is_warned_first() {
    let mut game = Game::of(FOURS);
    let at = game.point_of(Cell::new(0, 0));
    game.mouse(at, MouseButton::Left, &[ButtonState::Pressed]);
    game.settle();
    game.pass(3.0);
    assert_eq!(
        (
            game.its::<crate::game::board::highlights::Highlights>()
                .lit
                .is_some(),
            game.count::<WarningRing>()
        ),
        (false, 0)
    );

    game.touch(1, TouchPhase::Started, game.point_of(Cell::new(1, 0)));
    game.settle();
    game.pass(0.4);
    assert_eq!(
        (
            game.its::<crate::game::board::highlights::Highlights>()
                .lit
                .is_some(),
            game.count::<WarningRing>()
        ),
        (false, 1)
    );
    game.pass(0.4);
    assert_eq!(
        (
            game.its::<crate::game::board::highlights::Highlights>()
                .lit
                .is_some(),
            game.count::<WarningRing>()
        ),
        (true, 0)
    );
}

#[test]
fn a_stopped_program_pauses_and_loses_no_time_but_an_idle_one_runs_out() {
    let mut game = Game::of(FOURS);
    game.pass(2.0);
    game.frame_after(Duration::from_secs(40));
    assert_eq!(
        (game.phase(), game.played_ms()),
        (Some(Phase::Paused), 2000)
    );
    game.key("esc");
    game.pass(28.0);
    assert_eq!(game.phase(), Some(Phase::Lost));
}

#[test]
fn no_modifier_stays_held_after_a_layout_switch_or_a_loss_of_focus() {
    use ButtonState::{Pressed, Released};
    let mut game = Game::of(FOURS);
    game.key_event(KeyCode::AltLeft, Key::Alt, Pressed);
    game.key_event(KeyCode::ShiftLeft, Key::GroupNext, Pressed);
    game.key_event(KeyCode::AltLeft, Key::GroupPrevious, Released);
    game.key_event(KeyCode::ShiftLeft, Key::Shift, Released);
    game.key("esc");
    assert_eq!(game.menu(), "pause");

    game.key_event(KeyCode::AltLeft, Key::Alt, Pressed);
    let window = game.window();
    game.send(WindowFocused {
        window,
        focused: false,
    });
    game.key("esc");
    assert_eq!(game.menu(), "none");
}

#[test]
fn shortcuts_work_in_a_field_whatever_the_layout_and_however_quick() {
    use ButtonState::{Pressed, Released};
    for (a, s) in [("a", "s"), ("A", "S"), ("ф", "ы")] {
        let disk = Memory::default();
        let mut game = Game::with(&disk);
        game.press(&["free-play", "my-levels", "new-level", "name"]);
        for (letter, place, shortcut) in [("x", KeyCode::KeyA, a), ("y", KeyCode::KeyS, s)] {
            game.type_key(letter);
            game.key_event(KeyCode::ControlLeft, Key::Control, Pressed);
            game.key_event(place, Key::Character(shortcut.into()), Pressed);
            game.key_event(KeyCode::ControlLeft, Key::Control, Released);
        }
        game.settle();
        game.settle();
        assert_eq!(game.get::<Library>().mine, ["y.ron"], "{s}");
    }
}

#[test]
fn a_gamepad_is_ignored_while_another_program_has_the_focus() {
    let mut game = Game::of(FOURS);
    let window = game.window();
    for (focused, menu) in [(false, "none"), (true, "pause")] {
        game.world().get_mut::<Window>(window).unwrap().focused = focused;
        gamepad(&mut game, "esc");
        assert_eq!(game.menu(), menu);
    }
}

#[test]
fn a_tap_that_slides_on_an_unzoomed_board_still_picks() {
    let mut game = Game::of("(rows: 22, columns: 22)");
    assert!(game.its::<Layout>().can_zoom());
    let at = game.point_of(Cell::new(5, 5));
    finger(&mut game, &[at - Vec2::X * 6.0, at + Vec2::X * 6.0]);
    assert_eq!(game.selected(), Some(Cell::new(5, 5)));
}

#[test]
fn a_finger_on_a_button_takes_no_tap_from_another() {
    let mut game = Game::of(FOURS);
    game.join(pair([0, 0, 0, 1]));
    let [undo, hint] =
        ["undo", "hint"].map(|it| game.control(it).map(|it| game.centre_of(it)).unwrap());
    game.touch(1, TouchPhase::Started, undo);
    let tile = game.point_of(Cell::new(1, 0));
    finger(&mut game, &[tile]);
    assert_eq!(game.selected(), Some(Cell::new(1, 0)));
    finger(&mut game, &[hint]);
    game.touch(1, TouchPhase::Ended, undo);
    game.settle();
    assert_eq!(
        (game.round().help().hints, game.round().help().undos),
        (1, 1)
    );
}

#[test]
fn a_press_outlasts_its_screen_being_built_again() {
    let mut game = Game::on_title();
    let button = game.control("campaign").unwrap();
    let at = game.centre_of(button);
    game.mouse(at, MouseButton::Left, &[ButtonState::Pressed]);
    game.world().resource_mut::<ActiveProfile>().set_changed();
    game.settle();
    assert_ne!(game.control("campaign"), Some(button));
    game.mouse(at, MouseButton::Left, &[ButtonState::Released]);
    game.settle();
    assert_eq!(game.menu(), "campaign");
}

#[test]
fn a_double_tap_on_reshuffle_spends_one() {
    let mut game = Game::of("(rows: 4, columns: 6, reshuffles: 3)");
    for (wait, left) in [(0.0, 2), (0.3, 2), (1.0, 1)] {
        game.pass(wait);
        game.press(&["reshuffle"]);
        assert_eq!(game.round().reshuffles_left(), Some(left));
    }
}

#[test]
fn an_unsure_hint_is_free() {
    let mut game = Game::of("(rows: 4, columns: 6, hints: 1)");
    let world = game.world();
    let board = world
        .query_filtered::<Entity, With<Setup>>()
        .single(world)
        .unwrap();
    let pair = game.solution()[0];
    for (advice, left) in [(Advice::Unsure(pair), 1), (Advice::Safe(pair), 0)] {
        game.world()
            .run_system_cached_with(advise, (board, AskAdvice::Hint, advice))
            .unwrap();
        assert!(game.its::<Highlights>().pointed.is_some());
        assert_eq!(
            (game.round().hints_left(), game.round().help().is_assisted()),
            (Some(left), left == 0)
        );
    }
}

#[test]
fn a_hint_brings_both_of_its_tiles_into_view() {
    let rows = format!(
        r#"["A{}A", {}]"#,
        ".".repeat(38),
        vec![r##""#""##; 29].join(", ")
    );
    let mut game = Game::of(&format!("(layout: {rows})"));
    (0..6).for_each(|_| game.key("="));
    let in_view = |game: &Game| {
        [0, 39].map(|column| {
            game.its::<Layout>()
                .area
                .contains(game.point_of(Cell::new(0, column)))
        })
    };
    assert_ne!(in_view(&game), [true; 2]);
    game.key("h");
    assert_eq!(in_view(&game), [true; 2]);
}

#[test]
fn nothing_during_play_closes_the_program_or_restarts_unasked() {
    let mut game = Game::of(r#"(around_edge: false, layout: ["AA", "AB", "BA"])"#);
    game.join(pair([0, 0, 0, 1]));
    game.press(&["pause", "restart"]);
    assert_eq!((game.menu(), game.pairs_left()), ("confirm", Some(2)));
    game.press(&["cancel", "quit"]);
    assert!(game.menu() == "confirm" && game.app.should_exit().is_none());
    game.go_to(&["free-play", "digits", "pause", "leave"]);
    assert!(game.menu() == "title" && game.app.should_exit().is_none());
}

#[test]
fn at_the_finish_the_ghost_tells_the_time_between_the_runs() {
    let mut game = Game::of(FOURS);
    game.win();
    game.key("r");
    game.pass(20.0);
    game.win();
    assert!(game.shows("20 s slower"), "{:?}", game.texts());
}

#[test]
fn the_rule_comes_back_after_a_refusal() {
    let mut game = Game::of(r#"(layout: ["AB", "BA", "AA"])"#);
    game.tap(0, 1);
    game.tap(1, 0);
    assert!(!game.shows("A puzzle"));
    game.pass(4.0);
    assert!(game.shows("A puzzle"));
}

#[test]
fn a_pause_ends_the_search_for_a_hint() {
    let mut game = Game::of(FOURS);
    let endless = BackgroundTask::in_steps(Urgency::Idle, || None::<()>, |_: In<()>| {});
    game.world().spawn((HintSearch, endless));
    game.settle();
    assert!(game.shows("Looking ahead"));
    ["esc", "esc"].into_iter().for_each(|key| game.key(key));
    assert!(!game.shows("Looking ahead"));
}
