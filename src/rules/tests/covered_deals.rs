//! Dealing and reshuffling with covers, and refusing the shapes that covers make hopeless.

use super::boards::{plain_twins, twins};
use super::*;
use crate::rules::pieces::at_once;

/// With every tile alike, which leaves the places of tiles, walls and covers.
fn blank(board: &Board) -> Board {
    shuffled(board, 1, &mut chance(0))
}

fn count(board: &Board, cover: Cover) -> usize {
    board.cells_under(cover).count()
}

/// For a shape that is refused.
fn cover_to_blame(shape: &Board, rules: Rules) -> Option<CoverFault> {
    match Dealer::new(shape, 3, rules).unwrap_err() {
        Undealable::Cover(fault) => Some(fault),
        Undealable::NoOrderFound => at_once(Dealer::blame_covers(shape, rules)),
        _ => None,
    }
}

#[test]
fn deals_keep_their_covers_and_can_be_cleared() {
    let sizes = [[5, 6], [6, 8], [8, 18]];
    for (seed, (rules, size)) in
        (0..).zip(every_rules().flat_map(|rules| sizes.map(|size| (rules, size))))
    {
        let chance = &mut chance(seed);
        let (mut shape, dealer) = std::iter::repeat_with(|| any_covered_shape(size, rules, chance))
            .find_map(|shape| Some((shape.clone(), Dealer::new(&shape, 12, rules).ok()?)))
            .unwrap();
        shape.settle(rules.gravity);
        for seed in 0..4 {
            let deal = dealer.deal(seed);
            assert_clears(&deal.board, rules, &deal.solution);
            assert_eq!(blank(&deal.board), shape);
        }
    }
}

#[test]
fn a_small_shape_is_refused_only_if_it_cannot_be_cleared_and_then_a_cover_is_blamed() {
    let (mut dealt, mut proven, mut suspected) = (0, 0, 0);
    for (seed, rules) in (0..).zip(every_rules().flat_map(|rules| [rules; 60])) {
        let chance = &mut chance(seed);
        let bare = shape([3, 5], 0.1, 0.2, chance);
        let shape = covered(&bare, any_mixture(chance), 0.5, chance);
        let mut settled = shape.clone();
        settled.settle(rules.gravity);
        let is_clearable = !shape.is_cleared() && is_solvable(&settled, rules);
        let context = format!("{rules:?} {shape:?}");
        assert_eq!(
            Dealer::new(&shape, 3, rules).is_ok(),
            is_clearable,
            "{context}"
        );
        if is_clearable {
            dealt += 1;
            continue;
        }
        match cover_to_blame(&shape, rules) {
            Some(fault) => {
                assert!(shape.cover(fault.cell()).is_some(), "{fault:?} {context}");
                proven += usize::from(!matches!(fault, CoverFault::InTheWay(..)));
                suspected += usize::from(matches!(fault, CoverFault::InTheWay(..)));
            }
            None => {
                for (cell, _) in shape.covers() {
                    settled = shape.clone();
                    settled.take_cover_off(cell);
                    assert!(Dealer::new(&settled, 3, rules).is_err(), "{cell} {context}");
                }
            }
        }
    }
    assert!(
        dealt > 500 && proven > 20 && suspected > 20,
        "{dealt} {proven} {suspected}"
    );
}

#[test]
fn a_hopeless_cover_is_named_at_its_cell_in_the_unsettled_shape() {
    let down = Rules {
        gravity: Gravity::Down,
        around_edge: false,
    };
    let at = Cell::new;
    for (rows, rules, fault) in [
        (
            &["00", "0@0"][..],
            down,
            CoverFault::LockWithoutKey(at(1, 1)),
        ),
        (
            &["000.*0"],
            Rules::default(),
            CoverFault::IceNeverThaws(at(0, 4)),
        ),
        (
            &["000.*0", "....."],
            down,
            CoverFault::IceNeverThaws(at(0, 4)),
        ),
        (&["*0*0", "*0*0"], down, CoverFault::IceNeverThaws(at(0, 0))),
        (
            &["0@00", "@0!0@0", "0@0."],
            Rules::default(),
            CoverFault::KeyOutOfReach(at(1, 1)),
        ),
        (
            &["0%#.000"],
            closed_edge(),
            CoverFault::CrateNeverBreaks(at(0, 1)),
        ),
        (
            &["00*0*0"],
            closed_edge(),
            CoverFault::InTheWay(at(0, 3), Cover::Ice),
        ),
    ] {
        let shape = drawn(rows);
        assert_eq!(cover_to_blame(&shape, rules), Some(fault), "{rows:?}");
    }
    assert_eq!(cover_to_blame(&drawn(&["0#*000"]), closed_edge()), None);
}

