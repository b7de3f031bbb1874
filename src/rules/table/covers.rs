//! The covers on a [`Table`](super::Table), and the record of those that came off.

use crate::rules::cell::Spot;
use crate::rules::occupancy::bits;
use crate::rules::{Board, Cover};

/// One cover that came off.
#[derive(Clone, Copy)]
pub(in crate::rules) enum Lifted {
    /// By the tile's number.
    FromTile(usize, Cover),
    Crate(Spot),
}

pub(in crate::rules) struct TableCovers {
    /// By tile number. A removed tile keeps the cover that it left with.
    on_tile: Vec<Option<Cover>>,
    /// A mask for each row.
    crates: [u64; Spot::SIDE],
    first_locked: Vec<usize>,
    locks_left: usize,
    keys_left: usize,
    lifted: Vec<Lifted>,
}

impl TableCovers {
    /// `spots` gives the place of each tile by its number.
    pub(super) fn new(board: &Board, spots: &[Spot]) -> Self {
        let on_tile: Vec<_> = spots.iter().map(|spot| board.cover(spot.cell())).collect();
        let mut crates = [0; Spot::SIDE];
        for spot in board.cells_under(Cover::Crate).map(Spot::of) {
            crates[spot.row()] |= 1 << spot.column();
        }
        let first_locked: Vec<_> = (0..spots.len())
            .filter(|&tile| on_tile[tile] == Some(Cover::Lock))
            .collect();
        Self {
            on_tile,
            crates,
            locks_left: first_locked.len(),
            first_locked,
            keys_left: board.cells_under(Cover::Key).count(),
            lifted: Vec::new(),
        }
    }

    pub(super) fn on(&self, tile: usize) -> Option<Cover> {
        self.on_tile[tile]
    }

    pub(in crate::rules) fn has_crate(&self, spot: Spot) -> bool {
        self.crates[spot.row()] >> spot.column() & 1 == 1
    }

    pub(super) fn crates(&self) -> impl Iterator<Item = Spot> {
        (0..Spot::SIDE)
            .flat_map(|row| bits(self.crates[row]).map(move |column| Spot::new(row, column)))
    }

    pub(in crate::rules) fn has_locks(&self) -> bool {
        self.locks_left > 0
    }

    pub(in crate::rules) fn keys_left(&self) -> usize {
        self.keys_left
    }

    /// Oldest first.
    pub(super) fn lifted(&self) -> &[Lifted] {
        &self.lifted
    }

    pub(super) fn lift(&mut self, lifted: Lifted) {
        match lifted {
            Lifted::FromTile(tile, _) => self.on_tile[tile] = None,
            Lifted::Crate(spot) => self.crates[spot.row()] ^= 1 << spot.column(),
        }
        self.lifted.push(lifted);
    }

    /// Counts the keys that leave with `pair`, and lifts every lock if none is left.
    pub(super) fn spend_keys(&mut self, pair: [usize; 2]) {
        self.keys_left -= self.keys_on(pair);
        if self.keys_left == 0 {
            for index in 0..std::mem::take(&mut self.locks_left) {
                self.lift(Lifted::FromTile(self.first_locked[index], Cover::Lock));
            }
        }
    }

    pub(super) fn return_keys(&mut self, pair: [usize; 2]) {
        self.keys_left += self.keys_on(pair);
    }

    /// Puts the latest cover back, unless only `kept` have been lifted.
    pub(super) fn put_back_one(&mut self, kept: usize) -> Option<Lifted> {
        let lifted = (self.lifted.len() > kept).then(|| self.lifted.pop())??;
        match lifted {
            Lifted::FromTile(tile, cover) => {
                self.on_tile[tile] = Some(cover);
                self.locks_left += usize::from(cover == Cover::Lock);
            }
            Lifted::Crate(spot) => self.crates[spot.row()] ^= 1 << spot.column(),
        }
        Some(lifted)
    }

    fn keys_on(&self, pair: [usize; 2]) -> usize {
        let has_key = |&&tile: &&usize| self.on_tile[tile] == Some(Cover::Key);
        pair.iter().filter(has_key).count()
    }
}
