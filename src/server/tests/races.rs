//! When a room's races start and end, and which steps count.

use super::stage::{MINUTE_MS, Stage};
use crate::race::LAST_STRETCH_MS;
use crate::race::live::{Farewell, RaceStart, SEAT_HELD_MS, ToGuest, ToServer};
use crate::round::{Request, Rival};

/// On the level that a room opens with.
const PAIRS: usize = 24;

fn start_heard(stage: &mut Stage, client: usize) -> RaceStart {
    let mut starts = stage.read(client).into_iter().filter_map(|it| match it {
        ToGuest::Start(start) => Some(start),
        _ => None,
    });
    starts.next_back().expect("no race has started")
}

/// Each seat's pairs, as the client with the first seat has heard them.
fn pairs(stage: &Stage) -> Vec<usize> {
    let race = stage.players[0].race.as_ref().unwrap();
    race.seats().iter().map(|it| it.done()).collect()
}

fn wins(stage: &Stage, client: usize) -> Vec<u32> {
    stage
        .view(client)
        .members
        .iter()
        .map(|it| it.wins)
        .collect()
}

fn with_rival(people: usize, rival: Rival) -> Stage {
    let mut stage = Stage::with_people(people);
    stage.say(0, ToServer::AddRival(rival));
    stage.start_race();
    stage
}

#[test]
fn a_race_starts_when_two_are_ready_and_nobody_is_awaited() {
    let mut stage = Stage::with_people(1);
    stage.say(0, ToServer::Ready(true));
    let [second, third] = [(); 2].map(|()| stage.join());
    stage.say(second, ToServer::Ready(true));
    stage.say(second, ToServer::Ready(false));
    stage.say(third, ToServer::Ready(true));
    assert!(!stage.read_kinds(0).contains("start"));

    stage.say(second, ToServer::Ready(true));
    let start = start_heard(&mut stage, 0);
    assert_eq!(
        (start.race, start.clock_ms, start.seats.len()),
        (1, -3_000, 3)
    );
    assert!(start.props && stage.view(0).is_racing);
    assert_eq!(stage.view(0).awaited().count(), 3);
}

#[test]
fn of_those_who_are_away_only_the_ready_get_seats() {
    let mut stage = Stage::with_people(3);
    stage.say(1, ToServer::Ready(true));
    stage.lose(1);
    stage.say(0, ToServer::Ready(true));
    stage.lose(2);
    stage.pass(8_000);
    let seated = start_heard(&mut stage, 0).seats.into_iter().map(|it| it.0);
    assert_eq!(Vec::from_iter(seated), [stage.id(0), stage.id(1)]);
    let [ready, unready] = [1, 2].map(|client| stage.come_back(client));
    assert!(stage.players[ready].own.is_some());
    assert!(stage.players[unready].race.is_some() && stage.players[unready].own.is_none());
}

#[test]
fn computers_start_no_race_with_nobody_there() {
    let mut stage = Stage::with_people(1);
    stage.say(0, ToServer::AddRival(Rival::Carp));
    stage.say(0, ToServer::AddRival(Rival::Crane));
    stage.lose(0);
    let back = stage.come_back(0);
    assert_eq!(stage.read_kinds(back), "welcome level room");
}

#[test]
fn every_race_has_a_fresh_seed_even_on_a_level_with_its_own() {
    let mut stage = Stage::with_people(2);
    stage.say(0, ToServer::Level("(rows: 2, columns: 2, seed: 5)".into()));
    let seeds = [(); 2].map(|()| {
        stage.start_race();
        (0..2).for_each(|client| stage.play(client, 2));
        start_heard(&mut stage, 0).seed
    });
    assert!(seeds[0] != seeds[1] && !seeds.contains(&5));
}

#[test]
fn turns_go_to_everybody_at_once_with_the_servers_time() {
    let mut stage = Stage::racing(2);
    let watcher = stage.join();
    assert_eq!(stage.read_kinds(watcher), "welcome level room start");
    stage.pass(499);
    stage.play(1, 1);
    for client in 0..3 {
        let Some(ToGuest::Turns { clock_ms, turns }) = stage.read(client).pop() else {
            panic!("{client} has heard nothing");
        };
        assert_eq!((clock_ms, turns[0].seat, turns[0].at_ms), (500, 1, 500));
    }
}