#[test]
fn with_a_third_covered_deals_have_about_the_twins_of_plain_shuffles() {
    for (seed, rules) in (0..).zip(every_rules()) {
        for (index, mixture) in MIXTURES.into_iter().enumerate() {
            let sizes = [(6, 8, 12), (8, 10, 20), (8, 14, 24)];
            let (rows, columns, kinds) = sizes[(seed as usize + index) % sizes.len()];
            let (bare, chance) = (rectangle(rows, columns), &mut chance(seed));
            let (mut found, mut plain) = (0, 0.0);
            for seed in 0..120 {
                let shape = covered(&bare, mixture, 1.0 / 3.0, chance);
                if let Ok(dealer) = Dealer::new(&shape, kinds, rules) {
                    let board = dealer.deal(seed).board;
                    found += twins(&board);
                    plain += plain_twins(&board);
                }
            }
            let ratio = found as f64 / plain;
            assert!(
                (0.7..=1.25).contains(&ratio),
                "{ratio} on {rows}×{columns}, {mixture:?}, {rules:?}"
            );
        }
    }
}

#[test]
fn single_pairs_among_crates_and_a_closed_edge_have_about_the_twins_of_plain_shuffles() {
    for gravity in [Gravity::Off, Gravity::GatherVertical, Gravity::Inward] {
        let rules = Rules {
            gravity,
            around_edge: false,
        };
        let (mut found, mut plain) = (0, 0.0);
        for seed in 0..200 {
            let shape = covered(
                &rectangle(8, 10),
                &[Cover::Crate],
                1.0 / 3.0,
                &mut chance(seed),
            );
            if let Ok(dealer) = Dealer::new(&shape, 36, rules) {
                let board = dealer.deal(seed).board;
                found += twins(&board);
                plain += plain_twins(&board);
            }
        }
        let ratio = found as f64 / plain;
        assert!((0.7..=1.25).contains(&ratio), "{ratio} under {gravity:?}");
    }
}

#[test]
fn after_any_play_a_reshuffle_can_be_cleared_and_adds_no_cover() {
    for (seed, rules) in (0..).zip(every_rules().flat_map(|rules| [rules; 8])) {
        let (chance, how) = (
            &mut chance(seed),
            [Reshuffle::InPlace, Reshuffle::Scatter][seed as usize % 2],
        );
        let first = any_covered_dealer([6, 8], 8, rules, chance).deal(seed);
        let mut now = first.board.clone();
        while play_at_random(&mut now, rules, 3, chance).len() < 4 && !now.is_cleared() {
            let Deal { board, solution } = reshuffle(&now, &first, rules, how, chance.random());
            let context = format!("{rules:?} {now:?} {board:?}");
            assert_clears(&board, rules, &solution);
            assert_eq!(sorted_symbols(&board), sorted_symbols(&now));
            assert!(board.has_ground_of(&now), "{context}");
            for cover in Cover::ALL {
                assert!(count(&board, cover) <= count(&now, cover), "{context}");
            }
            for cover in [Cover::Key, Cover::FaceDown] {
                assert_eq!(count(&board, cover), count(&now, cover), "{context}");
            }
            now = board;
        }
    }
}

