//! The tiles of a board that the player is pointing at or has picked.

use bevy::prelude::*;

#[derive(Component, Default, PartialEq)]
pub struct Hovered(pub Option<Entity>);

/// The tile that waits for its twin.
#[derive(Component, Default, PartialEq)]
pub struct Selection(pub Option<Entity>);
