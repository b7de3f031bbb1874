//! The gamepad's bindings.

use std::time::Duration;

use bevy::{prelude::*, window::PrimaryWindow};

use super::{backlog::Backlog, intent::Intent};
use crate::game::ground::{
    clock::Now,
    frame::{FrameSet, Screen},
    pace::Pace,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        read.run_if(not(in_state(Screen::Loading)))
            .in_set(FrameSet::Outside),
    );
}

const BUTTONS: [(GamepadButton, Intent); 10] = [
    (GamepadButton::South, Intent::Confirm),
    (GamepadButton::East, Intent::Back),
    (GamepadButton::North, Intent::Hint),
    (GamepadButton::West, Intent::LightUp),
    (GamepadButton::Start, Intent::Pause),
    (GamepadButton::Select, Intent::Reshuffle),
    (GamepadButton::LeftTrigger, Intent::Undo),
    (GamepadButton::RightTrigger, Intent::Redo),
    (GamepadButton::LeftTrigger2, Intent::Zoom(0.8)),
    (GamepadButton::RightTrigger2, Intent::Zoom(1.25)),
];

const DPAD: [(GamepadButton, IVec2); 4] = [
    (GamepadButton::DPadLeft, IVec2::NEG_X),
    (GamepadButton::DPadRight, IVec2::X),
    (GamepadButton::DPadUp, IVec2::NEG_Y),
    (GamepadButton::DPadDown, IVec2::Y),
];

/// A gamepad wakes nobody, so it is looked at this often.
const POLL: Duration = Duration::from_millis(25);
const FIRST_REPEAT: f32 = 0.35;
const REPEAT: f32 = 0.1;

fn read(
    gamepads: Query<&Gamepad>,
    window: Single<&Window, With<PrimaryWindow>>,
    now: Res<Now>,
    mut backlog: ResMut<Backlog>,
    mut pace: ResMut<Pace>,
    mut held: Local<Option<(IVec2, Now)>>,
) {
    // Unlike keys, a gamepad's presses reach every program, whichever one they are meant for.
    if !window.focused {
        *held = None;
        return;
    }
    if !gamepads.is_empty() {
        pace.wake_in(POLL);
    }
    let mut send = |intent: Intent| backlog.push(intent);
    *held = match (gamepads.iter().find_map(direction), *held) {
        (None, _) => None,
        (Some(step), Some((before, due))) if step == before && *now < due => Some((step, due)),
        (Some(step), before) => {
            send(Intent::Move(step));
            let repeating = before.is_some_and(|(before, _)| before == step);
            let delay = if repeating { REPEAT } else { FIRST_REPEAT };
            Some((step, now.plus(delay)))
        }
    };
    for gamepad in &gamepads {
        for (button, intent) in BUTTONS {
            if gamepad.just_pressed(button) {
                send(intent);
            }
        }
    }
}

fn direction(gamepad: &Gamepad) -> Option<IVec2> {
    let stick = gamepad.left_stick() * Vec2::new(1.0, -1.0);
    DPAD.into_iter()
        .find(|(button, step)| {
            gamepad.pressed(*button)
                || gamepad.just_pressed(*button)
                || stick.dot(step.as_vec2()) > stick.perp_dot(step.as_vec2()).abs().max(0.55)
        })
        .map(|(_, step)| step)
}
