//! The room's race: on a board for a player who has a seat in it, and otherwise only to be watched.

use bevy::prelude::*;

use super::{Room, SentAway, Unseated};
use crate::{
    game::{
        ground::{clock::Now, frame::FrameSet},
        play::{
            countdown::{self, Countdown},
            on_board::Play,
            origin::Origin,
            racing::{self, Placed, Racing},
            start::{self, Shown},
        },
    },
    level::Level,
    race::{
        Race, RaceEvent,
        live::{Farewell, Seating, Turn},
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        keep_time
            .after(countdown::advance)
            .before(racing::Advancing)
            .in_set(FrameSet::Outside),
    );
}

/// On the room: the server's time for the latest race, which nothing here can stop.
#[derive(Component)]
pub struct ServerClock {
    /// The wall time at which the race starts.
    zero_ms: i64,
}

impl ServerClock {
    pub(super) fn showing(clock_ms: i64, now: Now) -> Self {
        Self {
            zero_ms: now.wall_ms().saturating_sub(clock_ms),
        }
    }

    /// The message that was least delayed tells the time best.
    pub(super) fn correct(&mut self, clock_ms: i64, now: Now) {
        self.zero_ms = self.zero_ms.min(Self::showing(clock_ms, now).zero_ms);
    }

    /// Below zero during the count.
    pub fn read_ms(&self, now: Now) -> i64 {
        now.wall_ms().saturating_sub(self.zero_ms)
    }
}

/// On the room, beside a `Racing` for which the player has no board.
#[derive(Component)]
pub struct Spectating(pub Level);

/// On the room: the number of its latest race that has ended.
#[derive(Component)]
pub struct LatestFinish {
    pub race: u32,
    pub has_shown_podium: bool,
}

pub(super) fn seat(
    In(seating): In<Seating>,
    room: Single<(Entity, &ServerClock), With<Room>>,
    now: Res<Now>,
    mut commands: Commands,
) {
    if seating.own.is_none() {
        commands.run_system_cached(unseat);
    }
    let (room, clock) = *room;
    let mut room = commands.entity(room);
    room.remove::<(Racing, Spectating, Placed)>();
    match seating.own {
        None => _ = room.insert((Racing(seating.race), Spectating(seating.level))),
        Some(round) => commands.run_system_cached_with(
            start::show,
            Shown {
                round,
                race: Some(seating.race),
                origin: Origin::Room(seating.level),
                id: None,
                played_ms: clock.read_ms(*now).max(0).cast_unsigned(),
            },
        ),
    }
}

/// Lets go of a race that the server has no more news of.
pub(super) fn unseat(races: Query<(Entity, Has<Play>), With<Racing>>, mut commands: Commands) {
    for (entity, is_board) in &races {
        commands
            .entity(entity)
            .remove::<(Racing, Spectating, Placed)>();
        if is_board {
            commands.trigger(Unseated);
        }
    }
}

/// The race that the server's news is about. A board from an earlier one has been `Placed`.
pub(super) type Ongoing = Without<Placed>;

pub(super) fn follow(
    turn: Turn,
    board: Entity,
    race: &mut Racing,
    is_playing: bool,
    commands: &mut Commands,
) {
    match race.0.follow_turns(&[turn]) {
        Ok(events) if is_playing => {
            let is_own_finish = |it: &RaceEvent| matches!(it, RaceEvent::Finished { seat, .. } if *seat == Race::PLAYER);
            if events.iter().any(is_own_finish) {
                racing::log_place(race);
            }
            racing::announce(board, events, commands);
        }
        Ok(_) => {}
        Err(denied) => {
            error!("the server has sent a move that the rules refuse: {denied}");
            commands.trigger(SentAway(Farewell::Misunderstood));
        }
    }
}

pub(super) fn finish(
    In((number, standings)): In<(u32, Vec<usize>)>,
    mut races: Query<(Entity, &mut Racing, Option<&mut Play>), Ongoing>,
    rooms: Query<Entity, With<Room>>,
    countdown: Res<Countdown>,
    mut commands: Commands,
) {
    for room in &rooms {
        commands.entity(room).insert(LatestFinish {
            race: number,
            has_shown_podium: false,
        });
    }
    for (entity, mut race, play) in &mut races {
        debug!("standings {:?}", race.server_standings());
        if race.server_standings() != standings {
            error!("the server's standings are {standings:?}");
        }
        commands.entity(entity).insert(Placed { promotion: None });
        let Some(mut play) = play else {
            continue;
        };
        if race.seats()[Race::PLAYER].finished_ms().is_none() {
            racing::log_place(&race);
        }
        race.0.end(countdown.played_ms());
        play.0.end_race_at(race.ends_ms());
    }
}

fn keep_time(
    clock: Single<&ServerClock>,
    _ongoing: Single<&Racing, Ongoing>,
    now: Res<Now>,
    mut countdown: ResMut<Countdown>,
) {
    countdown.set(clock.read_ms(*now).max(0).cast_unsigned());
}
