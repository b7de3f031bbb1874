//! A round on a board: what the player asks of it, and what it announces. It knows no menu.

pub mod announcements;
mod awake;
pub mod cascade;
mod count_in;
pub mod countdown;
mod cover_feedback;
pub mod feedback;
pub mod goal_feedback;
pub mod hints;
mod light_up;
mod match_and_path;
pub mod on_board;
pub mod origin;
pub mod phase;
pub mod racing;
pub mod records;
pub mod relaxing;
pub mod reload;
pub mod requests;
pub mod room;
pub mod saving;
pub mod setup;
pub mod staging;
pub mod start;
mod tile_sync;
pub mod watching;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        announcements::plugin,
        countdown::plugin,
        hints::plugin,
        light_up::plugin,
        match_and_path::plugin,
        relaxing::plugin,
        phase::plugin,
        count_in::plugin,
        racing::plugin,
        room::plugin,
        watching::plugin,
        reload::plugin,
        requests::plugin,
        start::plugin,
    ))
    // These only react to what was announced.
    .add_plugins((
        awake::plugin,
        cover_feedback::plugin,
        feedback::plugin,
        goal_feedback::plugin,
        records::plugin,
        saving::plugin,
        staging::plugin,
        tile_sync::plugin,
    ));
}
