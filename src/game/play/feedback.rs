//! The lines, sparks and sounds that answer what was announced.

use bevy::prelude::*;

use super::{
    announcements::{Played, Refused},
    countdown::Countdown,
    on_board::Play,
    phase::Phase,
    setup::Setup,
    staging::unveiling_delay,
};
use crate::{
    game::{
        board::{
            effects::Effects,
            layout::centre_of,
            line::{self, Ink, Pen},
            pose::Pose,
        },
        ground::{clock::Now, frame::FrameSet},
        services::{active_profile::ActiveSettings, sound::Sound},
    },
    round::Outcome,
    rules::Refusal,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_match)
        .add_observer(jolt_neighbours)
        .add_observer(show_refusal)
        .add_observer(make_sounds)
        .add_systems(Update, tick.in_set(FrameSet::React))
        .add_systems(OnEnter(Phase::Won), flourish)
        .add_systems(OnEnter(Phase::Lost), |mut sounds: MessageWriter<Sound>| {
            sounds.write(Sound::Lose);
        });
}

/// In seconds.
const MATCH_SHOWN: f32 = 0.36;
pub(super) const REASON_SHOWN: f32 = 1.6;
const MOST_TURNS: usize = 2;

/// The combos at which the line, the sparks and the cheer grow.
pub const COMBO_TIERS: [u32; 3] = [5, 10, 20];

/// A combo has reached a length that is cheered. The tier is a place in [`COMBO_TIERS`].
#[derive(EntityEvent)]
pub struct Cheered {
    #[event_target]
    pub board: Entity,
    pub tier: usize,
    pub combo: u32,
}

fn show_match(
    played: On<Played>,
    boards: Query<&Play>,
    mut pen: Pen,
    mut effects: Effects,
    mut commands: Commands,
) {
    let Some(Outcome::Removed {
        pair,
        path,
        points,
        combo,
    }) = (played.outcomes.iter()).find(|it| matches!(it, Outcome::Removed { .. }))
    else {
        return;
    };
    let (Some(mut effects), Ok(play)) = (effects.on(played.board), boards.get(played.board)) else {
        return;
    };
    let combo = if play.mode().keeps_score() { *combo } else { 0 };
    let tier = COMBO_TIERS.iter().filter(|tier| combo >= **tier).count();
    let growth = tier as f32;
    if played.outcomes.contains(&Outcome::Burst(*pair)) {
        effects.explode(pair.from);
        effects.explode(pair.to);
    } else {
        pen.draw(played.board, path, MATCH_SHOWN, 1.0 + 0.2 * growth, |_| {
            Ink::Chosen
        });
        effects.pop(pair.from, 1.0 + 0.25 * growth);
        effects.pop(pair.to, 1.0 + 0.25 * growth);
    }
    if played.outcomes.contains(&Outcome::Won) {
        for cell in [pair.from, pair.to] {
            effects.pop(cell, 2.2);
            effects.ripple(cell, 5.0, 0.0);
        }
        effects.sound(Sound::Stamp, line::RUN);
    } else if combo > 0 {
        effects.float(pair.to, format!("+{points}"));
    }
    if tier > 0 && (combo == COMBO_TIERS[0] || combo.is_multiple_of(10)) {
        for wave in 1..tier {
            for cell in [pair.from, pair.to] {
                effects.ripple(cell, 2.0 + 1.5 * wave as f32, 0.12 * (wave - 1) as f32);
            }
        }
        if tier == COMBO_TIERS.len() {
            effects.fireworks(18, 0.0);
        }
        let (board, tier) = (played.board, tier - 1);
        commands.trigger(Cheered { board, tier, combo });
        commands.write_message(Sound::Cheer);
    }
}

/// A firecracker shakes what lies around its pair.
fn jolt_neighbours(played: On<Played>, mut pieces: Query<(&ChildOf, &mut Pose)>, now: Res<Now>) {
    for outcome in &played.outcomes {
        let Outcome::Burst(pair) = outcome else {
            continue;
        };
        for (_, mut pose) in pieces.iter_mut().filter(|it| it.0.parent() == played.board) {
            let is_near = |cell| centre_of(cell).distance(pose.place) < 1.5;
            if is_near(pair.from) || is_near(pair.to) {
                pose.shake(*now);
            }
        }
    }
}

fn show_refusal(
    refused: On<Refused>,
    mut poses: Query<&mut Pose>,
    mut pen: Pen,
    mut effects: Effects,
    now: Res<Now>,
    mut sounds: MessageWriter<Sound>,
) {
    let Some(mut effects) = effects.on(refused.board) else {
        return;
    };
    sounds.write(Sound::Refuse);
    let mut shaken = poses.iter_many_mut(refused.tiles);
    while let Some(mut pose) = shaken.fetch_next() {
        pose.shake(*now);
    }
    match &refused.refusal {
        Refusal::TooManyTurns(path) => {
            let ink = |turns| {
                if turns > MOST_TURNS {
                    Ink::Red
                } else {
                    Ink::Chosen
                }
            };
            pen.draw(refused.board, path, REASON_SHOWN, 1.0, ink);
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

fn make_sounds(played: On<Played>, mut sounds: MessageWriter<Sound>) {
    for outcome in &played.outcomes {
        sounds.write(match outcome {
            Outcome::Removed { combo, .. } => Sound::Match(combo - 1),
            Outcome::Moved(_) => Sound::Slide,
            Outcome::Reshuffled => Sound::Shuffle,
            Outcome::Undone => Sound::Undo,
            Outcome::Stuck => Sound::Stuck,
            Outcome::Burst(_) => Sound::Firecracker,
            Outcome::Earned(_) => Sound::PropEarned,
            Outcome::OutOfMoves => Sound::OutOfMoves,
            Outcome::Won => Sound::Win,
            _ => continue,
        });
    }
}

fn tick(
    play: Single<&Play, With<Setup>>,
    countdown: Res<Countdown>,
    mut sounds: MessageWriter<Sound>,
    mut shown: Local<u64>,
) {
    let seconds = countdown.shown_seconds(&play);
    if std::mem::replace(&mut *shown, seconds) > seconds && countdown.is_urgent(&play) {
        sounds.write(Sound::Tick);
    }
}

/// Fireworks around the picture.
fn flourish(
    board: Single<(Entity, &Play), With<Setup>>,
    settings: Res<ActiveSettings>,
    mut effects: Effects,
) {
    let (board, play) = *board;
    if let Some(mut effects) = effects.on(board) {
        effects.fireworks(12, unveiling_delay(play, &settings));
    }
}
