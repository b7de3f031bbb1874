//! Verdicts, shortest wins and ratings of boards with lanterns and carp.

use super::*;
use crate::rules::pieces::at_once;

const AMPLE: u32 = 20_000_000;

/// Small shuffles under every rule, with more of those that carry carp and of those without gravity.
fn small_boards(each: usize) -> impl Iterator<Item = (Board, Rules, Chance)> {
    let times = move |rules: Rules| match rules.gravity {
        Gravity::Off => 6 * each,
        gravity if gravity.carries_carp() => 3 * each,
        _ => each,
    };
    let rules = every_rules().flat_map(move |rules| std::iter::repeat_n(rules, times(rules)));
    (0..).zip(rules).map(|(seed, rules)| {
        let mut chance = chance(seed);
        let size = *[[3, 4], [4, 4], [4, 5], [5, 3]]
            .choose(&mut chance)
            .unwrap();
        (goal_shuffle(size, rules, &mut chance), rules, chance)
    })
}

#[test]
fn verdicts_and_shortest_wins_equal_exhaustive_search() {
    let (mut lost, mut long) = (0, 0);
    for (board, rules, _) in small_boards(12) {
        let fewest = reference::fewest_moves(&board, rules);
        let verdict_within = |limit| {
            let verdict = Solver::new(&board, rules).within(limit).advance(AMPLE);
            match verdict.unwrap() {
                Verdict::Solvable(win) => {
                    assert_wins(&board, rules, &win);
                    Some(win.len())
                }
                Verdict::Unsolvable => None,
            }
        };
        let context = format!("{rules:?} {board:?}");
        assert_eq!(
            verdict_within(None).is_some(),
            fewest.is_some(),
            "{context}"
        );
        let mut search = ShortestWin::new(&board, rules);
        search.advance(AMPLE);
        assert!(search.is_proven(), "{context}");
        assert_eq!(search.best().map(<[Move]>::len), fewest, "{context}");
        let (Some(fewest), Some(win)) = (fewest, search.best()) else {
            assert_eq!(verdict_within(Some(6)), None, "{context}");
            lost += 1;
            continue;
        };
        assert_wins(&board, rules, win);
        assert_eq!(verdict_within(Some(fewest)), Some(fewest), "{context}");
        assert_eq!(verdict_within(Some(fewest - 1)), None, "{context}");
        long += usize::from(fewest > 4);
    }
    assert!(lost > 100 && long > 50, "{lost} {long}");
}

#[test]
fn a_guide_changes_no_verdict_on_a_goal() {
    let mut strayed = 0;
    for (first, rules, mut chance) in small_boards(4) {
        let Some(Verdict::Solvable(solution)) = Solver::new(&first, rules).advance(AMPLE) else {
            continue;
        };
        let mut board = first.clone();
        let played = play_at_random(&mut board, rules, 2, &mut chance);
        if board.has_goal_marks() {
            let verdict =
                Solver::with_guide(&board, rules, &first, &solution, &played).advance(AMPLE);
            match verdict.unwrap() {
                Verdict::Solvable(win) => assert_wins(&board, rules, &win),
                Verdict::Unsolvable => assert_eq!(reference::fewest_moves(&board, rules), None),
            }
            strayed += 1;
        }
    }
    assert!(strayed > 50, "{strayed}");
}

#[test]
fn a_goal_is_reached_on_a_board_that_cannot_be_cleared() {
    let board = drawn(&["AB$CC", "BA##"]);
    let win = vec![Move::from([0, 2, 0, 3])];
    let verdict = Solver::new(&board, closed_edge()).advance(1000);
    assert_eq!(verdict, Some(Verdict::Solvable(win)));
}

#[test]
fn a_limit_counts_on_a_board_that_has_to_be_cleared_too() {
    let solver = |limit| Solver::new(&drawn(&["AABB"]), Rules::default()).within(Some(limit));
    assert_eq!(solver(1).advance(1000), Some(Verdict::Unsolvable));
    assert!(matches!(
        solver(2).advance(1000),
        Some(Verdict::Solvable(_))
    ));
}

