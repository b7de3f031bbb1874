//! Things that are kept in a file each: rounds and drafts.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::document::{self, Unreadable};
use super::names::path_of;
use super::notice::StorageNotice;
use crate::profile::storage::Storage;

pub(in crate::profile) trait StoredItem:
    Clone + Serialize + DeserializeOwned
{
    const FOLDER: &str;
    /// The versions that are read. The last is the one that is written.
    const VERSIONS: RangeInclusive<u64>;
    const DAMAGED: StorageNotice;

    fn id(&self) -> u64;

    /// A quick check of what parsing cannot know.
    fn is_sound(&self) -> bool {
        true
    }

    /// What becomes of the version that another copy stored, when this one is to take its place.
    fn clash(&self, stored: &Stamped<Self>) -> Clash<Self>;
}

pub(in crate::profile) enum Clash<T> {
    /// Nothing is lost with the stored version.
    Replace,
    /// The stored version stays, and this one is dropped.
    Yield,
    /// The stored version goes on as this item, which has an id of its own.
    KeepBoth(T),
}

/// Tells one save from every other, and orders them without a clock.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::profile) struct Stamp {
    /// One more than the highest that the saving copy had seen.
    pub count: u64,
    /// Names one run of the game.
    pub copy: u64,
}

/// What an item's file holds.
#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::profile) struct Stamped<T> {
    pub stamp: Stamp,
    pub item: T,
}

impl<T: StoredItem> Stamped<T> {
    pub fn decode(id: u64, bytes: &[u8]) -> Result<Self, Unreadable> {
        let stamped: Self = document::decode(bytes, T::VERSIONS)?.data;
        if stamped.item.id() == id && stamped.item.is_sound() {
            Ok(stamped)
        } else {
            Err(Unreadable::Damaged)
        }
    }

    fn write(&self, storage: &dyn Storage) -> Result<(), StorageNotice> {
        let bytes = document::encode(*T::VERSIONS.end(), self)?;
        Ok(storage.write(&path_of(T::FOLDER, self.item.id()), &bytes)?)
    }
}

/// What is still to be done to the items' files, by id.
pub(in crate::profile) type Edits<T> = BTreeMap<u64, Arc<Edit<T>>>;

pub(in crate::profile) struct Edit<T> {
    pub operation: Operation,
    /// The item as this copy has it, or last had it.
    pub ours: Stamped<T>,
    /// A save by another copy that ours is known to follow from.
    pub follows: Option<Stamp>,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::profile) enum Operation {
    Save,
    Forget,
}

impl<T: StoredItem> Edit<T> {
    /// Neither saving nor forgetting destroys what only another copy knows of. Needs the lock.
    pub fn carry_out(&self, storage: &dyn Storage, copy: u64) -> Result<(), StorageNotice> {
        let name = path_of(T::FOLDER, self.ours.item.id());
        let clash = match self.read_stored(storage, &name)? {
            Some(stored) if stored.stamp.copy != copy && Some(stored.stamp) != self.follows => {
                Some((self.ours.item.clash(&stored), stored.stamp))
            }
            _ => None,
        };
        match (clash, self.operation) {
            (None | Some((Clash::Replace, _)), Operation::Save) => self.ours.write(storage),
            (None | Some((Clash::Replace, _)), Operation::Forget) => Ok(storage.remove(&name)?),
            (Some((Clash::KeepBoth(item), stamp)), Operation::Save) => {
                Stamped { stamp, item }.write(storage)?;
                self.ours.write(storage)
            }
            (Some(_), _) => Ok(()),
        }
    }

    /// A damaged file is set aside, and then counts as none.
    fn read_stored(
        &self,
        storage: &dyn Storage,
        name: &str,
    ) -> Result<Option<Stamped<T>>, StorageNotice> {
        let Some(bytes) = document::read(storage, name)? else {
            return Ok(None);
        };
        match Stamped::decode(self.ours.item.id(), &bytes) {
            Ok(stored) => Ok(Some(stored)),
            Err(Unreadable::Newer) => Err(StorageNotice::NewerVersion),
            Err(Unreadable::Damaged) => {
                document::set_aside(storage, name, &bytes)?;
                Ok(None)
            }
        }
    }
}
