//! All that the level tool finds under one of its arguments.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

use super::about::About;
use super::chapter_order::follow_chapters;
use super::disk::{files_under, find, no_levels_in};
use crate::level::pack::paths::{ABOUT_FILE, FileKind, natural_order};
use crate::level::pack::{
    Content, Files, Pack, PackRefusal, Picture, about_file, level_paths, missing_set, pack_at,
};
use crate::level::{Level, LevelError, LevelWarning};

/// A level that [`survey`] found, and that has yet to be read.
#[derive(Debug)]
pub struct FoundLevel {
    path: PathBuf,
    pack: Option<PathBuf>,
    in_archive: Option<Content>,
    warnings: Vec<LevelWarning>,
    is_in_run: bool,
}

impl FoundLevel {
    /// For a level in an archive, that is the archive's path and then the level's within it.
    pub fn path(&self) -> &Path {
        &self.path
    }

    /// The folder or the archive that it was found in. `None` if it was itself named.
    pub fn pack(&self) -> Option<&Path> {
        self.pack.as_deref()
    }

    /// What is likely a mistake, and shows only beside the rest of its pack. The first level
    /// also has the warnings of `pack.ron`.
    pub fn pack_warnings(&self) -> &[LevelWarning] {
        &self.warnings
    }

    pub fn read(&self) -> Result<Level, LevelError> {
        let level = match &self.in_archive {
            Some(content) => content.level(&self.path.to_string_lossy()),
            None => find(&self.path),
        }?;
        if self.is_in_run {
            level.check_for_run()?;
        }
        Ok(level)
    }
}

type Findings = Vec<Result<FoundLevel, LevelError>>;

/// The levels that a command line names: a file, a stem, or all in a folder or a pack, in the
/// order of play. An error stands for each pack that is refused, each bad `pack.ron` and each
/// picture that is past a limit or has a bad header.
pub fn survey(argument: &Path) -> Vec<Result<FoundLevel, LevelError>> {
    let mut found = Findings::new();
    let shipped = shipped_pack(argument);
    let argument = shipped.as_deref().unwrap_or(argument);
    if !argument.is_dir() {
        add_file(argument.to_owned(), None, &mut found);
        add_pack_warnings(argument, &mut found);
        return found;
    }
    let mut paths = Vec::new();
    let is_checked = |name: &str| FileKind::of(name).is_some_and(|it| it != FileKind::Framing);
    for file in files_under(argument, is_checked) {
        match file {
            Ok(path) => paths.push(path),
            Err(error) => found.push(Err(error)),
        }
    }
    paths.sort_by(|a, b| natural_order(&a.to_string_lossy(), &b.to_string_lossy()));
    found.extend(follow_chapters(&mut paths).into_iter().map(Err));
    // A folder that does not call itself a pack may be a collection of any size.
    if calls_itself_pack(argument)
        && let Err(refusal) = pack_at(argument)
    {
        return vec![Err(refusal.report(&argument.to_string_lossy()))];
    }
    for path in paths {
        let folder = path.parent().map(PathBuf::from);
        add_file(path, folder, &mut found);
    }
    if found.is_empty() {
        found.push(Err(no_levels_in(argument)));
    }
    add_pack_warnings(argument, &mut found);
    found
}

fn calls_itself_pack(folder: &Path) -> bool {
    Content::of_file(&folder.join(ABOUT_FILE)).is_some_and(|it| About::is_in(ABOUT_FILE, &it))
}

/// A level's pack is its archive, or the nearest folder with a `pack.ron`, or else the `argument`.
fn add_pack_warnings(argument: &Path, found: &mut Findings) {
    let mut packs = BTreeMap::new();
    for found in found.iter_mut().flatten() {
        let (Some(place), Ok(level)) = (&found.pack, found.read()) else {
            continue;
        };
        let mut above = place.ancestors().take_while(|it| it.starts_with(argument));
        let root = above.find(|it| it.is_file() || calls_itself_pack(it));
        let root = root.unwrap_or(argument);
        let pack = packs.entry(root.to_owned()).or_insert_with(|| {
            let name = root.components().as_path().to_string_lossy();
            let pack = Pack::read(&name, pack_at(root));
            found.warnings = pack.warnings(&[]);
            pack
        });
        found.is_in_run = pack.about.run.is_some();
        let (file, name) = (found.path.to_string_lossy(), level.pictures());
        let name = name.filter(|_| pack.refusal.is_none());
        (found.warnings).extend(name.and_then(|it| missing_set(&file, it, Some(pack), &[])));
    }
}

/// The pack in `./levels` that has this name, unless a file or a level has it.
fn shipped_pack(name: &Path) -> Option<PathBuf> {
    let folder = Path::new("levels").join(name);
    let archive = folder.with_added_extension("zip");
    let pack = [folder, archive]
        .into_iter()
        .find(|it| it.is_dir() || it.is_file() && it.extension().is_some_and(|it| it == "zip"))?;
    (!name.exists() && find(name).is_err()).then_some(pack)
}

fn add_file(path: PathBuf, pack: Option<PathBuf>, found: &mut Findings) {
    let name = path.to_string_lossy();
    let kind = FileKind::of(&name);
    match (kind, Content::of_file(&path)) {
        (Some(FileKind::Zip), Some(_)) => match pack_at(&path) {
            Ok(files) if !level_paths(&files).is_empty() => add_archive(&path, &files, found),
            // Among levels there may lie archives of anything.
            Ok(_) if pack.is_some() => {}
            Ok(_) => found.push(Err(PackRefusal::NoLevels.report(&name))),
            Err(refusal) => found.push(Err(refusal.report(&name))),
        },
        (Some(FileKind::Picture), Some(content)) if pack.is_some() => {
            found.extend(
                Picture::read(&content)
                    .err()
                    .map(|it| Err(it.report(&name))),
            );
        }
        (_, Some(content)) if kind == Some(FileKind::Chapter) || About::is_in(&name, &content) => {
            found.extend(About::read(&name, &content).err().map(Err));
        }
        _ => found.push(Ok(FoundLevel {
            path,
            pack,
            in_archive: None,
            is_in_run: false,
            warnings: Vec::new(),
        })),
    }
}

fn add_archive(archive: &Path, files: &Files, found: &mut Findings) {
    let name = |path: &str| archive.join(path).to_string_lossy().into_owned();
    if let Some((path, content)) = about_file(files) {
        found.extend(About::read(&name(path), content).err().map(Err));
    }
    found.extend(level_paths(files).into_iter().map(|path| {
        Ok(FoundLevel {
            path: archive.join(path),
            pack: Some(archive.to_owned()),
            in_archive: Some(files[path].clone()),
            is_in_run: false,
            warnings: Vec::new(),
        })
    }));
    for (path, content) in files {
        if FileKind::of(path) == Some(FileKind::Picture) {
            found.extend(
                Picture::read(content)
                    .err()
                    .map(|it| Err(it.report(&name(path)))),
            );
        }
    }
}
