use super::*;

fn rate(rows: usize, columns: usize, kinds: usize, rules: Rules) -> Rating {
    let dealer = Dealer::new(&rectangle(rows, columns), kinds, rules).unwrap();
    Rater::new(dealer, rules, 30).advance(u32::MAX).unwrap()
}

fn rate_fixed(board: Board, rules: Rules, games: u32) -> Rating {
    Rater::new(
        Deal {
            board,
            solution: Vec::new(),
        },
        rules,
        games,
    )
    .advance(u32::MAX)
    .unwrap()
}

#[test]
fn size_kinds_a_closed_edge_and_gravity_each_make_a_level_harder() {
    let plain = Rules::default();
    let ladder = [
        rate(2, 2, 1, plain),
        rate(6, 5, 7, plain),
        rate(6, 10, 7, plain),
        rate(6, 10, 15, plain),
        rate(6, 10, 15, closed_edge()),
        rate(8, 18, 36, plain),
        rate(8, 18, 36, under(Gravity::Inward)),
    ];
    for step in ladder.windows(2) {
        assert!(
            step[0].difficulty < step[1].difficulty && step[0].seconds < step[1].seconds,
            "{step:?}"
        );
    }
    assert!(
        (0.0..1.0).contains(&ladder[0].difficulty) && (7.0..=10.0).contains(&ladder[6].difficulty)
    );
}

#[test]
fn a_fixed_board_is_counted_exactly() {
    for (size, kinds) in [(6, 9), (30, 2)] {
        let board = shuffled(&rectangle(size, size), kinds, &mut chance(0));
        let moves = board.moves(Rules::default()).len() as f64;
        let rating = rate_fixed(board, Rules::default(), 2);
        assert_eq!(rating.opening_moves, moves);
        assert!(rating.tightest_moves <= moves);
    }
}

#[test]
fn a_trap_catches_the_careless_as_often_as_chance_says() {
    // There are two first moves. The level pair opens the Bs and then the As; the upright one leaves ABAB.
    let rating = rate_fixed(drawn(&["ABAAB", "##A##"]), closed_edge(), 400);
    assert_eq!(rating.opening_moves, 2.0);
    assert!((0.4..0.6).contains(&rating.dead_end_rate), "{rating:?}");
}

#[test]
fn boards_with_nothing_to_play_are_rated_too() {
    for rows in [&["."][..], &["A"], &["AB", "BA"]] {
        let rating = rate_fixed(drawn(rows), Rules::default(), 0);
        assert_eq!(rating.opening_moves, 0.0);
        assert!(
            (0.0..=10.0).contains(&rating.difficulty) && rating.seconds.is_finite(),
            "{rating:?}"
        );
    }
}

#[test]
fn progress_climbs_to_one_and_portions_change_nothing() {
    let rules = under(Gravity::Down);
    let mut rater = Rater::new(
        Dealer::new(&rectangle(6, 10), 15, rules).unwrap(),
        rules,
        30,
    );
    let mut progress = vec![rater.progress()];
    while rater.advance(50).is_none() {
        progress.push(rater.progress());
    }
    assert!(progress.len() > 10 && progress.is_sorted(), "{progress:?}");
    assert_eq!((progress[0], rater.progress()), (0.0, 1.0));
    assert_eq!(rater.advance(0), Some(rate(6, 10, 15, rules)));
}
