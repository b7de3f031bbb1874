//! What holds in every race.

use std::cmp::Reverse;
use std::collections::HashSet;

use super::*;
use crate::race::LAST_STRETCH_MS;
use crate::round::tests::{level, variants};
use crate::round::{Denied, Prop, Replay, Rival};
use crate::rules::{Board, Rules, Solver, Verdict};

fn is_clearable(board: &Board, rules: Rules) -> bool {
    let mut solver = Solver::new(board, rules);
    matches!(
        std::iter::repeat_with(|| solver.advance(1000))
            .flatten()
            .next(),
        Some(Verdict::Solvable(_))
    )
}

/// Checks each prop's effect on a board against the solver, and tells which props there were.
fn check_props(round: &Round, seen: &mut HashSet<Prop>) {
    let (replay, actions, rules) = (Replay::of(round), round.actions(), round.level().rules());
    for (index, action) in actions.iter().enumerate() {
        let prop = match action.request {
            Request::Prop(prop) => prop,
            Request::Mist => Prop::Mist,
            _ => continue,
        };
        seen.insert(prop);
        let own_effects = actions[index..]
            .iter()
            .take_while(|it| it.at_ms == action.at_ms)
            .count();
        let [before, after] = [index, index + own_effects].map(|it| replay.round_after(it));
        let effect_only = prop.needs_safe_move() || own_effects == 1;
        assert!(
            !effect_only
                || !is_clearable(before.board(), rules)
                || is_clearable(after.board(), rules),
            "{prop:?}"
        );
    }
}

#[test]
fn every_race_ends_with_the_standings_of_the_rules_and_no_prop_spoils_a_board() {
    let mut seen = HashSet::new();
    for (seed, fields) in (0..).zip(variants()) {
        let mut choices = Choices(seed);
        let lineup = Lineup::up_to(
            Rival::LADDER[3 + choices.below(5)],
            1 + choices.below(5),
            seed % 5 > 0,
        );
        let (mut own, mut race) = start(level(&fields), seed, lineup);
        let (mut at_ms, pace) = (0, [900, 2500, 20_000][seed as usize % 3]);
        while !own.is_won() && !own.is_lost(at_ms) {
            assert!(!own.awaits_reshuffle() && at_ms < 1_000_000, "{fields}");
            at_ms += 100 + choices.below(pace) as u64;
            play_turn(&mut own, &mut race, at_ms, &mut choices);
        }
        race.advance(&mut own, u64::MAX);
        assert!(race.is_over());

        let order: Vec<_> = race
            .standings()
            .into_iter()
            .map(|it| &race.seats()[it])
            .collect();
        assert!(
            order.is_sorted_by_key(|it| (it.finished_ms().unwrap_or(u64::MAX), Reverse(it.done()))),
            "{fields}"
        );
        let end_ms = order[0].finished_ms().unwrap() + LAST_STRETCH_MS;
        for seat in order {
            let round = seat.round().unwrap_or(&own);
            assert_eq!(
                (seat.done(), seat.finished_ms().is_some()),
                (round.pairs_cleared(), round.is_won())
            );
            assert!(round.last_action_ms() < end_ms);
            check_props(round, &mut seen);
        }
    }
    assert_eq!(seen.len(), Prop::ALL.len());
}

#[test]
fn a_race_follows_from_the_seed_and_the_moves_however_often_it_is_advanced_or_saved() {
    for seed in 0..6 {
        let (mut own, mut race) = start(classic(), seed, Lineup::up_to(Rival::Dragon, 5, true));
        let mut choices = Choices(seed);
        for turn in 1..=40 {
            (0..seed).for_each(|frame| _ = race.advance(&mut own, turn * 1100 - 900 + frame * 130));
            play_turn(&mut own, &mut race, turn * 1100, &mut choices);
        }
        let saved = serde_json::to_string(&own.snapshot(44_000)).unwrap();
        let mut reopened = serde_json::from_str::<crate::round::Snapshot>(&saved)
            .unwrap()
            .reopen()
            .unwrap();
        assert_eq!(
            looks(&Race::new(&mut reopened, 44_000).unwrap()),
            looks(&race)
        );
        assert_eq!(reopened.board(), own.board());
    }
}

#[test]
fn props_come_in_one_order_for_all_and_a_shield_stops_one_attack() {
    let (mut own, mut race) = start(classic(), 2, Lineup::up_to(Rival::Dragon, 3, true));
    let mut choices = Choices(2);
    let events: Vec<RaceEvent> = (1..75)
        .flat_map(|turn| play_turn(&mut own, &mut race, turn * 1200, &mut choices))
        .collect();
    let earned = |by: usize| {
        events.iter().filter_map(move |event| match *event {
            RaceEvent::Earned { seat, prop } if seat == by => Some(prop),
            _ => None,
        })
    };
    assert!(
        earned(0).count() >= 5
            && (1..4).all(|seat| earned(seat).zip(earned(0)).all(|(a, b)| a == b))
    );
    let (mut shielded, mut blocks) = ([false; 4], 0);
    for (index, event) in events.iter().enumerate() {
        match *event {
            RaceEvent::Used {
                seat,
                prop: Prop::Shield,
                ..
            } => shielded[seat] = true,
            RaceEvent::Used {
                target: Some(target),
                is_blocked,
                ..
            } => {
                let next = events.get(index + 1);
                assert_eq!(is_blocked, matches!(next, Some(RaceEvent::Blocked { .. })));
                assert_eq!(is_blocked, std::mem::take(&mut shielded[target]));
                blocks += usize::from(is_blocked);
            }
            _ => {}
        }
    }
    assert!(blocks > 0);
}

#[test]
fn a_race_has_no_help_and_reshuffles_a_stuck_board_at_once() {
    let trap = level(r#"around_edge: false, layout: ["AA#CC", "AB###", "BA#DD"]"#);
    let (mut own, mut race) = start(trap, 0, Lineup::up_to(Rival::Tortoise, 1, false));
    for [from, to] in [[(0, 0), (0, 1)], [(0, 3), (0, 4)], [(2, 3), (2, 4)]] {
        let [from, to] = [from, to].map(|(row, column)| crate::rules::Cell::new(row, column));
        own.act(1, Request::Match(crate::rules::Move { from, to }))
            .unwrap();
    }
    race.advance(&mut own, 9);
    let last = own.actions().last().unwrap();
    assert_eq!((last.at_ms, last.request), (1, Request::Reshuffle));
    for request in [
        Request::Hint,
        Request::LightUp,
        Request::Undo,
        Request::Reshuffle,
    ] {
        assert!(
            matches!(own.act(2, request), Err(Denied::Racing)),
            "{request:?}"
        );
    }
}
