//! The level editor.

mod canvas;
mod check;
pub mod commands;
pub mod panel;
mod saving;
mod shortest;
pub mod state;
mod tools;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        canvas::plugin,
        check::plugin,
        commands::plugin,
        saving::plugin,
        shortest::plugin,
    ));
}
