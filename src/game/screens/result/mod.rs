//! What is shown when a round is over.

pub mod choices;
mod figures;
mod news;
pub mod occasion;
pub mod result_dialog;
mod stage;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((figures::plugin, result_dialog::plugin));
}
