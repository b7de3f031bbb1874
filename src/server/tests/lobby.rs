//! Who is in a room, what its host may choose, and when it closes.

use super::stage::{MINUTE_MS, Stage, connection};
use crate::race::live::{Emote, Entrant, Farewell, SEAT_HELD_MS, Secret, ToGuest, ToServer};
use crate::round::{Nickname, Rival};
use crate::server::room::{Lifetime, RoomCommand};

const TINY: &str = "(rows: 2, columns: 2)";

/// Each member as a person's look or a rival's name.
fn lineup(stage: &Stage, client: usize) -> String {
    let members = stage.view(client).members.iter();
    let words = members.map(|it| match &it.entrant {
        Entrant::Person(person) => person.look.to_string(),
        Entrant::Computer(rival) => format!("{rival:?}"),
    });
    Vec::from_iter(words).join(" ")
}

#[test]
fn a_newcomer_hears_of_the_level_and_the_room_and_the_others_hear_of_the_newcomer() {
    let mut stage = Stage::with_people(1);
    assert_eq!(stage.read_kinds(0), "welcome level room");
    let guest = &stage.players[0].guest;
    assert!(guest.is_host() && guest.room.props && !guest.room.is_racing);
    assert_eq!(guest.level.as_ref().unwrap().name(), "Small");

    stage.join();
    assert_eq!(stage.read_kinds(0), "room");
    assert_eq!(stage.view(0), stage.view(1));
    assert_ne!(stage.players[0].guest.secret, stage.players[1].guest.secret);
}

#[test]
fn a_newcomer_gets_the_lowest_free_look_and_a_new_id() {
    let mut stage = Stage::with_people(3);
    let old_id = stage.id(1);
    stage.say(1, ToServer::Leave);
    let newcomer = stage.join();
    assert_eq!(lineup(&stage, 0), "0 2 1");
    assert_ne!(stage.id(newcomer), old_id);
}

#[test]
fn people_take_the_computers_places_until_there_are_six() {
    let mut stage = Stage::with_people(2);
    for rival in [Rival::Tortoise].into_iter().chain(Rival::LADDER) {
        stage.say(0, ToServer::AddRival(rival));
    }
    assert_eq!(lineup(&stage, 0), "0 1 Tortoise Panda Rabbit Carp");
    stage.join();
    assert_eq!(lineup(&stage, 0), "0 1 Tortoise Panda Rabbit 2");
    for _ in 0..3 {
        stage.join();
    }
    stage.lose(1);
    let seventh = stage.join();
    assert_eq!(stage.farewell(seventh), Some(Farewell::RoomFull));
    let back = stage.come_back(1);
    assert_eq!(lineup(&stage, back), "0 1 2 3 4 5");
}

#[test]
fn a_secret_takes_its_seat_from_an_open_connection() {
    let mut stage = Stage::with_people(2);
    let back = stage.come_back(0);
    assert_eq!(stage.farewell(0), Some(Farewell::Replaced));
    stage.say(0, ToServer::Leave);
    stage.lose(0);
    stage.step(RoomCommand::Expel(connection(0)));
    assert_eq!(stage.read_kinds(back), "welcome level room");
    assert!(stage.players[back].guest.is_host());
}

#[test]
fn an_unknown_secret_joins_as_a_newcomer_unless_its_address_has_been_guessing() {
    let mut stage = Stage::with_people(1);
    stage.lose(0);
    let made_up = Some(Secret::new([0; 16]));
    let guesser = stage.join_with(made_up.clone(), false);
    assert_eq!(stage.farewell(guesser), Some(Farewell::TooManyWrongCodes));
    let stranger = stage.join_with(made_up.clone(), true);
    assert_eq!(lineup(&stage, stranger), "0 1");
    assert_ne!(stage.players[stranger].guest.secret, made_up);
    let owner = stage.join_with(stage.players[0].guest.secret.clone(), false);
    assert_eq!(stage.id(owner), stage.id(0));
}

#[test]
fn a_seat_is_held_for_a_minute_each_time() {
    let mut stage = Stage::with_people(2);
    stage.lose(1);
    assert!(stage.view(0).members[1].is_away);
    stage.pass(SEAT_HELD_MS - 1);
    let back = stage.come_back(1);
    assert_eq!(stage.id(back), stage.id(1));
    assert!(!stage.view(0).members[1].is_away);
    stage.lose(back);
    stage.pass(SEAT_HELD_MS - 1);
    assert_eq!(lineup(&stage, 0), "0 1");
    stage.pass(1);
    assert_eq!(lineup(&stage, 0), "0");
}

#[test]
fn the_longest_present_person_who_is_there_takes_over_from_the_host() {
    let mut stage = Stage::with_people(1);
    stage.say(0, ToServer::AddRival(Rival::Carp));
    let [away, heir, last] = [(); 3].map(|()| stage.join());
    stage.lose(0);
    stage.pass(1_000);
    stage.lose(away);
    assert_eq!(stage.view(last).host, Some(stage.id(0)));
    stage.pass(SEAT_HELD_MS - 1_000);
    assert_eq!(stage.view(last).host, Some(stage.id(heir)));
    stage.lose(last);
    stage.say(heir, ToServer::Leave);
    let back = stage.come_back(last);
    assert_eq!(stage.view(back).host, Some(stage.id(away)));
}

