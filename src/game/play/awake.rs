//! Keeps a phone's screen on while the player is thinking, or waiting for the others in a room.

use bevy::prelude::*;

use super::{phase::Phase, room::Room};
use crate::game::ground::{frame::FrameSet, platform};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(Update, keep_awake.in_set(FrameSet::React));
}

fn keep_awake(
    phase: Option<Res<State<Phase>>>,
    rooms: Query<(), With<Room>>,
    mut is_kept: Local<bool>,
) {
    let is_playing = phase.is_some_and(|it| matches!(**it, Phase::CountIn | Phase::Running));
    let is_wanted = is_playing || !rooms.is_empty();
    if std::mem::replace(&mut *is_kept, is_wanted) != is_wanted {
        platform::keep_screen_awake(is_wanted);
    }
}
