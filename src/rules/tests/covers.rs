//! Moves, verdicts and ratings on boards with covers.

use super::*;
use crate::rules::position::Position;

/// A settled shuffle with up to a third of its tiles covered.
fn covered_shuffle(size: [usize; 2], rules: Rules, chance: &mut Chance) -> Board {
    let shape = any_covered_shape(size, rules, chance);
    let mut board = shuffled(&shape, chance.random_range(2..=6), chance);
    board.settle(rules.gravity);
    board
}

#[test]
fn a_match_opens_what_is_beside_it_before_anything_slides() {
    let mut board = drawn(&["*B~C*D@E", "!AA%#B", "*CDE%#"]);
    let changes = (board.play(under(Gravity::Down), [1, 0, 1, 1].into())).unwrap();
    assert_eq!(board, drawn(&["...E", "BC*DB", "CDE%#"]));
    let mut uncovered = changes.uncovered;
    uncovered.sort();
    let expected = [
        ([0, 0], Cover::Ice),
        ([0, 1], Cover::FaceDown),
        ([0, 3], Cover::Lock),
        ([1, 0], Cover::Key),
        ([1, 2], Cover::Crate),
        ([2, 0], Cover::Ice),
    ];
    assert_eq!(
        uncovered,
        expected.map(|(cell, cover)| (cell.into(), cover))
    );
}

#[test]
fn openers_are_the_tiles_beside_or_the_keys() {
    let board = drawn(&["*A!B#", ".@A!B"]);
    let openers = |cell: [i32; 2]| {
        Vec::from_iter(board.openers(cell.into()).into_iter().map(<[i32; 2]>::from))
    };
    assert_eq!(openers([0, 0]), [[0, 1]]);
    assert_eq!(openers([1, 1]), [[0, 1], [1, 2]]);
    assert!(openers([0, 2]).is_empty() && openers([-5, 70]).is_empty());
}

