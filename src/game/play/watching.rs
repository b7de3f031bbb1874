//! Plays a finished round again, on a board of its own.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    announcements::Played,
    on_board::{Play, spawn_board},
    setup::Setup,
};
use crate::{
    game::{
        board::{
            highlights::{Highlights, Reason},
            tiles::Cell,
        },
        ground::{clock::Now, frame::FrameSet, pace::Pace},
        services::art::Art,
    },
    round::{Replay, Round},
    rules::Move,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(seek).add_systems(
        Update,
        (
            run.in_set(FrameSet::Outside),
            make_way.in_set(FrameSet::React),
        ),
    );
}

/// Marks the board of a replay.
#[derive(Component)]
pub struct Watched;

/// The replay that is on screen. Its board goes when this does.
#[derive(Resource)]
pub struct Playback {
    pub replay: Replay,
    pub speed: u32,
    pub is_playing: bool,
    /// It moves on without counting as a change, so that no screen is built again for that.
    pub at: Duration,
    last_read: Now,
}

impl Playback {
    pub fn new(replay: Replay, now: Now) -> Self {
        Self {
            replay,
            speed: 1,
            is_playing: true,
            at: Duration::ZERO,
            last_read: now,
        }
    }

    pub fn at_ms(&self) -> u64 {
        self.at.as_millis() as u64
    }

    pub fn has_ended(&self) -> bool {
        self.at_ms() >= self.replay.duration_ms()
    }
}

/// Shows the replay at a moment, with some moves standing out.
#[derive(Event, Clone, Default)]
pub struct Seek {
    pub at_ms: u64,
    /// To stop short of an action that has this very time.
    pub actions: Option<usize>,
    pub open: Vec<Move>,
    pub pointed: Option<(Move, Reason)>,
}

impl Seek {
    pub fn to(at_ms: u64) -> Self {
        Self { at_ms, ..default() }
    }

    fn round_of(&self, replay: &Replay) -> Round {
        self.actions
            .map_or_else(|| replay.round_at(self.at_ms), |it| replay.round_after(it))
    }
}

fn seek(
    seek: On<Seek>,
    mut playback: If<ResMut<Playback>>,
    old: Query<Entity, With<Watched>>,
    art: Res<Art>,
    mut commands: Commands,
) {
    old.iter().for_each(|old| commands.entity(old).despawn());
    playback.at = Duration::from_millis(seek.at_ms);
    playback.is_playing &= seek.pointed.is_none() && seek.open.is_empty();
    // Dealt long ago, so that its tiles are simply there.
    let round = seek.round_of(&playback.replay);
    spawn_board(&mut commands, round, &art, Now::default()).insert(Watched);
    commands.run_system_cached_with(highlight, seek.clone());
}

fn highlight(
    In(seek): In<Seek>,
    board: Single<(&mut Highlights, &Children), With<Watched>>,
    tiles: Query<(Entity, &Cell)>,
) {
    let (mut highlights, children) = board.into_inner();
    let tile_at = |wanted| {
        Some(
            tiles
                .iter_many(children)
                .find(|(_, cell)| cell.0 == wanted)?
                .0,
        )
    };
    let tiles_of = |pair: Move| Some([tile_at(pair.from)?, tile_at(pair.to)?]);
    highlights.open = seek
        .open
        .into_iter()
        .filter_map(tiles_of)
        .flatten()
        .collect();
    highlights.pointed = seek
        .pointed
        .and_then(|(pair, why)| Some((tiles_of(pair)?, why)));
}

fn run(
    mut playback: If<ResMut<Playback>>,
    board: Single<(Entity, &mut Play), With<Watched>>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let (board, mut play) = board.into_inner();
    let moving = playback.0.bypass_change_detection();
    let passed = now
        .0
        .saturating_sub(std::mem::replace(&mut moving.last_read, *now).0);
    if !moving.is_playing {
        return;
    }
    // One action a frame, so that the tiles have followed each before the next.
    let next_ms = moving.replay.next_action(&play).map(|it| it.at_ms);
    let limit = Duration::from_millis(next_ms.unwrap_or(moving.replay.duration_ms()));
    moving.at = (moving.at + passed * moving.speed).min(limit);
    if let Some(outcomes) = moving.replay.step(&mut play.0, moving.at_ms()) {
        commands.trigger(Played { board, outcomes });
        pace.keep_drawing();
    } else if moving.has_ended() {
        playback.is_playing = false;
    } else {
        pace.wake_in((limit - moving.at).min(Duration::from_secs(1)) / moving.speed);
    }
}

/// The player's own board waits unseen behind a replay.
fn make_way(
    playback: Option<Res<Playback>>,
    mut own: Query<&mut Visibility, With<Setup>>,
    watched: Query<Entity, With<Watched>>,
    mut commands: Commands,
) {
    for mut visibility in &mut own {
        visibility.set_if_neq(if playback.is_some() {
            Visibility::Hidden
        } else {
            Visibility::Inherited
        });
    }
    if playback.is_none() {
        watched
            .iter()
            .for_each(|board| commands.entity(board).despawn());
    }
}
