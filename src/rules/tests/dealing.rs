use super::boards::{plain_twins, twins};
use super::*;

#[track_caller]
fn assert_deals(shape: &Board, kinds: usize, rules: Rules, seeds: u64) {
    let dealer = Dealer::new(shape, kinds, rules)
        .unwrap_or_else(|error| panic!("{error} {rules:?} {shape:?}"));
    let mut settled = shape.clone();
    settled.settle(rules.gravity);
    for seed in 0..seeds {
        let deal = dealer.deal(seed);
        assert_clears(&deal.board, rules, &deal.solution);
        assert_eq!(
            shuffled(&deal.board, 1, &mut chance(0)),
            shuffled(&settled, 1, &mut chance(0))
        );
        assert_eq!(
            sorted_symbols(&deal.board),
            sorted_symbols(&shuffled(shape, kinds, &mut chance(0)))
        );
    }
}

#[test]
fn rectangles_deal_with_the_first_kinds_spread_evenly() {
    for rules in every_rules() {
        for (rows, columns, kinds) in [
            (1, 2, 36),
            (2, 2, 2),
            (6, 5, 7),
            (5, 6, 1),
            (8, 18, 36),
            (1, 60, 30),
            (60, 1, 7),
        ] {
            assert_deals(&rectangle(rows, columns), kinds, rules, 3);
        }
    }
}

#[test]
fn the_largest_boards_deal() {
    assert_deals(&rectangle(60, 60), 1, closed_edge(), 1);
    assert_deals(&rectangle(60, 60), 36, under(Gravity::Inward), 1);
    let rules = under(Gravity::Down);
    assert_deals(&maze([60, 60], 0.2, rules, &mut chance(0)), 36, rules, 1);
}

#[test]
fn mazes_deal() {
    for (seed, rules) in (0..).zip(every_rules()) {
        for walls in [0.1, 0.2, 0.3] {
            assert_deals(
                &maze([8, 12], walls, rules, &mut chance(seed)),
                18,
                rules,
                2,
            );
        }
    }
}

#[test]
fn a_small_shape_is_refused_only_if_it_cannot_be_cleared() {
    let mut refused = 0;
    for (seed, rules) in (0..).zip(every_rules().flat_map(|rules| [rules; 25])) {
        let shape = shape([4, 5], 0.3, 0.5, &mut chance(seed));
        let mut settled = shape.clone();
        settled.settle(rules.gravity);
        if !shape.is_cleared() && reference::is_solvable(&settled, rules) {
            assert_deals(&shape, 3, rules, 2);
        } else {
            assert!(
                Dealer::new(&shape, 3, rules).is_err(),
                "{rules:?} {shape:?}"
            );
            refused += 1;
        }
    }
    assert!((50..600).contains(&refused), "{refused}");
}

#[test]
fn a_refusal_gives_its_reason_in_the_cells_of_the_unsettled_shape() {
    let refusal = |rows: &[&str], rules| Dealer::new(&drawn(rows), 2, rules).unwrap_err();
    let down = Rules {
        gravity: Gravity::Down,
        around_edge: false,
    };
    assert_eq!(refusal(&[".#"], down), Undealable::NoTiles);
    assert_eq!(refusal(&["000"], down), Undealable::OddTiles(3));
    assert_eq!(
        refusal(&["000#0", "...#."], down),
        Undealable::Unreachable(Cell::new(0, 4))
    );
    assert_eq!(
        refusal(&["000#00", "00.#0."], down),
        Undealable::OddRoom {
            cell: Cell::new(0, 4),
            tiles: 3
        }
    );
    assert_eq!(
        refusal(&["0#...", ".#.#0", "...#0", "####0"], closed_edge()),
        Undealable::Unreachable(Cell::new(0, 0))
    );
    assert_eq!(
        refusal(&[".#...#", "0#.#0#", "...###"], down),
        Undealable::NoOrderFound
    );
}

#[test]
fn deals_have_as_many_twins_side_by_side_as_plain_shuffles() {
    for rules in every_rules() {
        // One pair of each kind is the hardest case: a closed edge then forces a twin that chance rarely gives.
        for (rows, columns, kinds, seeds) in [
            (6, 5, 7, 100),
            (6, 5, 15, 400),
            (8, 9, 36, 100),
            (8, 18, 36, 40),
            (16, 30, 36, 10),
        ] {
            let dealer = Dealer::new(&rectangle(rows, columns), kinds, rules).unwrap();
            let total: usize = (0..seeds).map(|seed| twins(&dealer.deal(seed).board)).sum();
            let ratio = total as f64 / seeds as f64 / plain_twins(&dealer.deal(0).board);
            assert!(
                (0.8..=1.25).contains(&ratio),
                "{ratio} on {rows}×{columns}, {kinds} kinds, {rules:?}"
            );
        }
    }
}
