//! Gives the player's round more time, if the settings ask for that.

use bevy::prelude::*;

use super::{announcements::Played, countdown::Countdown, on_board::Play, setup::Setup};
use crate::game::{ground::frame::FrameSet, services::active_profile::ActiveSettings};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        grant.after(FrameSet::Tasks).before(FrameSet::Settle),
    );
}

/// It also holds for a round that is under way, and then lasts to that round's end.
fn grant(
    board: Single<(Entity, &mut Play), With<Setup>>,
    settings: Res<ActiveSettings>,
    countdown: Res<Countdown>,
    mut commands: Commands,
) {
    let (board, mut play) = board.into_inner();
    if settings.more_time && play.could_have_more_time(countdown.played_ms()) {
        play.0.allow_more_time();
        let outcomes = Vec::new();
        commands.trigger(Played { board, outcomes });
    }
}
