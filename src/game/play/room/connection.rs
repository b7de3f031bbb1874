//! Keeps a connection to the room's server, and makes a new one whenever that is lost.

use std::time::Duration;

use bevy::prelude::*;

use super::{Emoted, LeaveRoom, LeftRoom, Room, SeatLost, Ticket, live_race};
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
        services::store::Preferences,
    },
    race::live::{Farewell, Guest, HEARTBEAT_MS, News, SEAT_HELD_MS, ToServer},
    round::Nickname,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(enter)
        .add_observer(tell)
        .add_observer(leave)
        .add_systems(
            Update,
            (
                (listen, reconnect, show)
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
/// Attempts to connect start at least this many seconds apart.
const RETRY_EVERY: f32 = 2.0;
const GIVE_UP_AFTER: f32 = SEAT_HELD_MS as f32 / 1000.0;

/// Says something to the server. It is dropped while there is no connection.
#[derive(Event, Clone)]
pub struct Tell(pub ToServer);

#[derive(Component)]
struct Connection {
    guest: Guest,
    socket: Option<Socket>,
    /// The name that the server has.
    name: Nickname,
    opened: Option<Now>,
    last_heard: Now,
    /// `None` while the server has the player in the room.
    lost_since: Option<Now>,
}

impl Connection {
    fn send(&self, message: &ToServer) {
        if let Some(socket) = &self.socket {
            socket.send(message.write());
        }
    }

    fn lose(&mut self, now: Now) {
        self.socket = None;
        if self.lost_since.is_none() {
            debug!("room connection lost");
            self.lost_since = Some(now);
        }
    }
}

fn enter(ticket: On<Ticket>, rooms: Query<(), With<Room>>, now: Res<Now>, mut commands: Commands) {
    if !rooms.is_empty() {
        return;
    }
    commands.spawn((
        Room {
            ticket: ticket.clone(),
            view: default(),
            you: None,
            level: None,
            is_connected: false,
        },
        Connection {
            guest: Guest::new(ticket.code.clone(), ticket.secret.clone()),
            socket: None,
            name: default(),
            opened: None,
            last_heard: *now,
            lost_since: Some(*now),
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
        let server = room.ticket.server.clone();
        commands.trigger(LeftRoom { why, server });
    }
}

fn listen(room: Single<(&Room, &mut Connection)>, now: Res<Now>, mut commands: Commands) {
    let (room, mut connection) = room.into_inner();
    while let Some(heard) = connection.socket.as_mut().and_then(Socket::take) {
        let Heard::Text(text) = heard else {
            return connection.lose(*now);
        };
        connection.last_heard = *now;
        match connection.guest.hear(&text) {
            None => {}
            Some(News::Welcomed) => {
                connection.lost_since = None;
                let Guest { code, secret, .. } = &connection.guest;
                (code.iter()).for_each(|code| debug!("room joined code={code}"));
                if room.ticket.secret.is_some() && room.ticket.secret != *secret {
                    commands.run_system_cached(live_race::unseat);
                    commands.trigger(SeatLost);
                }
            }
            Some(News::Emote { from, emote }) => commands.trigger(Emoted { from, emote }),
            Some(News::Bye { why, detail }) => {
                info!("the visit to the room has ended: {detail:?}");
                connection.socket = None;
                return commands.run_system_cached_with(end, Some(why));
            }
            // A race that began and ended unseen, or before a reload, is not brought up.
            Some(News::Race(seating))
                if seating.clock_ms >= 0 && !connection.guest.room.is_racing =>
            {
                commands.run_system_cached(live_race::unseat)
            }
            Some(News::Race(seating)) => commands.run_system_cached_with(live_race::seat, *seating),
            Some(News::Turns { clock_ms, turns }) => {
                commands.run_system_cached_with(live_race::follow, (clock_ms, turns))
            }
            Some(News::Over { standings }) => {
                commands.run_system_cached_with(live_race::finish, standings)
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
    preferences: Res<Preferences>,
    now: Res<Now>,
    mut pace: ResMut<Pace>,
    mut commands: Commands,
) {
    let (room, mut connection) = room.into_inner();
    let mut wake_in = |seconds: f32| pace.wake_in(Duration::from_secs_f32(seconds.max(0.0)));
    if connection.socket.is_none() {
        let is_overdue = |since| now.since(since) >= GIVE_UP_AFTER;
        match connection.opened {
            Some(_) if connection.guest.secret.is_none() => {
                return commands.run_system_cached_with(end, Some(Farewell::Unreachable));
            }
            Some(_) if connection.lost_since.is_some_and(is_overdue) => {
                return commands.run_system_cached_with(end, Some(Farewell::Lost));
            }
            Some(opened) if now.since(opened) < RETRY_EVERY => {
                return wake_in(RETRY_EVERY - now.since(opened));
            }
            _ => {}
        }
        let url = (room.ticket.server).socket_url(connection.guest.code.as_ref());
        connection.socket = Some(platform.connect(url));
        (connection.opened, connection.last_heard) = (Some(*now), *now);
        connection.name = preferences.nickname.clone();
        let hello = connection.guest.hello(preferences.nickname.clone());
        connection.send(&hello);
    }
    wake_in(SILENCE - now.since(connection.last_heard));
}

fn show(room: Single<(&mut Room, &Connection)>) {
    let (mut room, connection) = room.into_inner();
    let guest = &connection.guest;
    let ticket = Ticket {
        server: room.ticket.server.clone(),
        code: guest.code.clone(),
        secret: guest.secret.clone(),
    };
    room.set_if_neq(Room {
        ticket,
        view: guest.room.clone(),
        you: guest.you().map(|it| it.id),
        level: guest.level.clone(),
        is_connected: connection.lost_since.is_none(),
    });
}

/// The player's steps go out in the frame in which they were made.
fn send_news(
    mut connection: Single<&mut Connection>,
    boards: Query<(&Play, &Setup)>,
    preferences: Res<Preferences>,
) {
    for (play, _) in boards.iter().filter(|(_, setup)| setup.is_live()) {
        while let Some(steps) = connection.guest.steps_to_send(play) {
            connection.send(&steps);
        }
    }
    if connection.name != preferences.nickname {
        connection.name = preferences.nickname.clone();
        connection.send(&ToServer::Rename(preferences.nickname.clone()));
    }
}
