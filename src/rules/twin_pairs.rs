//! Listing the moves of a board with few pairs of twins, which is where a search spends its time.

use std::ops::{ControlFlow, Range};

use super::link::Reach;
use super::table::{Pair, Table, Tile};

/// With more pairs than this, going through the pairs of removed tiles too would cost more than it saves.
const MOST_PAIRS: usize = 400;

/// Every pair of twins that the board started with. One flat pass over them, with no branch that
/// depends on the position, is quicker than visiting only those that are left.
#[derive(Default)]
pub(super) struct TwinPairs {
    pairs: Vec<[u16; 2]>,
    overlapping: Vec<[u16; 2]>,
    reaches: Vec<Reach>,
}

impl TwinPairs {
    /// `None` if the kinds make too many pairs.
    pub(super) fn new(kinds: &[Range<Tile>]) -> Option<Self> {
        let tiles = kinds
            .iter()
            .flat_map(|twins| twins.clone().map(|tile| (tile, twins.end)));
        let pairs = tiles.flat_map(|(a, end)| (a + 1..end).map(move |b| [a as u16, b as u16]));
        let pairs: Vec<_> = pairs.take(MOST_PAIRS + 1).collect();
        (pairs.len() <= MOST_PAIRS).then(|| Self {
            overlapping: pairs.clone(),
            pairs,
            reaches: Vec::new(),
        })
    }

    pub(super) fn add(&mut self, [a, b]: Pair) {
        self.pairs.push([a as u16, b as u16]);
        self.overlapping.push([0; 2]);
    }

    /// Like [`Self::list_moves`], where the pairs are all among these few `tiles`.
    pub(super) fn list_moves_of(
        &mut self,
        tiles: &[Tile],
        table: &Table,
        moves: &mut Vec<Pair>,
    ) -> usize {
        self.reaches.resize(table.size(), Reach::default());
        for &tile in tiles {
            self.reaches[tile] = table.reach(tile).only_if(table.is_matchable(tile));
        }
        self.list_joined(table, moves);
        tiles.len() + self.pairs.len() / 2
    }

    /// Appends every move, and returns the work that took.
    pub(super) fn list_moves(&mut self, table: &Table, moves: &mut Vec<Pair>) -> usize {
        self.reaches.clear();
        self.reaches.resize(table.size(), Reach::default());
        let reaches = &mut self.reaches[..];
        let _ = table
            .occupancy()
            .visit_reaches(table.rules().around_edge, |reach| {
                reaches[table.tile_at(reach.spot)] = reach;
                ControlFlow::Continue(())
            });
        if table.covers().is_some() {
            for tile in (0..table.size()).filter(|&tile| !table.is_matchable(tile)) {
                reaches[tile] = Reach::default();
            }
        }
        self.list_joined(table, moves);
        table.tiles_left() + self.pairs.len() / 2
    }

    #[inline]
    fn list_joined(&mut self, table: &Table, moves: &mut Vec<Pair>) {
        let (reaches, overlapping) = (&self.reaches[..], &mut self.overlapping[..]);
        let mut count = 0;
        for &[a, b] in &self.pairs {
            overlapping[count] = [a, b];
            count += usize::from(reaches[usize::from(a)].overlaps(&reaches[usize::from(b)]));
        }
        let candidates = overlapping[..count]
            .iter()
            .map(|pair| pair.map(usize::from));
        moves
            .extend(candidates.filter(|&[a, b]| table.occupancy().joins(&reaches[a], &reaches[b])));
    }
}