#[test]
fn repeated_steps_are_skipped_and_those_of_another_race_ignored() {
    let mut stage = Stage::racing(2);
    let ToServer::Play { steps, .. } = stage.matches(1, 3) else {
        panic!("no steps");
    };
    let mut send = |race, from, to| {
        let steps = steps[from..to].to_vec();
        stage.say(1, ToServer::Play { race, from, steps });
        (pairs(&stage)[1], stage.farewell(1))
    };
    assert_eq!(send(0, 0, 2), (0, None));
    assert_eq!(send(1, 0, 2), (2, None));
    assert_eq!(send(1, 0, 1), (2, None));
    assert_eq!(send(1, 1, 3), (3, None));
}

#[test]
fn a_step_against_the_rules_costs_the_seat() {
    let play = |from, steps| ToServer::Play {
        race: 1,
        from,
        steps,
    };
    let first_move = |stage: &Stage| {
        Request::Match(
            stage.players[0]
                .own
                .as_ref()
                .unwrap()
                .known_safe_move()
                .unwrap(),
        )
    };
    let mut stage = Stage::with_people(5);
    (0..5).for_each(|client| stage.say(client, ToServer::Ready(true)));
    let (pair, watcher) = (first_move(&stage), stage.join());
    stage.pass(3_000);
    stage.say(1, play(0, vec![Request::Mist]));
    stage.say(0, play(0, vec![pair]));
    stage.say(2, play(1, vec![pair]));
    stage.say(3, play(0, vec![pair, pair]));
    stage.say(4, play(usize::MAX, vec![pair]));
    stage.say(watcher, play(0, vec![pair]));

    assert!((1..6).all(|client| stage.farewell(client) == Some(Farewell::Misunderstood)));
    assert_eq!(pairs(&stage), [1, 0, 0, 1, 0]);
    assert_eq!(stage.view(0).members.len(), 1);
}

#[test]
fn a_race_is_over_when_all_have_finished_and_the_first_gets_the_win() {
    let mut stage = Stage::racing(2);
    stage.play(1, PAIRS);
    stage.pass(1_000);
    stage.read(0);
    let play = stage.matches(0, PAIRS);
    stage.say(0, play.clone());
    assert_eq!(stage.read_kinds(0), "turns over room");
    assert_eq!(stage.players[0].standings, Some(vec![1, 0]));
    assert!(!stage.view(0).is_racing);
    stage.say(0, play);
    stage.pass(MINUTE_MS);
    assert_eq!(stage.read_kinds(0), "");
    assert_eq!(wins(&stage, 0), [0, 1]);
}

#[test]
fn clicks_on_their_way_count_for_a_second_and_a_half_after_the_end() {
    let mut stage = Stage::racing(3);
    stage.play(0, PAIRS);
    stage.pass(LAST_STRETCH_MS - 1);
    let [too_late, in_time] = [1, 2].map(|client| stage.matches(client, 1));
    stage.pass(1_500);
    stage.say(2, in_time);
    stage.pass(1);
    assert_eq!(stage.players[0].standings, Some(vec![0, 2, 1]));
    stage.say(1, too_late);
    assert_eq!(
        (pairs(&stage), stage.farewell(1)),
        (vec![PAIRS, 0, 1], None)
    );
}

#[test]
fn computers_play_in_their_own_time_and_are_played_out_for_a_finished_player() {
    let mut stage = with_rival(1, Rival::Tortoise);
    stage.pass(20_000);
    let before = pairs(&stage)[1];
    assert!(before > 0);
    stage.play(0, PAIRS);
    assert_eq!(stage.players[0].standings, Some(vec![0, 1]));
    assert!((before + 1..PAIRS).contains(&pairs(&stage)[1]));
    stage.players[0].assert_in_step();
}

#[test]
fn a_computer_can_win() {
    let mut stage = with_rival(1, Rival::Dragon);
    stage.pass(2 * MINUTE_MS);
    assert_eq!(wins(&stage, 0), [0, 1]);
}

