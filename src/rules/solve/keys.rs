//! Hashing positions, move by move. The first position's key is zero.

use super::dead_ends::Key;
use crate::rules::cell::Spot;
use crate::rules::dice::Dice;
use crate::rules::table::{Pair, Table, Tile};

pub(super) enum Keys {
    /// Tiles that keep to their line settle the same way in whatever order others left, so a
    /// position is the set of tiles removed, and its key is known before the move is made.
    ByTilesRemoved(Vec<Key>),
    /// Under `Inward` and `Outward` it also matters where each tile has ended up.
    ByPlaces,
}

impl Keys {
    pub(super) fn new(table: &Table) -> Self {
        if table.rules().gravity.turns_corners() {
            return Self::ByPlaces;
        }
        let mut dice = Dice::new(0);
        let key = |_| Key::from(dice.roll()) << 64 | Key::from(dice.roll());
        Self::ByTilesRemoved((0..table.size()).map(key).collect())
    }

    pub(super) fn foreseen(&self, key: Key, [a, b]: Pair) -> Option<Key> {
        match self {
            Self::ByTilesRemoved(keys) => Some(key ^ keys[a] ^ keys[b]),
            Self::ByPlaces => None,
        }
    }

    /// The key once `pair` has been removed from `table`, which had made `slides_before` till then.
    pub(super) fn after(&self, key: Key, pair: Pair, table: &Table, slides_before: usize) -> Key {
        self.foreseen(key, pair).unwrap_or_else(|| {
            let removed = pair.map(|tile| place_key(tile, table.spot(tile)));
            table.slides_since(slides_before).iter().fold(
                key ^ removed[0] ^ removed[1],
                |key, slide| {
                    key ^ place_key(slide.tile(), slide.from) ^ place_key(slide.tile(), slide.to)
                },
            )
        })
    }
}

/// A table of these would be too large, so each is scrambled from its numbers when needed.
fn place_key(tile: Tile, spot: Spot) -> Key {
    const ODD: Key = 0x9E37_79B9_7F4A_7C15_F39C_C060_5CED_C835;
    let scramble = |key: Key| (key ^ key >> 64).wrapping_mul(ODD);
    let key = scramble(scramble(scramble((1 + (tile << 12 | spot.index())) as Key)));
    key ^ key >> 64
}
