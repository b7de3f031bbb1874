//! Every screen, and who opens what.
//!
//! `menus/menu.rs` names the menus, and `menus/routes.rs` says which function builds each of them.

mod arcade;
mod campaign;
mod collection;
mod daily;
pub mod editor;
pub mod hud;
mod learning;
mod levels;
pub mod menus;
pub mod packs;
pub mod race;
mod replay;
mod result;
pub mod room;
pub mod rounds;
mod settings;
pub mod sharing;
mod title;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        menus::plugin,
        (arcade::plugin, campaign::plugin, collection::plugin),
        daily::plugin,
        editor::plugin,
        hud::plugin,
        learning::plugin,
        levels::plugin,
        packs::plugin,
        race::plugin,
        replay::plugin,
        result::plugin,
        room::plugin,
        rounds::plugin,
        settings::plugin,
        sharing::plugin,
    ));
}
