use super::*;

const PATIENCE: u32 = 2_000_000;

/// Whether the board is solvable; a solution is replayed.
#[track_caller]
fn decide(mut solver: Solver, board: &Board, rules: Rules) -> bool {
    match solver.advance(PATIENCE) {
        Some(Verdict::Solvable(solution)) => {
            assert_clears(board, rules, &solution);
            true
        }
        Some(Verdict::Unsolvable) => false,
        None => panic!("no verdict for {rules:?} {board:?}"),
    }
}

fn compare_with_exhaustive_search(rules: impl Iterator<Item = Rules>) {
    let mut verdicts = [0; 2];
    for (seed, rules) in (0..).zip(rules) {
        let chance = &mut chance(seed);
        let (size, walls) = *[
            ([4, 4], 0.0),
            ([4, 6], 0.0),
            ([4, 7], 0.1),
            ([5, 6], 0.25),
            ([2, 10], 0.0),
        ]
        .choose(chance)
        .unwrap();
        let mut board = shuffled(
            &maze(size, walls, rules, chance),
            chance.random_range(3..=8),
            chance,
        );
        board.settle(rules.gravity);
        play_at_random(&mut board, rules, chance.random_range(0..4), chance);
        let expected = is_solvable(&board, rules);
        assert_eq!(
            decide(Solver::new(&board, rules), &board, rules),
            expected,
            "{rules:?} {board:?}"
        );
        verdicts[usize::from(expected)] += 1;
    }
    assert!(verdicts.iter().all(|&count| count > 200), "{verdicts:?}");
}

#[test]
fn verdicts_equal_exhaustive_search_under_every_rule() {
    compare_with_exhaustive_search(every_rules().flat_map(|rules| [rules; 100]));
}

#[test]
fn verdicts_equal_exhaustive_search_without_gravity() {
    compare_with_exhaustive_search(
        [Rules::default(), closed_edge()]
            .into_iter()
            .cycle()
            .take(3000),
    );
}

/// These need restarts, which small boards never reach.
#[test]
fn a_dealt_board_is_never_called_unsolvable() {
    let mut solved = 0;
    for (seed, rules) in (0..).zip(every_rules().flat_map(|rules| [rules; 4])) {
        let walls = if seed % 2 == 0 { 0.0 } else { 0.2 };
        let deal = Dealer::new(&maze([8, 14], walls, rules, &mut chance(seed)), 26, rules)
            .unwrap()
            .deal(seed);
        match Solver::new(&deal.board, rules).advance(20_000) {
            Some(Verdict::Solvable(solution)) => {
                assert_clears(&deal.board, rules, &solution);
                solved += 1;
            }
            verdict => assert_eq!(verdict, None, "{rules:?} {deal:?}"),
        }
    }
    assert!(solved >= 90, "{solved} of 104");
}

#[test]
fn the_largest_boards_are_solved() {
    for (kinds, rules) in [
        (36, Rules::default()),
        (36, under(Gravity::Down)),
        (1, closed_edge()),
    ] {
        let board = Dealer::new(&rectangle(60, 60), kinds, rules)
            .unwrap()
            .deal(0)
            .board;
        assert!(decide(Solver::new(&board, rules), &board, rules));
    }
}

#[test]
fn a_stranded_tile_is_noticed_on_a_board_too_large_to_search() {
    for gravity in [Gravity::Off, Gravity::Down] {
        let rules = Rules {
            gravity,
            around_edge: false,
        };
        let mut rows = Dealer::new(&rectangle(16, 30), 20, rules)
            .unwrap()
            .deal(0)
            .board
            .to_rows();
        rows.extend(["#".repeat(30), "0#0".to_owned()]);
        let board = Board::from_rows(&rows).unwrap();
        assert_eq!(
            Solver::new(&board, rules).advance(20_000),
            Some(Verdict::Unsolvable)
        );
    }
}

#[test]
fn trivial_boards_need_no_steps() {
    for rules in every_rules() {
        assert_eq!(
            Solver::new(&drawn(&[".#"]), rules).advance(0),
            Some(Verdict::Solvable(Vec::new()))
        );
        assert_eq!(
            Solver::new(&drawn(&["AAAB"]), rules).advance(0),
            Some(Verdict::Unsolvable)
        );
    }
}

#[test]
fn how_steps_are_portioned_changes_nothing() {
    for rules in [
        Rules::default(),
        under(Gravity::Down),
        under(Gravity::Inward),
    ] {
        let board = Dealer::new(&rectangle(8, 14), 28, rules)
            .unwrap()
            .deal(1)
            .board;
        let mut solver = Solver::new(&board, rules);
        let (steps, verdict) = (1..PATIENCE)
            .find_map(|steps| Some((steps, solver.advance(1)?)))
            .unwrap();
        assert_eq!(Solver::new(&board, rules).advance(steps - 1), None);
        assert_eq!(
            Solver::new(&board, rules).advance(steps),
            Some(verdict.clone())
        );
        assert_eq!(solver.advance(0), Some(verdict));
    }
}

#[test]
fn a_guide_good_or_bad_leaves_the_verdict_alone() {
    for (seed, rules) in (0..).zip(every_rules().flat_map(|rules| [rules; 10])) {
        let dealer = Dealer::new(&maze([5, 6], 0.1, rules, &mut chance(seed)), 7, rules).unwrap();
        let (deal, other) = (dealer.deal(seed), dealer.deal(seed + 1));
        let mut board = deal.board.clone();
        let played = play_at_random(&mut board, rules, 4, &mut chance(seed));
        let expected = decide(Solver::new(&board, rules), &board, rules);
        let nonsense = vec![[0, 0, 0, 0].into(), [i32::MAX, -7, 61, 0].into()];
        for (solution, played) in [
            (&deal.solution, &played),
            (&other.solution, &played),
            (&nonsense, &played),
            (&deal.solution, &nonsense),
            (&Vec::new(), &played),
        ] {
            let solver = Solver::with_guide(&board, rules, &deal.board, solution, played);
            assert_eq!(
                decide(solver, &board, rules),
                expected,
                "{rules:?} {board:?}"
            );
        }
    }
}

#[test]
fn a_guide_carries_the_search_through_a_maze() {
    let rules = under(Gravity::Inward);
    let deal = Dealer::new(&maze([16, 30], 0.2, rules, &mut chance(0)), 36, rules)
        .unwrap()
        .deal(0);
    let (mut board, played) = (deal.board.clone(), &deal.solution[..1]);
    board.play(rules, played[0]);
    let verdict =
        Solver::with_guide(&board, rules, &deal.board, &deal.solution, played).advance(20_000);
    assert_eq!(
        verdict,
        Some(Verdict::Solvable(deal.solution[1..].to_vec()))
    );
}
