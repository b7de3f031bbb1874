//! Every player's race comes out as the server's does.

use super::*;
use crate::race::live::Guest;
use crate::race::tests::classic;
use crate::race::{LAST_STRETCH_MS, RaceEvent, Seat};
use crate::round::tests::{Choices, level, variants};
use crate::round::{Prop, Request};

/// What a run of races has had in it, so that the test is known to reach each of these.
#[derive(Debug, Default)]
struct Census {
    crossed_mists: usize,
    reshuffles: usize,
    rejoins: usize,
    props: Vec<Prop>,
}

fn looks(seat: &Seat) -> String {
    let board = seat.round().unwrap().board();
    let effects = (seat.hand(), seat.is_shielded(), seat.mirrored_until_ms);
    format!("{:?}", (seat.done(), seat.finished_ms(), effects, board))
}

#[track_caller]
fn assert_all_follow(arena: &Arena) {
    for line in &arena.lines {
        line.player.assert_in_step();
        let race = line.player.race.as_ref().unwrap();
        let mut seats: Vec<_> = race.seats().iter().map(looks).collect();
        seats.rotate_right(race.first_seat);
        assert_eq!(
            seats,
            Vec::from_iter(arena.hosted.seats().iter().map(looks))
        );
        assert_eq!(race.ends_ms(), arena.hosted.ends_ms());
        if let Some(own) = &line.player.own {
            assert_eq!(
                own.board(),
                race.seats()[Race::PLAYER].round().unwrap().board()
            );
        }
    }
}

/// Three people at different delays, two computers, and a spectator who comes late.
fn play_race(level: Level, seed: u64, census: &mut Census) {
    let mut arena = Arena::new(level, seed, &[0, 300, 900], &[Rival::Dragon, Rival::Tiger]);
    let mut choices = Choices(seed);
    while !arena.hosted.is_over() {
        arena.tick();
        if arena.now_ms == 5_000 {
            arena.add_line(100);
        }
        for index in 0..arena.lines.len() {
            let player = &mut arena.lines[index].player;
            match choices.below(600) {
                0..30 => player.make_match(arena.now_ms),
                30..90 => player.use_prop(arena.now_ms),
                90 => arena.reconnect(index),
                91 => arena.reload(index),
                _ => {}
            }
        }
    }
    arena.end();
    assert_all_follow(&arena);

    // A mist has crossed a match if its target's next turn after the attack is not that mist.
    let turns = arena.hosted.turns();
    for (at, mist) in turns.iter().enumerate() {
        let mut before = turns[..at]
            .iter()
            .rev()
            .take_while(|it| it.step != Request::Prop(Prop::Mist));
        let is_crossed = mist.step == Request::Mist && before.any(|it| it.seat == mist.seat);
        census.crossed_mists += usize::from(is_crossed && mist.seat < 3);
        census.reshuffles += usize::from(mist.step == Request::Reshuffle);
    }
    census.rejoins += arena
        .lines
        .iter()
        .filter(|it| it.player.welcomes > 1)
        .count();
    for event in &arena.lines[3].player.events {
        if let RaceEvent::Used {
            seat: 0..3, prop, ..
        } = event
            && !census.props.contains(prop)
        {
            census.props.push(*prop);
        }
    }
}

#[test]
fn all_come_to_the_servers_race_under_every_rule() {
    let mut census = Census::default();
    let levels = variants()
        .map(|fields| level(&fields))
        .chain(vec![classic(); 8]);
    for (seed, level) in (0..).zip(levels) {
        play_race(level, seed, &mut census);
    }
    let counts = [census.crossed_mists, census.reshuffles, census.rejoins];
    assert!(counts.iter().all(|&it| it >= 10), "{census:?}");
    assert_eq!(census.props.len(), Prop::ALL.len());
}

#[test]
fn a_step_that_the_seat_has_no_right_to_is_denied_and_changes_nothing() {
    let mut arena = Arena::new(classic(), 1, &[0], &[Rival::Tortoise]);
    let pair = arena.hosted.seats()[0].round().unwrap().known_safe_move();
    let pair = pair.unwrap();
    let wrong = [
        (0, Request::Prop(Prop::Firecracker)),
        (0, Request::Mist),
        (0, Request::Reshuffle),
        (0, Request::Hint),
        (0, Request::LightUp),
        (0, Request::Match([0, 0, 0, 0].into())),
        (0, Request::Match([i32::MIN, i32::MAX, 0, 0].into())),
        (1, Request::Match(pair)),
        (2, Request::Match(pair)),
    ];
    for (seat, step) in wrong {
        assert!(arena.hosted.take_step(seat, 0, step).is_err(), "{step:?}");
    }
    assert_eq!(arena.hosted.turns(), []);
    arena.hosted.take_step(0, 0, Request::Match(pair)).unwrap();
}

#[test]
fn a_click_that_arrives_after_the_end_counts_in_the_last_moment() {
    let mut arena = Arena::new(level("rows: 2, columns: 2"), 1, &[0, 1_000], &[]);
    arena.pass(1_000);
    (0..2).for_each(|_| arena.lines[0].player.make_match(1_000));
    arena.tick();
    let ends_ms = arena.now_ms + LAST_STRETCH_MS;
    arena.pass(LAST_STRETCH_MS - TICK_MS);
    arena.lines[1].player.make_match(arena.now_ms);
    arena.end();
    assert_all_follow(&arena);
    let last = arena.hosted.turns().last().unwrap();
    assert_eq!((last.seat, last.at_ms), (1, ends_ms - 1));
}

#[test]
fn a_reload_between_a_match_and_its_reshuffle_leaves_no_stuck_board() {
    let cramped = level("rows: 4, columns: 6, kinds: 6, around_edge: false");
    let with_reshuffle = |seed| {
        let mut arena = Arena::new(cramped.clone(), seed, &[0, 0], &[]);
        arena.tick();
        let player = &mut arena.lines[0].player;
        (0..12).for_each(|_| player.make_match(1_000));
        let actions = player.own.as_ref().unwrap().actions().iter();
        let steps: Vec<_> = actions.map(|it| it.request).collect();
        let stuck_after = steps.iter().position(|&it| it == Request::Reshuffle)?;
        Some((arena, steps[..stuck_after].to_vec()))
    };
    let (mut arena, steps) = (0..1_000).find_map(with_reshuffle).unwrap();
    for step in steps {
        arena.hosted.take_step(0, 0, step).unwrap();
    }
    arena.lines[0].player.own = None;
    arena.tick();
    arena.reload(0);
    arena.pass(100);
    assert!(
        !arena.lines[0]
            .player
            .own
            .as_ref()
            .unwrap()
            .awaits_reshuffle()
    );
    assert_eq!(
        arena.hosted.turns().last().unwrap().step,
        Request::Reshuffle
    );
}

#[test]
fn one_who_has_lost_the_seat_sends_no_steps_from_the_old_round() {
    let mut arena = Arena::new(classic(), 1, &[0, 0], &[]);
    arena.tick();
    arena.lines[0].player.make_match(1_000);
    let own = arena.lines[0].player.own.take().unwrap();
    let as_newcomer = arena.greeting(2);
    let guest: &mut Guest = &mut arena.lines[0].player.guest;
    for message in as_newcomer {
        guest.hear(&message.write());
    }
    assert_eq!(guest.steps_to_send(&own), None);
}
