//! How a lantern is set free, and how a carp comes home.

use bevy::prelude::*;

use super::{announcements::Played, on_board::Play, tile_sync::homecoming_time};
use crate::{
    game::{
        board::{effects::Effects, layout::centre_of, line, spectacles::LEAP},
        ground::clock::Now,
        services::sound::Sound,
    },
    round::Outcome,
    rules::{self, Cover},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(set_free);
}

/// A lantern is seen to rise from a point of the window, or a carp is seen to dive.
#[derive(EntityEvent)]
pub struct Freed {
    #[event_target]
    pub board: Entity,
    pub cover: Cover,
    pub when: Now,
    /// In logical pixels, like the side of its cell.
    pub point: Vec2,
    pub side: f32,
}

fn set_free(
    played: On<Played>,
    boards: Query<&Play>,
    mut effects: Effects,
    now: Res<Now>,
    mut commands: Commands,
) {
    let board = played.board;
    let (Ok(play), Some(mut effects)) = (boards.get(board), effects.on(board)) else {
        return;
    };
    let layout = *effects.layout;
    let mut announce = |cover, cell, delay| {
        commands.trigger(Freed {
            board,
            cover,
            when: now.plus(delay),
            point: layout.point(centre_of(cell)),
            side: layout.pitch,
        });
    };
    for outcome in &played.outcomes {
        match outcome {
            Outcome::Uncovered(covers) => {
                for &(cell, cover) in covers.iter().filter(|it| it.1 == Cover::Lantern) {
                    effects.pop(cell, 1.6);
                    effects.sound(Sound::Lantern, line::RUN);
                    announce(cover, cell, 0.0);
                }
            }
            Outcome::CameHome(journeys) => {
                let (down, right) = play.level().rules().gravity.pull(true, true);
                for &journey in journeys {
                    let edge = journey.to;
                    let beyond = rules::Cell::new(edge.row + down, edge.column + right);
                    let delay = homecoming_time(journey);
                    effects.leap(edge, beyond, delay);
                    effects.sound(Sound::Leap, delay);
                    effects.sound(Sound::Splash, delay + LEAP);
                    announce(Cover::Carp, edge, delay + LEAP);
                }
            }
            _ => {}
        }
    }
}
