//! Packs in the file system.

use std::fs::{self, File, Metadata};
use std::io::{Read, Seek, SeekFrom};
use std::path::{Path, PathBuf};

use super::archive::unzip;
use super::content::{Content, Files};
use super::limits::{MAX_DEPTH, MAX_ENTRIES};
use super::paths::{FileKind, is_litter, is_other_picture};
use super::refusal::PackRefusal;
use super::sizes::check_limits;

impl Content {
    /// `None` for what is no plain file: opening a named pipe would wait for ever.
    pub fn of_file(path: &Path) -> Option<Self> {
        let facts = fs::metadata(path).ok().filter(Metadata::is_file)?;
        let (stamp, path) = ((path, facts.modified().ok()), PathBuf::from(path));
        Some(Self::new(facts.len(), stamp, move |range| {
            let mut file = File::open(&path)?;
            let mut bytes = vec![0; (range.end - range.start) as usize];
            file.seek(SeekFrom::Start(range.start))?;
            file.read_exact(&mut bytes)?;
            Ok(bytes)
        }))
    }
}

/// The files of a pack's folder or archive.
pub(crate) fn pack_at(path: &Path) -> Result<Files, PackRefusal> {
    let path = &real(path);
    if !path.is_dir() {
        return unzip(&Content::of_file(path).ok_or(PackRefusal::Damaged)?);
    }
    let mut walk = Walk::default();
    walk.enter(path, "");
    // A folder of nothing but photos becomes a set, and they are read one at a time.
    let has_levels = (walk.files.keys()).any(|it| FileKind::of(it) == Some(FileKind::Ron));
    match check_limits(walk.files.iter()) {
        Err(PackRefusal::UnpacksTooLarge) if !has_levels => {}
        checked => checked?,
    }
    match walk.entries > MAX_ENTRIES {
        true => Err(PackRefusal::TooManyFiles),
        false => Ok(walk.files),
    }
}

/// The name of a folder or a file, even if the path ends in `.`.
pub(crate) fn name_at(path: &Path) -> String {
    real(path)
        .file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into_owned()
}

/// The levels, archives and pictures in a folder such as `levels`, and in the folders within it.
/// None of them is opened.
pub(crate) fn files_in(folder: &Path) -> Files {
    let mut walk = Walk::default();
    for (name, path) in entries(&real(folder)) {
        // Each pack has an allowance of its own, so that a huge one hides no other.
        walk.entries = 0;
        walk.visit(&path, name);
    }
    walk.files
}

/// However a file is reached, it is known to be the same one.
fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}

fn entries(folder: &Path) -> impl Iterator<Item = (String, PathBuf)> {
    let entries = fs::read_dir(folder).into_iter().flatten().flatten();
    let named = entries.map(|it| (it.file_name().to_string_lossy().into_owned(), it.path()));
    named.filter(|(name, _)| !is_litter(name))
}

#[derive(Default)]
struct Walk {
    files: Files,
    entries: usize,
    /// The folders that led here. Links can lead in a circle.
    above: Vec<PathBuf>,
}

impl Walk {
    fn enter(&mut self, folder: &Path, prefix: &str) {
        let real = real(folder);
        if self.above.len() > MAX_DEPTH || self.above.contains(&real) {
            return;
        }
        self.above.push(real);
        for (name, path) in entries(folder) {
            self.entries += 1;
            if self.entries > MAX_ENTRIES {
                break;
            }
            self.visit(&path, format!("{prefix}{name}"));
        }
        self.above.pop();
    }

    fn visit(&mut self, path: &Path, name: String) {
        if path.is_dir() {
            self.enter(path, &format!("{name}/"));
        } else if (FileKind::of(&name).is_some() || is_other_picture(&name))
            && let Some(content) = Content::of_file(path)
        {
            self.files.insert(name, content);
        }
    }
}
