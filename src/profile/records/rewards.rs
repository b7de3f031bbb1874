//! The treasures. Nothing of them is stored: they follow from stars, dailies and stages.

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
    Dawn,
    Ember,
    Wisteria,
    Frost,
}

impl LineStyle {
    pub const ALL: [Self; 8] = [
        Self::Gold,
        Self::Jade,
        Self::Blossom,
        Self::Starlight,
        Self::Dawn,
        Self::Ember,
        Self::Wisteria,
        Self::Frost,
    ];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Reward {
    Back(TileBack),
    Line(LineStyle),
    /// Numbered as in [`Settings::backdrop`](crate::profile::Settings::backdrop).
    Backdrop(u8),
    Tiles(TileSet),
}

/// What earns a treasure.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Price {
    /// In the campaign.
    Stars(u32),
    /// Won on the day or later.
    Dailies(u32),
    /// Cleared in one run.
    Stages(u32),
}

/// How much the player has of all that earns treasures.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Standing {
    pub stars: u32,
    pub dailies: u32,
    pub stages: u32,
}

impl Standing {
    /// What the player has, and what is needed.
    pub fn toward(self, price: Price) -> (u32, u32) {
        match price {
            Price::Stars(needed) => (self.stars, needed),
            Price::Dailies(needed) => (self.dailies, needed),
            Price::Stages(needed) => (self.stages, needed),
        }
    }

    pub fn has_earned(self, reward: Reward) -> bool {
        let (have, needed) = self.toward(reward.price());
        have >= needed
    }
}

impl Reward {
    /// Each with what earns it, the stars rising. A later release may lower these but never raise
    /// them, which would take a reward away.
    pub const LADDER: [(Price, Self); 22] = [
        (Price::Stars(5), Self::Back(TileBack::Porcelain)),
        (Price::Stars(9), Self::Tiles(TileSet::Animals)),
        (Price::Stars(12), Self::Backdrop(1)),
        (Price::Stars(20), Self::Line(LineStyle::Jade)),
        (Price::Stars(30), Self::Backdrop(2)),
        (Price::Stars(40), Self::Backdrop(3)),
        (Price::Stars(45), Self::Tiles(TileSet::Teahouse)),
        (Price::Stars(50), Self::Back(TileBack::Cinnabar)),
        (Price::Stars(60), Self::Backdrop(4)),
        (Price::Stars(70), Self::Line(LineStyle::Blossom)),
        (Price::Stars(80), Self::Backdrop(5)),
        (Price::Stars(90), Self::Tiles(TileSet::Festival)),
        (Price::Stars(102), Self::Backdrop(6)),
        (Price::Stars(114), Self::Backdrop(7)),
        (Price::Stars(126), Self::Line(LineStyle::Starlight)),
        (Price::Stars(140), Self::Backdrop(8)),
        (Price::Stars(154), Self::Backdrop(9)),
        (Price::Stars(168), Self::Back(TileBack::Gold)),
        (Price::Stars(240), Self::Line(LineStyle::Wisteria)),
        (Price::Stars(320), Self::Line(LineStyle::Frost)),
        (Price::Dailies(3), Self::Line(LineStyle::Dawn)),
        (Price::Stages(3), Self::Line(LineStyle::Ember)),
    ];

    /// No stars, for what everyone has.
    pub fn price(self) -> Price {
        let rung = Self::LADDER.iter().find(|(_, reward)| *reward == self);
        rung.map_or(Price::Stars(0), |(price, _)| *price)
    }
}
