//! Hints and rewinds.

use std::collections::HashSet;

use super::*;
use crate::rules::{Board, Rules};

/// Exhaustive search, which shares nothing with the solver.
fn can_clear(board: &Board, rules: Rules, dead_ends: &mut HashSet<String>) -> bool {
    board.is_cleared()
        || dead_ends.insert(format!("{board:?}"))
            && board.moves(rules).into_iter().any(|pair| {
                let mut next = board.clone();
                next.play(rules, pair);
                can_clear(&next, rules, dead_ends)
            })
}

#[test]
fn a_rewind_goes_back_to_the_move_that_spoiled_the_board() {
    let mut checked = 0;
    for (seed, fields) in (0..).zip(variants().flat_map(|fields| vec![fields; 5])) {
        let Some(mut round) = blunder(&fields, seed) else {
            continue;
        };
        let rules = round.level().rules();
        let lost @ Advice::Lost {
            target,
            spoiler: Some(spoiler),
        } = advice(&round)
        else {
            panic!("{:?} is stuck", round.board());
        };
        assert_eq!(
            Adviser::new(&round).unwrap().give_up(),
            lost,
            "the answer is remembered"
        );
        round.act(0, Request::Rewind(target)).unwrap();
        assert!(can_clear(round.board(), rules, &mut HashSet::new()));
        round.act(0, matching(spoiler)).unwrap();
        assert!(!can_clear(round.board(), rules, &mut HashSet::new()));
        assert_eq!(advice(&round), lost);
        checked += 1;
    }
    assert!(checked > 30, "{checked}");
}

#[test]
fn giving_up_claims_nothing_unproven() {
    let fields = "rows: 6, columns: 8, kinds: 12, gravity: Down, around_edge: false";
    let mut round = fresh(fields, 1);
    let cells = |pair: Move| (pair.from.min(pair.to), pair.from.max(pair.to));
    let moves = round.board().moves(round.level().rules());
    let stray = moves
        .into_iter()
        .find(|&pair| cells(pair) != cells(round.deal.solution[0]));
    round.act(0, matching(stray.unwrap())).unwrap();
    let Advice::Unsure(pair) = Adviser::new(&round).unwrap().give_up() else {
        panic!("nothing was searched");
    };
    assert!(round.act(0, matching(pair)).is_ok());

    let mut stuck = (0..).find_map(|seed| blunder(fields, seed)).unwrap();
    let Advice::Lost {
        target,
        spoiler: None,
    } = Adviser::new(&stuck).unwrap().give_up()
    else {
        panic!("stuck, with the cause unknown");
    };
    stuck.act(0, Request::Rewind(target)).unwrap();
    assert!(win(stuck, 1).is_won());
}

#[test]
fn hints_follow_the_fallen_tiles_of_the_largest_board_without_a_search() {
    for gravity in ["Off", "Down", "Inward"] {
        let mut round = fresh(
            &format!("rows: 60, columns: 60, kinds: 36, gravity: {gravity}"),
            1,
        );
        while let Some(mut adviser) = Adviser::new(&round) {
            let Some(Advice::Safe(pair)) = adviser.advance(0) else {
                panic!(
                    "{gravity}: no answer with {} pairs left",
                    round.pairs_left()
                );
            };
            round.act(0, Request::Hint).unwrap();
            round
                .act(
                    0,
                    Request::Match(Move {
                        from: pair.to,
                        to: pair.from,
                    }),
                )
                .unwrap();
            if round.pairs_left() == 900 {
                round.act(0, Request::Reshuffle).unwrap();
            }
        }
        assert_eq!(round.help().hints, 1800);
    }
}

#[test]
fn straying_on_the_largest_board_still_gets_safe_hints() {
    for gravity in ["Off", "Down"] {
        let mut round = fresh(
            &format!("rows: 60, columns: 60, kinds: 36, gravity: {gravity}"),
            2,
        );
        let mut choices = Choices(2);
        for strays in [1, 5, 200] {
            for _ in 0..strays {
                round
                    .act(0, matching(choices.any_move(&round).unwrap()))
                    .unwrap();
            }
            let mut adviser = Adviser::new(&round).unwrap();
            let answer = (0..2_000).find_map(|_| adviser.advance(500));
            assert!(
                matches!(answer, Some(Advice::Safe(_))),
                "{gravity}, {strays}: {answer:?}"
            );
        }
        assert!(win(round, 1).is_won());
    }
}

#[test]
fn asking_again_gives_the_same_answer() {
    let mut round = fresh("rows: 6, columns: 6, gravity: Left", 4);
    round
        .act(0, matching(Choices(4).any_move(&round).unwrap()))
        .unwrap();
    let first = advice(&round);
    let mut adviser = Adviser::new(&round).unwrap();
    for _ in 0..50 {
        round.act(0, Request::Hint).unwrap();
        assert_eq!(adviser.advance(0), Some(first));
    }
}

#[test]
fn only_a_change_of_the_board_is_a_new_revision() {
    let mut round = fresh("rows: 4, columns: 4", 0);
    round.act(0, Request::Hint).unwrap();
    assert_eq!(round.revision(), 0);
    play_well(&mut round, 0);
    assert_eq!(round.revision(), 1);
}
