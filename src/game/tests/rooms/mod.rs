//! The game in a room of a real server, through a relay that delays and cuts.

mod mishaps;

use std::{
    net::SocketAddr,
    time::{Duration, Instant},
};

use bevy::prelude::*;

use super::driver::{Game, dropped};
use crate::{
    game::{
        board::highlights::Concealed,
        ground::arrival::Arrival,
        play::{
            on_board::Play,
            phase::Phase,
            racing::{Placed, Racing},
            room::{Room, live_race::Spectating},
        },
        screens::menus::whereabouts::{Bookmarked, go_back_to},
        services::active_profile::{ActiveProfile, ActiveSettings},
    },
    profile::Memory,
    race::{
        Race,
        live::{Emote, RoomCode, ToServer},
    },
    server::testing::{Bot, PATIENCE, Relay, TestServer},
};

const TINY: &str = r#"(name: "Tiny", rows: 2, columns: 6, kinds: 3)"#;

/// A game whose clock keeps step with the server's.
#[derive(Deref, DerefMut)]
struct Visitor {
    #[deref]
    game: Game,
    clock: Instant,
}

impl Visitor {
    fn new(disk: &Memory) -> Self {
        let mut game = Game::with(disk);
        game.world().resource_mut::<ActiveSettings>().tutorial_done = true;
        game.settle();
        let clock = Instant::now();
        Self { game, clock }
    }

    fn following(link: &str) -> Self {
        let mut visitor = Self::new(&Memory::default());
        visitor.arrive(Arrival::Pasted(format!("Come and race me: {link}!")));
        visitor.until(|it| it.menu() == "farewell" || it.room().is_some_and(|it| it.you.is_some()));
        visitor
    }

    fn joining(server: SocketAddr, code: &RoomCode) -> Self {
        Self::following(&format!("http://{server}/?room={code}"))
    }

    #[track_caller]
    fn until(&mut self, is_so: impl Fn(&mut Self) -> bool) {
        let began = Instant::now();
        while !is_so(self) {
            assert!(
                began.elapsed() < PATIENCE,
                "never so, on {}: {:?}",
                self.menu(),
                self.texts()
            );
            std::thread::sleep(Duration::from_millis(5));
            let passed = std::mem::replace(&mut self.clock, Instant::now()).elapsed();
            self.frame_after(passed);
        }
        self.settle();
    }

    fn wait(&mut self, seconds: f32) {
        let began = Instant::now();
        self.until(|_| began.elapsed().as_secs_f32() >= seconds);
    }

    fn room(&self) -> Option<&Room> {
        let world = self.app.world();
        world.try_query::<&Room>()?.single(world).ok()
    }

    fn members(&self) -> usize {
        self.room().map_or(0, |it| it.view.members.len())
    }

    fn start_with(&mut self, others: &[&Bot]) {
        others.iter().for_each(|it| it.ready());
        self.press(&["ready"]);
        self.until(|it| it.phase() == Some(Phase::Running));
    }

    /// Each has to show in the very frame of its clicks.
    fn match_pairs(&mut self, count: usize) {
        for _ in 0..count {
            let (round, left) = (self.round(), self.round().pairs_left());
            let pair = round.board().moves(round.level().rules())[0];
            self.click(pair.from);
            self.click(pair.to);
            self.frame_after(Duration::ZERO);
            assert_eq!(self.round().pairs_left(), left - 1);
            // A stuck board is reshuffled, and its tiles have to land.
            if !matches!(
                self.round().actions().last().map(|it| it.request),
                Some(crate::round::Request::Match(_))
            ) {
                self.wait(1.5);
            }
        }
    }

    fn pairs_heard(&self) -> usize {
        self.its::<Racing>().seats()[Race::PLAYER].done()
    }
}

fn hosted_by_a_bot(server: &TestServer, level: &str) -> Bot {
    let host = Bot::make_room(server.address(), "Mei");
    host.say(ToServer::Level(level.to_owned()));
    host.wait_until(|it| {
        it.guest
            .level
            .as_ref()
            .is_some_and(|it| it.name() == "Tiny")
    });
    host
}

