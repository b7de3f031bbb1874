//! Starting, pausing, leaving and continuing a round.

pub mod choice;
mod choosing;
mod controls;
pub mod interruptions;
pub mod leaving;
mod narration;
pub mod pause;
pub mod unfinished;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        narration::plugin,
        leaving::plugin,
        choosing::plugin,
        controls::plugin,
        interruptions::plugin,
    ));
}
