//! The lowest floor: the platform, the window, the clock, the order of a frame, and slow work.

pub mod arrival;
pub mod background_task;
pub mod clock;
pub mod frame;
pub mod outline;
pub mod pace;
pub mod pictures;
pub mod platform;
pub mod socket;
pub mod viewport;
mod window;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        frame::plugin,
        platform::plugin,
        background_task::plugin,
        clock::plugin,
        pace::plugin,
        viewport::plugin,
        window::plugin,
    ));
}
