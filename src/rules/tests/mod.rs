//! Seeded property tests, against a plain reference.

mod board;
pub(crate) mod boards;
mod covered_deals;
mod covers;
mod dealing;
mod goal_deals;
mod goal_solving;
mod goals;
mod golden;
mod gravity;
mod links;
mod rating;
pub(crate) mod reference;
mod refusals;
mod reshuffling;
mod solving;

use std::collections::{BTreeSet, HashSet};

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use boards::{
    Chance, MIXTURES, chance, covered, every_rules, maze, rectangle, shape, shuffled, with_goal,
};

/// Each cover's mark stands before what it lies on.
fn drawn(rows: &[&str]) -> Board {
    Board::from_rows(rows).unwrap()
}

fn closed_edge() -> Rules {
    Rules {
        around_edge: false,
        ..Rules::default()
    }
}

fn under(gravity: Gravity) -> Rules {
    Rules {
        gravity,
        ..Rules::default()
    }
}

/// Any mixture of tiles, walls and gaps, unsettled.
fn any_board(longest_side: usize, most_kinds: usize, chance: &mut Chance) -> Board {
    let size = [(); 2].map(|()| chance.random_range(1..=longest_side));
    let walls = *[0.0, 0.0, 0.1, 0.3].choose(chance).unwrap();
    let gaps = *[0.0, 0.2, 0.5, 0.8].choose(chance).unwrap();
    let kinds = chance.random_range(1..=most_kinds);
    shuffled(&shape(size, walls, gaps, chance), kinds, chance)
}

fn any_mixture(chance: &mut Chance) -> &'static [Cover] {
    MIXTURES.choose(chance).unwrap()
}

/// Tiles with or without walls, a sixth or a third of them covered.
fn any_covered_shape(size: [usize; 2], rules: Rules, chance: &mut Chance) -> Board {
    let walls = *[0.0, 0.0, 0.15].choose(chance).unwrap();
    let share = *[1.0 / 6.0, 1.0 / 3.0].choose(chance).unwrap();
    let bare = maze(size, walls, rules, chance);
    covered(&bare, any_mixture(chance), share, chance)
}

fn any_covered_dealer(size: [usize; 2], kinds: usize, rules: Rules, chance: &mut Chance) -> Dealer {
    let mut dealer = || Dealer::new(&any_covered_shape(size, rules, chance), kinds, rules).ok();
    (0..20).find_map(|_| dealer()).unwrap()
}

/// A shape with lanterns, and with carp where the gravity allows. Half of them have covers too,
/// and half have crates in the way of their carp. It is settled, and has no carp on the edge.
fn any_goal_shape(size: [usize; 2], rules: Rules, chance: &mut Chance) -> Board {
    loop {
        let shape = match chance.random_bool(0.5) {
            true => any_covered_shape(size, rules, chance),
            false => maze(size, *[0.0, 0.15].choose(chance).unwrap(), rules, chance),
        };
        let marks = [chance.random_range(0..=3), chance.random_range(0..=3)];
        let mut shape = with_goal(&shape, marks, rules.gravity, chance);
        let ways =
            (shape.cells_under(Cover::Carp)).flat_map(|carp| shape.way_home(carp, rules.gravity));
        let mut bare = BTreeSet::from_iter(ways);
        bare.retain(|&cell| shape.symbol(cell).is_some() && shape.cover(cell).is_none());
        let crates = 2 * usize::from(bare.len() > 1 && chance.random_bool(0.5));
        for &cell in Vec::from_iter(bare).sample(chance, crates) {
            shape.set(cell, Slot::Wall);
            shape.set_cover(cell, Some(Cover::Crate));
        }
        shape.settle(rules.gravity);
        if shape.has_goal_marks() && reference::carp_on_edge(&shape, rules.gravity).is_none() {
            return shape;
        }
    }
}

fn any_goal_dealer(size: [usize; 2], rules: Rules, chance: &mut Chance) -> (Board, Dealer) {
    let mut dealer = || {
        let shape = any_goal_shape(size, rules, chance);
        let dealer = Dealer::new(&shape, chance.random_range(3..=14), rules).ok()?;
        Some((shape, dealer))
    };
    (0..20).find_map(|_| dealer()).unwrap()
}

