//! The campaign: its map, a level's briefing, and the end of a chapter.

pub mod briefing;
pub mod map;
pub mod occasion;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(map::plugin);
}
