//! The campaign: its map, the way from one level to the next, and a level's briefing.

pub mod briefing;
pub mod map;
pub mod panel;
pub mod travelling;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((panel::plugin, travelling::plugin));
}
