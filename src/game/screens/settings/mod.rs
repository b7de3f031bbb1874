//! Settings, with the player's own pictures and the profile's export and import.

pub mod languages;
pub mod own_pictures;
pub mod picture_set;
pub mod picture_transfer;
pub mod profile_transfer;
pub mod settings_page;
pub mod tiles;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(own_pictures::plugin);
}
