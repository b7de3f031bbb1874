//! A level as the game lists it.

use std::collections::BTreeSet;

use crate::level::pack::Content;
use crate::level::pack::paths::first_numbered;
use crate::level::read::id::id_in;
use crate::level::{Identity, Level, LevelError};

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
    id: Option<String>,
    /// It counts only in the campaign and in packs, where no two levels have the same.
    pub identity: Identity,
}

impl Listing {
    pub(in crate::level) fn read(stem: &str, shelf: Shelf, path: &str, content: &Content) -> Self {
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

/// Gives each of the levels of a pack or of the campaign an identity that no other has. A copied
/// file repeats an `id`, which then stays with the first; the copy goes by its file's name.
pub(in crate::level) fn identify(listings: &mut [Listing]) {
    let (mut taken, mut by_file_name) = (BTreeSet::new(), Vec::new());
    for listing in listings {
        let named = Identity::from(listing.stem.clone());
        match (listing.id.as_ref()).map(|id| Identity::new(named.pack(), id)) {
            Some(own) if taken.insert(own.clone()) => listing.identity = own,
            _ => by_file_name.push((listing, named)),
        }
    }
    for (listing, named) in by_file_name {
        let with_id = |id: &str| Identity::new(named.pack(), id);
        listing.identity = with_id(&first_numbered(named.id(), "", |id| {
            taken.insert(with_id(id))
        }));
    }
}
