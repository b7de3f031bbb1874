//! What is said to a player who uses a screen reader.

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_message::<Say>().init_resource::<SpokenCursor>();
}

/// An announcement. All those of one frame are spoken as one.
#[derive(Message)]
pub struct Say(pub String);

/// What the keys are on while no menu is open, such as a tile.
#[derive(Resource, Default, PartialEq)]
pub struct SpokenCursor(pub Option<String>);
