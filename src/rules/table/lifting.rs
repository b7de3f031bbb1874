//! Asking a table about its covers, and lifting and replacing them move by move.

use super::covers::{Lifted, TableCovers};
use super::{Pair, Removal, Table, Tile};
use crate::rules::Cover;
use crate::rules::cell::Spot;

impl Table {
    /// `None` for a board that started without any.
    pub(in crate::rules) fn covers(&self) -> Option<&TableCovers> {
        self.covers.as_deref()
    }

    pub(in crate::rules) fn cover(&self, tile: Tile) -> Option<Cover> {
        self.covers()?.on(tile)
    }

    /// In reading order.
    pub(in crate::rules) fn crates(&self) -> impl Iterator<Item = Spot> {
        self.covers().into_iter().flat_map(TableCovers::crates)
    }

    pub(in crate::rules) fn has_crate(&self, spot: Spot) -> bool {
        self.covers().is_some_and(|covers| covers.has_crate(spot))
    }

    /// Whether any ice, crate or lock is left.
    pub(in crate::rules) fn has_obstacles(&self) -> bool {
        self.covers.is_some() && (self.crates().next().is_some() || self.present != self.matchable)
    }

    /// Calls `opened` once for each crate and ice that taking this pair would open.
    #[inline]
    pub(in crate::rules) fn visit_obstacles_beside(
        &self,
        pair: Pair,
        mut opened: impl FnMut(Lifted),
    ) {
        let Some(covers) = self.covers() else {
            return;
        };
        let [first, second] = pair.map(|tile| self.spots[tile].neighbours());
        let only_second = second.into_iter().filter(|spot| !first.contains(spot));
        for spot in first.into_iter().chain(only_second) {
            if covers.has_crate(spot) {
                opened(Lifted::Crate(spot));
            } else if self.occupancy.has_tile(spot)
                && covers.on(self.tile_at(spot)) == Some(Cover::Ice)
            {
                opened(Lifted::FromTile(self.tile_at(spot), Cover::Ice));
            }
        }
    }

    /// The covers that the latest move took off.
    pub(in crate::rules) fn just_lifted(&self) -> &[Lifted] {
        match (self.covers(), self.removed.last()) {
            (Some(covers), Some(removal)) => &covers.lifted()[removal.lifted..],
            _ => &[],
        }
    }

    pub(super) fn lift_covers(&mut self, pair: Pair) {
        let Some(covers) = &mut self.covers else {
            return;
        };
        let before = covers.lifted().len();
        for spot in pair.iter().flat_map(|&tile| self.spots[tile].neighbours()) {
            if covers.has_crate(spot) {
                covers.lift(Lifted::Crate(spot));
                self.occupancy.toggle_wall(spot);
            } else if self.occupancy.has_tile(spot) {
                let tile = usize::from(self.at[spot.index()]);
                if let Some(cover) = covers.on(tile).filter(|cover| cover.opens_from_beside()) {
                    covers.lift(Lifted::FromTile(tile, cover));
                }
            }
        }
        covers.spend_keys(pair);
        for &lifted in &covers.lifted()[before..] {
            if let Lifted::FromTile(tile, _) = lifted {
                self.matchable[tile] = self.present[tile];
            }
        }
    }

    pub(super) fn put_covers_back(&mut self, removal: &Removal) {
        let Some(covers) = &mut self.covers else {
            return;
        };
        covers.return_keys(removal.pair);
        while let Some(lifted) = covers.put_back_one(removal.lifted) {
            match lifted {
                Lifted::FromTile(tile, cover) => self.matchable[tile] = !cover.blocks_matching(),
                Lifted::Crate(spot) => self.occupancy.toggle_wall(spot),
            }
        }
    }
}