#[test]
fn behind_300_ms_no_click_is_lost_and_the_podium_is_the_servers() {
    let server = TestServer::start();
    let (relay, host) = (Relay::to(server.address()), hosted_by_a_bot(&server, TINY));
    relay.delay(Duration::from_millis(300));
    let mut game = Visitor::joining(relay.address(), &host.code());
    host.ready();
    game.press(&["ready"]);
    game.until(|it| it.phase().is_some());
    assert!(game.its::<Concealed>().0 || game.phase() == Some(Phase::Running));
    game.until(|it| it.phase() == Some(Phase::Running));

    game.match_pairs(6);
    game.until(|it| it.menu() == "result" && it.pairs_heard() == 6);
    assert!(game.shows("Waiting for the others"));
    game.assert_fits_everywhere();
    host.play(Duration::from_millis(10));
    game.until(|it| it.on_board::<Placed>().is_some() && it.shows("You win!"));
    game.assert_fits_everywhere();
    let standings = game.its::<Racing>().server_standings();
    assert_eq!(standings, [1, 0]);
    host.wait_until(|it| it.standings.as_ref() == Some(&standings));
    assert!(game.get::<ActiveProfile>().rounds().is_empty());

    game.press(&["rematch"]);
    assert_eq!(game.menu(), "room");
    game.until(|it| {
        it.room()
            .unwrap()
            .own_member()
            .is_some_and(|it| it.is_ready && it.wins == 1)
    });
    host.stop_playing();
    host.ready();
    game.until(|it| it.phase() == Some(Phase::Running));
    assert_eq!(game.round().pairs_left(), 6);
}

#[test]
fn moves_made_without_a_connection_count_and_a_reload_gets_the_board_back() {
    let server = TestServer::start();
    let (relay, host) = (Relay::to(server.address()), hosted_by_a_bot(&server, TINY));
    let mut game = Visitor::joining(relay.address(), &host.code());
    game.start_with(&[&host]);
    game.match_pairs(1);
    relay.refuse(true);
    relay.cut();
    game.until(|it| it.shows("Reconnecting"));
    game.match_pairs(2);
    relay.refuse(false);
    game.until(|it| it.pairs_heard() == 3 && !it.shows("Reconnecting"));

    let (board, bookmark) = (
        game.round().board().clone(),
        game.get::<Bookmarked>().0.clone(),
    );
    let mut reloaded = Visitor::new(&Memory::default());
    (reloaded
        .world()
        .run_system_cached_with(go_back_to, bookmark))
    .unwrap();
    reloaded.until(|it| it.phase() == Some(Phase::Running));
    assert_eq!(*reloaded.round().board(), board);
    reloaded.assert_tiles_are_the_board();
    reloaded.match_pairs(1);
    reloaded.until(|it| it.pairs_heard() == 4);
    game.until(|it| it.shows("another window"));
    assert!(game.on_board::<Play>().is_none());
}

#[test]
fn nothing_stops_or_restarts_a_race_in_a_room() {
    let server = TestServer::start();
    let host = hosted_by_a_bot(&server, TINY);
    let mut game = Visitor::joining(server.address(), &host.code());
    game.start_with(&[&host]);
    game.match_pairs(1);
    game.arrive(Arrival::Hidden);
    game.arrive(dropped("other.ron", "(rows: 2, columns: 2)"));
    ["r", "n", "ctrl+z"].into_iter().for_each(|it| game.key(it));
    assert_eq!((game.menu(), game.round().pairs_left()), ("none", 5));
    game.key("esc");
    let before = game.played_ms();
    game.until(|it| it.played_ms() > before + 300);
    assert!(game.shows("The race goes on") && game.control("restart").is_none());
    game.press(&["leave", "yes"]);
    assert_eq!(game.menu(), "friends");
    host.wait_until(|it| it.guest.room.members.len() == 1);
}