#[test]
fn a_lost_goal_is_noticed_on_a_board_too_large_to_search() {
    let open = shuffled(&rectangle(10, 16), 20, &mut chance(0)).to_rows();
    let beside = |corner: [&str; 3]| {
        let ends = corner.into_iter().chain(["#####"; 7]);
        let rows = open
            .iter()
            .zip(ends)
            .map(|(row, end)| format!("{row}{end}"));
        Board::from_rows(&Vec::from_iter(rows)).unwrap()
    };
    let crossed = beside(["#$YZ##", "#ZY##", "#####"]);
    let verdict = Solver::new(&crossed, closed_edge()).advance(10_000);
    assert_eq!(verdict, Some(Verdict::Unsolvable));

    let mut on_crate = Board::from_rows(&Vec::from_iter(open.iter().map(|row| format!("{row}.."))));
    let on_crate = on_crate.as_mut().unwrap();
    for (row, cover) in [(8, Cover::Carp), (9, Cover::Crate)] {
        on_crate.set(Cell::new(row, 17), Slot::Wall);
        on_crate.set_cover(Cell::new(row, 17), Some(cover));
    }
    let verdict = Solver::new(on_crate, under(Gravity::Down)).advance(10);
    assert_eq!(verdict, Some(Verdict::Unsolvable));
}

#[test]
fn the_largest_boards_reach_their_goals() {
    for rules in [Rules::default(), under(Gravity::Down)] {
        let shape = with_goal(&rectangle(60, 60), [4, 2], rules.gravity, &mut chance(0));
        let board = Dealer::new(&shape, 36, rules).unwrap().deal(0).board;
        let Some(Verdict::Solvable(win)) = Solver::new(&board, rules).advance(2_000_000) else {
            panic!("no win under {rules:?}");
        };
        assert_wins(&board, rules, &win);
    }
}

#[test]
fn how_steps_are_portioned_changes_no_shortest_win() {
    let rules = under(Gravity::Down);
    let shape = with_goal(&rectangle(8, 12), [4, 2], rules.gravity, &mut chance(0));
    let board = Dealer::new(&shape, 24, rules).unwrap().deal(0).board;
    let [mut whole, mut in_parts] = [(); 2].map(|()| ShortestWin::new(&board, rules));
    whole.advance(21_000);
    (0..3000).for_each(|_| in_parts.advance(7));
    assert!(whole.best().is_some() && !whole.is_proven());
    assert_eq!(whole.best(), in_parts.best());
    let enough = whole.best().unwrap().len();
    let in_pieces = at_once(ShortestWin::search(&board, rules, enough));
    assert_eq!(in_pieces.best(), whole.best());
}

#[test]
fn a_rating_gives_the_shortest_win_and_how_far_careless_play_is_from_it() {
    // The lantern goes first, second or third with equal chances.
    let (board, rules) = (drawn(&["$AABBCC"]), Rules::default());
    let deal = Deal {
        board,
        solution: vec![[0, 0, 0, 1].into()],
    };
    let rate = |limit| {
        let mut rater = Rater::new(deal.clone(), rules, 900).within(limit);
        rater.advance(AMPLE).unwrap()
    };
    let (free, limited) = (rate(None), rate(Some(1)));
    let goal = free.goal.unwrap();
    assert_eq!((goal.shortest_win, goal.is_proven), (1.0, true));
    assert!((goal.careless_moves.unwrap() - 2.0).abs() < 0.1, "{goal:?}");
    assert_eq!((free.dead_end_rate, limited.goal), (0.0, free.goal));
    assert!(
        (limited.dead_end_rate - 2.0 / 3.0).abs() < 0.05,
        "{limited:?}"
    );
    assert!(limited.attentive_dead_end_rate < 0.1, "{limited:?}");
}
