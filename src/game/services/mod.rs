//! What the rest of the game draws on: input, text, art, sound, the profile and the levels.

pub mod active_profile;
pub mod art;
pub mod full_screen;
pub mod input;
pub mod journey;
pub mod level_rules;
pub mod library;
mod long_sound;
pub mod notice;
pub mod seeds;
pub mod sound;
pub mod speech;
pub mod staging;
pub mod stored;
pub mod text;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        active_profile::plugin,
        seeds::plugin,
        art::plugin,
        text::plugin,
        sound::plugin,
        speech::plugin,
        input::plugin,
        library::plugin,
        full_screen::plugin,
    ));
}
