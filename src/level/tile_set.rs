//! The built-in sets of tiles.

use serde::{Deserialize, Serialize};

/// The pictures on the tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum TileSet {
    Pictures,
    Mahjong,
    Digits,
    Festival,
    Animals,
    Teahouse,
}

impl TileSet {
    pub const ALL: [Self; 6] = [
        Self::Pictures,
        Self::Mahjong,
        Self::Digits,
        Self::Festival,
        Self::Animals,
        Self::Teahouse,
    ];

    /// Those that a level can ask for; the others are earned. Share codes store places in this list.
    pub const FREE: [Self; 3] = [Self::Pictures, Self::Mahjong, Self::Digits];

    /// As a level file spells it.
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Pictures => "Pictures",
            Self::Mahjong => "Mahjong",
            Self::Digits => "Digits",
            Self::Festival => "Festival",
            Self::Animals => "Animals",
            Self::Teahouse => "Teahouse",
        }
    }
}
