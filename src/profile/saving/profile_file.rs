//! Reading, mending and writing the profile file and its backup.

use super::change::ProfileChange;
use super::contents::ProfileContents;
use super::document::{self, Unreadable};
use super::names::{BACKUP, PROFILE};
use super::notice::StorageNotice;
use crate::profile::storage::Storage;

const VERSION: u64 = 3;

/// The best profile that storage has.
#[derive(Default)]
pub(in crate::profile) struct Loaded {
    pub contents: ProfileContents,
    /// Set if it is not what the profile file holds.
    pub recovery: Option<StorageNotice>,
    damaged: Vec<(&'static str, Vec<u8>)>,
}

/// Writes nothing, so it needs no lock and works on a read-only disk.
pub(in crate::profile) fn load(storage: &dyn Storage) -> Result<Loaded, StorageNotice> {
    let loaded = load_once(storage)?;
    // The very first write of both files may fall between reading the one and the other.
    if loaded.recovery.is_some() && loaded.damaged.is_empty() {
        return load_once(storage);
    }
    Ok(loaded)
}

fn load_once(storage: &dyn Storage) -> Result<Loaded, StorageNotice> {
    let mut loaded = Loaded::default();
    for name in [PROFILE, BACKUP] {
        let Some(bytes) = document::read(storage, name)? else {
            continue;
        };
        match decode(&bytes) {
            Err(Unreadable::Newer) => return Err(StorageNotice::NewerVersion),
            Err(Unreadable::Damaged) => {
                loaded.damaged.push((name, bytes));
                loaded.recovery = Some(StorageNotice::ProfileReset);
            }
            Ok(contents) => {
                loaded.contents = contents;
                loaded.recovery = (name == BACKUP).then_some(StorageNotice::ProfileRestored);
                break;
            }
        }
    }
    Ok(loaded)
}

/// Reads a profile file of any version.
pub(in crate::profile) fn decode(bytes: &[u8]) -> Result<ProfileContents, Unreadable> {
    let envelope = document::decode(bytes, 1..=VERSION)?;
    let mut contents: ProfileContents = envelope.data;
    contents.settings.tame();
    if envelope.version == 1 {
        contents.migrate_from_version_1();
    }
    if envelope.version < 3 {
        contents.settings.migrate_from_before_3();
        contents.records.migrate_from_before_3();
    }
    Ok(contents)
}

/// Applies changes to the stored profile, and says if it had to be recovered. Needs the lock.
pub(super) fn update(
    storage: &dyn Storage,
    changes: &[ProfileChange],
) -> Result<Option<StorageNotice>, StorageNotice> {
    let mut loaded = load(storage)?;
    for (name, bytes) in &loaded.damaged {
        document::set_aside(storage, name, bytes)?;
    }
    for change in changes {
        change.apply(&mut loaded.contents);
    }
    let bytes = document::encode(VERSION, &loaded.contents)?;
    storage.write(PROFILE, &bytes)?;
    storage.write(BACKUP, &bytes)?;
    Ok(loaded.recovery)
}
