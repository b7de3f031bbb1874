//! Turns mouse, touch, keyboard and gamepad into two messages, keeping their order.
//!
//! A frame gets any number of pointer events and moves, then at most one other intent or one
//! click on the interface; the rest waits for the next frame. So a click that follows Esc or an
//! undo meets what that left behind.

mod gamepad;
mod keys;

use std::collections::VecDeque;

use bevy::{
    input::{mouse::MouseScrollUnit, touch::TouchPhase},
    input_focus::{InputFocus, InputFocusVisible},
    prelude::*,
    text::EditableText,
    window::WindowEvent,
};

use super::{
    Step,
    errand::Errand,
    ui::{Act, Hits},
    window::pace::Pace,
};

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Pointing>()
        .add_message::<Intent>()
        .init_resource::<Backlog>()
        .add_systems(
            Update,
            (
                read_window,
                gamepad::read,
                release.run_if(not(resource_exists::<Errand>)),
            )
                .chain()
                .in_set(Step::Input),
        );
}

/// Something that the mouse or a finger did.
#[derive(Message, Clone, Copy, Debug)]
pub(super) struct Pointing {
    /// `None` for the mouse.
    pub finger: Option<u64>,
    /// In logical pixels from the top left.
    pub at: Vec2,
    pub gesture: Gesture,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) enum Gesture {
    Move,
    Press,
    RightPress,
    Release,
    /// The mouse left the window, or the system took the touch away.
    Leave,
    /// A wheel or a touchpad pinch, as a factor.
    Zoom(f32),
}

/// How far a press may wander, in logical pixels, before it is a drag.
pub(super) const DRAG_DISTANCE: f32 = 10.0;

/// What a key, a gamepad button or a button on screen asks for.
#[derive(Message, Clone, Copy, Debug, PartialEq)]
pub(super) enum Intent {
    /// A step on screen: x to the right, y down.
    Move(IVec2),
    NextControl,
    PreviousControl,
    Confirm,
    Back,
    Pause,
    Hint,
    LightUp,
    Undo,
    Redo,
    Reshuffle,
    Restart,
    NewGame,
    Zoom(f32),
    Fullscreen,
    Help,
    Copy,
    Paste,
    Save,
}

impl Intent {
    /// The action of a button that does what this intent's key does.
    pub fn sender(self) -> impl Act {
        move |world: &mut World| {
            world.write_message(self);
        }
    }
}

enum Input {
    Pointing(Pointing),
    Intent(Intent),
}

#[derive(Resource, Default)]
struct Backlog(VecDeque<Input>);

#[cfg(test)]
pub(super) fn is_used_up(world: &World) -> bool {
    world.resource::<Backlog>().0.is_empty()
}

fn read_window(
    mut events: MessageReader<WindowEvent>,
    focus: Res<InputFocus>,
    fields: Query<(), With<EditableText>>,
    mut backlog: ResMut<Backlog>,
    mut pace: ResMut<Pace>,
    mut mouse: Local<Vec2>,
    mut keyboard: Local<keys::Keyboard>,
) {
    let typing = focus.get().is_some_and(|entity| fields.contains(entity));
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(key) => {
                if typing {
                    // The field reports its new text only at the end of the frame.
                    pace.keep_drawing();
                }
                backlog
                    .0
                    .extend(keyboard.read(key, typing).map(Input::Intent));
            }
            WindowEvent::WindowFocused(_) => *keyboard = default(),
            _ => backlog
                .0
                .extend(pointing(event, &mut mouse).map(Input::Pointing)),
        }
    }
}

fn pointing(event: &WindowEvent, mouse: &mut Vec2) -> Option<Pointing> {
    let gesture = match event {
        WindowEvent::TouchInput(touch) => {
            return Some(Pointing {
                finger: Some(touch.id),
                at: touch.position,
                gesture: match touch.phase {
                    TouchPhase::Started => Gesture::Press,
                    TouchPhase::Moved => Gesture::Move,
                    TouchPhase::Ended => Gesture::Release,
                    TouchPhase::Canceled => Gesture::Leave,
                },
            });
        }
        WindowEvent::CursorMoved(moved) => {
            *mouse = moved.position;
            Gesture::Move
        }
        WindowEvent::CursorLeft(_) => Gesture::Leave,
        WindowEvent::MouseButtonInput(input) => match (input.button, input.state.is_pressed()) {
            (MouseButton::Left, true) => Gesture::Press,
            (MouseButton::Left, false) => Gesture::Release,
            (MouseButton::Right, true) => Gesture::RightPress,
            _ => return None,
        },
        WindowEvent::MouseWheel(wheel) => Gesture::Zoom(1.2_f32.powf(match wheel.unit {
            MouseScrollUnit::Line => wheel.y,
            MouseScrollUnit::Pixel => wheel.y / MouseScrollUnit::SCROLL_UNIT_CONVERSION_FACTOR,
        })),
        WindowEvent::PinchGesture(pinch) => Gesture::Zoom(1.0 + pinch.0),
        _ => return None,
    };
    Some(Pointing {
        finger: None,
        at: *mouse,
        gesture,
    })
}

fn release(
    mut backlog: ResMut<Backlog>,
    hits: Hits,
    mut pointings: MessageWriter<Pointing>,
    mut intents: MessageWriter<Intent>,
    mut focus_visible: ResMut<InputFocusVisible>,
    mut pace: ResMut<Pace>,
) {
    while let Some(input) = backlog.0.pop_front() {
        match input {
            Input::Pointing(pointing) => {
                if pointing.gesture != Gesture::Move {
                    pace.keep_drawing();
                }
                if pointing.gesture == Gesture::Press {
                    focus_visible.0 = false;
                }
                pointings.write(pointing);
                if pointing.gesture == Gesture::Release && hits.topmost(pointing.at).is_some() {
                    break;
                }
            }
            Input::Intent(intent) => {
                use Intent::{Confirm, Move, NextControl, PreviousControl};
                pace.keep_drawing();
                if matches!(intent, Move(_) | NextControl | PreviousControl | Confirm) {
                    focus_visible.0 = true;
                }
                intents.write(intent);
                if !matches!(intent, Move(_)) {
                    break;
                }
            }
        }
    }
}
