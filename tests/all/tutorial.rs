//! Each tutorial board forces its lesson, in whatever order it is played.

use std::path::Path;

use lianliankan::level::Level;
use lianliankan::rules::{Board, Cell, Refusal, Rules};

fn lesson(stem: &str) -> Level {
    let file = format!("{}/levels/tutorial/{stem}.ron", env!("CARGO_MANIFEST_DIR"));
    let level = Level::read(Path::new(&file)).unwrap();
    assert!(level.is_fixed() && level.countdown_ms().is_none(), "{stem}");
    level
}

/// The path of every move in every order of play, none of which may dead-end.
fn every_path(board: &Board, rules: Rules) -> Vec<Vec<Cell>> {
    assert!(board.is_cleared() || board.has_move(rules));
    let mut paths = Vec::new();
    for pair in board.moves(rules) {
        paths.push(board.link(rules, pair.from, pair.to).unwrap());
        let mut next = board.clone();
        next.play(rules, pair).unwrap();
        paths.extend(every_path(&next, rules));
    }
    paths
}

#[test]
fn the_first_four_boards_allow_only_the_line_they_teach() {
    for (stem, turns, by_ring) in [
        ("1-straight", 0, false),
        ("2-one-turn", 1, false),
        ("3-two-turns", 2, false),
        ("4-around", 2, true),
    ] {
        let level = lesson(stem);
        let inside = |cell: &Cell| level.shape().cells().any(|(other, _)| other == *cell);
        for path in every_path(level.shape(), level.rules()) {
            assert_eq!(path.len() - 2, turns, "{stem}: {path:?}");
            assert_eq!(!path.iter().all(inside), by_ring, "{stem}: {path:?}");
        }
    }
}

#[test]
fn the_last_board_has_a_pair_that_needs_three_turns_until_any_other_goes() {
    let level = lesson("5-three-turns");
    let (board, rules) = (level.shape(), level.rules());
    let zeros = board.tiles().filter(|(_, symbol)| symbol.index() == 0);
    let [from, to] = zeros.map(|(cell, _)| cell).collect::<Vec<_>>()[..] else {
        panic!("symbol 0 is not one pair");
    };
    assert_eq!(board.link(rules, from, to), None);
    let refusal = board.explain(rules, from, to);
    assert!(matches!(refusal, Refusal::TooManyTurns(line) if line.len() - 2 == 3));
    assert!(!every_path(board, rules).is_empty());
    for pair in board.moves(rules) {
        let mut next = board.clone();
        next.play(rules, pair).unwrap();
        assert!(next.link(rules, from, to).is_some());
    }
}
