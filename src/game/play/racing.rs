//! Runs the race beside the player's round, and announces what happens in it.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    announcements::Played,
    countdown::{self, Countdown},
    hints::Advised,
    on_board::Play,
    phase::Phase,
    records,
    saving::SavedAs,
};
use crate::{
    game::{
        board::{highlights::Reason, layout::Grid},
        ground::{frame::FrameSet, pace::Pace},
        services::store::Store,
    },
    race::{Event, Race},
    round::Rival,
};

pub(super) fn plugin(app: &mut App) {
    // The rivals move before the player's input is read, and the standings follow it at once.
    app.add_observer(use_prop).add_systems(
        Update,
        (
            advance
                .after(countdown::advance)
                .in_set(Advancing)
                .in_set(FrameSet::Outside),
            advance.after(FrameSet::Tasks).before(FrameSet::Settle),
        ),
    );
    for phase in [Phase::Won, Phase::Lost] {
        app.add_systems(OnEnter(phase), settle.before(records::record));
    }
}

/// Where the race catches up with the countdown, before any input is read.
#[derive(SystemSet, Clone, Debug, PartialEq, Eq, Hash)]
pub(super) struct Advancing;

/// On the player's board, or on the room for a race that the player only watches.
#[derive(Component, Deref)]
pub(crate) struct Racing(pub(super) Race);

/// Something happened in the race, other than on the player's own board.
#[derive(EntityEvent)]
pub struct Raced {
    #[event_target]
    pub board: Entity,
    pub event: Event,
}

/// Spends the prop in this slot of the player's hand.
#[derive(Event, Clone)]
pub struct UseProp(pub usize);

/// The player's place is settled. `promotion` is the rival whose defeat has raised their rank.
#[derive(Component)]
pub struct Placed {
    pub promotion: Option<Rival>,
}

fn advance(
    board: Single<(Entity, &mut Play, &mut Racing, &mut Grid), Without<Placed>>,
    countdown: Res<Countdown>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let (board, mut play, mut race, grid) = board.into_inner();
    let now_ms = countdown.played_ms();
    let events = race
        .0
        .advance(&mut play.bypass_change_detection().0, now_ms);
    announce(board, events, &mut commands);
    let is_mirrored = race.seats()[Race::PLAYER].is_mirrored(now_ms);
    grid.map_unchanged(|it| &mut it.is_mirrored)
        .set_if_neq(is_mirrored);
    if let Some(next_ms) = race.next_event_ms().filter(|_| countdown.is_running()) {
        pace.wake_in(Duration::from_millis(next_ms.saturating_sub(now_ms)));
    }
}

fn use_prop(
    slot: On<UseProp>,
    board: Single<(Entity, &mut Play, &mut Racing)>,
    countdown: Res<Countdown>,
    mut commands: Commands,
) {
    let (board, mut play, mut race) = board.into_inner();
    let at_ms = countdown.stamp(&play);
    let events = race.0.use_prop(&mut play.0, at_ms, slot.0);
    announce(board, events.unwrap_or_default(), &mut commands);
}

pub(super) fn log_place(race: &Race) {
    debug!("race over place={}", race.place(Race::PLAYER));
}

pub(super) fn announce(board: Entity, events: Vec<Event>, commands: &mut Commands) {
    for event in events {
        match event {
            Event::OwnBoard(outcomes) => commands.trigger(Played { board, outcomes }),
            Event::Shown(pair) => commands.trigger(Advised {
                board,
                pair: Some(pair),
                reason: Reason::Safe,
            }),
            event => commands.trigger(Raced { board, event }),
        }
    }
}

/// Nobody waits for a computer, so the rest of the race is played at once. In a room, the
/// server says when it is over.
fn settle(
    board: Single<(Entity, &mut Play, &mut Racing, Has<SavedAs>)>,
    mut store: ResMut<Store>,
    mut commands: Commands,
) {
    let (board, mut play, mut race, is_kept) = board.into_inner();
    if race.is_live() {
        return;
    }
    race.0.run_out(&mut play.0);
    log_place(&race);
    let promotion = is_kept.then(|| store.note_race(&play, &race)).flatten();
    commands.entity(board).insert(Placed { promotion });
}
