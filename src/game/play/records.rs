//! What the player's round is up against, and what the profile makes of it when it ends.

use bevy::prelude::*;

use super::{on_board::Play, phase::Phase, saving::SavedAs, setup::Setup};
use crate::{
    game::services::store::{Store, today},
    profile::{Entry, Ghost, Summary},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(look_up)
        .add_systems(OnEnter(Phase::Won), record)
        .add_systems(OnEnter(Phase::Lost), record);
}

/// The results to beat.
#[derive(Component)]
pub struct Standard {
    pub best: Option<Entry>,
    /// The best run on this very board, and how long it took.
    pub ghost: Option<(Ghost, u64)>,
}

#[derive(Component)]
pub struct Recorded(pub Summary);

fn look_up(
    shown: On<Add, Setup>,
    boards: Query<&Play>,
    store: Res<Store>,
    mut commands: Commands,
) -> Result {
    let play = boards.get(shown.entity)?;
    let best = store.best(play);
    let on_board = store.records().best_on_board(play.level(), play.seed());
    let ghost = on_board.map(|it| (it.ghost.clone(), it.entry.time_ms));
    if let Some(best) = best {
        debug!("record best={}", best.score);
    }
    commands
        .entity(shown.entity)
        .insert(Standard { best, ghost });
    Ok(())
}

fn record(
    board: Single<(Entity, &Play, &SavedAs, &mut Standard)>,
    mut store: ResMut<Store>,
    mut commands: Commands,
) {
    let (board, play, SavedAs(id), mut standard) = board.into_inner();
    commands
        .entity(board)
        .insert(Recorded(store.finish(*id, play, today())));
    standard.best = store.best(play);
}
