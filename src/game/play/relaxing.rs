//! Takes the hurry out of the player's round, if the settings or the player ask for that.

use bevy::prelude::*;

use super::{
    announcements::Played,
    countdown::Countdown,
    on_board::Play,
    phase::Phase,
    records::{Gains, Recorded},
    saving::SavedAs,
    setup::Setup,
};
use crate::{
    game::{
        ground::frame::FrameSet,
        services::active_profile::{ActiveProfile, ActiveSettings},
    },
    round::Request,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(finish_without_clock).add_systems(
        Update,
        follow_setting
            .run_if(not(in_state(Phase::Paused)))
            .after(FrameSet::Tasks)
            .before(FrameSet::Settle),
    );
}

/// Marks the board of a relaxed round, for the screens that are not built again with every move.
#[derive(Component)]
pub struct Relaxed;

/// Plays on, relaxed, a round whose time has run out.
#[derive(Event, Clone)]
pub struct FinishWithoutClock;

/// It also holds for a round that is under way, from when play goes on, and to that round's end.
fn follow_setting(
    board: Single<(Entity, &mut Play, Has<Relaxed>), With<Setup>>,
    settings: Res<ActiveSettings>,
    countdown: Res<Countdown>,
    mut commands: Commands,
) {
    let ((board, mut play, is_marked), at_ms) = (board.into_inner(), countdown.played_ms());
    if settings.relaxed && play.could_have_more_time(at_ms) {
        play.0.allow_more_time();
        let outcomes = Vec::new();
        commands.trigger(Played { board, outcomes });
    } else if settings.relaxed
        && play.can_relax()
        && !play.is_lost(at_ms)
        && let Ok(outcomes) = play.request(Request::Relax, &countdown)
    {
        commands.trigger(Played { board, outcomes });
    }
    if play.is_relaxed() && !is_marked {
        debug!("relaxed");
        commands.entity(board).insert(Relaxed);
    }
}

fn finish_without_clock(
    _: On<FinishWithoutClock>,
    board: Single<(Entity, &mut Play, Option<&mut SavedAs>), With<Setup>>,
    mut countdown: ResMut<Countdown>,
    mut profile: ResMut<ActiveProfile>,
    mut commands: Commands,
) {
    let (board, mut play, saved) = board.into_inner();
    countdown.set(play.final_time_ms());
    if play.request(Request::Relax, &countdown).is_ok() {
        if let Some(mut saved) = saved {
            saved.0 = profile.play_on(saved.0, &play);
        }
        commands.entity(board).remove::<(Recorded, Gains)>();
    }
}
