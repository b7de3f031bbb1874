//! Laying the remaining symbols out anew, so that they can be won.

use serde::{Deserialize, Serialize};

use super::dealt::Deal;
use super::layouts::{
    in_couples, lay_covers_along, scatter, scatter_around_covers, with_crates_of,
};
use super::loosen::loosen;
use super::playout::Playout;
use super::{goal_layouts, undealable};
use crate::rules::cell::Spot;
use crate::rules::pieces::at_once;
use crate::rules::random::Random;
use crate::rules::table::{Pair, Table};
use crate::rules::{Board, Cell, Rules, Symbol};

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

/// A settled, winnable board with the symbols of `now`, which was reached by play from `first`.
///
/// Covers stay on their cells, and come off only where no winnable arrangement is found with them.
/// Where walls allow no arrangement of the kind asked for, the tiles take the places that the same
/// number have near the end of `first`'s solution. A board that cannot have come from `first` may
/// be returned as it is, with no solution.
///
/// Every lantern stays. So does every carp that the tiles left can hold up: with no tile left, the
/// crates under the carp break, and the board comes back won.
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
            .map(|_| scatter_around_covers(now, &first.board, rules.gravity, random))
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
            if now.has_goal_marks() {
                let layouts = goal_layouts::layouts(now, first, rules, random);
                return layouts
                    .into_iter()
                    .find_map(|board| match symbols.is_empty() {
                        true => Some(Deal {
                            board,
                            solution: Vec::new(),
                        }),
                        false => deal_loosened(&board, random),
                    });
            }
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
    use crate::rules::{Cover, Dealer, Gravity};

    /// No game is known that gets this far, so the test calls it directly.
    #[test]
    fn the_last_resort_frees_held_tiles_and_keeps_the_crates_that_its_order_needs() {
        let rules = Rules {
            gravity: Gravity::Down,
            around_edge: false,
        };
        let shape = Board::from_rows(&[".0.0", "#%###", "#.##"]).unwrap();
        let first = Dealer::new(&shape, 1, rules).unwrap().deal(0);
        let (mut shape, order) = tail(&first, rules, 2).unwrap();
        shape.set_cover(Cell::new(0, 1), Some(Cover::Ice));
        let symbols: Vec<_> = shape.tiles().map(|(_, symbol)| symbol).collect();
        let deal = deal_tail(shape, &order, rules, &symbols, &mut Random::new(0)).unwrap();
        assert_eq!(deal.board, first.board);
        assert!(reference::clears(&deal.board, rules, &deal.solution));
    }
}
