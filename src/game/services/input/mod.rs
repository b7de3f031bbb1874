//! Turns mouse, touch, keyboard and gamepad into events, keeping their order.

mod gamepad;
pub mod intent;
pub mod keys;
pub mod pointing;
pub mod queue;
mod window_events;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        queue::plugin,
        gamepad::plugin,
        intent::plugin,
        keys::plugin,
        window_events::plugin,
    ));
}
