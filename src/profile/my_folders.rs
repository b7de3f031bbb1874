//! The player's packs, which are the folders in `levels/`, or sets of pictures, those in `tiles/`.

use std::collections::BTreeSet;
use std::io;
use std::sync::Arc;

use super::storage::Storage;
use crate::level::pack::paths::{FileKind, first_numbered, portable_folder, portable_path};
use crate::level::pack::{Content, Files, Picture, by_folder};

/// Like My Levels, these are read and written at once.
#[derive(Clone)]
pub(crate) struct MyFolders {
    storage: Arc<dyn Storage>,
    root: &'static str,
}

impl MyFolders {
    pub(super) fn new(storage: &Arc<dyn Storage>, root: &'static str) -> Self {
        Self {
            storage: Arc::clone(storage),
            root,
        }
    }

    /// The files in all the folders, and those that lie beside them.
    pub fn all(&self) -> io::Result<Files> {
        self.storage.files(self.root)
    }

    pub(super) fn files(&self, folder: &str) -> io::Result<Files> {
        Ok(by_folder(self.all()?).1.remove(folder).unwrap_or_default())
    }

    /// Keeps files under a folder name like `wanted` that is free and not taken, and gives that
    /// name. If a folder holds them already, its name is given instead.
    pub fn add(
        &self,
        wanted: &str,
        files: &Files,
        is_taken: impl Fn(&str) -> bool,
    ) -> io::Result<String> {
        let _lock = self.storage.lock()?;
        let files = portable(files, BTreeSet::new());
        if let Some(same) = self.holder_of(&files)? {
            return Ok(same);
        }
        let folder = self.free_name(wanted, is_taken)?;
        self.rewrite(&folder, &Files::new(), &files)?;
        Ok(folder)
    }

    /// A name like `wanted` that no folder has, whatever the case of its letters.
    pub fn free_name(&self, wanted: &str, is_taken: impl Fn(&str) -> bool) -> io::Result<String> {
        let names = self.storage.list(self.root)?;
        let first_parts = names.iter().filter_map(|it| it.split('/').next());
        let names: BTreeSet<String> = first_parts.map(str::to_lowercase).collect();
        Ok(first_numbered(&portable_folder(wanted), "", |name| {
            !names.contains(&name.to_lowercase()) && !is_taken(name)
        }))
    }

    /// The folder that has just these files.
    fn holder_of(&self, files: &Files) -> io::Result<Option<String>> {
        let mut folders = by_folder(self.all()?).1.into_iter();
        Ok(folders
            .find(|(_, ours)| are_alike(ours, files))
            .map(|it| it.0))
    }

    /// Adds files to a folder, under names that replace none. Those that it has are left out.
    pub fn extend(&self, folder: &str, files: &Files) -> io::Result<()> {
        self.edit(&portable_folder(folder), |ours| {
            let mut new = files.clone();
            new.retain(|_, theirs| !ours.values().any(|it| are_equal(it, theirs)));
            ours.extend(portable(
                &new,
                ours.keys().map(|it| it.to_lowercase()).collect(),
            ));
            Ok(())
        })
    }

    /// Removes a file, or a folder's levels and pictures, so ask the player first.
    pub fn remove(&self, name: &str) -> io::Result<()> {
        let (_lock, inside) = (self.storage.lock()?, format!("{name}/"));
        let is_meant = |path: &&String| {
            *path == name || (path.starts_with(&inside) && FileKind::belongs_in_pack(path))
        };
        (self.all()?.keys().filter(is_meant))
            .try_for_each(|path| self.storage.remove(&format!("{}/{path}", self.root)))
    }

    /// Removes some files, and writes one with a text if that is given.
    pub fn replace(&self, paths: &[String], new: Option<(String, &str)>) -> io::Result<()> {
        let (_lock, name) = (self.storage.lock()?, |it: &str| {
            format!("{}/{it}", self.root)
        });
        paths
            .iter()
            .try_for_each(|it| self.storage.remove(&name(it)))?;
        new.map_or(Ok(()), |(path, text)| {
            self.storage.write(&name(&path), text.as_bytes())
        })
    }

