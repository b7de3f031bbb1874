//! Saves the player's round as it is shown, after every action, on pausing, and now and then.

use bevy::{ecs::system::SystemParam, prelude::*};

use super::{
    announcements::Played,
    countdown::{Countdown, Pulse},
    on_board::Play,
    phase::Phase,
};
use crate::{
    game::{
        ground::{frame::FrameSet, platform},
        services::active_profile::ActiveProfile,
    },
    profile::RoundId,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Add, SavedAs>, mut saver: Saver| saver.save())
        .add_observer(save_action)
        .add_systems(OnEnter(Phase::Paused), save_round)
        .add_systems(
            Update,
            save_clock
                .run_if(in_state(Phase::Running))
                .in_set(FrameSet::React),
        );
}

/// A kill refunds at most this much of the clock.
const SAVE_EVERY_MS: u64 = 3000;

/// The profile's name for the round on this board.
#[derive(Component)]
pub struct SavedAs(pub RoundId);

#[derive(SystemParam)]
pub struct Saver<'w, 's> {
    pub profile: ResMut<'w, ActiveProfile>,
    countdown: Res<'w, Countdown>,
    boards: Query<'w, 's, (&'static Play, &'static SavedAs)>,
}

impl Saver<'_, '_> {
    pub fn save(&mut self) {
        for (play, SavedAs(id)) in &self.boards {
            self.profile
                .save_round(*id, play, self.countdown.played_ms());
        }
    }
}

pub fn save_round(mut saver: Saver) {
    saver.save();
}

fn save_action(_: On<Played>, mut saver: Saver) {
    saver.save();
    // Now there is something to lose, and a browser's question about it makes sense.
    if !saver.boards.is_empty() {
        platform::ask_for_lasting_storage();
    }
}

fn save_clock(mut saver: Saver, mut saved_period: Local<u64>) {
    let period = saver.countdown.played_ms() / SAVE_EVERY_MS;
    if saver.countdown.pulse == Pulse::Ticking
        && std::mem::replace(&mut *saved_period, period) != period
    {
        saver.save();
    }
}
