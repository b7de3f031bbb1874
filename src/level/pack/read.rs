//! A pack, as it is read from its files.

use super::about_file::about_file;
use super::content::{Content, Files};
use super::paths::{FileKind, folder_for, natural_order, without_ending};
use super::pictures::PictureSet;
use super::refusal::PackRefusal;
use super::sizes::check_limits;
use crate::level::errors::wording::plain_name;
use crate::level::library::about::About;
use crate::level::library::listing::{Listing, Shelf, identify};
use crate::level::{Identity, Level, LevelError};

/// What takes the place of a file that cannot be read.
const LOST: &str = "This file was damaged in its archive.\n";

#[derive(Clone, Debug, Default)]
pub(crate) struct Pack {
    /// Its folder's or its archive's name. Each level's stem begins with this and a `/`.
    pub id: String,
    /// Its name is never empty.
    pub about: About,
    /// In the order of play. A broken one keeps its place.
    pub levels: Vec<Listing>,
    pub picture_sets: Vec<PictureSet>,
    pub files: Files,
    /// What is wrong with its `pack.ron`, without which it plays all the same.
    pub about_error: Option<LevelError>,
    /// Why it has no files. It is listed all the same, so that this can be shown.
    pub refusal: Option<PackRefusal>,
}

impl Pack {
    pub fn read(id: &str, files: Result<Files, PackRefusal>) -> Self {
        let files = files.and_then(|files| check_limits(files.iter()).map(|()| files));
        let mut pack = Self {
            id: id.to_owned(),
            refusal: files.as_ref().err().cloned(),
            ..Self::default()
        };
        pack.files = files.unwrap_or_default();
        pack.files.retain(|path, _| FileKind::belongs_in_pack(path));
        if let Some((path, content)) = about_file(&pack.files) {
            match About::read(&format!("{id}/{path}"), content) {
                Ok(about) => pack.about = about,
                Err(error) => pack.about_error = Some(error),
            }
        }
        if pack.about.name.is_empty() {
            pack.about.name = plain_name(folder_for(id));
        }
        for path in level_paths(&pack.files) {
            let file = format!("{id}/{path}");
            let stem = without_ending(&file);
            (pack.levels).push(Listing::read(stem, Shelf::Packs, &file, &pack.files[path]));
        }
        for listing in pack.levels.iter_mut().filter(|_| pack.about.run.is_some()) {
            if let Ok(Err(error)) = listing.level.as_ref().map(Level::check_for_run) {
                listing.level = Err(error);
            }
        }
        identify(&mut pack.levels);
        pack.picture_sets = PictureSet::all_in(&pack.files);
        pack
    }
}

/// In the order of play.
pub(crate) fn level_paths(files: &Files) -> Vec<&String> {
    let is_level = |(path, content): &(&String, &Content)| {
        FileKind::of(path) == Some(FileKind::Ron) && !About::is_in(path, content)
    };
    let mut paths: Vec<&String> = files.iter().filter(is_level).map(|it| it.0).collect();
    paths.sort_by(|a, b| natural_order(a, b));
    paths
}

/// The levels of a pack in the order of play, each with the path of its file.
pub(crate) type Order = Vec<(Identity, String)>;

pub(crate) fn order_of(pack: &str, files: &Files) -> Order {
    let pack = Pack::read(pack, Ok(files.clone()));
    let identities = pack.levels.iter().map(|it| it.identity.clone());
    identities
        .zip(level_paths(&pack.files).into_iter().cloned())
        .collect()
}

/// The files with each level read, so that one which is damaged or endless holds up no copy of the
/// others. It keeps its place, and is still refused.
pub(crate) fn salvaged(mut files: Files) -> Files {
    for (path, content) in &mut files {
        if FileKind::of(path) == Some(FileKind::Ron) {
            *content = content.text(path).unwrap_or_else(|_| LOST.into()).into();
        }
    }
    files
}
