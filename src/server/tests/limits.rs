//! Each limit, over real sockets. Whoever breaks one harms nobody else.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::time::Duration;

use tokio_tungstenite::tungstenite::Message;

use super::raw::{Raw, Visitor, connect};
use crate::race::live::{Emote, Farewell, MOST_MESSAGE_BYTES, RoomCode, ToGuest, ToServer};
use crate::server::state::ServerOptions;
use crate::server::testing::{Bot, Limits, Rate, TestServer, wait_until};

/// Nothing comes back during a test at a rate over this period.
const HOUR: Duration = Duration::from_secs(3_600);
const BRIEF: Duration = Duration::from_millis(100);

fn make_room(server: &TestServer) -> Result<Visitor, Farewell> {
    Raw::open(server, "/rooms").hello(None)
}

fn join(server: &TestServer, code: &RoomCode) -> Result<Visitor, Farewell> {
    Raw::open(server, &format!("/rooms/{code}")).hello(None)
}

/// The offender is sent away with this cause and loses its seat, and its room goes on.
#[track_caller]
fn assert_offends(limits: Limits, cause: &str, frames: impl IntoIterator<Item = Message>) {
    let server = TestServer::with(limits);
    let mut offender = make_room(&server).unwrap();
    let other = Bot::join(server.address(), &offender.code, "other");
    for frame in frames {
        offender.raw.0.send(frame).unwrap();
    }
    let (why, detail) = offender.raw.bye();
    assert!(
        why == Farewell::Misunderstood && detail.contains(cause),
        "{detail}"
    );
    assert!(detail.len() < 1_000);
    other.wait_until(|it| it.guest.is_host() && it.guest.room.members.len() == 1);
    assert_eq!(other.look(|it| it.welcomes), 1);
}

fn text(message: ToServer) -> Message {
    Message::text(message.write())
}

fn ask_health(stream: &mut TcpStream) -> Option<String> {
    (stream.write_all(b"GET /health HTTP/1.1\r\nHost: test\r\n\r\n")).ok()?;
    let mut answer = [0; 1_000];
    let count = stream.read(&mut answer).ok()?;
    Some(
        str::from_utf8(&answer[..count])
            .unwrap()
            .split(' ')
            .nth(1)?
            .to_owned(),
    )
}

