//! Runs the race beside the player's round, and announces what happens in it.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    announcements::{Advised, Played},
    countdown::{self, Countdown},
    on_board::Play,
    phase::Phase,
    records,
    saving::SavedAs,
};
use crate::{
    game::{
        board::{highlights::Reason, layout::Grid},
        ground::{
            background_task::{BackgroundTask, is_waiting},
            frame::FrameSet,
            pace::Pace,
        },
        services::active_profile::ActiveProfile,
    },
    race::{Race, RaceEvent},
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
            (advance, search.run_if(not(is_waiting)))
                .chain()
                .after(FrameSet::Input)
                .before(FrameSet::Tasks),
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
    pub event: RaceEvent,
}

/// Spends the prop in this slot of the player's hand.
#[derive(Event, Clone)]
pub struct UseProp(pub usize);

/// The player's place is settled. `promotion` is the rival whose defeat has raised their rank.
#[derive(Component)]
pub struct Placed {
    pub promotion: Option<Rival>,
}

/// The player has finished, and the computers are playing out the rest of the race unseen.
#[derive(Component)]
struct RunningOut {
    promotion: Option<Rival>,
}

fn advance(
    board: Single<
        (
            Entity,
            &mut Play,
            &mut Racing,
            &mut Grid,
            Option<&RunningOut>,
        ),
        Without<Placed>,
    >,
    countdown: Res<Countdown>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let (board, mut play, mut race, grid, running_out) = board.into_inner();
    let now_ms = running_out.map_or(countdown.played_ms(), |_| u64::MAX);
    let events = (race.0).advance_until_search(&mut play.bypass_change_detection().0, now_ms);
    if race.awaited_search(&play).is_some() {
        pace.keep_drawing();
    } else if let Some(&RunningOut { promotion }) = running_out {
        commands.entity(board).insert(Placed { promotion });
    }
    if running_out.is_some() {
        return;
    }
    if events.iter().any(|it| matches!(it, RaceEvent::OwnBoard(_))) {
        play.set_changed();
    }
    announce(board, events, &mut commands);
    let is_mirrored = race.seats()[Race::PLAYER].is_mirrored(now_ms);
    grid.map_unchanged(|it| &mut it.is_mirrored)
        .set_if_neq(is_mirrored);
    if let Some(next_ms) = race.next_event_ms().filter(|_| countdown.is_running()) {
        pace.wake_in(Duration::from_millis(next_ms.saturating_sub(now_ms)));
    }
}

/// The race stands until a reshuffle has been found, whoever's it is, so the player's clock does too.
fn search(board: Single<(Entity, &Play, &Racing), Without<Placed>>, mut commands: Commands) {
    let (board, play, race) = *board;
    if let Some(search) = race.awaited_search(play) {
        let task = BackgroundTask::blocking(search, |In(()): In<()>| {});
        commands.spawn((ChildOf(board), task));
    }
}

fn use_prop(slot: On<UseProp>, board: Single<(Entity, &Play, &Racing)>, mut commands: Commands) {
    let ((board, play, race), slot) = (*board, slot.0);
    let Some(search) = race.search_for_prop(play, slot) else {
        return commands.run_system_cached_with(spend_prop, slot);
    };
    let work = move || {
        search();
        slot
    };
    commands.spawn((ChildOf(board), BackgroundTask::blocking(work, spend_prop)));
}

fn spend_prop(
    In(slot): In<usize>,
    mut boards: Query<(Entity, &mut Play, &mut Racing)>,
    countdown: Res<Countdown>,
    mut commands: Commands,
) {
    for (board, mut play, mut race) in &mut boards {
        let at_ms = countdown.stamp(&play);
        let events = race.0.use_prop(&mut play.0, at_ms, slot);
        announce(board, events.unwrap_or_default(), &mut commands);
    }
}

pub(super) fn log_place(race: &Race) {
    debug!("race over place={}", race.place(Race::PLAYER));
}

pub(super) fn announce(board: Entity, events: Vec<RaceEvent>, commands: &mut Commands) {
    for event in events {
        match event {
            RaceEvent::OwnBoard(outcomes) => commands.trigger(Played { board, outcomes }),
            RaceEvent::Shown(pair) => commands.trigger(Advised {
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
    countdown: Res<Countdown>,
    mut profile: ResMut<ActiveProfile>,
    mut commands: Commands,
) {
    let (board, mut play, mut race, is_kept) = board.into_inner();
    if race.is_live() {
        return;
    }
    race.0.advance(&mut play.0, countdown.played_ms());
    log_place(&race);
    let promotion = is_kept.then(|| profile.note_race(&play, &race)).flatten();
    commands.entity(board).insert(RunningOut { promotion });
    commands.run_system_cached(advance);
}
