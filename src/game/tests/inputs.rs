//! Touch, the keyboard and a gamepad, each alone.

use std::collections::BTreeSet;

use bevy::{
    input::{
        gamepad::{RawGamepadButtonChangedEvent, RawGamepadEvent},
        mouse::{MouseScrollUnit, MouseWheel},
        touch::TouchPhase,
    },
    input_focus::{InputFocus, InputFocusVisible, tab_navigation::TabIndex},
    prelude::*,
};

use super::{driver::Game, screens::ROUTES};
use crate::{
    game::{
        board::{cursor::Cursor, layout::Layout},
        play::phase::Phase,
    },
    rules::Cell,
};

type Device = fn(&mut Game, &str);

fn keyboard(game: &mut Game, key: &str) {
    game.key(key);
}

pub fn gamepad(game: &mut Game, key: &str) {
    let button = match key {
        "up" => GamepadButton::DPadUp,
        "down" => GamepadButton::DPadDown,
        "left" => GamepadButton::DPadLeft,
        "right" => GamepadButton::DPadRight,
        "enter" => GamepadButton::South,
        _ => GamepadButton::East,
    };
    let world = game.world();
    let pad = world
        .query_filtered::<Entity, With<Gamepad>>()
        .iter(world)
        .next();
    let pad = pad.unwrap_or_else(|| world.spawn(Gamepad::default()).id());
    for value in [1.0, 0.0] {
        let event = RawGamepadButtonChangedEvent::new(pad, button, value);
        game.world().write_message(RawGamepadEvent::Button(event));
        game.frame();
    }
    game.settle();
}

/// Walks the focus over all that the arrows can reach, until it is on `wanted`.
fn walk(game: &mut Game, device: Device, wanted: Option<Entity>) -> BTreeSet<Entity> {
    let focus = |game: &Game| game.get::<InputFocus>().get().unwrap();
    let mut reached = BTreeSet::from([focus(game)]);
    let mut waiting = vec![focus(game)];
    while let Some(from) = waiting.pop() {
        for arrow in ["down", "right", "up", "left"] {
            if Some(focus(game)) == wanted {
                return reached;
            }
            game.world().insert_resource(InputFocus::from_entity(from));
            device(game, arrow);
            if reached.insert(focus(game)) {
                waiting.push(focus(game));
            }
        }
    }
    reached
}

#[test]
fn a_gamepad_reaches_every_control_of_every_screen() {
    let mut game = Game::on_title();
    for (width, height) in [(1280.0, 720.0), (360.0, 640.0)] {
        game.resize(width, height, 1.0);
        for (menu, route) in ROUTES {
            game.go_afresh_to(route);
            let reached = walk(&mut game, gamepad, None);
            let world = game.world();
            let mut controls = world.query_filtered::<(Entity, Option<&Name>), With<TabIndex>>();
            let missed: Vec<_> = controls
                .iter(world)
                .filter(|it| !reached.contains(&it.0))
                .collect();
            assert!(missed.is_empty(), "{menu} at {width}: {missed:?}");
        }
    }
}

#[test]
fn the_keyboard_alone_and_a_gamepad_alone_clear_a_turned_board() {
    for device in [keyboard as Device, gamepad] {
        let mut game = Game::on_title();
        game.resize(400.0, 800.0, 1.0);
        for name in ["free-play", "small"] {
            let control = game.control(name);
            walk(&mut game, device, control);
            device(&mut game, "enter");
        }
        assert!(game.get::<InputFocusVisible>().0);
        for cell in game.solution().into_iter().flat_map(|it| [it.from, it.to]) {
            while game.its::<Cursor>().0 != cell {
                let way = game.point_of(cell) - game.point_of(game.its::<Cursor>().0);
                let arrow = match way.round().as_ivec2().signum().to_array() {
                    [1, _] => "right",
                    [-1, _] => "left",
                    [_, 1] => "down",
                    _ => "up",
                };
                device(&mut game, arrow);
            }
            device(&mut game, "enter");
        }
        assert_eq!(game.phase(), Some(Phase::Won));
        game.pass(1.5);
        device(&mut game, "esc");
        assert_eq!(game.menu(), "title");
    }
}

pub fn finger(game: &mut Game, path: &[Vec2]) {
    game.touch(7, TouchPhase::Started, path[0]);
    path[1..]
        .iter()
        .for_each(|at| game.touch(7, TouchPhase::Moved, *at));
    game.touch(7, TouchPhase::Ended, path[path.len() - 1]);
    game.settle();
}

#[test]
fn taps_within_one_frame_press_buttons_and_clear_a_board() {
    let mut game = Game::on_title();
    game.resize(360.0, 640.0, 3.0);
    for name in ["free-play", "digits"] {
        let control = game.control(name).unwrap();
        let at = game.centre_of(control);
        finger(&mut game, &[at]);
    }
    for cell in game.solution().into_iter().flat_map(|it| [it.from, it.to]) {
        let at = game.point_of(cell);
        finger(&mut game, &[at]);
    }
    assert_eq!(game.phase(), Some(Phase::Won));
}

#[test]
fn dragging_a_list_scrolls_it_and_presses_nothing() {
    let mut game = Game::on_title();
    game.resize(360.0, 640.0, 1.0);
    game.press(&["free-play"]);
    game.pass(1.0);
    let card = game.control("digits").unwrap();
    let from = game.centre_of(card);
    finger(&mut game, &[from, from - Vec2::Y * 40.0]);
    assert_eq!(
        (game.menu(), game.centre_of(card)),
        ("boards", from - Vec2::Y * 40.0)
    );
}

#[test]
fn small_tiles_zoom_and_pan_without_being_picked() {
    let mut game = Game::of("(rows: 30, columns: 30)");
    let cell = Cell::new(15, 15);
    let (at, pitch) = (game.point_of(cell), game.its::<Layout>().pitch);
    for (phase, spread) in [
        (TouchPhase::Started, 40.0),
        (TouchPhase::Moved, 80.0),
        (TouchPhase::Ended, 80.0),
    ] {
        game.touch(1, phase, at - Vec2::X * spread);
        game.touch(2, phase, at + Vec2::X * spread);
        game.settle();
    }
    assert!(game.its::<Layout>().pitch > 1.9 * pitch);
    let at = game.point_of(cell);
    finger(&mut game, &[at, at + Vec2::Y * 50.0]);
    assert_eq!(
        (game.point_of(cell), game.selected()),
        (at + Vec2::Y * 50.0, None)
    );
    finger(&mut game, &[at + Vec2::Y * 50.0]);
    assert_eq!(game.selected(), Some(cell));

    let (window, unit, phase) = (game.window(), MouseScrollUnit::Line, TouchPhase::Moved);
    game.mouse(at, MouseButton::Left, &[]);
    game.send(MouseWheel {
        unit,
        x: 0.0,
        y: -20.0,
        window,
        phase,
    });
    game.settle();
    assert_eq!(game.its::<Layout>().pitch, pitch);
}

#[test]
fn only_a_plain_rectangle_without_gravity_is_turned() {
    let levels = [
        ("(rows: 4, columns: 10)", true),
        ("(rows: 4, columns: 10, gravity: Down)", false),
        (r#"(layout: ["??????????", ".????????."])"#, false),
    ];
    for (text, turns) in levels {
        let mut game = Game::of(text);
        game.resize(360.0, 640.0, 1.0);
        let along_a_row = game.point_of(Cell::new(0, 1)) - game.point_of(Cell::new(0, 0));
        assert_eq!(along_a_row.x == 0.0, turns, "{text}");
    }
}
