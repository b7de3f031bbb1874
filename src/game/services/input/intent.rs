//! What a key, a gamepad button or a button on screen asks for.

use bevy::prelude::*;

use super::queue::InputQueue;
use crate::game::ground::pace::Pace;

pub(super) fn plugin(app: &mut App) {
    app.add_observer(let_it_show);
}

#[derive(Event, Clone, Copy, Debug, PartialEq)]
pub enum Intent {
    /// A step on screen: x to the right, y down.
    Move(IVec2),
    NextControl,
    PreviousControl,
    Confirm,
    Back,
    Pause,
    Hint,
    LightUp,
    /// Moves the cursor to the next tile that equals the selected one.
    NextTwin,
    /// The prop in this place of the hand, from 0.
    Prop(usize),
    /// A gamepad has no button for each prop.
    OldestProp,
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

/// A click that follows Esc or an undo has to meet what that left behind.
fn let_it_show(intent: On<Intent>, mut queue: ResMut<InputQueue>, mut pace: ResMut<Pace>) {
    pace.keep_drawing();
    if !matches!(*intent, Intent::Move(_)) {
        queue.rest_until_next_frame();
    }
}