    /// Adds folders from another profile. Files that lay beside them get a folder.
    pub(super) fn import(&self, files: Files) -> io::Result<()> {
        let (loose, folders) = by_folder(files);
        let (mut result, ours) = (Ok(()), by_folder(self.all()?).0);
        let loose =
            (!loose.is_empty() && !are_alike(&ours, &loose)).then(|| (self.root.to_owned(), loose));
        for (name, files) in loose.into_iter().chain(folders) {
            // One that finds no room must not keep out the smaller ones after it.
            result = result.and(self.add(&name, &files, |_| false).map(drop));
        }
        result
    }

    pub(super) fn edit(
        &self,
        folder: &str,
        change: impl FnOnce(&mut Files) -> io::Result<()>,
    ) -> io::Result<()> {
        let _lock = self.storage.lock()?;
        let mut old = self.files(folder)?;
        old.retain(|path, _| FileKind::belongs_in_pack(path));
        let mut new = old.clone();
        change(&mut new)?;
        self.rewrite(folder, &old, &new)
    }

    /// Writes all that is new before it removes anything, and takes that back if it fails. So a
    /// full disk leaves the folder as it was, and a kill loses no file. Needs the lock.
    fn rewrite(&self, folder: &str, old: &Files, new: &Files) -> io::Result<()> {
        let name = |path: &str| format!("{}/{folder}/{path}", self.root);
        // Where case makes no difference, writing `a.ron` and removing `A.ron` would leave neither.
        let known = |path: &str| {
            old.get_key_value(path).or_else(|| {
                old.iter().find(|it| {
                    !new.contains_key(it.0) && it.0.to_lowercase() == path.to_lowercase()
                })
            })
        };
        // All is read first, for a file may be moving to the place of another.
        let mut writes = Vec::new();
        for (path, content) in new.iter().filter(|it| old.get(it.0) != Some(it.1)) {
            let (path, before) = match known(path) {
                Some((path, before)) => (path, Some(before.whole()?)),
                None => (path, None),
            };
            writes.push((name(path), content.whole()?, before));
        }
        for (done, (name, bytes, _)) in writes.iter().enumerate() {
            if let Err(error) = self.storage.write(name, bytes) {
                for (name, _, before) in writes[..=done].iter().rev() {
                    let _ = match before {
                        Some(bytes) => self.storage.write(name, bytes),
                        None => self.storage.remove(name),
                    };
                }
                return Err(error);
            }
        }
        let stale = old
            .keys()
            .filter(|path| !new.contains_key(*path))
            .map(|path| name(path));
        (stale.filter(|stale| writes.iter().all(|it| it.0 != *stale)))
            .try_for_each(|stale| self.storage.remove(&stale))
    }
}

/// The levels and pictures, under paths that stay inside their folder and are not `taken`.
fn portable(files: &Files, mut taken: BTreeSet<String>) -> Files {
    let wanted = files
        .iter()
        .filter(|(path, _)| FileKind::belongs_in_pack(path));
    wanted
        .map(|(path, content)| (portable_path(path, &mut taken), content.clone()))
        .collect()
}

fn are_equal(one: &Content, other: &Content) -> bool {
    one.size == other.size
        && one
            .whole()
            .is_ok_and(|bytes| other.whole().ok() == Some(bytes))
}

/// A photo comes back from an export made small, so there the name has to tell.
fn are_alike(ours: &Files, theirs: &Files) -> bool {
    let ours = portable(ours, BTreeSet::new());
    let is_photo = |content| Picture::read(content).is_ok_and(|it| !it.is_small());
    let is_among_theirs = |(path, content): (&String, _)| {
        theirs
            .get(path)
            .is_some_and(|twin| are_equal(content, twin) || is_photo(content))
    };
    ours.len() == theirs.len() && ours.iter().all(is_among_theirs)
}
