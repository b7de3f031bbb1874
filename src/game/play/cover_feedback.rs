//! How covers answer: they rattle when they are picked, and break when they come off.

use bevy::prelude::*;

use super::{
    announcements::{Blocked, Played},
    feedback::REASON_SHOWN,
    on_board::Play,
};
use crate::{
    game::{
        board::{effects::Effects, pose::Pose},
        ground::clock::Now,
        services::sound::Sound,
    },
    round::Outcome,
    rules::{self, Cover, Slot},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(rattle).add_observer(come_off);
}

/// More flying keys than this would hide the board.
const MOST_KEYS: usize = 12;

fn rattle(
    blocked: On<Blocked>,
    boards: Query<&Play>,
    mut poses: Query<&mut Pose>,
    mut effects: Effects,
    now: Res<Now>,
    mut sounds: MessageWriter<Sound>,
) -> Result {
    sounds.write(Sound::Rattle);
    poses.get_mut(blocked.piece)?.shake(*now);
    if let Some(mut effects) = effects.on(blocked.board) {
        let play = boards.get(blocked.board)?;
        let (board, gravity) = (play.board(), play.level().rules().gravity);
        let openers = match blocked.cover {
            Cover::Carp => board
                .way_home(blocked.cell, gravity)
                .filter(|&it| board.get(it) != Slot::Empty)
                .collect(),
            _ => board.openers(blocked.cell),
        };
        for opener in openers {
            effects.glint(opener, REASON_SHOWN);
        }
    }
    Ok(())
}

fn come_off(
    played: On<Played>,
    boards: Query<&Play>,
    mut effects: Effects,
    mut sounds: MessageWriter<Sound>,
) {
    for outcome in &played.outcomes {
        let Outcome::Uncovered(covers) = outcome else {
            continue;
        };
        let (Ok(play), Some(mut effects)) = (boards.get(played.board), effects.on(played.board))
        else {
            return;
        };
        let locks = covers.iter().copied().chain(play.board().covers());
        let locks: Vec<rules::Cell> = locks
            .filter(|it| it.1 == Cover::Lock)
            .map(|it| it.0)
            .take(MOST_KEYS)
            .collect();
        for &(cell, cover) in covers {
            let sound = match cover {
                Cover::Ice => Sound::Shatter,
                Cover::Crate => Sound::Splinter,
                Cover::Lock => Sound::Unlock,
                Cover::Key => Sound::Key,
                Cover::FaceDown => Sound::Flip,
                // These are set free, and not broken.
                Cover::Lantern | Cover::Carp => continue,
            };
            sounds.write(sound);
            match cover {
                Cover::Key => locks.iter().for_each(|lock| effects.fly_key(cell, *lock)),
                _ => effects.shatter(cell, cover),
            }
        }
    }
}
