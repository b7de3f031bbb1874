//! Keeps a connection to the room's server, and makes a new one whenever that is lost.

use std::time::Duration;

use bevy::prelude::*;

use super::{
    Emoted, LeaveRoom, LeftRoom, Room, SeatLost, SentAway, Ticket,
    attempts::{Attempts, NextAttempt},
    backlog::{self, RaceNews, TurnBacklog},
    live_race::{self, ServerClock},
};
use crate::{
    game::{
        ground::{
            clock::Now,
            frame::FrameSet,
            pace::Pace,
            platform::{Platform, Socket},
            socket::Heard,
        },
        play::{countdown, on_board::Play, setup::Setup},
        services::{
            active_profile::{ActiveProfile, ActiveSettings},
            seeds::entropy,
        },
    },
    race::live::{Farewell, Guest, HEARTBEAT_MS, News, Secret, ToServer},
    round::Nickname,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(enter)
        .add_observer(tell)
        .add_observer(leave)
        .add_observer(|sent: On<SentAway>, mut commands: Commands| {
            commands.run_system_cached_with(end, Some(sent.0))
        })
        .add_systems(
            Update,
            (
                (listen, backlog::work_through, reconnect, show)
                    .chain()
                    .before(countdown::advance)
                    .in_set(FrameSet::Outside),
                send_news.in_set(FrameSet::React),
            ),
        )
        .add_systems(Last, say_goodbye.run_if(on_message::<AppExit>));
}

/// After this long without a word, the connection is taken for dead.
const SILENCE: f32 = HEARTBEAT_MS as f32 * 2.5 / 1000.0;

/// Says something to the server. It is dropped while there is no connection.
#[derive(Event, Clone)]
pub struct Tell(pub ToServer);

#[derive(Component)]
#[require(TurnBacklog)]
struct Connection {
    guest: Guest,
    socket: Option<Socket>,
    /// The name that the server has.
    name: Nickname,
    last_heard: Now,
    /// `None` while the server has the player in the room.
    attempts: Option<Attempts>,
    starts_at_ms: Option<i64>,
}

impl Connection {
    fn send(&self, message: &ToServer) {
        if let Some(socket) = &self.socket {
            socket.send(message.write());
        }
    }

    fn lose(&mut self, now: Now) {
        self.socket = None;
        if self.attempts.is_none() {
            debug!("room connection lost");
            self.attempts = Some(Attempts::starting(now));
        }
    }
}

fn enter(
    ticket: On<Ticket>,
    rooms: Query<(), With<Room>>,
    mut profile: ResMut<ActiveProfile>,
    now: Res<Now>,
    mut commands: Commands,
) {
    if !rooms.is_empty() {
        return;
    }
    let mut guest = Guest::new(ticket.code.clone(), ticket.secret.clone());
    guest.key = Some(profile.room_key(&ticket.server, || Secret::draw(entropy)));
    commands.spawn((
        Room {
            ticket: ticket.clone(),
            view: default(),
            you: None,
            level: None,
            is_connected: false,
            starts_at_ms: None,
        },
        Connection {
            guest,
            socket: None,
            name: default(),
            last_heard: *now,
            attempts: Some(Attempts::starting(*now)),
            starts_at_ms: None,
        },
    ));
}

fn tell(message: On<Tell>, connection: Single<&Connection>) {
    connection.send(&message.0);
}

fn leave(_: On<LeaveRoom>, connection: Single<&Connection>, mut commands: Commands) {
    connection.send(&ToServer::Leave);
    commands.run_system_cached_with(end, None);
}

/// So that the others need not wait for a window that has been closed.
fn say_goodbye(connection: Single<&Connection>) {
    connection.send(&ToServer::Leave);
}

fn end(In(why): In<Option<Farewell>>, rooms: Query<(Entity, &Room)>, mut commands: Commands) {
    for (entity, room) in &rooms {
        debug!("room left why={why:?}");
        commands.entity(entity).despawn();
        let ticket = room.ticket.clone();
        commands.trigger(LeftRoom { why, ticket });
    }
}

