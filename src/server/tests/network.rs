//! Races over real sockets, through a network that delays, stalls and cuts.

use std::time::Duration;

use crate::race::live::{Emote, Farewell, ToServer};
use crate::race::tests::Player;
use crate::round::{Rival, Round};
use crate::server::testing::{Bot, Limits, Rate, Relay, TestServer, wait_until};

const BRISK: Duration = Duration::from_millis(20);

fn short_count() -> Limits {
    Limits {
        count_ms: 50,
        ..Limits::default()
    }
}

fn pairs(player: &Player) -> usize {
    player.own.as_ref().map_or(0, Round::pairs_cleared)
}

fn is_anybody_away(player: &Player) -> bool {
    player.guest.room.members.iter().any(|it| it.is_away)
}

/// A host who reaches the server directly and a guest behind the relay, both counted in.
fn race_of_two(server: &TestServer, relay: &Relay) -> [Bot; 2] {
    let host = Bot::make_room(server.address(), "host");
    let guest = Bot::join(relay.address(), &host.code(), "guest");
    let bots = [host, guest];
    bots.iter().for_each(Bot::ready);
    (bots.iter()).for_each(|bot| bot.wait_until(|it| it.race.is_some()));
    bots
}

/// Waits for the end. All then have the server's standings, and it has taken each of their steps.
#[track_caller]
fn assert_all_agree(bots: &[&Bot]) {
    for bot in bots {
        bot.wait_until(|it| it.standings.is_some() || it.farewell.is_some());
        bot.look(|player| {
            assert_eq!(player.farewell, None);
            player.assert_in_step();
        });
        let standings = |bot: &Bot| bot.look(|it| it.standings.clone());
        assert_eq!(standings(bot), standings(bots[0]));
    }
}

#[test]
fn with_300_ms_of_delay_no_click_is_lost_and_all_get_the_servers_standings() {
    let server = TestServer::with(short_count());
    let relay = Relay::to(server.address());
    let host = Bot::make_room(relay.address(), "host");
    let far = Bot::join(relay.address(), &host.code(), "far");
    let near = Bot::join(server.address(), &host.code(), "near");
    host.say(ToServer::AddRival(Rival::Dragon));
    relay.delay(Duration::from_millis(300));
    // They are slow enough for props to be earned, heard of and used.
    host.play(Duration::from_millis(60));
    far.play(Duration::from_millis(70));
    [&host, &far, &near].into_iter().for_each(Bot::ready);
    far.wait_until(|it| pairs(it) > 0);
    let latecomer = Bot::join(server.address(), &host.code(), "latecomer");
    near.play(Duration::from_millis(50));

    assert_all_agree(&[&host, &far, &near, &latecomer]);
    for bot in [&host, &far, &near] {
        assert!(bot.look(|it| it.own.as_ref().unwrap().is_won()));
    }
}

#[test]
fn a_whole_board_played_during_a_stall_counts() {
    let server = TestServer::with(short_count());
    let relay = Relay::to(server.address());
    let [host, guest] = race_of_two(&server, &relay);
    relay.stall(true);
    guest.play(BRISK);
    guest.wait_until(|it| pairs(it) == 24);
    assert_eq!(
        host.look(|it| it.race.as_ref().unwrap().seats()[1].done()),
        0
    );

    relay.stall(false);
    host.wait_until(|it| it.race.as_ref().unwrap().seats()[1].done() == 24);
    host.play(BRISK);
    assert_all_agree(&[&host, &guest]);
    assert_eq!(host.look(|it| it.standings.clone()), Some(vec![1, 0]));
}

#[test]
fn steps_that_a_cut_has_swallowed_are_sent_again() {
    let server = TestServer::with(short_count());
    let relay = Relay::to(server.address());
    let [host, guest] = race_of_two(&server, &relay);
    let id = guest.look(|it| it.guest.you().unwrap().id);
    relay.delay(Duration::from_millis(100));
    guest.play(2 * BRISK);
    guest.wait_until(|it| pairs(it) >= 6);
    guest.stop_playing();
    relay.refuse(true);
    relay.cut();
    host.wait_until(is_anybody_away);
    host.play(BRISK);
    guest.play(BRISK);
    guest.wait_until(|it| pairs(it) >= 12);

    relay.refuse(false);
    assert_all_agree(&[&host, &guest]);
    assert_eq!(
        guest.look(|it| (it.guest.you().unwrap().id, pairs(it))),
        (id, 24)
    );
    assert!(!host.look(is_anybody_away));
}

#[test]
fn a_silent_connection_is_dropped_and_one_that_answers_pings_is_not() {
    let server = TestServer::with(Limits {
        heartbeat: Duration::from_millis(100),
        silence_timeout: Duration::from_millis(1_500),
        ..short_count()
    });
    let relay = Relay::to(server.address());
    let [host, guest] = race_of_two(&server, &relay);
    relay.stall(true);
    host.wait_until(is_anybody_away);
    assert_eq!(host.look(|it| it.welcomes), 1);

    relay.stall(false);
    guest.wait_until(|it| it.welcomes == 2);
    host.wait_until(|it| !is_anybody_away(it) && it.guest.room.members.len() == 2);
}

