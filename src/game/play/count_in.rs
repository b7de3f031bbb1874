//! The count of three before a race.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    phase::{CountIn, Phase},
    room::live_race::ServerClock,
};
use crate::game::{
    ground::{clock::Now, frame::FrameSet, pace::Pace},
    services::sound::Sound,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(OnEnter(Phase::CountIn), start_over)
        .add_systems(
            Update,
            count
                .run_if(in_state(Phase::CountIn))
                .after(FrameSet::Tasks)
                .before(FrameSet::Settle),
        );
}

const FROM: u8 = 3;

fn start_over(mut count: Single<&mut CountIn>, now: Res<Now>, mut sounds: MessageWriter<Sound>) {
    **count = CountIn {
        number: FROM,
        since: *now,
    };
    sounds.write(Sound::Count);
}

fn count(
    board: Single<(Entity, &mut CountIn)>,
    server: Option<Single<&ServerClock>>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let (board, mut count) = board.into_inner();
    let passed = match server {
        Some(clock) => (f32::from(FROM) + clock.read_ms(*now) as f32 / 1000.0).max(0.0),
        None => now.since(count.since),
    };
    match FROM.saturating_sub(passed as u8) {
        0 => {
            debug!("race started");
            commands.entity(board).remove::<CountIn>();
            commands.write_message(Sound::Go);
        }
        number if number < count.number => {
            count.number = number;
            commands.write_message(Sound::Count);
        }
        _ => {}
    }
    pace.wake_in(Duration::from_secs_f32(1.0 - passed.fract()));
}
