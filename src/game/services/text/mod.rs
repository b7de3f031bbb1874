//! Everything the player reads: messages in the chosen language, and the fonts for them.

mod atlases;
pub mod choice;
mod emoji;
pub mod fonts;
pub mod formats;
pub mod language;
pub mod levels;
pub mod locale;
pub mod message;
pub mod race;
pub mod writing;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        atlases::plugin,
        fonts::plugin,
        emoji::plugin,
        writing::plugin,
        choice::plugin,
    ));
}
