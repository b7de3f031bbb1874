//! One copy's view of a folder of items.

use std::cmp::Reverse;
use std::collections::{HashMap, HashSet};

use super::document::{self, Leftover, Unreadable};
use super::item::{Clash, Edits, Operation, Stamp, Stamped, StoredItem};
use super::names::{id_of, path_of};
use super::notice::StorageNotice;
use crate::profile::storage::Storage;

pub(in crate::profile) struct Collection<T> {
    /// The latest first.
    items: Vec<T>,
    stamps: HashMap<u64, Stamp>,
    /// Of the files as they were last read, so that only changed ones are parsed again.
    checksums: HashMap<u64, u32>,
}

/// What was wrong with the files that were read.
#[derive(Default)]
pub(in crate::profile) struct StorageFindings {
    pub notices: Vec<StorageNotice>,
    pub leftovers: Vec<Leftover>,
}

impl<T: StoredItem> Collection<T> {
    pub fn new() -> Self {
        Self {
            items: Vec::new(),
            stamps: HashMap::new(),
            checksums: HashMap::new(),
        }
    }

    pub fn items(&self) -> &[T] {
        &self.items
    }

    pub fn get(&self, id: u64) -> Option<&T> {
        self.items.iter().find(|item| item.id() == id)
    }

    pub fn stamps(&self) -> &HashMap<u64, Stamp> {
        &self.stamps
    }

    /// The stamp that puts a save by this copy in front of all others.
    pub fn next_stamp(&self, copy: u64) -> Stamp {
        let highest = self.stamps.values().map(|stamp| stamp.count).max();
        Stamp {
            count: highest.unwrap_or(0).saturating_add(1),
            copy,
        }
    }

    pub fn insert(&mut self, new: Stamped<T>) {
        self.remove(new.item.id());
        let place = (self.items).partition_point(|item| self.stamps[&item.id()] > new.stamp);
        self.stamps.insert(new.item.id(), new.stamp);
        self.items.insert(place, new.item);
    }

    /// Only from this view: if the file stays, the next reading brings it back.
    pub fn remove(&mut self, id: u64) -> Option<Stamped<T>> {
        self.checksums.remove(&id);
        let stamp = self.stamps.remove(&id)?;
        let place = self.items.iter().position(|item| item.id() == id)?;
        let item = self.items.remove(place);
        Some(Stamped { stamp, item })
    }

    /// Drops an item whose file proved to be damaged, and does not read those bytes again.
    pub fn reject(&mut self, id: u64) -> Option<Leftover> {
        let checksum = self.checksums.get(&id).copied();
        self.remove(id);
        self.checksums.insert(id, checksum?);
        Some(Leftover {
            name: path_of(T::FOLDER, id),
            checksum: checksum?,
            is_damaged: true,
        })
    }

    /// Follows the storage, except where this copy's `edits` have yet to reach it. What cannot be
    /// read stays as it was.
    pub fn take_in(
        &mut self,
        storage: &dyn Storage,
        edits: &Edits<T>,
        findings: &mut StorageFindings,
    ) {
        let stored: HashSet<u64> = match storage.list(T::FOLDER) {
            Ok(names) => names.iter().filter_map(|name| id_of(name)).collect(),
            Err(error) => return findings.notices.push(error.into()),
        };
        let known = self.stamps.keys().chain(self.checksums.keys());
        let gone: Vec<u64> = known
            .filter(|id| !stored.contains(id) && !edits.contains_key(id))
            .copied()
            .collect();
        for id in gone {
            self.remove(id);
        }
        for id in stored {
            match (
                document::read(storage, &path_of(T::FOLDER, id)),
                edits.get(&id),
            ) {
                (Err(error), _) => findings.notices.push(error.into()),
                (Ok(None), None) => _ = self.remove(id),
                (Ok(Some(bytes)), None) => self.take_in_file(id, &bytes, findings),
                (Ok(Some(bytes)), Some(edit)) if edit.operation == Operation::Save => {
                    if let Ok(stored) = Stamped::decode(id, &bytes)
                        && matches!(edit.ours.item.clash(&stored), Clash::Yield)
                    {
                        self.insert(stored);
                    }
                }
                (Ok(_), Some(_)) => {}
            }
        }
        (self.items).sort_by_key(|item| (Reverse(self.stamps[&item.id()]), item.id()));
    }

    fn take_in_file(&mut self, id: u64, bytes: &[u8], findings: &mut StorageFindings) {
        let checksum = crc32fast::hash(bytes);
        if self.checksums.insert(id, checksum) == Some(checksum) {
            return;
        }
        match Stamped::decode(id, bytes) {
            Ok(stored) => self.insert(stored),
            Err(Unreadable::Newer) => {
                self.remove(id);
                findings.notices.push(StorageNotice::NewerVersion);
            }
            Err(Unreadable::Damaged) => {
                findings.leftovers.extend(self.reject(id));
                findings.notices.push(T::DAMAGED);
            }
        }
        self.checksums.insert(id, checksum);
    }
}
