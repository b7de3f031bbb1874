//! Whom a room knows again, and what they get back.

use super::stage::{MINUTE_MS, Stage, connection};
use crate::race::live::{Farewell, SEAT_HELD_MS, ToServer};
use crate::race::tests::Player;
use crate::round::Nickname;
use crate::server::room::{Credentials, Lifetime, RoomCommand};

/// Client `n` has the key of profile `n`.
fn with_keys(people: u8) -> Stage {
    let mut stage = Stage::new(Lifetime::WhileUsed);
    (0..people).for_each(|profile| _ = stage.join_as(profile));
    stage
}

#[test]
fn a_key_gets_the_seat_and_the_board_from_an_open_tab_a_lapse_or_a_closed_window() {
    let ways_out: [fn(&mut Stage); 3] = [
        |_| {},
        |stage| {
            stage.lose(1);
            stage.pass(SEAT_HELD_MS + 30_000);
        },
        |stage| stage.say(1, ToServer::Leave),
    ];
    for way_out in ways_out {
        let mut stage = with_keys(2);
        stage.start_race();
        stage.play(1, 5);
        way_out(&mut stage);
        let back = stage.join_as(1);
        assert_eq!(stage.id(back), stage.id(1));
        assert_eq!(stage.view(0).members.len(), 2);
        stage.play(back, 19);
        assert!(stage.players[back].own.as_ref().unwrap().is_won());
        stage.pass(MINUTE_MS);
        assert_eq!(stage.players[back].guest.you().unwrap().wins, 1);
    }
}

#[test]
fn the_maker_is_host_again_by_key_or_by_secret_unless_it_chose_to_leave() {
    for shows_key in [true, false] {
        let mut stage = with_keys(1);
        stage.lose(0);
        stage.pass(90_000);
        let friend = stage.join();
        assert!(stage.players[friend].guest.is_host());
        let maker = match shows_key {
            true => stage.join_as(0),
            false => stage.come_back(0),
        };
        assert_eq!(stage.view(friend).host, Some(stage.id(0)));
        assert_eq!(
            stage.players[maker].guest.secret,
            stage.players[0].guest.secret
        );

        stage.say(maker, ToServer::Leave);
        stage.join_as(0);
        assert!(stage.players[friend].guest.is_host());
    }
}

#[test]
fn a_friend_who_looks_in_and_leaves_does_not_close_the_room_on_its_maker() {
    let mut stage = with_keys(1);
    stage.lose(0);
    stage.pass(90_000);
    let friend = stage.join();
    stage.say(friend, ToServer::Leave);
    stage.pass(5 * MINUTE_MS);
    let maker = stage.join_as(0);
    assert!(stage.players[maker].guest.is_host());
}

#[test]
fn one_who_was_removed_stays_out_however_many_come_and_go() {
    let mut stage = with_keys(2);
    stage.say(0, ToServer::Remove(stage.id(1)));
    for _ in 0..100 {
        let passer_by = stage.join();
        stage.say(passer_by, ToServer::Leave);
    }
    for client in [stage.join_as(1), stage.come_back(1)] {
        assert_eq!(stage.farewell(client), Some(Farewell::Removed));
    }
    assert_eq!(stage.view(0).members.len(), 1);
}

#[test]
fn one_who_is_back_after_a_lapse_needs_a_free_seat_and_a_free_look() {
    let mut stage = with_keys(6);
    stage.lose(2);
    stage.pass(SEAT_HELD_MS);
    stage.join();
    let refused = stage.join_as(2);
    assert_eq!(stage.farewell(refused), Some(Farewell::RoomFull));
    stage.say(4, ToServer::Leave);
    let back = stage.join_as(2);
    let text = format!("{:?}", stage.players[back].guest.you().unwrap());
    assert!(stage.id(back) == stage.id(2) && text.contains("look: 4"));
}

#[test]
fn the_late_hello_of_an_earlier_attempt_does_not_take_the_seat() {
    let mut stage = with_keys(1);
    let secret = stage.players[0].guest.secret.clone();
    stage.lose(0);
    let back = stage.come_back(0);
    stage.players[0] = Player::new(None, None, 0);
    stage.step(RoomCommand::Join {
        connection: connection(0),
        name: Nickname::default(),
        shown: Credentials { secret, key: None },
        may_be_new: true,
    });
    assert_eq!(
        (stage.farewell(0), stage.farewell(back)),
        (Some(Farewell::Replaced), None)
    );
}
