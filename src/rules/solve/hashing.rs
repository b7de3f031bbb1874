//! Hashing positions, move by move. The first position's hash is zero.

use super::dead_ends::PositionHash;
use crate::rules::Cover;
use crate::rules::cell::Spot;
use crate::rules::random::Random;
use crate::rules::table::Lifted;
use crate::rules::table::{Pair, Table, Tile};

/// Stands for a tile's number in the hash of a broken crate.
const NO_TILE: Tile = 1 << 16;

pub(super) struct Hashing {
    /// Tiles that keep to their line settle the same way in whatever order others left, so a
    /// position is the set of tiles removed, and each has a hash here. `None` under `Inward` and
    /// `Outward`, where it also matters where each tile has ended up.
    of_removed: Option<Vec<PositionHash>>,
    /// Which ice and crates a move opens depends on the moves before it, so they are hashed too.
    /// Locks and carp follow from the tiles and crates removed, and face-down tiles play like any other.
    has_ice_or_crates: bool,
}

impl Hashing {
    pub(super) fn new(table: &Table) -> Self {
        let mut random = Random::new(0);
        let hash = |_| PositionHash::from(random.bits()) << 64 | PositionHash::from(random.bits());
        Self {
            of_removed: (!table.rules().gravity.turns_corners())
                .then(|| (0..table.size()).map(hash).collect()),
            has_ice_or_crates: table.crates().next().is_some()
                || (0..table.size()).any(|tile| table.cover(tile) == Some(Cover::Ice)),
        }
    }

    /// The hash after a move, where that can be told without making it.
    pub(super) fn foreseen(
        &self,
        mut hash: PositionHash,
        pair: Pair,
        table: &Table,
    ) -> Option<PositionHash> {
        let hashes = self.of_removed.as_ref()?;
        if self.has_ice_or_crates {
            table.visit_obstacles_beside(pair, |lifted| hash ^= cover_hash(lifted));
        }
        Some(hash ^ hashes[pair[0]] ^ hashes[pair[1]])
    }

    /// The hash once `pair` has been removed from `table`, which had made `slides_before` till then.
    pub(super) fn after(
        &self,
        mut hash: PositionHash,
        pair: Pair,
        table: &Table,
        slides_before: usize,
    ) -> PositionHash {
        for &lifted in table.just_lifted() {
            hash ^= cover_hash(lifted);
        }
        if let Some(hashes) = &self.of_removed {
            return hash ^ hashes[pair[0]] ^ hashes[pair[1]];
        }
        for tile in pair {
            hash ^= place_hash(tile, table.spot(tile));
        }
        for slide in table.slides_since(slides_before) {
            hash ^= place_hash(slide.tile(), slide.from) ^ place_hash(slide.tile(), slide.to);
        }
        hash
    }
}

fn cover_hash(lifted: Lifted) -> PositionHash {
    match lifted {
        Lifted::FromTile(tile, Cover::Ice) => place_hash(tile, Spot::CORNER),
        Lifted::FromTile(..) => 0,
        Lifted::Crate(spot) => place_hash(NO_TILE, spot),
    }
}

/// A table of these would be too large, so each is scrambled from its numbers when needed.
fn place_hash(tile: Tile, spot: Spot) -> PositionHash {
    const ODD: PositionHash = 0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C835;
    let scramble = |hash: PositionHash| (hash ^ hash >> 64).wrapping_mul(ODD);
    let number = (1 + (tile << 12 | spot.index())) as PositionHash;
    let hash = scramble(scramble(scramble(number)));
    hash ^ hash >> 64
}