#[test]
fn a_stored_board_keeps_its_covers_and_refuses_those_that_do_not_fit() {
    let board = drawn(&["*A!B%#", ".@A~B"]);
    let text = serde_json::to_string(&board).unwrap();
    assert_eq!(text, r#"["*A!B%#",".@A~B"]"#);
    assert_eq!(serde_json::from_str::<Board>(&text).unwrap(), board);
    assert_eq!(board.to_rows(), ["AB#", ".AB"]);
    assert_eq!(board.cover_rows(), ["*!%", ".@~"]);
    for row in ["*#", "%A", "*.", "A*", "**A", "*"] {
        assert!(
            serde_json::from_value::<Board>([row].into()).is_err(),
            "{row}"
        );
    }
}

#[test]
fn moves_and_their_effects_equal_the_reference() {
    let mut seen = std::collections::BTreeSet::new();
    for (seed, rules) in (0..).zip(every_rules().flat_map(|rules| [rules; 12])) {
        let chance = &mut chance(seed);
        let mut board = covered_shuffle([5, 6], rules, chance);
        loop {
            let mut moves = board.moves(rules);
            moves.sort();
            assert_eq!(
                moves,
                reference::moves(&board, rules),
                "{rules:?} {board:?}"
            );
            assert_eq!(board.has_move(rules), !moves.is_empty());
            for pair in reference::twins_where(&board, |_, _| true) {
                let is_linked = board.link(rules, pair.from, pair.to).is_some();
                assert_eq!(is_linked, moves.contains(&pair), "{pair:?} {board:?}");
            }
            let Some(&pair) = moves.choose(chance) else {
                break;
            };
            let expected = reference::after(&board, rules, pair).unwrap();
            let changes = board.play(rules, pair).unwrap();
            assert_eq!(board, expected, "{rules:?} {pair:?}");
            seen.extend(changes.uncovered.into_iter().map(|(_, cover)| cover));
        }
    }
    assert_eq!(Vec::from_iter(seen), Cover::ALL[..5]);
}

/// Both ways of listing moves are covered: the larger boards have too many twins for the first.
#[test]
fn the_fast_form_of_a_move_equals_the_full_one_there_and_back() {
    #[track_caller]
    fn assert_holds(position: &mut Position, board: &Board, rules: Rules) {
        let table = &position.table;
        assert!(table.occupancy() == board.occupancy(), "{board:?}");
        for tile in table.present_tiles() {
            let cell = table.spot(tile).cell();
            assert_eq!(table.tile_on(cell), Some(tile));
            assert_eq!(table.cover(tile), board.cover(cell), "{cell} {board:?}");
        }
        assert!((table.crates().map(|spot| spot.cell())).eq(board.cells_under(Cover::Crate)));
        let (mut scan, mut pairs) = (position.scan_from(0), Vec::new());
        while !scan.is_done() {
            position.scan(&mut scan, &mut pairs);
        }
        let cells = |pair: [usize; 2]| pair.map(|tile| position.table.spot(tile).cell());
        let mut moves: Vec<_> = (pairs.into_iter().map(cells))
            .map(|[a, b]| Move {
                from: a.min(b),
                to: a.max(b),
            })
            .collect();
        let mut expected = board.moves(rules);
        moves.sort();
        expected.sort();
        assert_eq!(moves, expected, "{rules:?} {board:?}");
    }
    let sizes =
        every_rules().flat_map(|rules| [[4, 5], [5, 6], [6, 7], [9, 12]].map(|size| (rules, size)));
    let shuffles = sizes.flat_map(|case| {
        [
            (case, covered_shuffle as fn(_, _, &mut _) -> _),
            (case, goal_shuffle),
        ]
    });
    for (seed, ((rules, size), shuffle)) in (0..).zip(shuffles) {
        let chance = &mut chance(seed);
        let mut boards = vec![shuffle(size, rules, chance)];
        let mut position = Position::new(&boards[0], rules);
        for _ in 0..80 {
            let mut board = boards[boards.len() - 1].clone();
            assert_holds(&mut position, &board, rules);
            assert_eq!(
                position.table.is_won(),
                reference::is_won(&boards[0], &board)
            );
            if chance.random_bool(0.7)
                && let [pair] = play_at_random(&mut board, rules, 1, chance)[..]
            {
                position
                    .play([pair.from, pair.to].map(|cell| position.table.tile_on(cell).unwrap()));
                boards.push(board);
            } else if boards.len() > 1 {
                position.take_back();
                boards.pop();
            }
        }
    }
}

#[test]
fn verdicts_equal_exhaustive_search() {
    let mut verdicts = [0; 2];
    let without_gravity = [Rules::default(), closed_edge()].into_iter().cycle();
    let all = every_rules().flat_map(|rules| [rules; 80]);
    for (seed, rules) in (0..).zip(all.chain(without_gravity.take(1500))) {
        let chance = &mut chance(seed);
        let size = *[[4, 4], [4, 5], [3, 7], [2, 9]].choose(chance).unwrap();
        let board = covered_shuffle(size, rules, chance);
        // The reference is slow, so it judges a sample, and the moves that it checks do the rest.
        let expected = match seed % 8 {
            0 => reference::is_solvable(&board, rules),
            _ => is_solvable(&board, rules),
        };
        let verdict = Solver::new(&board, rules).advance(2_000_000).unwrap();
        assert_eq!(
            verdict != Verdict::Unsolvable,
            expected,
            "{rules:?} {board:?}"
        );
        if let Verdict::Solvable(solution) = verdict {
            assert_clears(&board, rules, &solution);
        }
        verdicts[usize::from(expected)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 500), "{verdicts:?}");
}

/// Safe moves arise where kinds have few tiles, and matter where the order of moves does.
#[test]
fn safe_moves_change_no_verdict() {
    let mut verdicts = [0; 2];
    let sliding = |rules: &Rules| rules.gravity != Gravity::Off && !rules.gravity.turns_corners();
    for (seed, rules) in (0..).zip(every_rules().filter(sliding).flat_map(|rules| [rules; 400])) {
        let chance = &mut chance(seed);
        let size = *[[4, 5], [5, 4], [4, 6], [6, 4], [3, 7]]
            .choose(chance)
            .unwrap();
        let shape = any_covered_shape(size, rules, chance);
        let mut board = shuffled(&shape, chance.random_range(4..=7), chance);
        board.settle(rules.gravity);
        let expected = match seed % 32 {
            0 => reference::is_solvable(&board, rules),
            _ => is_solvable(&board, rules),
        };
        let verdict = Solver::new(&board, rules).advance(2_000_000).unwrap();
        assert_eq!(
            verdict != Verdict::Unsolvable,
            expected,
            "{rules:?} {board:?}"
        );
        verdicts[usize::from(expected)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 1000), "{verdicts:?}");
}

#[test]
fn unrelated_moves_do_not_multiply_the_proof_of_a_loss() {
    let twins = |symbol: Symbol| [Slot::Tile(symbol); 2];
    let mut board = drawn(&[&"0".repeat(60), &"#".repeat(60), "*Y*Y"]);
    for (column, slot) in (0..60).zip(Symbol::all().flat_map(twins)) {
        board.set(Cell::new(0, column), slot);
    }
    assert_eq!(
        Solver::new(&board, under(Gravity::Down)).advance(5000),
        Some(Verdict::Unsolvable)
    );
}

#[test]
fn a_dealt_board_is_never_called_unsolvable() {
    let mut solved = 0;
    for (seed, rules) in (0..).zip(every_rules().flat_map(|rules| [rules; 3])) {
        let deal = any_covered_dealer([7, 10], 16, rules, &mut chance(seed)).deal(seed);
        let verdict = Solver::new(&deal.board, rules).advance(20_000);
        assert_ne!(verdict, Some(Verdict::Unsolvable), "{rules:?} {deal:?}");
        solved += usize::from(verdict.is_some());
    }
    assert!(solved >= 70, "{solved} of 78");
}

#[test]
fn a_key_whose_twins_are_all_locked_is_noticed_on_a_board_too_large_to_search() {
    let rules = under(Gravity::Down);
    let mut board = Dealer::new(&rectangle(16, 30), 36, rules)
        .unwrap()
        .deal(0)
        .board;
    let twins = cells_with(&board, |slot| slot == board.get(Cell::new(0, 0)));
    for &cell in &twins {
        board.set_cover(cell, Some(Cover::Lock));
    }
    board.set_cover(twins[0], Some(Cover::Key));
    assert_eq!(
        Solver::new(&board, rules).advance(100),
        Some(Verdict::Unsolvable)
    );
}

#[test]
fn the_simulated_player_has_to_peek_at_face_down_tiles() {
    let rules = Rules::default();
    let rate = |share| {
        let shape = covered(&rectangle(6, 10), &[Cover::FaceDown], share, &mut chance(0));
        let dealer = Dealer::new(&shape, 15, rules).unwrap();
        Rater::new(dealer, rules, 30).advance(u32::MAX).unwrap()
    };
    let [bare, some, all] = [0.0, 0.3, 1.0].map(rate);
    assert_eq!(bare.opening_moves, all.opening_moves);
    assert!(1.03 * bare.seconds < some.seconds, "{bare:?} {some:?}");
    assert!(1.1 * some.seconds < all.seconds, "{some:?} {all:?}");
}

/// A fixed puzzle is accepted if a million steps solve it, and what was accepted once has to stay so.
/// Without its safe moves, the search needs more than that for this one.
#[test]
fn a_hard_puzzle_is_solved_within_the_steps_that_a_level_gets() {
    let (board, rules) = (
        drawn(&[
            "*QTRQP63%#7N@V7%#A3~SZA",
            "88ARE!N~B9C12~2DU1BXM",
            "J1QY8G%#HYL9O@RH*K9W~1",
            "VUG%#0GFB@XD@BM58E4E@2",
            "S9SW@O@CVMI@O~6CP!IT%#*UM",
            "IJFDD0JJ3E*5R*6NLU2G",
            "~S%#K*7*FK0LH36Q75F4~K4",
            "~A*IOV*N%#HLC450ZPPTT%#",
        ]),
        under(Gravity::Down),
    );
    let Some(Verdict::Solvable(solution)) = Solver::new(&board, rules).advance(1_000_000) else {
        panic!("no solution was found");
    };
    assert_clears(&board, rules, &solution);
}
