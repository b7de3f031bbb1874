//! Where a round takes place: its backdrop, the picture under its tiles, and the faces that suit it.

use bevy::prelude::*;
use chrono::Datelike;

use super::{
    art::{backdrop::Scenery, landscape::Piece},
    library::Library,
};
use crate::{
    level::{BACKDROPS, CHAPTER_LENGTH, Level, TileSet, pack::Pack},
    round::{Mode, derive_seed},
};

/// On a board. What the player has chosen goes before the backdrop and the faces.
#[derive(Component, Clone, Copy, Default)]
pub struct Staging {
    pub scenery: Scenery,
    /// Its place on that landscape's panel of the handscroll. Free play has none.
    pub place: Option<usize>,
    pub tiles: Option<TileSet>,
}

impl Staging {
    pub fn of(mode: &Mode, level: &Level, library: &Library) -> Self {
        let in_pack = |pack: &Pack, place| Self {
            scenery: Scenery::nth(pack.about.backdrop),
            place: Some(place),
            tiles: pack.about.tiles,
        };
        let in_landscape = |landscape: usize, place| {
            let scenery = Scenery::nth(landscape);
            let chapter = (library.chapters.iter()).find(|it| it.about.backdrop == scenery.0);
            // Mahjong is the hardest to read, and outside its chapter it would come unannounced.
            let tiles =
                (chapter.and_then(|it| it.about.tiles)).filter(|it| *it != TileSet::Mahjong);
            let place = Some(place);
            Some(Self {
                scenery,
                place,
                tiles,
            })
        };
        let staged = match mode {
            Mode::Campaign { level } => library.identified(level).and_then(|listing| {
                let pack = library.pack_of(&listing.stem)?;
                let place = pack.levels.iter().position(|it| it.identity == *level)?;
                Some(in_pack(pack, place))
            }),
            Mode::Road { number } => {
                let index = number.saturating_sub(1) as usize;
                in_landscape(index / CHAPTER_LENGTH, index)
            }
            Mode::Daily { date } | Mode::PastDaily { date } => {
                let day = date.num_days_from_ce().unsigned_abs() as usize;
                in_landscape(day, day / BACKDROPS.len())
            }
            Mode::Arcade(run) => match run.pack().and_then(|it| library.packs.find(it)) {
                Some(pack) => Some(in_pack(pack, run.stage as usize)),
                None => in_landscape(run.stage as usize, usize::from(run.seed as u8)),
            },
            Mode::Tutorial | Mode::Free(_) | Mode::Zen | Mode::Race(_) => None,
        };
        staged.unwrap_or(Self {
            tiles: (level.name() == "Shisen-Sho").then_some(TileSet::Mahjong),
            ..default()
        })
    }

    /// `chosen` is the player's backdrop, if they have chosen one.
    pub fn backdrop(self, chosen: Option<u8>) -> Scenery {
        chosen.map_or(self.scenery, |it| Scenery::nth(it.into()))
    }

    /// A round that has no piece of its own draws one from its seed.
    pub fn piece(self, seed: u64) -> Piece {
        let drawn = usize::from(derive_seed(seed, 0) as u16);
        match self.place {
            Some(place) => Piece {
                scenery: self.scenery,
                place,
            },
            None => Piece {
                scenery: Scenery::nth(drawn),
                place: drawn / BACKDROPS.len(),
            },
        }
    }
}
