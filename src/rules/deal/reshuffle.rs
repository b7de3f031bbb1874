//! Laying the remaining symbols out anew, so that they can be cleared.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::loosen::loosen;
use super::playout::Playout;
use super::{Deal, undealable};
use crate::rules::cell::Spot;
use crate::rules::pieces::at_once;
use crate::rules::random::Random;
use crate::rules::table::{Pair, Table};
use crate::rules::{Board, Cell, Cover, Rules, Slot, Symbol};

/// How many sets of cells `Scatter` tries that are not hopeless at a glance, and how many it draws.
const SCATTERS_TRIED: usize = 3;
const SCATTERS_DRAWN: usize = 16;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Reshuffle {
    /// The symbols change places among the occupied cells.
    #[default]
    InPlace,
    /// The symbols move to random cells among those that the level started with.
    Scatter,
}

/// A settled, clearable board with the symbols of `now`, which was reached by play from `first`.
///
/// Covers stay on their cells, and come off only where no clearable arrangement is found with them.
/// Where walls allow no arrangement of the kind asked for, the tiles take the places that the same
/// number have near the end of `first`'s solution. A board that cannot have come from `first` may
/// be returned as it is, with no solution.
pub fn reshuffle(now: &Board, first: &Deal, rules: Rules, how: Reshuffle, seed: u64) -> Deal {
    let mut symbols: Vec<Symbol> = now.tiles().map(|(_, symbol)| symbol).collect();
    symbols.sort_unstable();
    let unchanged = || Deal {
        board: now.clone(),
        solution: Vec::new(),
    };
    let paired = symbols
        .chunks(2)
        .all(|pair| matches!(pair, [a, b] if a == b));
    if !paired || symbols.len() > first.board.tile_count() {
        return unchanged();
    }
    let random = &mut Random::new(seed);
    let has_covers = now.has_covers() || first.board.has_covers();
    let shapes = match how {
        Reshuffle::InPlace => vec![now.clone()],
        Reshuffle::Scatter if has_covers => (0..SCATTERS_DRAWN)
            .map(|_| scatter_around_covers(now, &first.board, random))
            .collect(),
        Reshuffle::Scatter => (0..SCATTERS_DRAWN)
            .map(|_| scatter(&first.board, symbols.len(), random))
            .collect(),
    };
    let deal = |shape: &Board, order: Option<&[Pair]>, random: &mut Random| {
        at_once(Playout::shuffled(shape, rules, &symbols, random).deal(order))
    };
    let deal_loosened = |shape: &Board, random: &mut Random| {
        let mut shape = shape.clone();
        shape.settle(rules.gravity);
        let (loosened, _) = at_once(loosen(&shape, rules, random))?;
        deal(&loosened.shape, Some(&loosened.order), random)
    };
    shapes
        .into_iter()
        .map(|mut shape| {
            shape.settle(rules.gravity);
            shape
        })
        .filter(|shape| undealable::rule_out(shape, rules).is_ok())
        .take(SCATTERS_TRIED)
        .find_map(|shape| deal(&shape, None, random))
        .or_else(|| now.has_covers().then(|| deal_loosened(now, random))?)
        .or_else(|| {
            let (mut shape, order) = tail(first, rules, symbols.len())?;
            if has_covers {
                let cells: Vec<Cell> = shape.tiles().map(|(cell, _)| cell).collect();
                lay_covers_along(
                    &mut shape,
                    order.iter().flatten().map(|&tile| cells[tile]),
                    now,
                );
                let dealt = deal_loosened(&with_crates_of(&shape, now), random).or_else(|| {
                    let layouts: Vec<Board> = (0..SCATTERS_DRAWN)
                        .map(|_| in_couples(now, random))
                        .collect();
                    (layouts.iter())
                        .filter(|shape| undealable::rule_out_by_walls(shape, rules).is_ok())
                        .take(SCATTERS_TRIED)
                        .find_map(|shape| deal_loosened(shape, random))
                });
                if dealt.is_some() {
                    return dealt;
                }
            }
            deal_tail(shape, &order, rules, &symbols, random)
        })
        .unwrap_or_else(unchanged)
}

