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
fn walk(game: &mut Game, device: Device, wanted: Option<&str>) -> BTreeSet<String> {
    // By id, since a slider that is moved has its screen built again.
    let focus = |game: &Game| {
        game.app
            .world()
            .get::<Name>(game.get::<InputFocus>().get().unwrap())
            .unwrap()
            .to_string()
    };
    let mut reached = BTreeSet::from([focus(game)]);
    let mut waiting = vec![focus(game)];
    while let Some(from) = waiting.pop() {
        for arrow in ["down", "right", "up", "left"] {
            if Some(focus(game).as_str()) == wanted {
                return reached;
            }
            let from = game.control(&from).unwrap();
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
    let mut game = Game::on_title().taught();
    for (width, height) in [(1280.0, 720.0), (360.0, 640.0)] {
        game.resize(width, height, 1.0);
        for (menu, route) in ROUTES {
            game.go_afresh_to(route);
            let reached = walk(&mut game, gamepad, None);
            let world = game.world();
            let mut controls = world.query_filtered::<&Name, With<TabIndex>>();
            let missed: Vec<_> = controls
                .iter(world)
                .filter(|it| !reached.contains(it.as_str()))
                .collect();
            assert!(missed.is_empty(), "{menu} at {width}: {missed:?}");
        }
    }
}

#[test]
fn the_arrows_keep_to_a_list_and_to_its_lines() {
    let mut game = Game::on_title();
    game.resize(360.0, 640.0, 1.0);
    let (_, route) = ROUTES.iter().find(|(menu, _)| *menu == "editor").unwrap();
    game.go_afresh_to(route);
    for (from, arrow, to) in [
        ("bonus-seconds -", "right", "bonus-seconds +"),
        ("hints -", "right", "hints +"),
        ("hints +", "left", "hints -"),
        ("par +", "down", "bonus-seconds +"),
    ] {
        let from = game.control(from).unwrap();
        game.world().insert_resource(InputFocus::from_entity(from));
        gamepad(&mut game, arrow);
        assert_eq!(game.get::<InputFocus>().get(), game.control(to), "{to}");
    }
}

#[test]
fn a_list_scrolls_until_the_whole_focus_ring_shows() {
    let mut game = Game::on_title();
    game.resize(360.0, 640.0, 1.0);
    let (_, route) = ROUTES.iter().find(|(menu, _)| *menu == "editor").unwrap();
    game.go_afresh_to(route);
    let mut at_an_edge = BTreeSet::new();
    for arrow in [["down"; 14], ["up"; 14]].concat() {
        gamepad(&mut game, arrow);
        game.settle();
        let focus = game.get::<InputFocus>().get().unwrap();
        let focus = game.app.world().entity(focus);
        let Some(shown) = focus.get::<CalculatedClip>() else {
            continue;
        };
        let middle = focus.get::<UiGlobalTransform>().unwrap().translation;
        let node = focus.get::<ComputedNode>().unwrap();
        assert_ne!(node.border_radius.top_left, 0.0, "a square ring");
        let ring = Rect::from_center_size(middle, node.outlined_node_size());
        let room = (ring.min.y - shown.clip.min.y).min(shown.clip.max.y - ring.max.y);
        assert!(room >= 0.0, "{:?} lacks {room}", focus.get::<Name>());
        at_an_edge.extend((room < 10.0).then_some(arrow));
    }
    assert_eq!(at_an_edge.len(), 2);
}

/// Tries the arrows from every tile that they lead to, until the cursor is on `wanted`.
fn steer_to(game: &mut Game, device: Device, wanted: Cell) -> bool {
    let mut waiting = vec![game.its::<Cursor>().0];
    let mut reached = BTreeSet::from([waiting[0]]);
    while let Some(from) = waiting.pop() {
        for arrow in ["down", "right", "up", "left"] {
            if game.its::<Cursor>().0 == wanted {
                return true;
            }
            let world = game.world();
            world.query::<&mut Cursor>().single_mut(world).unwrap().0 = from;
            device(game, arrow);
            let cell = game.its::<Cursor>().0;
            assert!(
                game.round().board().symbol(cell).is_some(),
                "the cursor is in a gap"
            );
            waiting.extend(reached.insert(cell).then_some(cell));
        }
    }
    game.its::<Cursor>().0 == wanted
}

#[test]
fn the_keyboard_alone_and_a_gamepad_alone_clear_a_turned_board() {
    for device in [keyboard as Device, gamepad] {
        let mut game = Game::on_title();
        game.resize(400.0, 800.0, 1.0);
        for name in ["free-play", "play-size"] {
            walk(&mut game, device, Some(name));
            device(&mut game, "enter");
        }
        assert!(game.get::<InputFocusVisible>().0);
        for cell in game.solution().into_iter().flat_map(|it| [it.from, it.to]) {
            assert!(steer_to(&mut game, device, cell), "{cell} is out of reach");
            device(&mut game, "enter");
        }
        assert_eq!(game.phase(), Some(Phase::Won));
        game.pass(2.5);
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
    game.press(&["free-play", "my-levels", "start-from"]);
    game.pass(1.0);
    let card = game.control("digits").unwrap();
    let from = game.centre_of(card);
    finger(&mut game, &[from, from - Vec2::Y * 40.0]);
    assert_eq!(
        (game.menu(), game.centre_of(card)),
        ("templates", from - Vec2::Y * 40.0)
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
fn a_plain_rectangle_is_turned_and_other_boards_only_where_they_would_be_cramped() {
    let levels = [
        ("(rows: 4, columns: 10)", true),
        ("(rows: 4, columns: 8, gravity: Down)", false),
        (r#"(layout: ["????????", ".??????."])"#, false),
        ("(rows: 4, columns: 14, gravity: Down)", true),
    ];
    for (text, turns) in levels {
        let mut game = Game::of(text);
        game.resize(360.0, 640.0, 1.0);
        let along_a_row = game.point_of(Cell::new(0, 1)) - game.point_of(Cell::new(0, 0));
        assert_eq!(along_a_row.x == 0.0, turns, "{text}");
    }
}

#[test]
fn a_finger_that_scrolls_from_a_slider_leaves_it_alone() {
    let mut game = Game::on_title();
    game.resize(360.0, 640.0, 3.0);
    game.press(&["settings"]);
    // The page fits any window, so its list is made shorter.
    let world = game.world();
    let mut lists = world.query_filtered::<&mut Node, With<bevy::ui_widgets::ScrollArea>>();
    lists.single_mut(world).unwrap().max_height = px(240);
    game.pass(1.0);
    let slider = |game: &mut Game| {
        let control = game.control("music").unwrap();
        game.centre_of(control)
    };
    let music = |game: &Game| {
        game.get::<crate::game::services::active_profile::ActiveProfile>()
            .settings()
            .music
    };
    let start = slider(&mut game) - Vec2::X * 40.0;
    finger(
        &mut game,
        &[
            start,
            start + Vec2::new(13.0, -9.0),
            start + Vec2::new(16.0, -30.0),
        ],
    );
    assert!(music(&game) == 6 && slider(&mut game).y < start.y - 20.0);

    let middle = slider(&mut game);
    finger(&mut game, &[middle]);
    assert_eq!(music(&game), 5);
    let middle = slider(&mut game);
    finger(&mut game, &[middle, middle + Vec2::X * 300.0]);
    assert_eq!(music(&game), 10);
}
