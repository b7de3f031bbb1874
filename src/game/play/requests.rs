//! Undo, redo and reshuffle, on the player's board.

use bevy::prelude::*;

use super::{
    announcements::{Declined, Played},
    countdown::Countdown,
    on_board::Play,
    setup::Setup,
};
use crate::{
    game::ground::{background_task::BackgroundTask, clock::Now},
    round::{Outcome, Request},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(take_request).add_observer(note_reshuffle);
}

#[derive(Event, Clone)]
pub struct Requested(pub Request);

/// For this many seconds after a reshuffle, asking for another is taken for a double tap.
const DOUBLE_TAP: f32 = 0.8;

/// When the board was reshuffled, if nothing has changed it since.
#[derive(Component)]
struct JustReshuffled(Now);

fn take_request(
    request: On<Requested>,
    board: Single<(Entity, &Play, Option<&JustReshuffled>), With<Setup>>,
    now: Res<Now>,
    mut commands: Commands,
) {
    let (board, play, reshuffled) = *board;
    if request.0 == Request::Reshuffle {
        if reshuffled.is_some_and(|it| now.since(it.0) < DOUBLE_TAP) {
            return;
        }
        if let Ok(search) = play.reshuffle_search() {
            // The round keeps what the search finds, which makes the request itself quick.
            let work = || {
                search();
                Request::Reshuffle
            };
            commands.spawn((ChildOf(board), BackgroundTask::blocking(work, carry_out)));
            return;
        }
    }
    commands.run_system_cached_with(carry_out, request.0);
}

fn carry_out(
    In(request): In<Request>,
    mut boards: Query<(Entity, &mut Play), With<Setup>>,
    countdown: Res<Countdown>,
    mut commands: Commands,
) {
    for (board, mut play) in &mut boards {
        match play.request(request, &countdown) {
            Ok(outcomes) => commands.trigger(Played { board, outcomes }),
            Err(reason) => commands.trigger(Declined {
                board,
                request,
                reason,
            }),
        }
    }
}

fn note_reshuffle(played: On<Played>, now: Res<Now>, mut commands: Commands) {
    if played.outcomes.contains(&Outcome::Reshuffled) {
        commands.entity(played.board).insert(JustReshuffled(*now));
    } else if played.has_changed_the_board() {
        commands.entity(played.board).remove::<JustReshuffled>();
    }
}
