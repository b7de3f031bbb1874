//! Which menu is open, and how the player gets from one to another.

pub mod dialogs;
pub mod menu;
mod navigation;
mod routes;
mod scenery;
pub mod whereabouts;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        routes::plugin,
        navigation::plugin,
        whereabouts::plugin,
        scenery::plugin,
    ));
}