fn listen(
    room: Single<(Entity, &Room, &mut Connection, &mut TurnBacklog)>,
    now: Res<Now>,
    mut commands: Commands,
) {
    let (entity, room, mut connection, mut backlog) = room.into_inner();
    while let Some(heard) = connection.socket.as_mut().and_then(Socket::take) {
        let Heard::Text(text) = heard else {
            return connection.lose(*now);
        };
        connection.last_heard = *now;
        match connection.guest.hear(&text) {
            None => {}
            Some(News::Welcomed) => {
                connection.attempts = None;
                let Guest { code, secret, .. } = &connection.guest;
                (code.iter()).for_each(|code| debug!("room joined code={code}"));
                if room.ticket.secret.is_some() && room.ticket.secret != *secret {
                    commands.run_system_cached(live_race::unseat);
                    commands.trigger(SeatLost);
                }
            }
            Some(News::Emote { from, emote }) => commands.trigger(Emoted { from, emote }),
            // A limit that others at this address have reached costs nobody a seat.
            Some(News::Bye {
                why: Farewell::Busy | Farewell::TooManyWrongCodes,
                ..
            }) if connection.guest.secret.is_some() => return connection.lose(*now),
            Some(News::Bye { why, detail }) => {
                info!("the visit to the room has ended: {detail:?}");
                connection.socket = None;
                return commands.run_system_cached_with(end, Some(why));
            }
            Some(News::StartsIn(left_ms)) => {
                connection.starts_at_ms = left_ms.map(|it| now.wall_ms() + i64::from(it))
            }
            Some(News::Race(undealt)) => {
                let clock = ServerClock::showing(undealt.clock_ms(), *now);
                commands.entity(entity).insert(clock);
                backlog.news.push_back(RaceNews::Started(undealt));
            }
            Some(News::Turns { clock_ms, turns }) => {
                let (mut room, now) = (commands.entity(entity), *now);
                (room.entry::<ServerClock>()).and_modify(move |mut it| it.correct(clock_ms, now));
                backlog.news.extend(turns.into_iter().map(RaceNews::Turn));
            }
            Some(News::Over { race, standings }) => {
                backlog.news.push_back(RaceNews::Over { race, standings })
            }
        }
    }
    if now.since(connection.last_heard) >= SILENCE {
        connection.lose(*now);
    }
}

fn reconnect(
    room: Single<(&Room, &mut Connection)>,
    platform: Platform,
    settings: Res<ActiveSettings>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let (room, mut connection) = room.into_inner();
    let mut wake_in = |seconds: f32| pace.wake_in(Duration::from_secs_f32(seconds.max(0.0)));
    if connection.socket.is_none() {
        let has_seat = connection.guest.secret.is_some();
        match connection
            .attempts
            .as_mut()
            .map(|it| it.next(has_seat, *now))
        {
            Some(NextAttempt::Never(why)) => {
                return commands.run_system_cached_with(end, Some(why));
            }
            Some(NextAttempt::InSeconds(seconds)) => return wake_in(seconds),
            Some(NextAttempt::Now) | None => {}
        }
        let url = (room.ticket.server).socket_url(connection.guest.code.as_ref());
        connection.socket = Some(platform.connect(url));
        connection.last_heard = *now;
        connection.name = settings.nickname.clone();
        let hello = connection.guest.hello(settings.nickname.clone());
        connection.send(&hello);
    }
    wake_in(SILENCE - now.since(connection.last_heard));
}

fn show(room: Single<(&mut Room, &Connection)>) {
    let (mut room, connection) = room.into_inner();
    let guest = &connection.guest;
    let ticket = Ticket {
        code: guest.code.clone(),
        secret: guest.secret.clone(),
        ..room.ticket.clone()
    };
    room.set_if_neq(Room {
        ticket,
        view: guest.room.clone(),
        you: guest.you().map(|it| it.id),
        level: guest.level.clone(),
        is_connected: connection.attempts.is_none(),
        starts_at_ms: connection.starts_at_ms,
    });
}

/// The player's steps go out in the frame in which they were made.
fn send_news(
    room: Single<(&mut Connection, &TurnBacklog)>,
    boards: Query<(&Play, &Setup)>,
    settings: Res<ActiveSettings>,
) {
    let (mut connection, backlog) = room.into_inner();
    for (play, _) in boards
        .iter()
        .filter(|(_, it)| it.is_live() && !backlog.awaits_deal())
    {
        while let Some(steps) = connection.guest.steps_to_send(play) {
            connection.send(&steps);
        }
    }
    if connection.name != settings.nickname {
        connection.name = settings.nickname.clone();
        connection.send(&ToServer::Rename(settings.nickname.clone()));
    }
}
