use super::*;

const BOTH: [Reshuffle; 2] = [Reshuffle::InPlace, Reshuffle::Scatter];

#[track_caller]
fn checked_reshuffle(now: &Board, first: &Deal, rules: Rules, how: Reshuffle, seed: u64) -> Board {
    let Deal { board, solution } = reshuffle(now, first, rules, how, seed);
    assert_clears(&board, rules, &solution);
    assert_eq!(sorted_symbols(&board), sorted_symbols(now));
    let walls = |board| cells_with(board, |slot| slot == Slot::Wall);
    assert_eq!(walls(&board), walls(now));
    board
}

#[test]
fn after_any_play_a_reshuffle_keeps_the_symbols_and_can_be_cleared() {
    let mut moved_in_place = 0;
    for (seed, rules) in (0..).zip(every_rules()) {
        for (how, walls) in BOTH
            .into_iter()
            .flat_map(|how| [0.0, 0.15, 0.35].map(|walls| (how, walls)))
        {
            let chance = &mut chance(seed);
            let first = (0..10)
                .find_map(|_| Dealer::new(&maze([7, 9], walls, rules, chance), 9, rules).ok())
                .unwrap()
                .deal(seed);
            let mut now = first.board.clone();
            while !now.is_cleared() {
                play_at_random(&mut now, rules, 5, chance);
                let next = checked_reshuffle(&now, &first, rules, how, chance.random());
                if how == Reshuffle::InPlace && tile_cells(&next) != tile_cells(&now) {
                    assert!(walls > 0.0, "without walls, any cells can be cleared");
                    moved_in_place += 1;
                }
                now = next;
            }
        }
    }
    assert!(moved_in_place > 0, "no board needed its tiles moved");
}

#[test]
fn scattering_uses_all_the_first_cells_and_no_others() {
    let rules = Rules::default();
    let first = Dealer::new(&drawn(&[".0000.", "00..00", "000000", ".0000."]), 4, rules)
        .unwrap()
        .deal(0);
    let mut now = first.board.clone();
    play_at_random(&mut now, rules, 5, &mut chance(0));
    let scattered = (0..30).flat_map(|seed| {
        tile_cells(&checked_reshuffle(
            &now,
            &first,
            rules,
            Reshuffle::Scatter,
            seed,
        ))
    });
    let used: std::collections::BTreeSet<Cell> = scattered.collect();
    assert_eq!(Vec::from_iter(used), tile_cells(&first.board));
}

#[test]
fn the_largest_boards_reshuffle() {
    for (rules, walls) in [(closed_edge(), 0.0), (under(Gravity::Outward), 0.1)] {
        let first = Dealer::new(&maze([60, 60], walls, rules, &mut chance(0)), 36, rules)
            .unwrap()
            .deal(0);
        let mut now = first.board.clone();
        play_at_random(&mut now, rules, 50, &mut chance(0));
        for how in BOTH {
            assert_ne!(checked_reshuffle(&now, &first, rules, how, 0), now);
        }
    }
}

#[test]
fn a_board_from_another_game_is_left_alone() {
    let first = Deal {
        board: drawn(&["AA#.."]),
        solution: vec![[9, 9, -5, 0].into()],
    };
    for now in [drawn(&["AB#.."]), drawn(&["AA#BB"]), drawn(&["A.#.A"])] {
        let deal = reshuffle(&now, &first, closed_edge(), Reshuffle::InPlace, 0);
        assert_eq!(
            deal,
            Deal {
                board: now,
                solution: Vec::new()
            }
        );
    }
}
