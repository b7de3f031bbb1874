//! Learning to play: the lessons, the rules acted out, and Help.

pub mod help;
pub mod lessons;
pub mod rule_demo;
mod rule_scenes;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((lessons::plugin, rule_demo::plugin));
}
