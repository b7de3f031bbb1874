//! What is shown when a round is over.

pub mod choices;
mod news;
pub mod result_dialog;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins(result_dialog::plugin);
}
