//! Every level on offer: those built in, the files that join or override them, and the packs.

use std::collections::BTreeMap;

use super::about::{About, BACKDROPS, CHAPTER_LENGTH};
use super::listing::{Listing, Shelf, identify};
use crate::level::errors::wording::stem;
use crate::level::pack::paths::{FileKind, file_name};
use crate::level::pack::{Content, Files, Home, Pack, Packs};

/// The name of a chapter that has no file to give it one.
const UNNAMED_CHAPTER: &str = "Beyond the Hills";

/// Each shipped level: its path under `levels/`, and its bytes.
pub(crate) fn built_in_files() -> &'static [(&'static str, &'static [u8])] {
    include!(concat!(env!("OUT_DIR"), "/levels.rs"))
}

/// Each `.chapter` file, likewise.
const BUILT_IN_CHAPTERS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/chapters.rs"));

/// Each file of the packs that are built in, likewise.
const BUILT_IN_PACKS: &[(&str, &[u8])] = include!(concat!(env!("OUT_DIR"), "/packs.rs"));

/// Levels by stem.
#[derive(Clone, Debug, Default)]
pub(crate) struct Catalogue {
    built_in: BTreeMap<String, Listing>,
    files: BTreeMap<String, Listing>,
    /// By the chapter's number, from 1.
    chapter_files: BTreeMap<usize, About>,
    pub packs: Packs,
}

impl Catalogue {
    pub fn built_in() -> Self {
        let mut catalogue = Self::default();
        for (path, bytes) in built_in_files() {
            catalogue.insert(Shelf::of_path(path), path, bytes);
        }
        catalogue.built_in = std::mem::take(&mut catalogue.files);
        for (path, bytes) in BUILT_IN_CHAPTERS {
            catalogue.insert_chapter(path, &bytes.to_vec().into());
        }
        catalogue
    }

    /// Adds a file in place of any level with its stem. One that overrides a built-in level takes
    /// that level's shelf, so that an edited preset is still a preset.
    pub fn insert(&mut self, shelf: Shelf, file_name: &str, bytes: &[u8]) {
        self.list(shelf, file_name, &bytes.to_vec().into());
    }

    fn list(&mut self, shelf: Shelf, path: &str, content: &Content) {
        let stem = stem(path);
        let shelf = self.built_in.get(stem).map_or(shelf, |it| it.shelf);
        (self.files).insert(stem.to_owned(), Listing::read(stem, shelf, path, content));
    }

    /// A chapter whose file is broken stays as it was; `check` tells what is wrong. One whose file
    /// lists no levels keeps those that it had.
    fn insert_chapter(&mut self, path: &str, content: &Content) {
        if let (Ok(number), Ok(mut about)) = (stem(path).parse(), About::read(path, content)) {
            if let Some(earlier) = self.chapter_files.remove(&number)
                && about.levels.is_empty()
            {
                (about.levels, about.tiles) = (earlier.levels, about.tiles.or(earlier.tiles));
            }
            self.chapter_files.insert(number, about);
        }
    }

    /// Adds the levels and packs of a checkout's or a host's `levels/`.
    pub fn add_shipped(&mut self, mut files: Files, earlier: &Packs) {
        files.retain(|path, content| {
            match (Shelf::of_path(path), FileKind::of(path)) {
                (Shelf::Packs, _) | (Shelf::Presets, Some(FileKind::Zip)) => return true,
                (Shelf::Campaign, Some(FileKind::Chapter)) => self.insert_chapter(path, content),
                (shelf, Some(FileKind::Ron)) => self.list(shelf, path, content),
                _ => {}
            }
            false
        });
        self.packs.add_all(files, Home::Shipped, earlier);
    }

    /// Adds the packs that are built in, but none that a checkout or a host has given already.
    pub fn add_built_in_packs(&mut self, earlier: &Packs) {
        let is_given = |path: &str| {
            (path.split_once('/')).is_some_and(|(id, _)| self.packs.listed(id).is_some())
        };
        let files = BUILT_IN_PACKS.iter().filter(|(path, _)| !is_given(path));
        let files = files.map(|(path, bytes)| (path.to_string(), bytes.to_vec().into()));
        self.packs.add_all(files.collect(), Home::Shipped, earlier);
    }

    /// A level of a pack is `gift/first`, or just `first` if no other level or pack is called that.
    pub fn get(&self, name: &str) -> Option<&Listing> {
        let in_pack = || self.packs.levels().find(|it| it.stem == name);
        let for_short = || {
            let listing = self.packs.levels().find(|it| file_name(&it.stem) == name);
            listing.filter(|_| self.packs.find(name).is_none())
        };
        (self.files.get(name).or_else(|| self.built_in.get(name)))
            .or_else(in_pack)
            .or_else(for_short)
    }

    /// A shelf in display order: presets from the fewest tiles up, the campaign as its chapters list
    /// it, and the others by stem.
    pub fn shelf(&self, shelf: Shelf) -> Vec<&Listing> {
        if shelf == Shelf::Packs {
            return self.packs.levels().collect();
        }
        let mut listings: Vec<&Listing> = self
            .built_in
            .values()
            .filter(|listing| !self.files.contains_key(&listing.stem))
            .chain(self.files.values())
            .filter(|listing| listing.shelf == shelf)
            .collect();
        listings.sort_by_cached_key(|listing| {
            let place = match (shelf, &listing.level) {
                (Shelf::Presets, Ok(level)) => Some(level.shape().tile_count()),
                (Shelf::Campaign, _) => (self.chapter_files.values())
                    .flat_map(|chapter| &chapter.levels)
                    .position(|stem| *stem == listing.stem),
                _ => None,
            };
            (place.unwrap_or(usize::MAX), listing.stem.to_lowercase())
        });
        listings
    }

    /// Whether a file of this stem under My Levels would hide a shipped or hosted level.
    pub fn would_hide(&self, stem: &str) -> bool {
        let listing = self.files.get(stem).or_else(|| self.built_in.get(stem));
        listing.is_some_and(|it| it.shelf != Shelf::Mine)
    }

    /// The campaign, as a pack for each chapter. Its levels keep their plain stems. Those that no
    /// chapter lists come last, and fill the chapters that list none, and then further ones.
    pub fn chapters(&self) -> Vec<Pack> {
        let mut levels: Vec<Listing> = self.shelf(Shelf::Campaign).into_iter().cloned().collect();
        identify(&mut levels);
        let mut chapters = Vec::new();
        let mut add = |mut about: About, levels: Vec<Listing>| {
            if about.name.is_empty() {
                about.name = UNNAMED_CHAPTER.to_owned();
            }
            chapters.extend((!levels.is_empty()).then(|| Pack {
                about,
                levels,
                ..Pack::default()
            }));
        };
        let (open, listed): (Vec<_>, Vec<_>) =
            (self.chapter_files.values()).partition(|it| it.levels.is_empty());
        for about in &listed {
            let its_own = levels.extract_if(.., |it| about.levels.contains(&it.stem));
            add((*about).clone(), its_own.collect());
        }
        let unnamed = (listed.len() + open.len()..).map(|index| About {
            backdrop: index % BACKDROPS.len(),
            ..About::default()
        });
        let further = open.into_iter().cloned().chain(unnamed);
        for (levels, about) in levels.chunks(CHAPTER_LENGTH).zip(further) {
            add(about, levels.to_vec());
        }
        chapters
    }
}
