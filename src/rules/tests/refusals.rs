use super::*;

#[test]
fn a_refusal_shows_the_best_line_or_a_closed_pocket() {
    let (mut lines, mut pockets) = (0, 0);
    for seed in 0..300 {
        let board = any_board(7, 5, &mut chance(seed));
        let rules = Rules {
            around_edge: seed % 2 == 0,
            ..Rules::default()
        };
        let refused =
            reference::twins_where(&board, |from, to| board.link(rules, from, to).is_none());
        for &Move { from, to } in refused.iter().take(8) {
            let ends = [from, to];
            let best = reference::best_line(&board, rules, ends, usize::MAX);
            match board.explain(rules, from, to) {
                Refusal::TooManyTurns(line) => {
                    assert_eq!(
                        Some(measure(&board, rules, &line, ends)),
                        best,
                        "{board:?} {line:?}"
                    );
                    lines += 1;
                }
                Refusal::WalledIn { tile, blockers } => {
                    assert_eq!(best, None);
                    assert!(
                        ends.contains(&tile) && !blockers.iter().any(|cell| ends.contains(cell))
                    );
                    // The blockers alone keep the two apart.
                    let mut bare = Board::empty(board.rows(), board.columns());
                    blockers
                        .iter()
                        .chain(&ends)
                        .for_each(|&cell| bare.set(cell, board.get(cell)));
                    assert!(
                        matches!(bare.explain(rules, from, to), Refusal::WalledIn { .. }),
                        "{board:?}"
                    );
                    pockets += 1;
                }
            }
        }
    }
    assert!(lines > 100 && pockets > 100, "{lines} {pockets}");
}

#[test]
fn the_more_enclosed_tile_is_blamed() {
    let board = drawn(&["A.BB.", ".#A.C", "..DDC"]);
    let (outer, inner) = (Cell::new(0, 0), Cell::new(1, 2));
    let blockers = [[0, 2], [0, 3], [1, 1], [1, 4], [2, 2], [2, 3]]
        .map(Cell::from)
        .to_vec();
    let expected = Refusal::WalledIn {
        tile: inner,
        blockers,
    };
    assert_eq!(board.explain(Rules::default(), outer, inner), expected);
    assert_eq!(board.explain(Rules::default(), inner, outer), expected);
}
