//! Deals, refusals and reshuffles of shapes with lanterns and carp.

use super::boards::{plain_twins, twins};
use super::*;
use crate::rules::pieces::at_once;

fn fault(rows: &[&str], rules: Rules) -> GoalFault {
    match Dealer::new(&drawn(rows), 4, rules) {
        Err(Undealable::Goal(fault)) => fault,
        other => panic!("{other:?}"),
    }
}

#[test]
fn a_goal_that_cannot_be_reached_is_refused_at_its_cell() {
    let (down, cell) = (under(Gravity::Down), Cell::new);
    let carp = ["0&#", "00", ".0"];
    for rules in [Rules::default(), under(Gravity::Inward)] {
        assert_eq!(
            fault(&carp, rules),
            GoalFault::CarpWithoutGravity(cell(0, 1))
        );
    }
    assert_eq!(
        fault(&carp, under(Gravity::Right)),
        GoalFault::CarpOnEdge(cell(0, 1))
    );
    assert_eq!(
        fault(&["0&#", "0."], down),
        GoalFault::CarpOnEdge(cell(0, 1))
    );
    let walled = GoalFault::CarpBehindWall {
        carp: cell(0, 1),
        wall: cell(2, 1),
    };
    assert_eq!(fault(&[".&#", "00", ".#"], down), walled);
    assert_eq!(
        fault(&["..&#", "0..", "0.%#"], down),
        GoalFault::CarpStranded(cell(0, 2))
    );
    let shut_in = ["$00#0", "0#$0#", "00#0"];
    assert_eq!(
        fault(&shut_in, Rules::default()),
        GoalFault::LanternOutOfReach(cell(1, 2))
    );
    assert_eq!(
        fault(&shut_in, down),
        GoalFault::NoWayFound(cell(1, 2), Cover::Lantern)
    );
}

#[test]
fn a_puzzle_blames_the_mark_that_stays() {
    let puzzle = drawn(&["$CC#A$B", "DD#BA"]);
    let blamed = at_once(GoalFault::blame_in_puzzle(&puzzle, closed_edge()));
    assert_eq!(
        blamed,
        Some(GoalFault::NoWayFound(Cell::new(0, 4), Cover::Lantern))
    );
}

#[test]
fn a_small_shape_is_dealt_exactly_when_some_order_reaches_its_goal() {
    let (mut dealt, mut refused) = (0, 0);
    for (seed, rules) in (0..).zip(every_rules().flat_map(|rules| [rules; 24])) {
        let shape = any_goal_shape([3, 4], rules, &mut chance(seed));
        if shape.tile_count() == 0 || shape.tile_count() % 2 == 1 {
            continue;
        }
        let can_be_won = reference::fewest_moves(&shape, rules).is_some();
        match Dealer::new(&shape, 4, rules) {
            Ok(dealer) => {
                let deal = dealer.deal(seed);
                assert_wins(&deal.board, rules, &deal.solution);
                dealt += 1;
            }
            Err(Undealable::Goal(fault)) => {
                assert!(!can_be_won, "{fault:?} {rules:?} {shape:?}");
                assert!(shape.cover(fault.cell()).is_some_and(Cover::is_goal));
                refused += 1;
            }
            // Such a lock is refused even where the goal does not need it to open.
            Err(_) => assert_eq!(shape.cells_under(Cover::Key).count(), 0, "{shape:?}"),
        }
    }
    assert!(dealt > 400 && refused > 10, "{dealt} {refused}");
}

#[test]
fn every_deal_keeps_its_marks_and_can_be_won() {
    for (seed, rules) in (0..).zip(every_rules().flat_map(|rules| [rules; 4])) {
        let (shape, dealer) = any_goal_dealer([7, 8], rules, &mut chance(seed));
        for seed in 0..6 {
            let deal = dealer.deal(seed);
            assert!(deal.board.covers().eq(shape.covers()));
            assert_eq!(tile_cells(&deal.board), tile_cells(&shape));
            assert!(deal.board.census().iter().all(|tiles| tiles % 2 == 0));
            assert_wins(&deal.board, rules, &deal.solution);
        }
    }
}