fn goal_shuffle(size: [usize; 2], rules: Rules, chance: &mut Chance) -> Board {
    let shape = any_goal_shape(size, rules, chance);
    shuffled(&shape, chance.random_range(2..=6), chance)
}

/// Tries every order of moves, with the links and gravity that other tests hold to the reference.
fn is_solvable(board: &Board, rules: Rules) -> bool {
    fn search(board: &Board, rules: Rules, seen: &mut HashSet<String>) -> bool {
        board.is_cleared()
            || seen.insert(format!("{board:?}"))
                && board.moves(rules).into_iter().any(|pair| {
                    let mut next = board.clone();
                    next.play(rules, pair);
                    search(&next, rules, seen)
                })
    }
    search(board, rules, &mut HashSet::new())
}

/// Makes up to `moves` random moves, and returns them.
fn play_at_random(board: &mut Board, rules: Rules, moves: usize, chance: &mut Chance) -> Vec<Move> {
    let one = |_| {
        let pair = *board.moves(rules).choose(chance)?;
        board.play(rules, pair).unwrap();
        Some(pair)
    };
    (0..moves).map_while(one).collect()
}

fn sorted_symbols(board: &Board) -> Vec<Symbol> {
    let mut symbols: Vec<_> = board.tiles().map(|(_, symbol)| symbol).collect();
    symbols.sort();
    symbols
}

fn cells_with(board: &Board, wanted: impl Fn(Slot) -> bool) -> Vec<Cell> {
    board
        .cells()
        .filter(|&(_, slot)| wanted(slot))
        .map(|(cell, _)| cell)
        .collect()
}

fn tile_cells(board: &Board) -> Vec<Cell> {
    cells_with(board, |slot| matches!(slot, Slot::Tile(_)))
}

/// The board is settled and the solution clears it: by the reference, unless that would be slow.
#[track_caller]
fn assert_clears(board: &Board, rules: Rules, solution: &[Move]) {
    let mut played = board.clone();
    assert_eq!(played.settle(rules.gravity), [], "{rules:?} {board:?}");
    let cleared = if board.rows() * board.columns() <= 64 {
        reference::clears(board, rules, solution)
    } else {
        solution
            .iter()
            .all(|&pair| played.play(rules, pair).is_some())
            && played.is_cleared()
    };
    assert!(cleared, "{rules:?} {board:?} {solution:?}");
}

/// The board is settled and the solution wins it with its last move: by the reference, unless that
/// would be slow.
#[track_caller]
fn assert_wins(first: &Board, rules: Rules, solution: &[Move]) {
    let mut board = first.clone();
    assert_eq!(board.settle(rules.gravity), [], "{rules:?} {first:?}");
    assert_eq!(reference::carp_on_edge(first, rules.gravity), None);
    for &pair in solution {
        assert!(!reference::is_won(first, &board), "{first:?} {solution:?}");
        match first.rows() * first.columns() <= 64 {
            true => board = reference::after(&board, rules, pair).unwrap(),
            false => assert!(board.play(rules, pair).is_some()),
        }
    }
    let is_won = reference::is_won(first, &board);
    assert!(is_won, "{rules:?} {first:?} {solution:?}");
}

/// Checks that a line is straight legs through open cells, turning at each inner point, and
/// returns its segments and length.
#[track_caller]
fn measure(board: &Board, rules: Rules, line: &[Cell], ends: [Cell; 2]) -> (usize, u32) {
    assert_eq!([line[0], line[line.len() - 1]], ends);
    let (mut length, mut was_level) = (0, None);
    for leg in line.windows(2) {
        let (down, right) = (
            (leg[1].row - leg[0].row).signum(),
            (leg[1].column - leg[0].column).signum(),
        );
        assert_eq!(down.abs() + right.abs(), 1, "{line:?}");
        assert_ne!(was_level.replace(down == 0), Some(down == 0), "{line:?}");
        let mut cell = leg[0];
        while cell != leg[1] {
            cell = Cell::new(cell.row + down, cell.column + right);
            length += 1;
            assert!(
                cell == ends[1] || reference::is_open(board, rules, cell),
                "{line:?} on {board:?}"
            );
        }
    }
    (line.len() - 1, length)
}
