//! The gamepad's bindings.

use std::time::Duration;

use bevy::{prelude::*, window::PrimaryWindow};

use super::{intent::Intent, queue::InputQueue};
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
    (GamepadButton::RightThumb, Intent::NextTwin),
    (GamepadButton::LeftThumb, Intent::OldestProp),
    (GamepadButton::Start, Intent::Pause),
    (GamepadButton::Select, Intent::Reshuffle),
    (GamepadButton::LeftTrigger2, Intent::Zoom(0.8)),
    (GamepadButton::RightTrigger2, Intent::Zoom(1.25)),
];

const REPEATING: [(GamepadButton, Intent); 2] = [
    (GamepadButton::LeftTrigger, Intent::Undo),
    (GamepadButton::RightTrigger, Intent::Redo),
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
    mut queue: ResMut<InputQueue>,
    mut pace: ResMut<Pace>,
    mut held: Local<Option<(Intent, Now)>>,
) {
    // Unlike keys, a gamepad's presses reach every program, whichever one they are meant for.
    if !window.focused {
        *held = None;
        return;
    }
    if !gamepads.is_empty() {
        pace.wake_in(POLL);
    }
    let mut send = |intent: Intent| queue.push(intent);
    *held = match (gamepads.iter().find_map(repeating), *held) {
        (None, _) => None,
        (Some(intent), Some((before, due))) if intent == before && *now < due => {
            Some((intent, due))
        }
        (Some(intent), before) => {
            send(intent);
            let goes_on = before.is_some_and(|(before, _)| before == intent);
            let delay = if goes_on { REPEAT } else { FIRST_REPEAT };
            Some((intent, now.plus(delay)))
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

/// What is held down that repeats.
fn repeating(gamepad: &Gamepad) -> Option<Intent> {
    let button = REPEATING
        .into_iter()
        .find(|(button, _)| gamepad.pressed(*button) || gamepad.just_pressed(*button));
    button
        .map(|(_, intent)| intent)
        .or(direction(gamepad).map(Intent::Move))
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
