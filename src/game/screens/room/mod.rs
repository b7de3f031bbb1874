//! The screens of a room: the way in, the lobby, the end of its race, and the way out.

pub mod emotes;
pub mod entrance;
pub mod finish;
pub mod lobby;
pub mod seats;
mod start_status;
pub mod way_out;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.add_plugins((
        emotes::plugin,
        entrance::plugin,
        finish::plugin,
        start_status::plugin,
        way_out::plugin,
    ));
}
