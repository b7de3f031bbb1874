//! A level as the game lists it.

use super::pack::Content;
use super::read::id::id_in;
use super::{Identity, Level, LevelError};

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
    /// The field of that name, if the file has it.
    pub(super) id: Option<String>,
    /// It counts only in the campaign and in packs, where no two levels have the same.
    pub identity: Identity,
}

impl Listing {
    pub(super) fn read(stem: &str, shelf: Shelf, path: &str, content: &Content) -> Self {
        let bytes = content.text(path);
        Self {
            stem: stem.to_owned(),
            shelf,
            id: bytes.as_deref().ok().and_then(id_in),
            identity: stem.to_owned().into(),
            level: bytes.and_then(|bytes| Level::parse(path, &bytes)),
        }
    }
}
