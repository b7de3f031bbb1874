use super::*;
use crate::rules::position::Position;
use crate::rules::table::Table;

/// Small boards of every sort, and sparse ones that reach the last bit of a line.
fn samples(count: u64) -> impl Iterator<Item = (Board, Rules)> {
    let small = (0..count).map(|seed| any_board(9, 6, &mut chance(seed)));
    let large = [[60, 60], [1, 60], [60, 2], [3, 60]]
        .into_iter()
        .map(|size| {
            let gaps = if size == [60, 60] { 0.99 } else { 0.6 };
            shuffled(&shape(size, 0.15, gaps, &mut chance(0)), 3, &mut chance(0))
        });
    small
        .chain(large)
        .flat_map(|board| [(board.clone(), Rules::default()), (board, closed_edge())])
}

#[test]
fn a_link_exists_when_the_reference_finds_one_and_is_as_good() {
    let mut by_segments = [0; 4];
    for (board, rules) in samples(300) {
        for from in tile_cells(&board) {
            for to in tile_cells(&board) {
                let found = board
                    .link(rules, from, to)
                    .map(|path| measure(&board, rules, &path, [from, to]));
                assert_eq!(
                    found,
                    reference::link(&board, rules, from, to),
                    "{from} {to} {rules:?} {board:?}"
                );
                by_segments[found.map_or(0, |(segments, _)| segments)] += 1;
            }
        }
    }
    assert!(
        by_segments.iter().all(|&count| count > 1000),
        "{by_segments:?}"
    );
}

#[test]
fn moves_are_those_of_the_reference() {
    for (board, rules) in samples(600) {
        let mut moves = board.moves(rules);
        moves.sort();
        assert_eq!(
            moves,
            reference::moves(&board, rules),
            "{rules:?} {board:?}"
        );
        assert_eq!(board.has_move(rules), !moves.is_empty());
    }
}

#[test]
fn a_tile_sees_exactly_the_tiles_that_it_could_link_to() {
    for (board, rules) in samples(300) {
        let alike = shuffled(&board, 1, &mut chance(0));
        let (table, cells, mut seen) = (Table::new(&alike, rules), tile_cells(&alike), Vec::new());
        for (tile, &from) in cells.iter().enumerate() {
            table.joinable(tile, &mut seen);
            let linked =
                (0..cells.len()).filter(|&other| alike.link(rules, from, cells[other]).is_some());
            assert_eq!(
                seen,
                linked.collect::<Vec<_>>(),
                "{from} {rules:?} {alike:?}"
            );
        }
    }
}

#[test]
fn a_scan_in_portions_lists_each_move_once_wherever_it_starts() {
    let crowded = [1, 3, 36].map(|kinds| {
        (
            shuffled(
                &shape([20, 20], 0.05, 0.2, &mut chance(1)),
                kinds,
                &mut chance(1),
            ),
            Rules::default(),
        )
    });
    for (board, rules) in samples(100).chain(crowded) {
        let mut position = Position::new(&board, rules);
        let mut expected = board.moves(rules);
        expected.sort();
        for first in (0..board.tile_count()).step_by(1 + board.tile_count() / 5) {
            let (mut scan, mut pairs) = (position.scan_from(first), Vec::new());
            while !scan.is_done() {
                position.scan(&mut scan, &mut pairs);
            }
            assert!(pairs.is_sorted_by_key(|pair| (pair[0] < first, *pair)));
            let cells = pairs
                .iter()
                .map(|pair| pair.map(|tile| position.table.spot(tile).cell()));
            let mut moves: Vec<_> = cells.map(|[from, to]| Move { from, to }).collect();
            moves.sort();
            assert_eq!(moves, expected, "from {first} on {board:?}");
        }
    }
}

#[test]
fn turns_are_counted_as_the_best_path_has_them() {
    for (board, rules) in samples(200) {
        let table = Table::new(&board, rules);
        for Move { from, to } in board
            .moves(rules)
            .into_iter()
            .filter(|pair| pair.from.distance(pair.to) > 1)
        {
            let [a, b] = [from, to].map(|cell| table.reach(table.tile_on(cell).unwrap()));
            assert_eq!(
                a.turns_to(&b) + 2,
                board.link(rules, from, to).unwrap().len()
            );
        }
    }
}

#[test]
fn the_ring_is_used_only_where_allowed() {
    let (board, from, to) = (drawn(&["ABA", "CBC"]), Cell::new(0, 0), Cell::new(0, 2));
    let around = [[0, 0], [-1, 0], [-1, 2], [0, 2]].map(Cell::from);
    assert_eq!(board.link(Rules::default(), from, to).unwrap(), around);
    assert_eq!(board.link(closed_edge(), from, to), None);
}
