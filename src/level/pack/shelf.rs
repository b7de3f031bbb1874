//! The packs on offer, each under an id of its own.

use std::sync::Arc;

use super::archive::unzip;
use super::content::{Content, Files, by_folder};
use super::paths::{FileKind, first_numbered, folder_for, natural_order};
use super::read::Pack;
use super::refusal::PackRefusal;
use crate::level::library::listing::Listing;

/// Where a pack lies, which decides what the player may do with it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Home {
    /// In a checkout or on a web host.
    Shipped,
    /// Among My Levels, under the pack's id.
    Mine,
    /// Wherever the command line said, or in memory because it could not be stored.
    Visiting,
}

#[derive(Clone, Debug)]
pub(crate) struct ListedPack {
    pub pack: Arc<Pack>,
    pub home: Home,
    /// The archive that it was read from, if it was.
    pub archive: Option<Content>,
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Packs(Vec<ListedPack>);

impl Packs {
    /// Adds each folder that has levels or a `pack.ron`, and each archive. A pack that is as it
    /// was among the `earlier` ones is not read again.
    pub fn add_all(&mut self, files: Files, home: Home, earlier: &Self) {
        let (loose, folders) = by_folder(files);
        let is_ron = |path: &String| FileKind::of(path) == Some(FileKind::Ron);
        for (id, mut files) in folders.into_iter().filter(|it| it.1.keys().any(is_ron)) {
            files.retain(|path, _| FileKind::belongs_in_pack(path));
            let known = earlier.with_id(&id).filter(|it| it.pack.files == files);
            let pack =
                known.map_or_else(|| Pack::read(&id, Ok(files)).into(), |it| it.pack.clone());
            self.add(ListedPack {
                pack,
                home,
                archive: None,
            });
        }
        for (id, archive) in loose {
            if FileKind::of(&id) == Some(FileKind::Zip) {
                let known = earlier
                    .with_id(&id)
                    .filter(|it| it.archive.as_ref() == Some(&archive));
                let pack = known.map_or_else(
                    || Pack::read(&id, unzip(&archive)).into(),
                    |it| it.pack.clone(),
                );
                self.add(ListedPack {
                    pack,
                    home,
                    archive: Some(archive),
                });
            }
        }
    }

    /// Adds a pack from anywhere, and gives its id, which is that of a listed pack with these files.
    pub fn add_visitor(&mut self, name: &str, files: Result<Files, PackRefusal>) -> String {
        let pack = Pack::read(name, files);
        let is_same = |it: &&ListedPack| pack.refusal.is_none() && it.pack.files == pack.files;
        if let Some(listed) = self.0.iter().find(is_same) {
            return listed.pack.id.clone();
        }
        let pack = Arc::new(self.with_free_id(&pack));
        self.add(ListedPack {
            pack: pack.clone(),
            home: Home::Visiting,
            archive: None,
        });
        pack.id.clone()
    }

    /// The newcomer keeps its id, and another pack that had it is listed under a numbered one.
    fn add(&mut self, new: ListedPack) {
        if let Some(index) = self.0.iter().position(|it| it.pack.id == new.pack.id) {
            if self.0[index].pack.files == new.pack.files {
                self.0.remove(index);
            } else {
                self.0[index].pack = self.with_free_id(&self.0[index].pack).into();
            }
        }
        self.0.push(new);
        self.0.sort_by(|a, b| natural_order(&a.pack.id, &b.pack.id));
    }

    fn with_free_id(&self, pack: &Pack) -> Pack {
        if self.with_id(&pack.id).is_none() {
            return pack.clone();
        }
        let id = first_numbered(&format!("{}~", pack.id), "", |it| self.listed(it).is_none());
        let files = pack
            .refusal
            .clone()
            .map_or_else(|| Ok(pack.files.clone()), Err);
        Pack {
            about: pack.about.clone(),
            ..Pack::read(&id, files)
        }
    }

    pub fn all(&self) -> &[ListedPack] {
        &self.0
    }

    fn with_id(&self, id: &str) -> Option<&ListedPack> {
        self.0.iter().find(|it| it.pack.id == id)
    }

    /// By its id, which for an archive may leave out the `.zip`.
    pub fn listed(&self, name: &str) -> Option<&ListedPack> {
        let archive = || self.0.iter().find(|it| folder_for(&it.pack.id) == name);
        self.with_id(name).or_else(archive)
    }

    pub fn find(&self, name: &str) -> Option<&Pack> {
        self.listed(name).map(|it| &*it.pack)
    }

    pub fn levels(&self) -> impl Iterator<Item = &Listing> {
        self.0.iter().flat_map(|it| &it.pack.levels)
    }
}
