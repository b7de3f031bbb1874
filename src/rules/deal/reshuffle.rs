//! Laying the remaining symbols out anew, so that they can be cleared.

use serde::{Deserialize, Serialize};

use super::playout::Playout;
use super::{Deal, undealable};
use crate::rules::cell::Spot;
use crate::rules::dice::Dice;
use crate::rules::table::{Pair, Table};
use crate::rules::{Board, Cell, Rules, Slot, Symbol};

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
    let mut dice = Dice::new(seed);
    let shapes = match how {
        Reshuffle::InPlace => vec![now.clone()],
        Reshuffle::Scatter => (0..SCATTERS_DRAWN)
            .map(|_| scatter(&first.board, symbols.len(), &mut dice))
            .collect(),
    };
    shapes
        .into_iter()
        .map(|mut shape| {
            shape.settle(rules.gravity);
            shape
        })
        .filter(|shape| undealable::rule_out(shape, rules).is_ok())
        .take(SCATTERS_TRIED)
        .find_map(|shape| Playout::shuffled(&shape, rules, &symbols, &mut dice).deal(None))
        .or_else(|| {
            let (shape, order) = tail(first, rules, symbols.len())?;
            Playout::shuffled(&shape, rules, &symbols, &mut dice).deal(Some(&order))
        })
        .unwrap_or_else(unchanged)
}

/// `first` with only `tiles` of its tiles, chosen at random.
fn scatter(first: &Board, tiles: usize, dice: &mut Dice) -> Board {
    let mut cells: Vec<Cell> = first.tiles().map(|(cell, _)| cell).collect();
    let mut shape = first.clone();
    for index in 0..cells.len() - tiles {
        shape.set(dice.draw(&mut cells, index), Slot::Empty);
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
