//! The room's race: on a board for a player who has a seat in it, and otherwise only to be watched.

use bevy::prelude::*;

use super::{LeaveRoom, Room, Unseated};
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
        Event, Race,
        live::{Seating, Turn},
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
    fn showing(clock_ms: i64, now: Now) -> Self {
        Self {
            zero_ms: now.wall_ms().saturating_sub(clock_ms),
        }
    }

    /// Below zero during the count.
    pub fn read_ms(&self, now: Now) -> i64 {
        now.wall_ms().saturating_sub(self.zero_ms)
    }
}

/// On the room, beside a `Racing` in which the player has no seat.
#[derive(Component)]
pub struct Watching(pub Level);

pub(super) fn seat(
    In(seating): In<Seating>,
    room: Single<Entity, With<Room>>,
    now: Res<Now>,
    mut commands: Commands,
) {
    if seating.own.is_none() {
        commands.run_system_cached(unseat);
    }
    let mut room = commands.entity(*room);
    room.remove::<(Racing, Watching)>()
        .insert(ServerClock::showing(seating.clock_ms, *now));
    match seating.own {
        None => _ = room.insert((Racing(seating.race), Watching(seating.level))),
        Some(round) => commands.run_system_cached_with(
            start::show,
            Shown {
                round,
                race: Some(seating.race),
                origin: Origin::Room(seating.level),
                id: None,
                played_ms: seating.clock_ms.max(0).cast_unsigned(),
            },
        ),
    }
}

/// Lets go of a race that the server has no more news of.
pub(super) fn unseat(races: Query<(Entity, Has<Play>), With<Racing>>, mut commands: Commands) {
    for (entity, is_board) in &races {
        commands.entity(entity).remove::<(Racing, Watching)>();
        if is_board {
            commands.trigger(Unseated);
        }
    }
}

/// The race that the server's news is about. A board from an earlier one has been `Placed`.
type Ongoing = Without<Placed>;

pub(super) fn follow(
    In((clock_ms, turns)): In<(i64, Vec<Turn>)>,
    mut races: Query<(Entity, &mut Racing, Has<Play>), Ongoing>,
    mut clocks: Query<&mut ServerClock>,
    now: Res<Now>,
    mut commands: Commands,
) {
    // The message that was least delayed tells the time best.
    for mut clock in &mut clocks {
        clock.zero_ms = (clock.zero_ms).min(ServerClock::showing(clock_ms, *now).zero_ms);
    }
    for (board, mut race, is_playing) in &mut races {
        match race.0.follow_turns(&turns) {
            Ok(events) if is_playing => {
                if (events.iter()).any(|it| {
                    matches!(
                        it,
                        Event::Finished {
                            seat: Race::PLAYER,
                            ..
                        }
                    )
                }) {
                    racing::log_place(&race);
                }
                racing::announce(board, events, &mut commands);
            }
            Ok(_) => {}
            Err(denied) => {
                error!("the server has sent a move that the rules refuse: {denied}");
                commands.trigger(LeaveRoom);
            }
        }
    }
}

pub(super) fn finish(
    In(standings): In<Vec<usize>>,
    mut races: Query<(Entity, &mut Racing, Option<&mut Play>), Ongoing>,
    countdown: Res<Countdown>,
    mut commands: Commands,
) {
    for (entity, mut race, play) in &mut races {
        debug!("standings {:?}", race.server_standings());
        if race.server_standings() != standings {
            error!("the server's standings are {standings:?}");
        }
        let Some(mut play) = play else {
            commands.entity(entity).remove::<(Racing, Watching)>();
            continue;
        };
        if race.seats()[Race::PLAYER].finished_ms().is_none() {
            racing::log_place(&race);
        }
        race.0.end(countdown.played_ms());
        race.0.advance(&mut play.0, countdown.played_ms());
        commands.entity(entity).insert(Placed { promotion: None });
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
