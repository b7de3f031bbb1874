//! How long a race waits for those who are not ready.

use super::stage::{MINUTE_MS, Stage};
use crate::race::live::ToServer;
use crate::round::Rival;

fn with_ready(people: usize, ready: &[usize]) -> Stage {
    let mut stage = Stage::with_people(people);
    (ready.iter()).for_each(|&client| stage.say(client, ToServer::Ready(true)));
    stage
}

#[track_caller]
fn assert_starts_after(stage: &mut Stage, ms: u64) {
    stage.pass(ms - 1);
    assert!(!stage.view(1).is_racing);
    stage.pass(1);
    assert!(stage.view(1).is_racing && stage.view(1).starts_in_ms.is_none());
}

#[test]
fn most_of_the_people_start_after_a_count_and_the_others_watch() {
    let mut stage = with_ready(3, &[1, 2]);
    assert_eq!(stage.view(0).starts_in_ms, Some(30_000));
    stage.pass(10_000);
    stage.lose(2);
    let back = stage.come_back(2);
    assert_eq!(stage.view(back).starts_in_ms, Some(20_000));
    assert_starts_after(&mut stage, 20_000);
    let host = &stage.players[0];
    assert!(host.own.is_none() && host.race.as_ref().unwrap().seats().len() == 2);
}

#[test]
fn neither_half_of_the_people_nor_one_with_computers_begin_a_count() {
    let mut with_computers = with_ready(2, &[1]);
    for rival in [Rival::Carp, Rival::Crane] {
        with_computers.say(0, ToServer::AddRival(rival));
    }
    for mut stage in [with_ready(4, &[1, 2]), with_computers] {
        assert_eq!(stage.view(0).starts_in_ms, None);
        stage.pass(5 * MINUTE_MS);
        assert!(stage.players[0].race.is_none());
    }
}

#[test]
fn the_count_stops_when_most_are_ready_no_longer_and_ends_when_all_are() {
    for (client, change) in [(2, ToServer::Ready(false)), (0, ToServer::Props(false))] {
        let mut stage = with_ready(3, &[1, 2]);
        stage.pass(29_000);
        stage.say(client, change);
        assert_eq!(stage.view(0).starts_in_ms, None);
        stage.pass(MINUTE_MS);
        (1..3).for_each(|client| stage.say(client, ToServer::Ready(true)));
        assert_eq!(stage.view(0).starts_in_ms, Some(30_000));
        stage.say(0, ToServer::Ready(true));
        assert!(stage.players[0].own.is_some());
    }
}

#[test]
fn one_who_drops_out_unready_is_waited_for_a_few_seconds() {
    let mut stage = with_ready(3, &[0, 1]);
    stage.lose(2);
    assert_eq!(stage.view(0).starts_in_ms, Some(8_000));
    stage.pass(7_000);
    let back = stage.come_back(2);
    assert_eq!(stage.view(back).starts_in_ms, Some(23_000));
    stage.lose(back);
    assert_starts_after(&mut stage, 8_000);
}

#[test]
fn the_count_begins_when_one_who_has_dropped_out_counts_no_longer() {
    let mut stage = with_ready(4, &[0, 1]);
    stage.lose(3);
    assert_starts_after(&mut stage, 38_000);
}

#[test]
fn no_race_starts_while_all_who_are_ready_are_away() {
    let mut stage = with_ready(3, &[1, 2]);
    (1..3).for_each(|client| stage.lose(client));
    stage.pass(50_000);
    assert!(stage.players[0].race.is_none());
}