#[test]
fn the_first_message_must_be_a_hello_of_this_version() {
    let server = TestServer::start();
    let hellos = [
        (r#"{"hello":{"version":0}}"#, Farewell::GameTooOld),
        (
            r#"{"hello":{"name":[1],"version":2,"more":1}}"#,
            Farewell::ServerTooOld,
        ),
        (
            r#"{"hello":{"name":[1],"version":1}}"#,
            Farewell::Misunderstood,
        ),
        (
            r#"{"hello":{"version":1,"key":"short"}}"#,
            Farewell::Misunderstood,
        ),
        (r#"{"ready":true}"#, Farewell::Misunderstood),
    ];
    for (hello, why) in hellos {
        let mut raw = Raw::open(&server, "/rooms");
        raw.0.send(Message::text(hello)).unwrap();
        assert_eq!(raw.bye().0, why, "{hello}");
    }
}

#[test]
fn a_connection_that_never_says_hello_is_closed_without_a_bye() {
    let server = TestServer::with(Limits {
        hello_timeout: BRIEF,
        ..Limits::default()
    });
    assert!(Raw::open(&server, "/rooms").0.read().unwrap().is_close());
}

#[test]
fn a_quiet_room_has_a_heartbeat() {
    let server = TestServer::with(Limits {
        heartbeat: BRIEF,
        ..Limits::default()
    });
    let mut raw = make_room(&server).unwrap().raw;
    assert_eq!([(); 3].map(|()| raw.next())[2], ToGuest::Heartbeat);
    assert!(raw.0.read().unwrap().is_ping());
}

#[test]
fn an_unreadable_message_offends() {
    let long_name = format!("\"{}\"", "x".repeat(20_000));
    assert_offends(
        Limits::default(),
        "unknown variant",
        [Message::text(long_name)],
    );
    assert_offends(Limits::default(), "binary", [Message::binary(vec![1])]);
}

#[test]
fn a_message_may_be_as_long_as_the_limit_and_no_longer() {
    let padded = |bytes: usize| Message::text(format!("{:1$}", r#"{"emote":"wow"}"#, bytes));
    let server = TestServer::start();
    let mut raw = make_room(&server).unwrap().raw;
    raw.0.send(padded(MOST_MESSAGE_BYTES)).unwrap();
    assert!(matches!(
        [(); 3].map(|()| raw.next())[2],
        ToGuest::Emote { .. }
    ));
    assert_offends(
        Limits::default(),
        "too long",
        [padded(MOST_MESSAGE_BYTES + 1)],
    );
}

#[test]
fn a_flood_of_messages_or_of_pings_or_a_few_levels_offend() {
    let limits = Limits {
        messages: Rate::new(40, HOUR),
        ..Limits::default()
    };
    let level = text(ToServer::Level("(rows: 2, columns: 2)".into()));
    assert_offends(
        limits,
        "too many",
        vec![text(ToServer::Ready(false)); 2_000],
    );
    assert_offends(limits, "too many", vec![Message::Ping(vec![].into()); 40]);
    assert_offends(limits, "too many", vec![level; 4]);
}

#[test]
fn surplus_emotes_are_dropped_and_not_punished() {
    let server = TestServer::with(Limits {
        emotes: Rate::new(3, HOUR),
        ..Limits::default()
    });
    let bot = Bot::make_room(server.address(), "bot");
    (0..20).for_each(|_| bot.say(ToServer::Emote(Emote::Wow)));
    bot.ready();
    bot.wait_until(|it| it.guest.you().unwrap().is_ready);
    assert_eq!(bot.look(|it| it.emotes.len()), 3);
}

#[test]
fn a_reader_that_falls_behind_loses_its_connection_and_keeps_its_seat() {
    let boundless = Rate::new(1_000_000, BRIEF);
    let server = TestServer::with(Limits {
        messages: boundless,
        work_ms: boundless,
        outgoing_messages: 16,
        send_timeout: BRIEF,
        silence_timeout: HOUR,
        ..Limits::default()
    });
    let mut host = make_room(&server).unwrap();
    let slow = join(&server, &host.code).unwrap();
    // Each level is some kilobytes, and the system's buffers take a few megabytes.
    let layout = [
        vec![".".repeat(60); 59],
        vec![format!("AA{}", ".".repeat(58))],
    ]
    .concat();
    let is_away_after = |name| {
        (host.raw).say(ToServer::Level(format!(
            r#"(name: "{name}", layout: {layout:?})"#
        )));
        loop {
            match host.raw.next() {
                ToGuest::Room(room) if room.members.iter().any(|it| it.is_away) => return true,
                ToGuest::Level(_) => return false,
                _ => {}
            }
        }
    };
    assert!((0..50_000).any(is_away_after));
    let back = Raw::open(&server, &format!("/rooms/{}", slow.code));
    assert_eq!(
        back.hello(Some(slow.secret.clone())).unwrap().secret,
        slow.secret
    );
}

#[test]
fn connections_are_limited_in_all_and_per_address_and_plain_http_counts() {
    let (in_all, per_address) = (
        Limits {
            connections: 2,
            ..Limits::default()
        },
        Limits {
            connections_per_address: 2,
            ..Limits::default()
        },
    );
    for limits in [in_all, per_address] {
        let server = TestServer::with(limits);
        let (host, mut page) = (make_room(&server).unwrap(), connect(&server));
        assert_eq!(ask_health(&mut page).unwrap(), "200");
        assert_eq!(join(&server, &host.code).err(), Some(Farewell::Busy));
        assert_eq!(ask_health(&mut connect(&server)).unwrap(), "503");
        drop(page);
        wait_until(|| ask_health(&mut connect(&server)).is_some_and(|it| it == "200"));
    }
}

#[test]
fn an_http_connection_that_is_slow_or_idle_is_closed() {
    let server = TestServer::with(Limits {
        header_timeout: 5 * BRIEF,
        ..Limits::default()
    });
    let requests = [
        "",
        "GET /health HTTP/1.1\r\nHo",
        "GET /health HTTP/1.1\r\nHost: a\r\n\r\n",
    ];
    let streams = requests.map(|request| {
        let mut stream = connect(&server);
        stream.write_all(request.as_bytes()).unwrap();
        stream
    });
    for mut stream in streams {
        stream.read_to_end(&mut Vec::new()).unwrap();
    }
}

#[test]
fn a_busy_http_connection_ends_in_time_and_a_websocket_does_not() {
    let server = TestServer::with(Limits {
        http_lifetime: 5 * BRIEF,
        ..Limits::default()
    });
    let bot = Bot::make_room(server.address(), "bot");
    let mut page = connect(&server);
    wait_until(|| ask_health(&mut page).is_none());
    bot.ready();
    bot.wait_until(|it| it.guest.you().unwrap().is_ready);
    assert_eq!(bot.look(|it| it.welcomes), 1);
}

#[test]
fn an_address_may_visit_only_so_often() {
    let server = TestServer::with(Limits {
        visits_per_address: Rate::new(2, HOUR),
        ..Limits::default()
    });
    let host = make_room(&server).unwrap();
    assert!(join(&server, &host.code).is_ok());
    assert_eq!(join(&server, &host.code).err(), Some(Farewell::Busy));
}

#[test]
fn rooms_are_limited_in_all_and_per_address_until_one_is_left() {
    let (in_all, per_address) = (
        Limits {
            rooms: 2,
            ..Limits::default()
        },
        Limits {
            rooms_per_address: 2,
            ..Limits::default()
        },
    );
    for limits in [in_all, per_address] {
        let server = TestServer::with(patient(limits));
        let [mut first, _second] = [(); 2].map(|()| make_room(&server).unwrap());
        assert_eq!(make_room(&server).err(), Some(Farewell::Busy));
        first.raw.say(ToServer::Leave);
        wait_until(|| make_room(&server).is_ok());
        assert_eq!(
            join(&server, &first.code).err(),
            Some(Farewell::UnknownRoom)
        );
    }
}

/// For a test that asks again and again until the server has caught up.
fn patient(limits: Limits) -> Limits {
    Limits {
        connections_per_address: 1_000,
        visits_per_address: Rate::new(1_000, BRIEF),
        ..limits
    }
}

#[test]
fn a_vacant_room_gives_way_to_its_makers_next() {
    let server = TestServer::with(patient(Limits {
        rooms_per_address: 1,
        seat_held_ms: 0,
        ..Limits::default()
    }));
    let vacant = make_room(&server).unwrap().code;
    let mut next = None;
    wait_until(|| {
        next = make_room(&server).ok();
        next.is_some()
    });
    assert_eq!(join(&server, &vacant).err(), Some(Farewell::UnknownRoom));
    assert_eq!(make_room(&server).err(), Some(Farewell::Busy));
}

#[test]
fn after_too_many_wrong_codes_only_a_secret_gets_in_and_no_room_shows() {
    let server = TestServer::with_options(ServerOptions {
        limits: Limits {
            wrong_codes_per_address: Rate::new(2, HOUR),
            ..Limits::default()
        },
        initials: Some("X".into()),
        ..ServerOptions::default()
    });
    let host = make_room(&server).unwrap();
    let (right, wrong) = (format!("/rooms/{}", host.code), "/rooms/BBBBBB");
    let bye_at = |path| {
        let mut raw = Raw::open(&server, path);
        raw.0
            .send(Message::text(r#"{"hello":{"version":1}}"#))
            .unwrap();
        raw.bye()
    };
    assert_eq!(bye_at(wrong).0, Farewell::UnknownRoom);
    assert_eq!(bye_at("/rooms/no-code").0, Farewell::UnknownRoom);
    assert_eq!(bye_at(wrong).0, Farewell::TooManyWrongCodes);
    assert_eq!(bye_at(&right), bye_at(wrong));
    assert!(Raw::open(&server, &right).hello(Some(host.secret)).is_ok());
}

#[test]
fn only_behind_a_proxy_is_the_last_forwarded_address_the_clients() {
    for is_behind_proxy in [true, false] {
        let limits = Limits {
            connections_per_address: 1,
            ..Limits::default()
        };
        let server = TestServer::with_options(ServerOptions {
            limits,
            is_behind_proxy,
            ..ServerOptions::default()
        });
        let chains = [
            "192.0.2.1",
            "192.0.2.1, 192.0.2.2",
            "192.0.2.3, 192.0.2.1:4711",
        ];
        let visits = chains.map(|chain| Raw::open_for(&server, "/rooms", chain).hello(None));
        assert_eq!(
            visits.each_ref().map(Result::is_ok),
            [true, is_behind_proxy, false]
        );
    }
}
