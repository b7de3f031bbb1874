//! The player's packs, which are the folders in `levels/`, or sets of pictures, those in `tiles/`.

use std::collections::{BTreeMap, BTreeSet};
use std::io;
use std::sync::Arc;

use crate::level::pack::paths::{
    FileKind, file_name, first_numbered, portable_folder, portable_path, without_ending,
};
use crate::level::pack::{Content, Files, by_folder, folder_for, unzip};
use crate::profile::saving::names::TILES;
use crate::profile::storage::{Batch, Storage};

/// Like My Levels, these are read and written at once. Each change happens whole or not at all.
#[derive(Clone)]
pub(crate) struct MyFolders {
    storage: Arc<dyn Storage>,
    root: &'static str,
}

impl MyFolders {
    pub(in crate::profile) fn new(storage: &Arc<dyn Storage>, root: &'static str) -> Self {
        Self {
            storage: Arc::clone(storage),
            root,
        }
    }

    /// The files in all the folders, and those that lie beside them.
    pub fn all(&self) -> io::Result<Files> {
        self.storage.files(self.root)
    }

    pub(in crate::profile) fn files(&self, folder: &str) -> io::Result<Files> {
        Ok(by_folder(self.all()?).1.remove(folder).unwrap_or_default())
    }

    /// Sorts files such as [`all`](Self::all) gives into packs by their ids, or sets by their names.
    pub(in crate::profile) fn group(&self, files: Files) -> BTreeMap<String, Files> {
        if self.root == TILES {
            // A set is called after the folder that its pictures lie in, however deep that is.
            let mut sets = BTreeMap::<String, Files>::new();
            for (path, content) in files {
                let set = path.rsplit('/').nth(1).unwrap_or(TILES);
                let set = sets.entry(set.to_owned()).or_default();
                let name = file_name(&path);
                let (stem, ending) = name.split_at(without_ending(name).len());
                set.insert(
                    first_numbered(stem, ending, |it| !set.contains_key(it)),
                    content,
                );
            }
            return sets;
        }
        let (loose, mut packs) = by_folder(files);
        let archives = loose
            .into_iter()
            .filter(|it| FileKind::of(&it.0) == Some(FileKind::Zip));
        packs.extend(archives.filter_map(|(id, archive)| Some((id, unzip(&archive).ok()?))));
        packs
    }

    /// Keeps files under a folder name like `wanted` that is free and not taken, and gives that
    /// name. If a pack or a set has just these files already, its name is given instead.
    pub fn add(
        &self,
        wanted: &str,
        files: &Files,
        is_taken: impl Fn(&str) -> bool,
    ) -> io::Result<String> {
        let _lock = self.storage.lock()?;
        let files = portable(files, BTreeSet::new());
        let holders = self.group(self.all()?).into_iter();
        let holders = holders.filter(|(_, ours)| are_alike(ours, &files));
        if let Some((same, _)) = holders.min_by_key(|(name, _)| folder_for(name) != wanted) {
            return Ok(same);
        }
        let folder = self.free_name(wanted, is_taken)?;
        self.rewrite(&folder, &Files::new(), &files)?;
        Ok(folder)
    }

    /// A name like `wanted` that no folder, archive or set has, whatever the case of its letters.
    pub fn free_name(&self, wanted: &str, is_taken: impl Fn(&str) -> bool) -> io::Result<String> {
        let (listed, groups) = (self.storage.list(self.root)?, self.group(self.all()?));
        let first_parts = listed.iter().filter_map(|it| it.split('/').next());
        let names = first_parts.chain(groups.keys().map(|it| folder_for(it)));
        let names: BTreeSet<String> = names.map(str::to_lowercase).collect();
        Ok(first_numbered(&portable_folder(wanted), "", |name| {
            !names.contains(&name.to_lowercase()) && !is_taken(name)
        }))
    }

    /// Adds files to a folder, under names that replace none. Those that it has are left out.
    pub fn extend(&self, folder: &str, files: &Files) -> io::Result<()> {
        self.edit(&portable_folder(folder), |ours| {
            let mut new = files.clone();
            new.retain(|_, theirs| !ours.values().any(|it| theirs.is_copy_of(it)));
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
        let is_meant = |path: &String| {
            path == name || (path.starts_with(&inside) && FileKind::belongs_in_pack(path))
        };
        let paths = self.all()?.into_keys().filter(is_meant);
        self.storage.apply(&Batch {
            removals: paths.map(|path| format!("{}/{path}", self.root)).collect(),
            ..Batch::default()
        })
    }

    /// Removes some files, and writes one with a text if that is given.
    pub fn replace(&self, paths: &[String], new: Option<(String, &str)>) -> io::Result<()> {
        let name = |path: &String| format!("{}/{path}", self.root);
        let writes = new.map(|(path, text)| (name(&path), text.as_bytes().to_vec()));
        let writes = BTreeMap::from_iter(writes);
        let removals = paths.iter().map(name);
        let removals = removals.filter(|it| !writes.contains_key(it)).collect();
        let _lock = self.storage.lock()?;
        self.storage.apply(&Batch { writes, removals })
    }

    pub(in crate::profile) fn has(&self, name: &str) -> bool {
        (self.all()).is_ok_and(|files| self.group(files).contains_key(name))
    }

    pub(in crate::profile) fn edit(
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

    /// Needs the lock.
    fn rewrite(&self, folder: &str, old: &Files, new: &Files) -> io::Result<()> {
        let name = |path: &String| format!("{}/{folder}/{path}", self.root);
        let changed = new.iter().filter(|(path, it)| old.get(*path) != Some(it));
        let writes = changed.map(|(path, content)| Ok((name(path), content.whole()?)));
        self.storage.apply(&Batch {
            writes: writes.collect::<io::Result<_>>()?,
            removals: old
                .keys()
                .filter(|it| !new.contains_key(*it))
                .map(name)
                .collect(),
        })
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

fn are_alike(ours: &Files, theirs: &Files) -> bool {
    let ours = portable(ours, BTreeSet::new());
    let is_among_theirs = |(path, content): (&String, &Content)| {
        theirs.get(path).is_some_and(|it| it.is_copy_of(content))
    };
    ours.len() == theirs.len() && ours.iter().all(is_among_theirs)
}
