//! Every screen, and who opens what.
//!
//! `menu.rs` names the menus, and `routes.rs` says which function builds each of them.

mod achievements;
mod boards;
mod briefing;
mod campaign;
mod cards;
mod challenge;
pub mod choice;
mod choosing;
mod custom;
mod daily;
mod dialogs;
pub mod editor;
mod form;
mod handover;
mod help;
pub mod hud;
mod interruptions;
pub mod leaving;
mod lessons;
mod level_checks;
pub mod menu;
mod my_levels;
mod narration;
mod navigation;
mod occasion;
mod own_pictures;
pub mod pack;
mod pack_editor;
mod pack_transfer;
mod pause;
mod picture_set;
mod picture_transfer;
mod profile_transfer;
pub mod race;
mod records;
mod replay;
mod result;
mod result_choices;
mod result_news;
pub mod room;
mod round_controls;
mod routes;
mod rule_demo;
mod rule_scenes;
mod scenery;
mod settings;
pub mod share;
mod title;
mod treasures;
mod unfinished;
pub mod whereabouts;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        routes::plugin,
        navigation::plugin,
        narration::plugin,
        choosing::plugin,
        leaving::plugin,
        lessons::plugin,
        whereabouts::plugin,
        share::plugin,
        handover::plugin,
        pack_transfer::plugin,
        own_pictures::plugin,
        level_checks::plugin,
    ))
    .add_plugins((
        hud::plugin,
        round_controls::plugin,
        interruptions::plugin,
        result::plugin,
        race::plugin,
        room::plugin,
        replay::plugin,
        scenery::plugin,
        campaign::plugin,
        custom::plugin,
        daily::plugin,
        editor::plugin,
        rule_demo::plugin,
    ));
}
