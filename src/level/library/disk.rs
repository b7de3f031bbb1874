//! Levels in the file system.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::about::About;
use crate::level::errors::error::unreadable;
use crate::level::errors::phrase::phrase;
use crate::level::errors::wording::{did_you_mean, nearest, stem};
use crate::level::limits::MAX_BYTES;
use crate::level::pack::Content;
use crate::level::pack::paths::{FileKind, is_litter};
use crate::level::{Level, LevelError, built_in_files};

/// Where a checkout keeps the shipped levels.
const FOLDERS: [&str; 4] = [
    "levels",
    "levels/campaign",
    "levels/covers",
    "levels/tutorial",
];

impl Level {
    /// Reads a level file, and no more of it than shows that it is past the limit.
    pub fn read(path: &Path) -> Result<Self, LevelError> {
        Self::parse(&path.to_string_lossy(), &bytes_of(path)?)
    }

    /// Like [`Level::read`], but the file may also be a plain grid.
    pub fn import(path: &Path) -> Result<Self, LevelError> {
        Self::open(&path.to_string_lossy(), &bytes_of(path)?)
    }
}

fn bytes_of(path: &Path) -> Result<Vec<u8>, LevelError> {
    if path.is_dir() {
        let cause = phrase!("folder", "this is a folder, not a level");
        let fix = phrase!("folder-fix", "name one of the .ron files in it");
        return Err(LevelError::new(&path.to_string_lossy(), cause, fix));
    }
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| unreadable(&path.to_string_lossy(), &error))?;
    Ok(bytes)
}

/// The level that a command line names: a file, or else the stem of a level in `./levels` or of a
/// built-in one.
pub fn find(argument: &Path) -> Result<Level, LevelError> {
    let name = argument.to_string_lossy();
    let is_file = argument.exists() && !argument.is_dir();
    if is_file || name.contains(std::path::is_separator) {
        return Level::read(argument);
    }
    let mut overrides = FOLDERS
        .iter()
        .map(|folder| Path::new(folder).join(format!("{name}.ron")));
    if let Some(path) = overrides.find(|path| path.is_file()) {
        return Level::read(&path);
    }
    match built_in_files().iter().find(|(path, _)| stem(path) == name) {
        Some((path, bytes)) => Level::parse(path, bytes),
        None if argument.is_dir() => Level::read(argument),
        None => Err(no_such_level(&name)),
    }
}

fn no_such_level(name: &str) -> LevelError {
    let paths = built_in_files().iter().map(|(path, _)| *path);
    let stems: Vec<&str> = paths.clone().map(stem).collect();
    let file = format!("{name}.ron");
    let meant = if Path::new(&file).is_file() {
        Some(file.as_str())
    } else {
        nearest(stem(name), &stems)
    };
    let fix = match meant {
        Some(meant) => did_you_mean(meant),
        None => {
            let presets: Vec<&str> = paths.filter(|path| !path.contains('/')).map(stem).collect();
            phrase!(
                "no-such-level-fix",
                "give a file's path, or one of {names}",
                names = presets.join(", ")
            )
        }
    };
    LevelError::new(
        name,
        phrase!("no-such-level", "no such file or shipped level"),
        fix,
    )
}

/// The level files under `folder`, in order, with an error in place of each folder that cannot be
/// listed, or else if there are none. Hidden files, such as editors leave, are passed over, and so
/// is a pack's `pack.ron`.
pub fn level_files(folder: &Path) -> Vec<Result<PathBuf, LevelError>> {
    let is_about = |path: &PathBuf| {
        Content::of_file(path).is_some_and(|it| About::is_in(&path.to_string_lossy(), &it))
    };
    let mut found = files_under(folder, |name| FileKind::of(name) == Some(FileKind::Ron));
    found.retain(|file| !file.as_ref().is_ok_and(is_about));
    if found.is_empty() {
        found.push(Err(no_levels_in(folder)));
    }
    found
}

pub(super) fn no_levels_in(folder: &Path) -> LevelError {
    let cause = phrase!("empty-folder", "there are no levels in this folder");
    let fix = phrase!("level-ending", "a level file's name ends in .ron");
    LevelError::new(&folder.to_string_lossy(), cause, fix)
}

type Found = Vec<Result<PathBuf, LevelError>>;

/// The files at any depth whose names are `wanted`.
pub(super) fn files_under(folder: &Path, wanted: fn(&str) -> bool) -> Found {
    let mut found = Vec::new();
    walk(folder, wanted, &mut BTreeSet::new(), &mut found);
    found
}

fn walk(folder: &Path, wanted: fn(&str) -> bool, seen: &mut BTreeSet<PathBuf>, found: &mut Found) {
    // Links can lead in a circle.
    if !seen.insert(folder.canonicalize().unwrap_or_else(|_| folder.into())) {
        return;
    }
    let listing: io::Result<BTreeSet<PathBuf>> =
        fs::read_dir(folder).and_then(|entries| entries.map(|entry| Ok(entry?.path())).collect());
    let paths = match listing {
        Ok(paths) => paths,
        Err(error) => return found.push(Err(unreadable(&folder.to_string_lossy(), &error))),
    };
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if is_litter(&name) {
            continue;
        }
        // Opening a named pipe would wait forever. A dangling link is listed, to be reported.
        let can_open = path.is_file() || !path.exists();
        if path.is_dir() {
            walk(&path, wanted, seen, found);
        } else if can_open && wanted(&name) {
            found.push(Ok(path));
        }
    }
}
