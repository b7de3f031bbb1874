//! Packs: playing one, making one, and passing one on.

pub mod pack_editor;
pub mod pack_page;
mod pack_transfer;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<pack_editor::NewSetName>()
        .add_plugins(pack_transfer::plugin);
}
