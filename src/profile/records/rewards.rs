//! What the campaign's stars earn. Nothing of it is stored: it follows from the stars.

use serde::{Deserialize, Serialize};

use crate::level::TileSet;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum TileBack {
    #[default]
    Jade,
    Porcelain,
    Cinnabar,
    Gold,
}

impl TileBack {
    pub const ALL: [Self; 4] = [Self::Jade, Self::Porcelain, Self::Cinnabar, Self::Gold];
}

/// How the line between a pair is drawn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) enum LineStyle {
    #[default]
    Gold,
    Jade,
    Blossom,
    Starlight,
}

impl LineStyle {
    pub const ALL: [Self; 4] = [Self::Gold, Self::Jade, Self::Blossom, Self::Starlight];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Reward {
    Back(TileBack),
    Line(LineStyle),
    /// For free play, numbered as in [`Settings::backdrop`](crate::profile::Settings::backdrop).
    Backdrop(u8),
    Tiles(TileSet),
}

impl Reward {
    /// Each with the stars that earn it, rising. A later release may lower these but never raise
    /// them, which would take a reward away.
    pub const LADDER: [(u32, Self); 18] = [
        (5, Self::Back(TileBack::Porcelain)),
        (9, Self::Tiles(TileSet::Animals)),
        (12, Self::Backdrop(1)),
        (20, Self::Line(LineStyle::Jade)),
        (30, Self::Backdrop(2)),
        (40, Self::Backdrop(3)),
        (45, Self::Tiles(TileSet::Teahouse)),
        (50, Self::Back(TileBack::Cinnabar)),
        (60, Self::Backdrop(4)),
        (70, Self::Line(LineStyle::Blossom)),
        (80, Self::Backdrop(5)),
        (90, Self::Tiles(TileSet::Festival)),
        (102, Self::Backdrop(6)),
        (114, Self::Backdrop(7)),
        (126, Self::Line(LineStyle::Starlight)),
        (140, Self::Backdrop(8)),
        (154, Self::Backdrop(9)),
        (168, Self::Back(TileBack::Gold)),
    ];

    /// The stars that earn it; 0 for what everyone has.
    pub fn stars(self) -> u32 {
        let rung = Self::LADDER.iter().find(|(_, reward)| *reward == self);
        rung.map_or(0, |(stars, _)| *stars)
    }
}
