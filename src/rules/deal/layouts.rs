//! Other cells for the tiles that a reshuffle lays out.

use std::collections::BTreeSet;

use crate::rules::random::Random;
use crate::rules::{Board, Cell, Cover, Gravity, Slot};

/// `now` with its bare tiles on random cells of `first`. Those beside ice stay, to thaw it,
/// and so do those that hold a carp up.
pub(super) fn scatter_around_covers(
    now: &Board,
    first: &Board,
    gravity: Gravity,
    random: &mut Random,
) -> Board {
    let ways: BTreeSet<Cell> = (now.cells_under(Cover::Carp))
        .flat_map(|carp| now.way_home(carp, gravity))
        .collect();
    let is_ice = |&cell: &Cell| now.cover(cell) == Some(Cover::Ice);
    let loose: Vec<_> = (now.tiles())
        .filter(|&(cell, _)| now.cover(cell).is_none() && !cell.neighbours().iter().any(is_ice))
        .filter(|(cell, _)| !ways.contains(cell))
        .collect();
    let mut shape = now.clone();
    for &(cell, _) in &loose {
        shape.set(cell, Slot::Empty);
    }
    let mut cells: Vec<Cell> = (first.tiles().map(|(cell, _)| cell))
        .filter(|&cell| shape.get(cell) == Slot::Empty && !ways.contains(&cell))
        .collect();
    if cells.len() < loose.len() {
        return now.clone();
    }
    for (index, &(_, symbol)) in loose.iter().enumerate() {
        shape.set(random.draw(&mut cells, index), Slot::Tile(symbol));
    }
    shape
}

/// Gives the tiles of `shape` the covers that those of `now` have: lanterns and keys to the first of
/// `cells`, ice and locks to the last.
pub(super) fn lay_covers_along(shape: &mut Board, cells: impl Iterator<Item = Cell>, now: &Board) {
    let mut covers: Vec<_> = now.tiles().map(|(cell, _)| now.cover(cell)).collect();
    covers.sort_by_key(|&cover| match cover {
        Some(Cover::Lantern) => -1,
        Some(Cover::Key) => 0,
        Some(Cover::Ice) => 2,
        Some(Cover::Lock) => 3,
        _ => 1,
    });
    for (cell, cover) in cells.zip(covers) {
        shape.set_cover(cell, cover);
    }
}

/// `now` with its tiles laid two by two on random cells, side by side for as long as there is room.
/// Such a layout needs no crate to hold a tile in sight of its partner.
pub(super) fn in_couples(now: &Board, random: &mut Random) -> Board {
    let mut shape = now.clone();
    now.tiles()
        .for_each(|(cell, _)| shape.set(cell, Slot::Empty));
    let cells = couples(&shape, random);
    for (&cell, (_, symbol)) in cells.iter().zip(now.tiles()) {
        shape.set(cell, Slot::Tile(symbol));
    }
    lay_covers_along(&mut shape, cells.into_iter(), now);
    shape
}

/// The empty cells in random order, two by two and side by side for as long as there are such.
pub(super) fn couples(shape: &Board, random: &mut Random) -> Vec<Cell> {
    let mut free: BTreeSet<Cell> = (shape.cells())
        .filter_map(|(cell, slot)| (slot == Slot::Empty).then_some(cell))
        .collect();
    let mut drawn: Vec<Cell> = free.iter().copied().collect();
    random.shuffle(&mut drawn);
    let mut cells = Vec::new();
    for &cell in &drawn {
        let mut beside = cell.neighbours();
        random.shuffle(&mut beside);
        if free.contains(&cell)
            && let Some(other) = beside.iter().find_map(|other| free.take(other))
        {
            free.remove(&cell);
            cells.extend([cell, other]);
        }
    }
    cells.extend(drawn.iter().filter(|cell| free.contains(cell)));
    cells
}

/// `shape` with the crates of `now` in place of its own, wherever it has no tile.
pub(super) fn with_crates_of(shape: &Board, now: &Board) -> Board {
    let mut board = shape.clone();
    for cell in shape.cells_under(Cover::Crate) {
        board.take_cover_off(cell);
    }
    for cell in now.cells_under(Cover::Crate) {
        if board.get(cell) == Slot::Empty {
            board.set(cell, Slot::Wall);
            board.set_cover(cell, Some(Cover::Crate));
        }
    }
    board
}

/// `first` with only `tiles` of its tiles, chosen at random.
pub(super) fn scatter(first: &Board, tiles: usize, random: &mut Random) -> Board {
    let mut cells: Vec<Cell> = first.tiles().map(|(cell, _)| cell).collect();
    let mut shape = first.clone();
    for index in 0..cells.len() - tiles {
        shape.set(random.draw(&mut cells, index), Slot::Empty);
    }
    shape
}
