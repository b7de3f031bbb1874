//! Choosing among levels: free play, a custom board, My Levels, and the cards that show them.

pub mod boards;
pub mod cards;
pub mod custom;
pub mod form;
mod level_checks;
pub mod my_levels;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((level_checks::plugin, custom::plugin));
}
