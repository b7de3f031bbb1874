//! The tile sets that a level can ask for.

use serde::{Deserialize, Serialize};

/// The pictures on the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum TileSet {
    Pictures,
    Mahjong,
    Digits,
}

impl TileSet {
    /// Share codes store places in this list, so a new set goes last.
    pub const ALL: [Self; 3] = [Self::Pictures, Self::Mahjong, Self::Digits];

    /// As a level file spells it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Pictures => "Pictures",
            Self::Mahjong => "Mahjong",
            Self::Digits => "Digits",
        }
    }
}
