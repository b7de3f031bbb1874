//! Each tutorial board and each cover's board forces its lesson, in whatever order it is played.

use std::collections::BTreeSet;
use std::path::Path;

use lianliankan::level::Level;
use lianliankan::rules::{Board, Cell, Cover, Move, Refusal, Rules};

fn lesson(folder: &str, stem: &str) -> Level {
    let file = format!("{}/levels/{folder}/{stem}.ron", env!("CARGO_MANIFEST_DIR"));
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
        let level = lesson("tutorial", stem);
        let inside = |cell: &Cell| level.shape().cells().any(|(other, _)| other == *cell);
        for path in every_path(level.shape(), level.rules()) {
            assert_eq!(path.len() - 2, turns, "{stem}: {path:?}");
            assert_eq!(!path.iter().all(inside), by_ring, "{stem}: {path:?}");
        }
    }
}

#[test]
fn the_last_board_has_a_pair_that_needs_three_turns_until_any_other_goes() {
    let level = lesson("tutorial", "5-three-turns");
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

#[test]
fn a_covers_lesson_is_small_shows_only_that_cover_and_cannot_dead_end() {
    for (stem, marks) in [
        ("lesson-ice", "*"),
        ("lesson-crate", "%"),
        ("lesson-lock", "@!"),
        ("lesson-face-down", "~"),
    ] {
        let level = lesson("covers", stem);
        let board = level.shape();
        assert!((6..=12).contains(&board.tile_count()), "{stem}");
        let shown: BTreeSet<char> = board.covers().map(|(_, cover)| cover.mark()).collect();
        assert_eq!(shown, marks.chars().collect(), "{stem}");
        assert!(!every_path(board, level.rules()).is_empty(), "{stem}");
    }
}

/// The board after every move that `allowed` lets through, as long as there is one.
fn played(level: &Level, allowed: impl Fn(&Board, Move) -> bool) -> Board {
    let (mut board, rules) = (level.shape().clone(), level.rules());
    while let Some(pair) = board
        .moves(rules)
        .into_iter()
        .find(|&pair| allowed(&board, pair))
    {
        board.play(rules, pair).unwrap();
    }
    board
}

#[test]
fn ice_crates_and_locks_have_to_come_off_before_their_lessons_can_be_finished() {
    for stem in ["lesson-ice", "lesson-crate", "lesson-lock"] {
        let level = lesson("covers", stem);
        let open_at_first = level.shape().moves(level.rules()).len();
        assert!(2 * open_at_first < level.shape().tile_count(), "{stem}");
        let frees_nothing = |board: &Board, pair| {
            let mut next = board.clone();
            next.play(level.rules(), pair).unwrap();
            let obstacles = |board: &Board| board.covers().filter(|it| it.1 != Cover::Key).count();
            obstacles(&next) == obstacles(board)
        };
        assert!(!played(&level, frees_nothing).is_cleared(), "{stem}");
    }
    let crates = lesson("covers", "lesson-crate");
    let walled = format!("(layout: {:?})", crates.shape().to_rows());
    assert!(
        Level::parse("walled", walled.as_bytes())
            .unwrap()
            .deal(0)
            .is_err()
    );
}

#[test]
fn the_face_down_lesson_turns_some_tiles_up_and_leaves_one_to_peek_at() {
    let level = lesson("covers", "lesson-face-down");
    let in_plain_view =
        |board: &Board, Move { from, to }| board.cover(from).or(board.cover(to)).is_none();
    assert!(level.shape().covers().count() > 1);
    assert_eq!(played(&level, in_plain_view).covers().count(), 1);
}
