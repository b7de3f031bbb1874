//! Seeded property tests, against a plain reference.

mod board;
mod boards;
mod dealing;
mod golden;
mod gravity;
mod links;
mod rating;
mod reference;
mod refusals;
mod reshuffling;
mod solving;

use rand::RngExt;
use rand::seq::IndexedRandom;

use super::*;
use boards::{Chance, chance, every_rules, maze, rectangle, shape, shuffled};

fn board(rows: &[&str]) -> Board {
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