/// The last resort, which cannot fail. The order of a [`tail`] is certain only with nothing held, and
/// among the crates that it was found for, even those that have since been broken.
fn deal_tail(
    mut shape: Board,
    order: &[Pair],
    rules: Rules,
    symbols: &[Symbol],
    random: &mut Random,
) -> Option<Deal> {
    for (cell, cover) in shape.clone().covers() {
        shape.set_cover(cell, Some(cover).filter(|cover| !cover.blocks_matching()));
    }
    at_once(Playout::shuffled(&shape, rules, symbols, random).deal(Some(order)))
}

/// `now` with its bare tiles on random cells of `first`. Those beside ice stay, to thaw it.
fn scatter_around_covers(now: &Board, first: &Board, random: &mut Random) -> Board {
    let is_ice = |&cell: &Cell| now.cover(cell) == Some(Cover::Ice);
    let loose: Vec<_> = (now.tiles())
        .filter(|&(cell, _)| now.cover(cell).is_none() && !cell.neighbours().iter().any(is_ice))
        .collect();
    let mut shape = now.clone();
    for &(cell, _) in &loose {
        shape.set(cell, Slot::Empty);
    }
    let mut cells: Vec<Cell> = (first.tiles().map(|(cell, _)| cell))
        .filter(|&cell| shape.get(cell) == Slot::Empty)
        .collect();
    if cells.len() < loose.len() {
        return now.clone();
    }
    for (index, &(_, symbol)) in loose.iter().enumerate() {
        shape.set(random.draw(&mut cells, index), Slot::Tile(symbol));
    }
    shape
}

/// Gives the tiles of `shape` the covers that those of `now` have: keys to the first of `cells`,
/// ice and locks to the last.
fn lay_covers_along(shape: &mut Board, cells: impl Iterator<Item = Cell>, now: &Board) {
    let mut covers: Vec<_> = now.tiles().map(|(cell, _)| now.cover(cell)).collect();
    covers.sort_by_key(|&cover| match cover {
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
fn in_couples(now: &Board, random: &mut Random) -> Board {
    let mut shape = now.clone();
    now.tiles()
        .for_each(|(cell, _)| shape.set(cell, Slot::Empty));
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
    for (&cell, (_, symbol)) in cells.iter().zip(now.tiles()) {
        shape.set(cell, Slot::Tile(symbol));
    }
    lay_covers_along(&mut shape, cells.into_iter(), now);
    shape
}

/// `shape` with the crates of `now` in place of its own, wherever it has no tile.
fn with_crates_of(shape: &Board, now: &Board) -> Board {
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
fn scatter(first: &Board, tiles: usize, random: &mut Random) -> Board {
    let mut cells: Vec<Cell> = first.tiles().map(|(cell, _)| cell).collect();
    let mut shape = first.clone();
    for index in 0..cells.len() - tiles {
        shape.set(random.draw(&mut cells, index), Slot::Empty);
    }
    shape
}

/// The board on which `first`'s solution has `tiles` left, and the rest of that solution.
fn tail(first: &Deal, rules: Rules, tiles: usize) -> Option<(Board, Vec<Pair>)> {
    let (made, rest) = first
        .solution
        .split_at(first.solution.len().checked_sub(tiles / 2)?);
    let mut shape = first.board.clone();
    for &pair in made {
        shape.play(rules, pair)?;
    }
    let mut board = shape.clone();
    let mut table = Table::new(&shape, rules);
    for &pair in rest {
        board.play(rules, pair)?;
        table.remove([pair.from, pair.to].map(|cell| table.tile_at(Spot::of(cell))));
    }
    board
        .is_cleared()
        .then(|| (shape, table.pairs_removed().collect()))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::rules::tests::reference;
    use crate::rules::{Dealer, Gravity};

    /// No game is known that gets this far, so the test calls it directly.
    #[test]
    fn the_last_resort_frees_held_tiles_and_keeps_the_crates_that_its_order_needs() {
        let rules = Rules {
            gravity: Gravity::Down,
            around_edge: false,
        };
        let shape = Board::from_marked_rows(&[".0.0", "#%###", "#.##"]).unwrap();
        let first = Dealer::new(&shape, 1, rules).unwrap().deal(0);
        let (mut shape, order) = tail(&first, rules, 2).unwrap();
        shape.set_cover(Cell::new(0, 1), Some(Cover::Ice));
        let symbols: Vec<_> = shape.tiles().map(|(_, symbol)| symbol).collect();
        let deal = deal_tail(shape, &order, rules, &symbols, &mut Random::new(0)).unwrap();
        assert_eq!(deal.board, first.board);
        assert!(reference::clears(&deal.board, rules, &deal.solution));
    }
}
