//! Every level on offer: those built in, and the files that join or override them.

use std::collections::BTreeMap;

use super::wording::stem;
use super::{Level, LevelError};

/// Each shipped level: its path under `levels/`, and its bytes.
pub(crate) fn built_in_files() -> &'static [(&'static str, &'static [u8])] {
    include!(concat!(env!("OUT_DIR"), "/levels.rs"))
}

/// Where the game lists a level.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Shelf {
    Presets,
    Campaign,
    Tutorial,
    /// One lesson for each cover, shown when the player first meets it.
    CoverLessons,
    Mine,
}

impl Shelf {
    /// The shelf for a path under `levels/`.
    pub fn of_path(path: &str) -> Self {
        match path.split_once(['/', '\\']) {
            Some(("campaign", _)) => Self::Campaign,
            Some(("tutorial", _)) => Self::Tutorial,
            Some(("covers", _)) => Self::CoverLessons,
            _ => Self::Presets,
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

impl Listing {
    fn parse(shelf: Shelf, file_name: &str, bytes: &[u8]) -> Self {
        Self {
            stem: stem(file_name).to_owned(),
            shelf,
            level: Level::parse(file_name, bytes),
        }
    }
}

/// Levels by stem.
#[derive(Clone, Debug)]
pub(crate) struct Catalogue {
    built_in: BTreeMap<String, Listing>,
    files: BTreeMap<String, Listing>,
}

impl Catalogue {
    pub fn built_in() -> Self {
        let built_in = built_in_files()
            .iter()
            .map(|(path, bytes)| Listing::parse(Shelf::of_path(path), path, bytes))
            .map(|listing| (listing.stem.clone(), listing))
            .collect();
        Self {
            built_in,
            files: BTreeMap::new(),
        }
    }

    /// Adds a file in place of any level with its stem. One that overrides a built-in level takes
    /// that level's shelf, so that an edited preset is still a preset.
    pub fn insert(&mut self, shelf: Shelf, file_name: &str, bytes: &[u8]) {
        let stem = stem(file_name);
        let shelf = self
            .built_in
            .get(stem)
            .map_or(shelf, |listing| listing.shelf);
        let listing = Listing::parse(shelf, file_name, bytes);
        self.files.insert(stem.to_owned(), listing);
    }

    pub fn get(&self, stem: &str) -> Option<&Listing> {
        self.files.get(stem).or_else(|| self.built_in.get(stem))
    }

    /// A shelf in display order: presets from the fewest tiles up, the others by stem.
    pub fn shelf(&self, shelf: Shelf) -> Vec<&Listing> {
        let mut listings: Vec<&Listing> = self
            .built_in
            .values()
            .filter(|listing| !self.files.contains_key(&listing.stem))
            .chain(self.files.values())
            .filter(|listing| listing.shelf == shelf)
            .collect();
        listings.sort_by_cached_key(|listing| {
            let tiles = match (shelf, &listing.level) {
                (Shelf::Presets, Ok(level)) => level.shape().tile_count(),
                _ => usize::MAX,
            };
            (tiles, listing.stem.to_lowercase())
        });
        listings
    }
}
