//! Seeded boards for tests and benchmarks.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};

use super::{Board, Cell, Cover, Gravity, Rules, Slot, Symbol};

pub type Chance = Xoshiro256PlusPlus;

pub fn chance(seed: u64) -> Chance {
    Chance::seed_from_u64(seed)
}

/// Every gravity, with and without the ring.
pub fn every_rules() -> impl Iterator<Item = Rules> {
    Gravity::ALL.into_iter().flat_map(|gravity| {
        [true, false].map(|around_edge| Rules {
            gravity,
            around_edge,
        })
    })
}

pub fn rectangle(rows: usize, columns: usize) -> Board {
    Board::from_rows(&vec!["0".repeat(columns); rows]).unwrap()
}

/// An even number of tiles, among about these shares of walls and gaps.
pub fn shape([rows, columns]: [usize; 2], walls: f64, gaps: f64, chance: &mut Chance) -> Board {
    let mut board = rectangle(rows, columns);
    for (cell, _) in board.clone().cells() {
        if chance.random_bool(walls) {
            board.set(cell, Slot::Wall);
        } else if chance.random_bool(gaps) {
            board.set(cell, Slot::Empty);
        }
    }
    let odd_one = board.tiles().next().filter(|_| board.tile_count() % 2 == 1);
    if let Some((cell, _)) = odd_one {
        board.set(cell, Slot::Empty);
    }
    board
}

/// Walls and tiles, with one tile of each odd room taken away, so that no count rules it out.
pub fn maze(size: [usize; 2], walls: f64, rules: Rules, chance: &mut Chance) -> Board {
    let mut board = shape(size, walls, 0.0, chance);
    let ring = i32::from(rules.around_edge);
    let is_inside = |cell: &Cell| {
        (-ring..size[0] as i32 + ring).contains(&cell.row)
            && (-ring..size[1] as i32 + ring).contains(&cell.column)
    };
    let mut seen = std::collections::HashSet::new();
    for (first, _) in board.clone().tiles() {
        let (mut frontier, mut tiles) = (vec![first], 0);
        while let Some(cell @ Cell { row, column }) = frontier.pop() {
            if is_inside(&cell) && board.get(cell) != Slot::Wall && seen.insert(cell) {
                tiles += usize::from(board.symbol(cell).is_some());
                frontier.extend(
                    [
                        [row - 1, column],
                        [row + 1, column],
                        [row, column - 1],
                        [row, column + 1],
                    ]
                    .map(Cell::from),
                );
            }
        }
        if tiles % 2 == 1 {
            board.set(first, Slot::Empty);
        }
    }
    board
}

/// Each cover alone, and all together.
pub const MIXTURES: [&[Cover]; 5] = [
    &[Cover::Ice],
    &[Cover::Crate],
    &[Cover::Lock],
    &[Cover::FaceDown],
    &[Cover::Ice, Cover::Crate, Cover::Lock, Cover::FaceDown],
];

/// Puts `covers` in turn on this share of the tiles, at random. A crate replaces its tile, and the
/// number of tiles stays even. Locks bring two keys, which count toward the share.
pub fn covered(shape: &Board, covers: &[Cover], share: f64, chance: &mut Chance) -> Board {
    let mut cells: Vec<Cell> = shape.tiles().map(|(cell, _)| cell).collect();
    cells.shuffle(chance);
    cells.truncate((cells.len() as f64 * share) as usize);
    let keys = if covers.contains(&Cover::Lock) { 2 } else { 0 };
    let in_turn = std::iter::repeat_n(&Cover::Key, keys).chain(covers.iter().cycle());
    let (mut board, mut crates) = (shape.clone(), Vec::new());
    for (cell, &cover) in cells.into_iter().zip(in_turn) {
        match cover {
            Cover::Crate => crates.push(cell),
            _ => board.set_cover(cell, Some(cover)),
        }
    }
    for &cell in &crates[crates.len() % 2..] {
        board.set(cell, Slot::Wall);
        board.set_cover(cell, Some(Cover::Crate));
    }
    board
}

/// Puts lanterns on bare tiles at random, and carp in the place of others, as far as there is room.
/// The number of tiles stays even. No carp is put on the edge that `gravity` takes it to.
pub fn with_goal(
    shape: &Board,
    [lanterns, carp]: [usize; 2],
    gravity: Gravity,
    chance: &mut Chance,
) -> Board {
    let is_bare = |cell: &Cell| shape.cover(*cell).is_none();
    let mut cells = Vec::from_iter(shape.tiles().map(|(cell, _)| cell).filter(is_bare));
    cells.shuffle(chance);
    let mut board = shape.clone();
    for cell in cells.drain(..lanterns.min(cells.len())) {
        board.set_cover(cell, Some(Cover::Lantern));
    }
    let is_off_edge = |cell: &mut Cell| match gravity {
        Gravity::Down => cell.row < shape.rows() as i32 - 1,
        Gravity::Up => cell.row > 0,
        Gravity::Right => cell.column < shape.columns() as i32 - 1,
        Gravity::Left => cell.column > 0,
        _ => false,
    };
    for cell in cells.extract_if(.., is_off_edge).take(carp) {
        board.set(cell, Slot::Wall);
        board.set_cover(cell, Some(Cover::Carp));
    }
    if let Some(&cell) = cells.first().filter(|_| board.tile_count() % 2 == 1) {
        board.set(cell, Slot::Empty);
    }
    board
}

/// A plain shuffle of pairs over the tiles of `shape`, which may well be impossible to clear.
pub fn shuffled(shape: &Board, kinds: usize, chance: &mut Chance) -> Board {
    let pairs = Symbol::all()
        .take(kinds)
        .cycle()
        .flat_map(|symbol| [symbol; 2]);
    let mut symbols: Vec<Symbol> = pairs.take(shape.tile_count()).collect();
    symbols.shuffle(chance);
    let mut board = shape.clone();
    for ((cell, _), symbol) in shape.tiles().zip(symbols) {
        board.set(cell, Slot::Tile(symbol));
    }
    board
}

/// Equal tiles side by side.
pub fn twins(board: &Board) -> usize {
    let later = |Cell { row, column }| [Cell::new(row + 1, column), Cell::new(row, column + 1)];
    board
        .tiles()
        .map(|(cell, symbol)| {
            later(cell)
                .iter()
                .filter(|&&next| board.symbol(next) == Some(symbol))
                .count()
        })
        .sum()
}

/// The exact average of [`twins`] over all plain shuffles of this board's symbols.
pub fn plain_twins(board: &Board) -> f64 {
    let pairs_among = |tiles: usize| (tiles * tiles.saturating_sub(1)) as f64;
    let count = |symbol| board.tiles().filter(|&(_, other)| other == symbol).count();
    let equal_pairs: f64 = Symbol::all().map(|symbol| pairs_among(count(symbol))).sum();
    twins(&shuffled(board, 1, &mut chance(0))) as f64 * equal_pairs
        / pairs_among(board.tile_count())
}
