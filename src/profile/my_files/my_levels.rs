//! The levels that the player made or was given: plain files in `levels/`.

use std::collections::hash_map::{Entry, HashMap};
use std::io;
use std::sync::Arc;

use super::my_folders::MyFolders;
use crate::level::pack::order_of;
use crate::level::pack::paths::{FileKind, first_numbered, is_device, is_litter, without_ending};
use crate::level::{Draft, Identity, MAX_BYTES, stem, with_id};
use crate::profile::saving::document;
use crate::profile::saving::names::LEVELS;
use crate::profile::storage::Storage;

/// Enough to let the level reader see that a file is over its limit.
const READ_LIMIT: usize = MAX_BYTES + 1;
/// In characters, each of up to four of the 255 bytes that a file's name may have.
const LONGEST_STEM: usize = 48;
/// In bytes, leaving room for a number and for the name of a temporary file.
const LONGEST_NAME: usize = 230;

/// Unlike the profile, these are read and written at once: the editor needs to know how it went.
#[derive(Clone)]
pub(crate) struct MyLevels(pub(in crate::profile) Arc<dyn Storage>);

impl MyLevels {
    /// A file name such as `my-fish.ron` for a level's name, safe on every platform.
    pub fn file_name(level_name: &str) -> String {
        let lower = level_name.to_lowercase();
        let words: Vec<_> = lower
            .split(|c: char| !c.is_alphanumeric() && c != '_')
            .filter(|word| !word.is_empty())
            .collect();
        let stem: String = words.join("-").chars().take(LONGEST_STEM).collect();
        match stem.as_str() {
            "" => "level.ron".to_owned(),
            _ if is_device(&stem) => format!("{stem}-level.ron"),
            _ => format!("{stem}.ron"),
        }
    }

    /// The file names, sorted, without editors' hidden and temporary files.
    pub fn list(&self) -> io::Result<Vec<String>> {
        let mut names = self.0.list(LEVELS)?;
        names.retain(|name| {
            !is_litter(name) && !name.contains('/') && FileKind::of(name) == Some(FileKind::Ron)
        });
        names.sort();
        Ok(names)
    }

    pub fn read(&self, file_name: &str) -> io::Result<Option<Vec<u8>>> {
        match self.locate(file_name)? {
            Some(file) => self.0.read(&path(&file)?, READ_LIMIT),
            None => Ok(None),
        }
    }

    /// Where a file lies now. A level of a pack goes by [`Identity::file_name`], which stays when
    /// the pack is put in another order. `None` if it has left its pack.
    pub fn locate(&self, file_name: &str) -> io::Result<Option<String>> {
        let level = Identity::from(without_ending(file_name).to_owned());
        let Some(pack) = level.pack() else {
            return Ok(Some(file_name.to_owned()));
        };
        let order = order_of(pack, &MyFolders::new(&self.0, LEVELS).files(pack)?);
        let found = order.into_iter().find(|it| it.0 == level);
        Ok(found.map(|(_, path)| format!("{pack}/{path}")))
    }

    /// Whatever the case of its letters, for on some systems that makes no difference.
    pub fn exists(&self, file_name: &str) -> bool {
        (self.by_lower_case()).is_ok_and(|names| names.contains_key(&file_name.to_lowercase()))
    }

    /// Writes a level under the first file name that is free and whose stem is not taken, and
    /// returns that name. If a file has these bytes already, its name is returned instead.
    pub fn add(
        &self,
        level_name: &str,
        bytes: &[u8],
        is_taken: impl Fn(&str) -> bool,
    ) -> io::Result<String> {
        let _lock = self.0.lock()?;
        if let Some(same) = (self.list()?.into_iter()).find(|name| self.holds(name, bytes)) {
            return Ok(same);
        }
        let names = self.by_lower_case()?;
        let name = first_numbered(stem(&Self::file_name(level_name)), ".ron", |name| {
            !names.contains_key(name) && !is_taken(stem(name))
        });
        self.write(&name, bytes)?;
        Ok(name)
    }

