//! The gamepad's bindings.

use std::time::Duration;

use bevy::prelude::*;

use super::{Backlog, Input, Intent};
use crate::game::{clock::Now, window::pace::Pace};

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

pub(super) fn read(
    gamepads: Query<&Gamepad>,
    now: Res<Now>,
    mut backlog: ResMut<Backlog>,
    mut pace: ResMut<Pace>,
    mut held: Local<Option<(IVec2, Now)>>,
) {
    if !gamepads.is_empty() {
        pace.wake_in(POLL);
    }
    let mut send = |intent: Intent| backlog.0.push_back(Input::Intent(intent));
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