#[test]
fn deals_with_goals_have_the_twins_of_a_plain_shuffle() {
    for rules in [Rules::default(), closed_edge(), under(Gravity::Down)] {
        let (mut dealt, mut plain) = (0.0, 0.0);
        for seed in 0..200 {
            let shape = with_goal(&rectangle(8, 12), [4, 2], rules.gravity, &mut chance(seed));
            let Ok(dealer) = Dealer::new(&shape, 24, rules) else {
                continue;
            };
            let board = dealer.deal(seed).board;
            (dealt, plain) = (dealt + twins(&board) as f64, plain + plain_twins(&board));
        }
        assert!(
            (0.9..1.1).contains(&(dealt / plain)),
            "{rules:?} {dealt} {plain}"
        );
    }
}

#[test]
fn after_any_play_a_reshuffle_keeps_the_goal_and_can_be_won() {
    let (mut broke_crates, mut moved_carp) = (0, 0);
    let times = |rules: Rules| {
        if rules.gravity.carries_carp() {
            120
        } else {
            12
        }
    };
    let all_rules = every_rules().flat_map(|rules| std::iter::repeat_n(rules, times(rules)));
    for (seed, rules) in (0..).zip(all_rules) {
        let chance = &mut chance(seed);
        let size = *[[3, 4], [4, 4], [5, 6]].choose(chance).unwrap();
        let first = any_goal_dealer(size, rules, chance).1.deal(seed);
        let mut now = first.board.clone();
        loop {
            play_at_random(&mut now, rules, chance.random_range(1..8), chance);
            if !now.has_goal_marks() {
                break;
            }
            let how = *[Reshuffle::InPlace, Reshuffle::Scatter]
                .choose(chance)
                .unwrap();
            let Deal { board, solution } = reshuffle(&now, &first, rules, how, chance.random());
            let context = format!("{rules:?} {how:?} {now:?} {board:?}");
            let count = |cover| [&now, &board].map(|board| board.cells_under(cover).count());
            assert_eq!(sorted_symbols(&board), sorted_symbols(&now), "{context}");
            assert!(board.has_ground_of(&now), "{context}");
            assert_eq!(
                count(Cover::Lantern)[0],
                count(Cover::Lantern)[1],
                "{context}"
            );
            let [carp_before, carp] = count(Cover::Carp);
            let changes = Changes::of_reshuffle(&now, &board, rules.gravity);
            assert_eq!(changes.homecomings.len(), carp_before - carp, "{context}");
            if now.tile_count() == 0 {
                assert!(!board.has_goal_marks() && solution.is_empty(), "{context}");
                break;
            }
            assert_eq!(carp, carp_before, "{context}");
            assert_wins(&board, rules, &solution);
            broke_crates += usize::from(count(Cover::Crate)[1] < count(Cover::Crate)[0]);
            moved_carp += usize::from(
                !now.cells_under(Cover::Carp)
                    .eq(board.cells_under(Cover::Carp)),
            );
            now = board;
        }
    }
    assert!(
        broke_crates > 10 && moved_carp > 10,
        "{broke_crates} {moved_carp}"
    );
}

#[test]
fn a_reshuffle_breaks_the_crate_under_a_carp_that_no_tile_can_free() {
    let rules = under(Gravity::Down);
    let first = (Dealer::new(&drawn(&["00&#.&#", "00%#0%#", "00.0."]), 4, rules).unwrap()).deal(0);
    let reshuffled = |rows: &[&str]| reshuffle(&drawn(rows), &first, rules, Reshuffle::InPlace, 0);

    let Deal { board, solution } = reshuffled(&["..&#.&#", "0.%#.%#", "0...."]);
    assert_eq!(Goal::of(&board).total(), 2, "{board:?}");
    assert_eq!(board.cells_under(Cover::Crate).count(), 0);
    assert_wins(&board, rules, &solution);

    let no_tiles = ["..&#.&#", "..%#.%#", "....."];
    let Deal { board, solution } = reshuffled(&no_tiles);
    assert_eq!((&board, &solution[..]), (&drawn(&["....."; 3]), &[][..]));
    let changes = Changes::of_reshuffle(&drawn(&no_tiles), &board, rules.gravity);
    let ends = changes.homecomings.iter().map(|carp| carp.to);
    assert!(ends.eq([Cell::new(2, 2), Cell::new(2, 4)]));
    assert_eq!(changes.uncovered.len(), 2);
}