#[test]
fn a_seat_is_given_up_in_time_without_any_message() {
    let server = TestServer::with(Limits {
        seat_held_ms: 100,
        ..Limits::default()
    });
    let host = Bot::make_room(server.address(), "host");
    let guest = Bot::join(server.address(), &host.code(), "guest");
    drop(host);
    guest.wait_until(|it| it.guest.is_host() && it.guest.room.members.len() == 1);
}

#[test]
fn a_host_who_is_cut_off_for_longer_than_a_seat_is_held_is_host_again() {
    let server = TestServer::with(Limits {
        seat_held_ms: 100,
        ..Limits::default()
    });
    let relay = Relay::to(server.address());
    let host = Bot::make_room(relay.address(), "host");
    let guest = Bot::join(server.address(), &host.code(), "guest");
    relay.refuse(true);
    relay.cut();
    guest.wait_until(|it| it.guest.is_host() && it.guest.room.members.len() == 1);
    relay.refuse(false);
    guest.wait_until(|it| !it.guest.is_host() && it.guest.room.members.len() == 2);
    host.wait_until(|it| it.welcomes == 2 && it.guest.is_host());
}

#[test]
fn most_of_a_room_start_without_an_idle_host_whose_connection_then_drops() {
    let server = TestServer::with(Limits {
        majority_count_ms: 300,
        ..short_count()
    });
    let relay = Relay::to(server.address());
    let host = Bot::make_room(relay.address(), "host");
    let guests = ["a", "b"].map(|name| Bot::join(server.address(), &host.code(), name));
    guests.iter().for_each(Bot::ready);
    host.wait_until(|it| it.race.is_some() && it.own.is_none());
    relay.cut();
    guests.iter().for_each(|it| it.play(BRISK));
    assert_all_agree(&[&host, &guests[0], &guests[1]]);
}

#[test]
fn stopping_tells_everybody() {
    let server = TestServer::start();
    let relay = Relay::to(server.address());
    let [host, guest] = race_of_two(&server, &relay);
    let alone = Bot::make_room(server.address(), "alone");
    server.stop();
    for bot in [host, guest, alone] {
        bot.wait_until(|it| it.farewell == Some(Farewell::Stopping));
    }
}

/// The largest board, among walls. It is far slower to check than a small race is to play.
fn expensive_level(name: usize) -> ToServer {
    let row = |row| if row % 3 == 1 { "?#?" } else { "???" }.repeat(20);
    let rows: Vec<_> = (0..60).map(row).collect();
    ToServer::Level(format!(
        r#"(name: "{name}", gravity: Inward, layout: {rows:?})"#
    ))
}

#[test]
fn a_room_races_while_another_is_busy_with_expensive_levels() {
    let boundless = Rate::new(1_000_000, Duration::from_secs(1));
    let server = TestServer::with(Limits {
        messages: boundless,
        work_ms: boundless,
        ..short_count()
    });
    let relay = Relay::to(server.address());
    let [host, guest] = race_of_two(&server, &relay);
    let busy = Bot::make_room(server.address(), "busy");
    (0..2_000).for_each(|name| busy.say(expensive_level(name)));
    busy.say(ToServer::Emote(Emote::Wow));
    busy.wait_until(|it| it.guest.level.as_ref().unwrap().shape().rows() == 60);

    host.play(Duration::ZERO);
    guest.play(Duration::ZERO);
    assert_all_agree(&[&host, &guest]);
    assert!(busy.look(|it| it.emotes.is_empty() && it.farewell.is_none()));
    // Nor does a stop wait for that room.
    server.stop();
    busy.wait_until(|it| it.farewell == Some(Farewell::Stopping));
}

#[test]
fn a_room_that_has_used_up_its_share_of_the_processor_rests_alone() {
    let server = TestServer::with(Limits {
        messages: Rate::new(1_000_000, Duration::from_secs(1)),
        work_ms: Rate::new(500, Duration::from_secs(100_000)),
        ..Limits::default()
    });
    let greedy = Bot::make_room(server.address(), "greedy");
    (0..2_000).for_each(|name| greedy.say(expensive_level(name)));
    greedy.say(ToServer::Emote(Emote::Wow));
    let level = || greedy.look(|it| it.guest.level.clone());
    wait_until(|| {
        let before = level();
        std::thread::sleep(Duration::from_millis(500));
        level() == before
    });
    assert!(greedy.look(|it| it.emotes.is_empty() && it.farewell.is_none()));
    let other = Bot::make_room(server.address(), "other");
    assert_eq!(other.look(|it| it.welcomes), 1);
}
