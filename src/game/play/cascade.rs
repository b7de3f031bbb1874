//! The tiles that are left when a goal is reached go off in a wave.

use bevy::prelude::*;

use crate::{
    game::{
        board::{
            effects::Effects,
            layout::centre_of,
            line,
            pose::Pose,
            tiles::{Cell, Symbol},
        },
        ground::clock::Now,
        services::{active_profile::ActiveSettings, sound::Sound},
    },
    round::Round,
};

/// In seconds. The lantern or the carp has the stage to itself at first.
const WAIT: f32 = 0.75;
const WAVE: f32 = 0.7;
/// On a large board only some of the tiles throw sparks, and fewer still are heard.
const MOST_BURSTS: usize = 40;
const NOTES: usize = 8;

/// For how many seconds after its win a round's board is busy with this.
pub fn duration(round: &Round, settings: &ActiveSettings) -> f32 {
    match round.is_won() && round.board().tile_count() > 0 {
        true if settings.reduced_motion => WAIT,
        true => WAIT + WAVE,
        false => 0.0,
    }
}

/// The wave spreads from the middle. With reduced motion all the tiles fade at once.
pub(super) fn set_off(
    In(board): In<Entity>,
    boards: Query<&Children>,
    mut tiles: Query<(Entity, &Cell, &mut Pose), With<Symbol>>,
    mut effects: Effects,
    settings: Res<ActiveSettings>,
    now: Res<Now>,
    mut commands: Commands,
) {
    let (Ok(children), Some(mut effects)) = (boards.get(board), effects.on(board)) else {
        return;
    };
    let middle = (effects.layout.cells.as_vec2() - 1.0) / 2.0;
    let mut wave: Vec<(Entity, Vec2)> = (tiles.iter_many(children))
        .map(|(tile, cell, _)| (tile, centre_of(cell.0)))
        .collect();
    wave.sort_by(|a, b| a.1.distance(middle).total_cmp(&b.1.distance(middle)));
    let length = if settings.reduced_motion { 0.0 } else { WAVE };
    for (index, &(tile, place)) in wave.iter().enumerate() {
        let delay = WAIT + length * index as f32 / wave.len() as f32;
        commands.entity(tile).remove::<(Cell, Symbol)>();
        if let Ok((.., mut pose)) = tiles.get_mut(tile) {
            pose.vanish(now.plus(delay - line::RUN));
        }
        if index.is_multiple_of(wave.len().div_ceil(MOST_BURSTS)) {
            effects.burst(place, 0.9, delay);
        }
        let between_notes = wave.len().div_ceil(NOTES);
        if index.is_multiple_of(between_notes) {
            effects.sound(Sound::Cascade((index / between_notes) as u32), delay);
        }
    }
}