    /// Whether a file has this level with these comments, even if it leaves the name unwritten.
    pub(super) fn has_level(&self, file_name: &str, bytes: &[u8]) -> io::Result<bool> {
        let named = Draft::with_comments;
        let wanted = named(file_name, bytes);
        let is_it = |name: &String| {
            self.read(name)
                .ok()
                .flatten()
                .is_some_and(|it| named(name, &it) == wanted)
        };
        Ok(wanted.is_some() && self.list()?.iter().any(is_it))
    }

    /// Replaces a file of that name, so ask the player first.
    pub fn write(&self, file_name: &str, bytes: &[u8]) -> io::Result<()> {
        if !file_name.contains('/') {
            return self.0.write(&path(file_name)?, bytes);
        }
        let _lock = self.0.lock()?;
        let file = self.locate(file_name)?.ok_or(io::ErrorKind::NotFound)?;
        if without_ending(&file) == without_ending(file_name) {
            return self.0.write(&path(&file)?, bytes);
        }
        let level = Identity::from(without_ending(file_name).to_owned());
        (self.0).write(&path(&file)?, with_id(bytes, level.id()).as_bytes())
    }

    pub fn remove(&self, file_name: &str) -> io::Result<()> {
        (self.locate(file_name)?).map_or(Ok(()), |file| self.0.remove(&path(&file)?))
    }

    /// Unlike [`read`](Self::read), all of a file that is too long to be a level. `None` also for
    /// what only has the name of a level file, such as a folder.
    pub(in crate::profile) fn read_whole(&self, file_name: &str) -> io::Result<Option<Vec<u8>>> {
        match path(file_name).and_then(|path| document::read(&*self.0, &path)) {
            Err(error) if error.kind() == io::ErrorKind::InvalidInput => Ok(None),
            other => other,
        }
    }

    /// Adds files from elsewhere, and gives the name of each: its own, unless that is unsafe or
    /// another's. One that finds no room does not keep out the smaller ones after it.
    pub(in crate::profile) fn import(
        &self,
        files: &[(String, Vec<u8>)],
    ) -> Vec<io::Result<String>> {
        let mut ready = self.0.lock().and_then(|it| Ok((it, self.by_lower_case()?)));
        let add = |(wanted, bytes): &(String, Vec<u8>)| {
            let (_lock, names) = ready.as_mut().map_err(|error| error.kind())?;
            let wanted = portable(wanted);
            let (stem, ending) = wanted.split_at(stem(&wanted).len());
            let name = first_numbered(stem, ending, |name| {
                (names.get(&name.to_lowercase())).is_none_or(|known| self.holds(known, bytes))
            });
            Ok(match names.entry(name.to_lowercase()) {
                Entry::Occupied(known) => known.get().clone(),
                Entry::Vacant(free) => {
                    self.write(&name, bytes)?;
                    free.insert(name).clone()
                }
            })
        };
        files.iter().map(add).collect()
    }

    fn by_lower_case(&self) -> io::Result<HashMap<String, String>> {
        let names = self.list()?.into_iter();
        Ok(names.map(|name| (name.to_lowercase(), name)).collect())
    }

    fn holds(&self, file_name: &str, bytes: &[u8]) -> bool {
        let stored = path(file_name).and_then(|path| self.0.read(&path, bytes.len() + 1));
        stored.is_ok_and(|stored| stored.as_deref() == Some(bytes))
    }
}

/// The name itself if every platform allows it for a level file, and otherwise one like it.
fn portable(file_name: &str) -> String {
    let is_allowed = file_name.to_ascii_lowercase().ends_with(".ron")
        && file_name.len() <= LONGEST_NAME
        && !file_name.contains(|c: char| c.is_control() || r#"/\:*?"<>|"#.contains(c))
        && (file_name.split('.').next()).is_some_and(|it| !it.is_empty() && !is_device(it));
    if is_allowed {
        file_name.to_owned()
    } else {
        MyLevels::file_name(stem(file_name))
    }
}

fn path(file_name: &str) -> io::Result<String> {
    // A level of a pack has its folders before it.
    if file_name
        .split('/')
        .any(|part| part.is_empty() || part.starts_with('.') || part.contains('\\'))
    {
        let cause = format!("{file_name:?} is not a plain file name");
        return Err(io::Error::new(io::ErrorKind::InvalidInput, cause));
    }
    Ok(format!("{LEVELS}/{file_name}"))
}