#[test]
fn the_host_sets_the_room_up_and_the_server_is_remembered() {
    let (server, disk) = (TestServer::start(), Memory::default());
    let mut game = Visitor::new(&disk);
    game.press(&["race", "race-friends"]);
    assert!(game.shows("scripts/party") && game.control("make-room").is_none());
    game.arrive(Arrival::Pasted("BCDFGH".into()));
    assert!(game.shows("Use its whole link"));
    game.arrive(Arrival::Pasted(server.address().to_string()));
    game.until(|it| it.members() == 1);
    let friend = Bot::join(
        server.address(),
        game.room().unwrap().ticket.code.as_ref().unwrap(),
        "<b>王{ $x }",
    );
    game.until(|it| it.members() == 2 && it.shows("<b>王"));
    for (count, rival) in (3..).zip(["rival-panda", "rival-tiger", "rival-carp", "rival-crane"]) {
        game.press(&["add-rival", rival]);
        game.until(|it| it.members() == count);
    }
    game.press(&["other-board", "digits"]);
    game.press(&["props", "emote-wow"]);
    friend.wait_until(|it| {
        !it.guest.room.props && it.guest.level.as_ref().unwrap().name() == "Digits"
    });
    friend.say(ToServer::Emote(Emote::Hello));
    game.wait(0.5);
    assert_eq!(game.menu(), "room");
    game.assert_controls_have_ids_roles_and_labels();
    game.assert_fits_everywhere();

    let id = friend.look(|it| it.guest.you().unwrap().id.0);
    game.press(&[&format!("remove {id}"), "yes"]);
    friend.wait_until(|it| it.farewell.is_some());
    game.press(&["back", "yes"]);
    drop(game);
    let mut game = Visitor::new(&disk);
    game.press(&["race", "race-friends"]);
    game.assert_fits_everywhere();
    game.press(&["make-room"]);
    game.until(|it| it.members() == 1);
}

#[test]
fn a_latecomer_watches_and_is_shown_the_rules_before_the_next_race() {
    let server = TestServer::start();
    let host = hosted_by_a_bot(
        &server,
        r#"(name: "Tiny", kinds: 2, layout: ["?*??", "????"])"#,
    );
    let other = Bot::join(server.address(), &host.code(), "Bo");
    let both = [&host, &other];
    both.into_iter().for_each(Bot::ready);
    host.wait_until(|it| it.guest.room.is_racing);
    let mut game = Visitor::joining(server.address(), &host.code());
    game.until(|it| it.count::<Spectating>() == 1 && it.shows("join the next one"));
    game.assert_fits_everywhere();
    game.press(&["ready"]);
    assert_eq!(game.learn_what_comes_first(), 1);
    both.into_iter()
        .for_each(|it| it.play(Duration::from_millis(10)));
    game.until(|it| it.menu() == "podium");
    both.into_iter().for_each(Bot::ready);
    game.until(|it| {
        it.on_board::<Racing>()
            .is_some_and(|it| it.seats().len() == 3)
    });
}

#[test]
fn a_level_with_long_comments_can_be_chosen_and_closing_the_window_frees_the_seat() {
    let server = TestServer::start();
    let mut game = Visitor::new(&Memory::default());
    game.press(&["race", "race-friends"]);
    game.arrive(Arrival::Pasted(server.address().to_string()));
    game.until(|it| it.members() == 1);
    let code = game.room().unwrap().ticket.code.clone().unwrap();
    let friend = Bot::join(server.address(), &code, "Bo");
    let notes = "// A remark of the author's.\n".repeat(1500);
    game.arrive(dropped("tiny.ron", &(notes + TINY)));
    friend.wait_until(|it| it.guest.level.as_ref().unwrap().name() == "Tiny");

    game.world().write_message(AppExit::Success);
    game.frame_after(Duration::ZERO);
    friend.wait_until(|it| it.guest.room.members.len() == 1);
}

#[test]
fn each_way_of_not_being_in_a_room_has_its_words() {
    let server = TestServer::start();
    let mut game = Visitor::joining(server.address(), &RoomCode::read("bcd fgh").unwrap());
    assert!(game.shows("no room with that code"));

    let host = hosted_by_a_bot(&server, TINY);
    let relay = Relay::to(server.address());
    let mut cut_off = Visitor::joining(relay.address(), &host.code());
    let mut stopped = Visitor::joining(server.address(), &host.code());
    let _others = ["A", "B", "C"].map(|it| Bot::join(server.address(), &host.code(), it));
    assert!(Visitor::joining(server.address(), &host.code()).shows("That room is full"));

    relay.refuse(true);
    relay.cut();
    cut_off.until(|it| it.shows("Reconnecting"));
    cut_off.pass(1_801.0);
    cut_off.until(|it| it.shows("has not come back"));

    server.stop();
    stopped.until(|it| it.shows("has been stopped"));
    stopped.press(&["got-it"]);
    assert_eq!(stopped.menu(), "friends");
}
