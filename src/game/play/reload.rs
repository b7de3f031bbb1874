//! Keeps the round in step with its level's file.

use bevy::prelude::*;

use super::{on_board::Play, setup::Setup, start::begin};
use crate::{
    game::{
        ground::{
            background_task::BackgroundTask,
            frame::{FrameSet, Screen},
        },
        services::{library::Library, notice::Notice, text::message::Msg},
    },
    level::LevelError,
    round::{Attempt, Mode, Round},
};

pub(super) fn plugin(app: &mut App) {
    let has_new_files = resource_changed::<Library>.and_then(in_state(Screen::Play));
    app.add_systems(
        Update,
        follow_file
            .run_if(has_new_files)
            .after(FrameSet::Input)
            .before(FrameSet::Tasks),
    );
    #[cfg(not(target_arch = "wasm32"))]
    app.add_observer(watch_file);
}

/// Why the level's file, as it was saved since, cannot be played. The old board stays in play.
#[derive(Component, PartialEq)]
pub struct BrokenFile(pub LevelError);

#[cfg(not(target_arch = "wasm32"))]
fn watch_file(
    shown: On<Add, Setup>,
    boards: Query<&Setup>,
    folders: Res<crate::game::ground::platform::LevelFolders>,
) {
    if let Ok(Setup {
        origin: super::origin::Origin::File(path),
        ..
    }) = boards.get(shown.entity)
    {
        folders.watch(path);
    }
}

fn follow_file(
    board: Single<(Entity, &Play, &Setup)>,
    library: Res<Library>,
    mut commands: Commands,
) {
    let (board, play, setup) = *board;
    let level = match setup.latest_level(&library) {
        Ok(level) if level != setup.level => level,
        Ok(_) => {
            commands.entity(board).remove::<BrokenFile>();
            return;
        }
        Err(error) => return commands.run_system_cached_with(replace, (board, Err(error))),
    };
    // The same seed shows what the edit did, unless the edit was to the seed.
    let seed = level
        .seed()
        .filter(|_| level.seed() != setup.level.seed())
        .unwrap_or(play.seed());
    let mode = match &setup.mode {
        Mode::Free(_) => Mode::Free(Attempt::Known),
        other => other.clone(),
    };
    let deal = move || (board, Round::start(mode, level, seed));
    commands.spawn((ChildOf(board), BackgroundTask::blocking(deal, replace)));
}

fn replace(
    In((board, round)): In<(Entity, Result<Round, LevelError>)>,
    boards: Query<(&Setup, Option<&BrokenFile>)>,
    mut commands: Commands,
) {
    let Ok((setup, broken)) = boards.get(board) else {
        return;
    };
    match round {
        Ok(round) => {
            commands.run_system_cached_with(begin, (Ok(round), setup.origin.clone(), None));
            commands.trigger(Notice::news(Msg::LevelReloaded));
        }
        Err(error) if broken.is_none_or(|it| it.0 != error) => {
            warn!("{error}");
            commands.entity(board).insert(BrokenFile(error));
        }
        Err(_) => {}
    }
}
