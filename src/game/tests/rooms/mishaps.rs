//! A room among people who wander off, lose their network, reload, and paste the wrong thing.

use super::*;
use crate::{
    game::{
        ground::background_task::Patience, play::room::connection::Tell,
        screens::room::entrance::Entered, tests::driver::pair,
    },
    race::Challenge,
    round::{
        Nickname, Recording, Request,
        tests::{fresh, win},
    },
    server::testing::Limits,
};

const BRISK: Duration = Duration::from_millis(10);

impl Visitor {
    fn opening(disk: &Memory, server: SocketAddr, code: &RoomCode) -> Self {
        let mut visitor = Self::new(disk);
        visitor.arrive(Arrival::Pasted(format!("http://{server}/?room={code}")));
        visitor.until(|it| it.menu() == "farewell" || it.members() > 0);
        visitor
    }

    fn reloaded(self) -> Self {
        let bookmark = self.get::<Bookmarked>().0.clone();
        drop(self);
        let mut visitor = Self::new(&Memory::default());
        (visitor.world().run_system_cached_with(go_back_to, bookmark)).unwrap();
        visitor.until(|it| it.members() > 0);
        visitor
    }
}

#[test]
fn an_idle_player_sees_the_count_watches_the_race_and_gets_its_podium() {
    let server = TestServer::with(Limits {
        majority_count_ms: 2_900,
        count_ms: 50,
        ..Limits::default()
    });
    let host = hosted_by_a_bot(&server, TINY);
    let other = Bot::join(server.address(), &host.code(), "Bo");
    let mut game = Visitor::joining(server.address(), &host.code());
    [&host, &other].into_iter().for_each(Bot::ready);
    game.until(|it| it.shows("The race starts within"));
    game.until(|it| it.count::<Spectating>() == 1 && !it.shows("The race starts within"));
    [&host, &other].into_iter().for_each(|it| it.play(BRISK));
    game.until(|it| it.menu() == "podium");
    assert!(game.shows("The race is over") && game.shows("Mei") && game.shows("Bo"));
    [&host, &other].into_iter().for_each(Bot::stop_playing);
    game.assert_fits_everywhere();

    [&host, &other].into_iter().for_each(Bot::ready);
    game.until(|it| it.menu() == "room" && it.shows("join the next one"));
}

#[test]
fn a_reload_on_the_podium_comes_back_to_it_and_one_in_the_lobby_does_not() {
    let server = TestServer::start();
    let host = hosted_by_a_bot(&server, TINY);
    let mut game = Visitor::joining(server.address(), &host.code());
    game.start_with(&[&host]);
    game.match_pairs(6);
    game.until(|it| it.pairs_heard() == 6);
    host.play(BRISK);
    game.until(|it| it.shows("You win!"));
    for _ in 0..2 {
        game = game.reloaded();
        game.until(|it| it.menu() == "podium" && it.shows("You win!"));
    }
    game.press(&["room"]);
    game = game.reloaded();
    game.until(|it| it.count::<Placed>() == 1);
    assert_eq!(game.menu(), "room");
}

#[test]
fn a_host_who_is_cut_off_for_minutes_keeps_the_code_and_is_host_again() {
    let server = TestServer::with(Limits {
        seat_held_ms: 100,
        ..Limits::default()
    });
    let relay = Relay::to(server.address());
    let mut game = Visitor::new(&Memory::default());
    game.press(&["race", "race-friends"]);
    game.arrive(Arrival::Pasted(relay.address().to_string()));
    game.until(|it| it.members() == 1);
    let code = game.room().unwrap().ticket.code.clone().unwrap();
    relay.refuse(true);
    relay.cut();
    game.until(|it| it.shows("Reconnecting"));
    let friend = Bot::join(server.address(), &code, "Bo");
    friend.wait_until(|it| it.guest.is_host());
    (0..8).for_each(|_| game.pass(90.0));
    assert!(game.shows(&code.to_string()));

    relay.refuse(false);
    game.until(|it| it.members() == 2 && it.room().unwrap().is_host());
    assert!(!game.shows("new seat"));
}

#[test]
fn the_invitation_opened_again_gives_the_same_board_and_no_way_past_a_removal() {
    let (server, disk) = (TestServer::start(), Memory::default());
    let host = hosted_by_a_bot(&server, TINY);
    let link = format!("http://{}/?room={}", server.address(), host.code());
    // It was open before the profile had a key.
    let mut second = Visitor::new(&disk);
    let mut first = Visitor::opening(&disk, server.address(), &host.code());
    first.start_with(&[&host]);
    first.match_pairs(2);
    first.until(|it| it.pairs_heard() == 2 && !it.get::<ActiveProfile>().is_writing());
    second.arrive(Arrival::Pasted(link));
    second.until(|it| it.phase() == Some(Phase::Running));
    assert_eq!((second.members(), second.round().pairs_left()), (2, 4));
    first.until(|it| it.shows("another window"));
    first.press(&["try-room-again"]);
    first.until(|it| it.phase() == Some(Phase::Running));

    host.say(ToServer::Remove(first.room().unwrap().you.unwrap()));
    first.until(|it| it.shows("has removed you"));
    let mut third = Visitor::opening(&disk, server.address(), &host.code());
    assert!(third.shows("has removed you") && third.control("try-room-again").is_none());
}

