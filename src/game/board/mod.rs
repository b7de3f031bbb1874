//! Shows boards and finds what is picked on them. It knows no round and no rules.
//!
//! A board is an entity, spawned with [`entity::BoardView`]. Tiles, walls, lines and effects are its
//! children, so all of them go when it does.

pub mod covers;
pub mod cursor;
mod depth;
pub mod effects;
pub mod entity;
pub mod faces;
pub mod felt;
pub mod fleeting;
pub mod highlights;
pub mod layout;
pub mod line;
pub mod long_press;
mod mat;
pub mod picking;
pub mod picture;
pub mod pose;
pub mod selection;
pub mod spectacles;
pub mod tiles;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        covers::plugin,
        cursor::plugin,
        fleeting::plugin,
        faces::plugin,
        felt::plugin,
        highlights::plugin,
        layout::plugin,
        line::plugin,
        long_press::plugin,
        mat::plugin,
        picking::plugin,
        picture::plugin,
        pose::plugin,
    ));
}
