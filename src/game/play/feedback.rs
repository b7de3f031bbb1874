//! The lines, sparks and sounds that answer what the round announced.

use bevy::prelude::*;

use super::{Announcement, Countdown, Phase, Play};
use crate::{
    game::{
        Step,
        board::{
            Layout, Pose,
            effects::Effects,
            line::{Ink, Pen},
        },
        clock::Now,
        sound::Sound,
    },
    round::Outcome,
    rules::Refusal,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (draw_lines, show_effects, make_sounds, tick)
            .in_set(Step::React)
            .run_if(resource_exists::<Play>),
    )
    .add_systems(OnEnter(Phase::Won), flourish)
    .add_systems(OnEnter(Phase::Lost), |mut sounds: MessageWriter<Sound>| {
        sounds.write(Sound::Lose);
    });
}

/// In seconds.
const MATCH_SHOWN: f32 = 0.36;
const REASON_SHOWN: f32 = 1.6;
const MOST_TURNS: usize = 2;

fn draw_lines(mut announcements: MessageReader<Announcement>, mut pen: Pen) {
    for announcement in announcements.read() {
        match announcement {
            Announcement::Outcome(Outcome::Removed { path, .. }) => {
                pen.draw(path, MATCH_SHOWN, |_| Ink::Gold);
            }
            Announcement::Refused(_, Refusal::TooManyTurns(path)) => {
                let ink = |turns: usize| {
                    if turns > MOST_TURNS {
                        Ink::Red
                    } else {
                        Ink::Gold
                    }
                };
                pen.draw(path, REASON_SHOWN, ink);
            }
            _ => {}
        }
    }
}

fn show_effects(
    mut announcements: MessageReader<Announcement>,
    mut effects: Effects,
    mut poses: Query<&mut Pose>,
    play: Res<Play>,
    now: Res<Now>,
) {
    for announcement in announcements.read() {
        match announcement {
            Announcement::Outcome(Outcome::Removed { pair, points, .. }) => {
                effects.pop(pair.from);
                effects.pop(pair.to);
                if play.keeps_score() {
                    effects.float(pair.to, format!("+{points}"));
                }
            }
            Announcement::Outcome(_) => {}
            Announcement::Refused(tiles, refusal) => {
                let mut shaken = poses.iter_many_mut(tiles);
                while let Some(mut pose) = shaken.fetch_next() {
                    pose.shake(*now);
                }
                explain(refusal, &mut effects);
            }
        }
    }
}

fn explain(refusal: &Refusal, effects: &mut Effects) {
    match refusal {
        Refusal::TooManyTurns(path) => {
            for (number, corner) in path.iter().enumerate().take(path.len() - 1).skip(1) {
                effects.number(*corner, number, number > MOST_TURNS, REASON_SHOWN);
            }
        }
        Refusal::WalledIn { blockers, .. } => {
            blockers
                .iter()
                .for_each(|it| effects.blame(*it, REASON_SHOWN));
        }
    }
}

fn make_sounds(mut announcements: MessageReader<Announcement>, mut sounds: MessageWriter<Sound>) {
    for announcement in announcements.read() {
        let Announcement::Outcome(outcome) = announcement else {
            sounds.write(Sound::Refuse);
            continue;
        };
        sounds.write(match outcome {
            Outcome::Removed { combo, .. } => Sound::Match(combo - 1),
            Outcome::Moved(_) => Sound::Slide,
            Outcome::Reshuffled => Sound::Shuffle,
            Outcome::Undone => Sound::Undo,
            Outcome::Stuck => Sound::Stuck,
            Outcome::Won => Sound::Win,
            Outcome::Restored(_) | Outcome::TimeEarned(_) => continue,
        });
    }
}

fn tick(countdown: Res<Countdown>, mut sounds: MessageWriter<Sound>, mut shown: Local<u64>) {
    let seconds = countdown.shown_seconds();
    if std::mem::replace(&mut *shown, seconds) > seconds && countdown.is_urgent() {
        sounds.write(Sound::Tick);
    }
}

/// Fireworks over the empty board.
fn flourish(mut effects: Effects, layout: Res<Layout>) {
    const BURSTS: u8 = 9;
    let cells = layout.cells.as_vec2();
    let reach = layout.area.size().min_element() / layout.pitch / 5.0;
    for index in 0..BURSTS {
        let turn = Vec2::from_angle(f32::from(index) * 2.4);
        let spread = 0.42 * (f32::from(index) / f32::from(BURSTS)).sqrt();
        let spot = (cells - 1.0) / 2.0 + turn * spread * cells.max(Vec2::splat(3.0 * reach));
        effects.burst(spot, reach, 0.2 + 0.07 * f32::from(index));
    }
}