#[test]
fn a_reshuffle_takes_off_only_the_covers_that_it_must() {
    let mut loosened = 0;
    for (seed, rules) in (0..).zip(every_rules().flat_map(|rules| [rules; 20])) {
        let chance = &mut chance(seed);
        // Play seldom leaves covers hopeless, so they are laid on at random.
        let first = Dealer::new(&rectangle(3, 4), 3, rules).unwrap().deal(seed);
        let mixture = *[MIXTURES[0], MIXTURES[2], &[Cover::Ice, Cover::Lock]]
            .choose(chance)
            .unwrap();
        let now = covered(&first.board, mixture, 0.75, chance);
        let board = reshuffle(&now, &first, rules, Reshuffle::InPlace, seed).board;
        let lost = Changes::of_reshuffle(&now, &board, rules.gravity).uncovered;
        let context = format!("{rules:?} {now:?} {board:?}");
        assert_eq!(
            lost.len(),
            now.covers().count() - board.covers().count(),
            "{context}"
        );
        assert_eq!(
            lost.is_empty(),
            is_solvable(&blank(&now), rules),
            "{context}"
        );
        loosened += usize::from(!lost.is_empty());
        assert_eq!(tile_cells(&board), tile_cells(&now));
        for (cell, cover) in lost {
            let mut tighter = blank(&board);
            tighter.set_cover(cell, Some(cover));
            assert!(!is_solvable(&tighter, rules), "{cell} {context}");
        }
    }
    assert!(loosened > 40, "{loosened}");
}

#[test]
fn a_reshuffle_breaks_a_crate_that_has_shut_a_tile_in() {
    let first = Deal {
        board: drawn(&["A%#BBA%#"]),
        solution: Vec::new(),
    };
    let now = drawn(&["A%#..A%#"]);
    let deal = reshuffle(&now, &first, closed_edge(), Reshuffle::InPlace, 0);
    assert_eq!(deal.board, drawn(&["A...A%#"]));
    assert_clears(&deal.board, closed_edge(), &deal.solution);
}

#[test]
fn tiles_that_walls_force_to_move_take_their_covers_along() {
    let rules = closed_edge();
    let first = Dealer::new(&drawn(&["0000#00", "0000#00"]), 2, rules)
        .unwrap()
        .deal(0);
    let now = drawn(&["!0@0~0.#0.", "....#.."]);
    let deal = reshuffle(&now, &first, rules, Reshuffle::InPlace, 0);
    assert_clears(&deal.board, rules, &deal.solution);
    assert_eq!(deal.board.covers().count(), 3, "{deal:?}");
}

/// Some solutions of these shapes end with tiles that see each other only from a crate.
#[test]
fn a_reshuffle_does_not_bring_back_a_crate_that_held_a_tile_up() {
    let mut stuck = 0;
    for (gravity, around_edge, rows) in [
        (
            Gravity::ShearRows,
            false,
            &["%#0###", "#0000", "00#0*0", "0#%#00"][..],
        ),
        (
            Gravity::ShearColumns,
            false,
            &["#.0##", "#0#0%#", "0*0000", "%###00"],
        ),
        (
            Gravity::SplitHorizontal,
            true,
            &["0###0", "*000#0", "0#0%##", "#0#%#0"],
        ),
    ] {
        let rules = Rules {
            gravity,
            around_edge,
        };
        let dealer = Dealer::new(&drawn(rows), 2, rules).unwrap();
        for seed in 0..200 {
            let first = dealer.deal(seed);
            let mut now = first.board.clone();
            play_at_random(&mut now, rules, usize::MAX, &mut chance(seed));
            if now.is_cleared() {
                continue;
            }
            stuck += 1;
            let Deal { board, solution } = reshuffle(&now, &first, rules, Reshuffle::InPlace, seed);
            assert_clears(&board, rules, &solution);
            let was_there = |cell| now.cover(cell) == Some(Cover::Crate);
            assert!(
                board.cells_under(Cover::Crate).all(was_there),
                "{now:?} {board:?}"
            );
        }
    }
    assert!(stuck > 100, "{stuck}");
}

#[test]
fn the_largest_boards_deal_and_reshuffle() {
    for rules in [closed_edge(), under(Gravity::Inward)] {
        let chance = &mut chance(1);
        let shape = covered(
            &rectangle(60, 60),
            MIXTURES[MIXTURES.len() - 1],
            0.25,
            chance,
        );
        let first = Dealer::new(&shape, 36, rules).unwrap().deal(0);
        assert_clears(&first.board, rules, &first.solution);
        let mut now = first.board.clone();
        play_at_random(&mut now, rules, 30, chance);
        let next = reshuffle(&now, &first, rules, Reshuffle::InPlace, 0);
        assert_clears(&next.board, rules, &next.solution);
        assert_eq!(blank(&next.board), blank(&now));
    }
}