#[test]
fn a_race_waits_for_a_held_seat_and_ends_when_no_seated_person_is_left() {
    let mut stage = with_rival(2, Rival::Tortoise);
    let watcher = stage.join();
    stage.say(0, ToServer::Leave);
    stage.lose(1);
    stage.pass(SEAT_HELD_MS - 1);
    assert!(stage.view(watcher).is_racing);
    stage.pass(1);
    stage.players[watcher].assert_in_step();
    let computer = &stage.players[watcher].race.as_ref().unwrap().seats()[2];
    assert!(computer.done() < PAIRS);
}

#[test]
fn a_race_without_a_step_for_five_minutes_is_over() {
    for (pairs, expected_wins) in [(0, [0, 0]), (1, [0, 1])] {
        let mut stage = Stage::racing(2);
        if pairs > 0 {
            stage.pass(4 * MINUTE_MS);
            stage.play(1, pairs);
        }
        stage.pass(5 * MINUTE_MS - 2);
        assert!(stage.view(0).is_racing);
        stage.pass(2);
        assert!(!stage.view(0).is_racing);
        assert_eq!(wins(&stage, 0), expected_wins);
    }
}

#[test]
fn a_reload_gets_its_board_back_and_later_the_result() {
    let mut stage = Stage::racing(2);
    let watcher = stage.join();
    stage.play(1, 5);
    stage.lose(1);
    stage.play(0, PAIRS);
    let back = stage.come_back(1);
    let board = |client: usize| stage.players[client].own.as_ref().unwrap().board();
    assert_eq!(board(back), board(1));
    stage.pass(1);
    stage.play(back, PAIRS - 5);

    let [seated, watcher, newcomer] = [
        stage.come_back(back),
        stage.come_back(watcher),
        stage.join(),
    ];
    assert_eq!(
        stage.read_kinds(seated),
        "welcome level room start over room room"
    );
    stage.players[seated].assert_in_step();
    assert!(stage.read_kinds(watcher).contains("start over"));
    assert!(stage.players[newcomer].race.is_none());
}

#[test]
fn choices_and_readiness_during_a_race_are_for_the_next() {
    let mut stage = Stage::racing(2);
    let first = start_heard(&mut stage, 0);
    stage.say(0, ToServer::Level("(rows: 2, columns: 2)".into()));
    stage.say(0, ToServer::Props(false));
    stage.say(0, ToServer::AddRival(Rival::Carp));
    let latecomer = stage.join();
    let so_far = start_heard(&mut stage, latecomer);
    assert_eq!(
        RaceStart {
            clock_ms: -3_000,
            ..so_far
        },
        first
    );
    (0..3).for_each(|client| stage.say(client, ToServer::Ready(true)));
    stage.play(0, PAIRS);
    assert_eq!(stage.read_kinds(latecomer), "room room room turns");

    stage.play(1, PAIRS);
    assert_eq!(stage.read_kinds(latecomer), "turns over room start room");
    let next = start_heard(&mut stage, 0);
    assert_eq!((next.race, next.props, next.seats.len()), (2, false, 4));
    assert_eq!(
        stage.players[latecomer].own.as_ref().unwrap().pairs_left(),
        2
    );
}

#[test]
fn a_computer_that_gives_way_to_a_person_finishes_its_race() {
    let mut stage = with_rival(5, Rival::Dragon);
    stage.join();
    stage.pass(2 * MINUTE_MS);
    assert_eq!(pairs(&stage)[5], PAIRS);
    assert_eq!(wins(&stage, 0), [0; 6]);
}

#[test]
fn a_step_made_before_the_count_ends_is_timed_at_its_end() {
    let mut stage = Stage::with_people(2);
    (0..2).for_each(|client| stage.say(client, ToServer::Ready(true)));
    stage.pass(2_900);
    stage.read(0);
    stage.players[1].make_match(stage.now_ms + 200);
    let early = stage.players[1].unsent_steps().unwrap();
    stage.say(1, early);
    let [ToGuest::Turns { turns, .. }] = &stage.read(0)[..] else {
        panic!("no turn was told");
    };
    assert_eq!((turns[0].seat, turns[0].at_ms), (1, 0));
}