#[test]
fn a_stall_while_joining_costs_neither_the_invitation_nor_a_second_seat() {
    let server = TestServer::with(Limits {
        hello_timeout: Duration::from_millis(300),
        ..Limits::default()
    });
    let (relay, host) = (Relay::to(server.address()), hosted_by_a_bot(&server, TINY));
    let link = format!("http://{}/?room={}", relay.address(), host.code());
    // The hello comes too late for the server, and then the welcome too late for the game.
    relay.delay(Duration::from_millis(400));
    let mut game = Visitor::new(&Memory::default());
    game.arrive(Arrival::Pasted(link));
    game.wait(1.8);
    assert_eq!((game.menu(), game.members()), ("room", 0));
    relay.delay(Duration::from_millis(50));
    game.until(|_| host.look(|it| it.guest.room.members.len() == 2));
    relay.stall(true);
    game.pass(60.0);
    relay.stall(false);
    game.until(|it| it.room().is_some_and(|it| it.is_connected) && it.members() == 2);
    host.wait_until(|it| it.guest.room.members.iter().all(|it| !it.is_away));
}

#[test]
fn one_press_or_a_reload_tries_a_silent_server_again() {
    let server = TestServer::start();
    let (relay, host) = (Relay::to(server.address()), hosted_by_a_bot(&server, TINY));
    relay.refuse(true);
    let [mut pressing, reloading] =
        [(); 2].map(|()| Visitor::joining(relay.address(), &host.code()));
    assert!(pressing.shows("No server answers"));
    pressing.assert_fits_everywhere();
    relay.refuse(false);
    pressing.press(&["try-room-again"]);
    pressing.until(|it| it.members() == 2);
    assert_eq!(reloading.reloaded().members(), 3);
}

#[test]
fn what_is_put_under_join_makes_no_room_by_mistake() {
    let mut game = Visitor::new(&Memory::default());
    game.press(&["race", "race-friends"]);
    for (text, cause) in [
        ("http://127.0.0.1:1/?room=BCDFG", "mistyped or cut off"),
        ("http://127.0.0.1:1/?rom=BCDFGH", "not a room’s link"),
    ] {
        game.trigger(Entered(text.to_owned()));
        game.until(|it| it.shows(cause) || it.room().is_some());
        assert!(game.room().is_none());
    }
    let round = win(fresh("rows: 2, columns: 4", 1), 1_000);
    let challenge = Challenge {
        level: round.level().clone(),
        seed: round.seed(),
        nickname: Nickname::new("Mei"),
        run: Recording::of(&round).unwrap(),
    };
    let code = challenge.encode().unwrap();
    game.arrive(Arrival::Pasted(format!("http://127.0.0.1:1/?play={code}")));
    game.until(|it| it.on_board::<Racing>().is_some() || it.room().is_some());
    assert!(game.room().is_none());
}

#[test]
fn with_no_frame_waiting_for_a_deal_or_a_reshuffle_the_race_is_still_the_servers() {
    let server = TestServer::start();
    let trap = r#"(name: "Tiny", around_edge: false, layout: ["AA#CC", "AB###", "BA#DD"])"#;
    let host = hosted_by_a_bot(&server, trap);
    let mut game = Visitor::joining(server.address(), &host.code());
    game.world().insert_resource(Patience(Duration::ZERO));
    host.ready();
    game.trigger(Tell(ToServer::Ready(true)));
    game.until(|it| it.phase() == Some(Phase::Running));
    game.wait(1.0);
    for cells in [[0, 0, 0, 1], [0, 3, 0, 4], [2, 3, 2, 4]] {
        game.join(pair(cells));
    }
    game.until(|it| {
        let heard = it.its::<Racing>().seats()[Race::PLAYER].round().unwrap();
        (heard.actions().iter()).any(|it| it.request == Request::Reshuffle)
    });
    assert_eq!((game.menu(), game.phase()), ("none", Some(Phase::Running)));
    game.wait(1.5);
    game.assert_tiles_are_the_board();
    game.match_pairs(2);
    game.until(|it| it.pairs_heard() == 5);
    host.play(BRISK);
    game.until(|it| it.shows("You win!"));
}
