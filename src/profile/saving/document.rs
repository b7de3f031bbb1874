//! The versioned envelope around everything stored: `{"version":2,"data":…}`.

use std::io::{self, ErrorKind};
use std::ops::RangeInclusive;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::notice::StorageNotice;
use crate::profile::storage::Storage;

/// Far above any real file.
pub(in crate::profile) const MOST_BYTES: usize = 32 << 20;

#[derive(Serialize, Deserialize)]
pub(in crate::profile) struct Envelope<T> {
    pub version: u64,
    pub data: T,
}

/// All that other versions are known to have.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

pub(in crate::profile) enum Unreadable {
    Damaged,
    /// Such a file must be left alone.
    Newer,
}

pub(in crate::profile) fn read(storage: &dyn Storage, name: &str) -> io::Result<Option<Vec<u8>>> {
    let bytes = storage.read(name, MOST_BYTES + 1)?;
    if bytes.as_ref().is_some_and(|bytes| bytes.len() > MOST_BYTES) {
        return Err(too_large(name));
    }
    Ok(bytes)
}

pub(in crate::profile) fn too_large(name: &str) -> io::Error {
    let cause = format!("{name} is over {} MiB", MOST_BYTES >> 20);
    io::Error::new(ErrorKind::FileTooLarge, cause)
}

/// Some editors add a byte-order mark.
pub(in crate::profile) fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

pub(in crate::profile) fn decode<T: DeserializeOwned>(
    bytes: &[u8],
    versions: RangeInclusive<u64>,
) -> Result<Envelope<T>, Unreadable> {
    let json = without_mark(bytes);
    let is_newer = |header: Header| header.version > *versions.end();
    match serde_json::from_slice::<Envelope<T>>(json) {
        Ok(envelope) if versions.contains(&envelope.version) => Ok(envelope),
        _ if serde_json::from_slice(json).is_ok_and(is_newer) => Err(Unreadable::Newer),
        _ => Err(Unreadable::Damaged),
    }
}

pub(in crate::profile) fn encode(version: u64, data: &impl Serialize) -> io::Result<Vec<u8>> {
    Ok(serde_json::to_vec(&Envelope { version, data })?)
}

/// Keeps the bytes of a damaged file. They decide the name, so no other damaged file is replaced.
pub(in crate::profile) fn set_aside(
    storage: &dyn Storage,
    name: &str,
    bytes: &[u8],
) -> io::Result<()> {
    let (checksum, name) = (crc32fast::hash(bytes), name.replace('/', "-"));
    storage.write(&format!("damaged/{checksum:08x}-{name}"), bytes)
}

/// A file that has to go, provided that it is still as it was read.
#[derive(Clone, PartialEq)]
pub(in crate::profile) struct Leftover {
    pub name: String,
    pub checksum: u32,
    /// A damaged file is set aside; any other has been carried over.
    pub is_damaged: bool,
}

impl Leftover {
    /// Needs the lock.
    pub fn clear_away(&self, storage: &dyn Storage) -> Result<(), StorageNotice> {
        let bytes = read(storage, &self.name)?;
        let Some(bytes) = bytes.filter(|bytes| crc32fast::hash(bytes) == self.checksum) else {
            return Ok(());
        };
        if self.is_damaged {
            set_aside(storage, &self.name, &bytes)?;
        }
        Ok(storage.remove(&self.name)?)
    }
}
