//! What moves do to lanterns and carp, and when a board is won.

use super::*;

fn slide(from: [i32; 2], to: [i32; 2]) -> Slide {
    Slide {
        from: from.into(),
        to: to.into(),
    }
}

#[test]
fn a_board_is_won_when_its_lanterns_have_gone_whatever_remains() {
    let mut board = drawn(&["A$BBA", "CD$DC"]);
    let goal = Goal::of(&board);
    let expected = Goal::Free {
        lanterns: 2,
        carp: 0,
    };
    assert_eq!((goal, goal.done(&board)), (expected, 0));
    let changes = board.play(Rules::default(), [0, 1, 0, 2].into());
    assert_eq!(
        changes.unwrap().uncovered,
        [(Cell::new(0, 1), Cover::Lantern)]
    );
    assert_eq!((goal.done(&board), goal.is_reached(&board)), (1, false));
    board.play(Rules::default(), [1, 1, 1, 2].into());
    assert!(goal.is_reached(&board) && board.tile_count() == 4);
    assert_eq!(Goal::of(&board), Goal::Clear { pairs: 2 });
}

#[test]
fn carp_leave_one_after_another_and_what_was_behind_them_follows() {
    let mut board = drawn(&["B.", "&#.", "&#B", "AA"]);
    let changes = (board.play(under(Gravity::Down), [3, 0, 3, 1].into())).unwrap();
    assert_eq!(board, drawn(&["..", "..", "..", "BB"]));
    let expected = [slide([2, 0], [3, 0]), slide([1, 0], [3, 0])];
    assert_eq!(changes.homecomings, expected);
    let expected = [slide([2, 1], [3, 1]), slide([0, 0], [3, 0])];
    assert_eq!(changes.slides, expected);
}

#[test]
fn a_carp_is_no_tile_and_blocks_lines() {
    let board = drawn(&["A&#A"]);
    assert_eq!(
        (board.tile_count(), board.to_rows()),
        (2, vec!["A#A".into()])
    );
    assert_eq!(board.cover_rows(), [".&."]);
    assert!(!board.has_move(closed_edge()));
    assert_eq!(Board::from_rows(&["&A"]), None);
    assert_eq!(Board::from_rows(&["$#"]), None);
}

#[test]
fn moves_among_lanterns_and_carp_equal_the_reference_and_can_be_reversed() {
    let mut carp_home = 0;
    for (seed, rules) in (0..).zip(every_rules().flat_map(|rules| [rules; 16])) {
        let chance = &mut chance(seed);
        let first = goal_shuffle([5, 6], rules, chance);
        let (mut board, mut all_changes) = (first.clone(), Vec::new());
        loop {
            let mut moves = board.moves(rules);
            moves.sort();
            assert_eq!(moves, reference::moves(&board, rules), "{board:?}");
            let Some(&pair) = moves.choose(chance) else {
                break;
            };
            let expected = reference::after(&board, rules, pair).unwrap();
            all_changes.push(board.play(rules, pair).unwrap());
            assert_eq!(board, expected, "{rules:?} {pair:?}");
            let is_won = reference::is_won(&first, &board);
            assert_eq!(Goal::of(&first).is_reached(&board), is_won);
        }
        let reversal = Reversal::of(&all_changes);
        let back = |cell| {
            let slide = reversal.slides.iter().find(|slide| slide.from == cell);
            slide.map_or(cell, |slide| slide.to)
        };
        let mut tiles = Vec::from_iter(board.tiles().map(|(cell, symbol)| (back(cell), symbol)));
        tiles.extend(&reversal.restored);
        tiles.sort();
        assert!(first.tiles().eq(tiles), "{rules:?} {first:?}");
        let mut carp = Vec::from_iter(board.cells_under(Cover::Carp).map(back));
        carp.extend(&reversal.restored_carp);
        carp.sort();
        assert!(first.cells_under(Cover::Carp).eq(carp), "{first:?}");
        carp_home += reversal.restored_carp.len();
    }
    assert!(carp_home > 50, "{carp_home}");
}
