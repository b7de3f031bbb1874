//! Where the level in play came from.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    game::{ground::arrival::ReceivedFile, services::library::Library},
    level::{Level, LevelError, Listing, Shelf},
    round::Round,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Origin {
    /// The catalogue, which follows the files.
    Stem(String),
    /// A file anywhere, which is followed too.
    #[cfg(not(target_arch = "wasm32"))]
    File(std::path::PathBuf),
    /// A code, a saved round, or the game itself.
    Given(Level),
    /// The editor, which the round goes back to.
    Editor(Level),
    /// A room, whose server runs the race.
    Room(Level),
}

impl Origin {
    pub fn of_file(file: &ReceivedFile) -> Result<Self, LevelError> {
        #[cfg(not(target_arch = "wasm32"))]
        if let Some(path) = &file.path {
            return Ok(Self::File(path.clone()));
        }
        Level::open(&file.name, &file.bytes).map(Self::Given)
    }

    /// For a level that comes with a saved round. Only an unchanged file goes on being followed,
    /// or the round would give way to the changed one.
    pub fn of_saved(round: &Round, library: &Library) -> Self {
        let level = round.level();
        let listed = match round.mode().identity() {
            Some(it) => (library.identified(it)).filter(|it| it.level.as_ref() == Ok(level)),
            None => Self::listing_of(level, library),
        };
        listed.map_or_else(
            || Self::Given(level.clone()),
            |it| Self::Stem(it.stem.clone()),
        )
    }

    /// Where the player has this level, outside any pack.
    pub fn listing_of<'a>(level: &Level, library: &'a Library) -> Option<&'a Listing> {
        let shelves = [Shelf::Presets, Shelf::Campaign, Shelf::Mine];
        let mut listings = shelves.into_iter().flat_map(|it| library.shelf(it));
        listings.find(|it| it.level.as_ref() == Ok(level))
    }

    /// The level as it is now.
    pub fn level(&self, library: &Library) -> Result<Level, LevelError> {
        match self {
            Self::Stem(stem) => match library.get(stem) {
                Some(listing) => listing.level.clone(),
                None => Err(LevelError::no_such_name(stem)),
            },
            #[cfg(not(target_arch = "wasm32"))]
            Self::File(path) => Level::import(path),
            Self::Given(level) | Self::Editor(level) | Self::Room(level) => Ok(level.clone()),
        }
    }

    pub fn stem(&self) -> Option<&str> {
        match self {
            Self::Stem(stem) => Some(stem),
            _ => None,
        }
    }
}
