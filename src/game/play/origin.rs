//! Where the level in play came from.

use bevy::prelude::*;

use crate::{
    game::library::Library,
    level::{Level, LevelError},
};

#[derive(Clone, Debug)]
pub(in crate::game) enum Origin {
    /// The catalogue, which follows the files.
    Stem(String),
    /// A file anywhere, which is followed too.
    #[cfg(not(target_arch = "wasm32"))]
    File(std::path::PathBuf),
    /// A code, a saved round, or the game itself.
    Given(Level),
    /// The editor, which the round goes back to.
    Editor(Level),
}

impl Origin {
    /// The level as it is now.
    pub fn level(&self, world: &World) -> Result<Level, LevelError> {
        match self {
            Self::Stem(stem) => match world.resource::<Library>().get(stem) {
                Some(entry) => entry.level.clone(),
                None => Err(LevelError::new(
                    stem,
                    "there is no level of this name",
                    None,
                )),
            },
            #[cfg(not(target_arch = "wasm32"))]
            Self::File(path) => {
                crate::game::platform::watch_file(world, path);
                Level::read(path)
            }
            Self::Given(level) | Self::Editor(level) => Ok(level.clone()),
        }
    }

    pub fn stem(&self) -> Option<&str> {
        match self {
            Self::Stem(stem) => Some(stem),
            _ => None,
        }
    }
}
