//! Codes, challenges, the clipboard and files, on their way in and out.

pub mod challenge;
pub mod codes;
pub mod handover;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((codes::plugin, handover::plugin));
}