#[test]
fn only_the_host_chooses_and_removes() {
    let mut stage = Stage::with_people(3);
    let choices = [
        ToServer::Level(TINY.into()),
        ToServer::Props(false),
        ToServer::AddRival(Rival::Carp),
        ToServer::Remove(stage.id(2)),
    ];
    stage.read(1);
    choices.iter().for_each(|it| stage.say(1, it.clone()));
    stage.say(1, ToServer::Level("not even a level".into()));
    stage.say(0, ToServer::Remove(stage.id(0)));
    assert_eq!(stage.read_kinds(1), "");

    choices.iter().for_each(|it| stage.say(0, it.clone()));
    assert_eq!(stage.read_kinds(1), "level room room room");
    assert_eq!(stage.farewell(2), Some(Farewell::Removed));
    assert_eq!(
        (lineup(&stage, 1).as_str(), stage.view(1).props),
        ("0 1 Carp", false)
    );
    stage.say(0, ToServer::Remove(stage.view(0).members[2].id));
    assert_eq!(lineup(&stage, 1), "0 1");
}

#[test]
fn a_change_of_level_or_props_clears_readiness_and_a_repeat_does_not() {
    let mut stage = Stage::with_people(2);
    stage.say(0, ToServer::AddRival(Rival::Carp));
    for change in [ToServer::Level(TINY.into()), ToServer::Props(false)] {
        for stays_ready in [false, true] {
            stage.say(1, ToServer::Ready(true));
            stage.say(0, change.clone());
            let readiness = stage.view(0).members.iter().map(|it| it.is_ready);
            assert_eq!(Vec::from_iter(readiness), [false, stays_ready, true]);
        }
    }
}

#[test]
fn a_level_is_passed_on_without_its_senders_words() {
    let mut stage = Stage::with_people(2);
    stage.read(1);
    stage.say(0, ToServer::Level(format!("// a private word\n{TINY}")));
    assert!(!stage.read(1)[0].write().contains("private"));
    let level = stage.players[1].guest.level.as_ref().unwrap();
    assert_eq!(level.shape().tile_count(), 4);
}

#[test]
fn a_bad_level_ends_only_its_senders_visit_and_says_why() {
    let bad = [
        ("(rows: 61, columns: 2)", "60"),
        (
            r#"(around_edge: false, layout: ["ABAB"])"#,
            "cannot be cleared",
        ),
    ];
    for (text, cause) in bad {
        let mut stage = Stage::with_people(2);
        stage.say(0, ToServer::Level(text.into()));
        let Some(ToGuest::Bye { why, detail }) = stage.read(0).pop() else {
            panic!("{text} was accepted");
        };
        assert!(
            why == Farewell::Misunderstood && detail.contains(cause),
            "{detail}"
        );
        let guest = &stage.players[1].guest;
        assert!(guest.is_host() && guest.level.as_ref().unwrap().name() == "Small");
    }
}

#[test]
fn names_and_emotes_reach_everybody() {
    let mut stage = Stage::with_people(2);
    stage.say(1, ToServer::read(r#"{"rename":"<b>\na\u202e"}"#).unwrap());
    let Entrant::Person(person) = &stage.view(0).members[1].entrant else {
        panic!("a person became a computer");
    };
    assert_eq!(person.name.get(), Some("<b> a"));
    stage.say(1, ToServer::Emote(Emote::Wow));
    for player in &stage.players {
        assert_eq!(player.emotes, [(stage.id(1), Emote::Wow)]);
    }
}

#[test]
fn a_second_hello_or_a_broken_limit_costs_the_seat() {
    let mut stage = Stage::with_people(3);
    let hello = stage.players[1].guest.hello(Nickname::default());
    stage.say(1, hello);
    assert_eq!(stage.farewell(1), Some(Farewell::Misunderstood));
    stage.step(RoomCommand::Expel(connection(2)));
    assert_eq!(lineup(&stage, 0), "0");
}

#[test]
fn a_room_closes_as_its_last_person_leaves() {
    let mut stage = Stage::with_people(1);
    stage.say(0, ToServer::AddRival(Rival::Carp));
    stage.say(0, ToServer::Leave);
    assert!(stage.room.is_closed());
    let late = stage.join();
    assert_eq!(stage.farewell(late), Some(Farewell::UnknownRoom));
}

#[test]
fn a_room_whose_last_seat_was_given_up_waits_ten_minutes() {
    for (waited_ms, is_open) in [(10 * MINUTE_MS - 1, true), (10 * MINUTE_MS, false)] {
        let mut stage = Stage::with_people(1);
        stage.lose(0);
        stage.pass(SEAT_HELD_MS + waited_ms);
        assert!(stage.room.is_vacant());
        assert_eq!(stage.room.is_closed(), !is_open);
        let friend = stage.join();
        assert_eq!(stage.players[friend].guest.is_host(), is_open);
    }
}

#[test]
fn a_room_closes_after_half_an_hour_without_a_message() {
    let mut stage = Stage::with_people(2);
    stage.pass(29 * MINUTE_MS);
    stage.say(1, ToServer::Emote(Emote::Hello));
    stage.pass(30 * MINUTE_MS - 1);
    assert!(!stage.room.is_closed());
    stage.pass(1);
    assert!(stage.room.is_closed());
    assert_eq!(
        [stage.farewell(0), stage.farewell(1)],
        [Some(Farewell::Idle); 2]
    );
}

#[test]
fn a_standing_room_never_closes() {
    let mut stage = Stage::new(Lifetime::Standing);
    stage.pass(600 * MINUTE_MS);
    stage.join();
    stage.pass(600 * MINUTE_MS);
    stage.say(0, ToServer::Leave);
    let next = stage.join();
    assert!(stage.players[next].guest.is_host());
}
