//! A level as the game lists it.

use super::{Level, LevelError};

/// Where the game lists a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shelf {
    Presets,
    Campaign,
    Tutorial,
    /// One lesson for each cover, shown when the player first meets it.
    CoverLessons,
    Mine,
    /// The levels of every pack but the campaign's chapters.
    Packs,
}

impl Shelf {
    /// The shelf for a path under `levels/`.
    pub fn of_path(path: &str) -> Self {
        match path.split_once(['/', '\\']) {
            Some(("campaign", _)) => Self::Campaign,
            Some(("tutorial", _)) => Self::Tutorial,
            Some(("covers", _)) => Self::CoverLessons,
            Some(_) => Self::Packs,
            None => Self::Presets,
        }
    }
}

/// One file. A broken one keeps its place, so that its error can be shown.
#[derive(Clone, Debug)]
pub(crate) struct Listing {
    pub stem: String,
    pub shelf: Shelf,
    pub level: Result<Level, LevelError>,
}
