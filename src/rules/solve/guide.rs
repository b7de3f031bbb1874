//! The solution of an earlier position, as a guide to a later one.

use crate::rules::table::{Pair, Table, Tile};
use crate::rules::{Board, Move, Rules};

/// Which tiles that solution paired, and in what order.
pub(super) struct Guide {
    /// The pairs of which both tiles are still there, in order.
    pairs: Vec<Pair>,
    /// For each tile, the number of the move that removed it, and its partner if that is still there.
    /// `None` for a tile that a goal was reached without.
    fates: Vec<Option<(u32, Option<Tile>)>>,
}

impl Guide {
    /// `now` holds what `played` made of `earlier`. `None` if the moves do not fit the boards.
    pub(super) fn new(
        now: &Table,
        earlier: &Board,
        solution: &[Move],
        played: &[Move],
        rules: Rules,
    ) -> Option<Self> {
        let mut table = Table::new(earlier, rules);
        replay(&mut table, solution)?;
        let order: Vec<Pair> = table.pairs_removed().collect();
        table.rewind(0);
        replay(&mut table, played)?;
        if table.occupancy() != now.occupancy() {
            return None;
        }
        let mut guide = Self {
            pairs: Vec::new(),
            fates: vec![None; now.size()],
        };
        for (turn, pair) in (0..).zip(order) {
            let [a, b] = pair.map(|tile| {
                table
                    .is_present(tile)
                    .then(|| now.tile_at(table.spot(tile)))
            });
            for (tile, partner) in [(a, b), (b, a)] {
                if let Some(tile) = tile {
                    guide.fates[tile] = Some((turn, partner));
                }
            }
            guide.pairs.extend(a.zip(b).map(Pair::from));
        }
        Some(guide)
    }

    /// When the guide would take this pair, if it is one of its own or two tiles that lost their partners.
    pub(super) fn turn_of(&self, table: &Table, [a, b]: Pair) -> Option<u32> {
        let is_single = |tile: Tile| {
            let partner = self.fates[tile].and_then(|(_, partner)| partner);
            partner.is_none_or(|partner| !table.is_present(partner))
        };
        let are_partners = self.fates[a].is_some_and(|(_, partner)| partner == Some(b));
        let turns = [a, b]
            .into_iter()
            .filter_map(|tile| Some(self.fates[tile]?.0));
        (are_partners || is_single(a) && is_single(b)).then(|| turns.min())?
    }

    /// The first of its pairs of which neither tile has been removed.
    pub(super) fn next_pair(&self, table: &Table) -> Option<Pair> {
        self.pairs
            .iter()
            .copied()
            .find(|pair| pair.iter().all(|&tile| table.is_present(tile)))
    }
}

/// Checks only that each move names two matchable tiles. A wrong guide costs time, and cannot change
/// a verdict.
fn replay(table: &mut Table, moves: &[Move]) -> Option<()> {
    for &Move { from, to } in moves {
        let [a, b] = [table.tile_on(from)?, table.tile_on(to)?];
        (a != b && table.is_matchable(a) && table.is_matchable(b)).then(|| table.remove([a, b]))?;
    }
    Some(())
}
