//! What the mouse or a finger did.

use bevy::{
    input::{mouse::MouseScrollUnit, touch::TouchPhase},
    prelude::*,
    window::WindowEvent,
};

#[derive(Event, Clone, Copy, Debug)]
pub struct Pointing {
    /// `None` for the mouse.
    pub finger: Option<u64>,
    /// In logical pixels from the top left.
    pub at: Vec2,
    pub gesture: Gesture,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Gesture {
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
pub const DRAG_DISTANCE: f32 = 10.0;

impl Pointing {
    /// `mouse` remembers where that is, for the events that do not say.
    pub(super) fn read(event: &WindowEvent, mouse: &mut Vec2) -> Option<Self> {
        let gesture = match event {
            WindowEvent::TouchInput(touch) => {
                return Some(Self {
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
            WindowEvent::MouseButtonInput(input) => {
                match (input.button, input.state.is_pressed()) {
                    (MouseButton::Left, true) => Gesture::Press,
                    (MouseButton::Left, false) => Gesture::Release,
                    (MouseButton::Right, true) => Gesture::RightPress,
                    _ => return None,
                }
            }
            WindowEvent::MouseWheel(wheel) => Gesture::Zoom(1.2_f32.powf(match wheel.unit {
                MouseScrollUnit::Line => wheel.y,
                MouseScrollUnit::Pixel => wheel.y / MouseScrollUnit::SCROLL_UNIT_CONVERSION_FACTOR,
            })),
            WindowEvent::PinchGesture(pinch) => Gesture::Zoom(1.0 + pinch.0),
            _ => return None,
        };
        Some(Self {
            finger: None,
            at: *mouse,
            gesture,
        })
    }
}
