//! The versioned envelope around everything stored: `{"version":1,"data":…}`.

use std::io;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::{Notice, Storage};

const VERSION: u64 = 1;
/// Far above any real file.
const MOST_BYTES: usize = 32 << 20;

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    version: u64,
    data: T,
}

/// All that other versions are known to have.
#[derive(Deserialize)]
struct Header {
    version: u64,
}

pub(super) enum Found<T> {
    Nothing,
    Good(T),
    Damaged(Vec<u8>),
}

/// An error means that the file must be left alone: it is out of reach, or from a newer version.
pub(super) fn read<T: DeserializeOwned>(
    storage: &dyn Storage,
    name: &str,
    is_sound: impl FnOnce(&T) -> bool,
) -> Result<Found<T>, Notice> {
    let Some(bytes) = storage.read(name, MOST_BYTES)? else {
        return Ok(Found::Nothing);
    };
    if bytes.len() >= MOST_BYTES {
        return Err(io::Error::other(format!("{name} is over {} MiB", MOST_BYTES >> 20)).into());
    }
    // Some editors add a byte-order mark.
    let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&bytes);
    match serde_json::from_slice(json) {
        Ok(Envelope {
            version: VERSION,
            data,
        }) if is_sound(&data) => Ok(Found::Good(data)),
        _ if serde_json::from_slice(json).is_ok_and(|header: Header| header.version > VERSION) => {
            Err(Notice::NewerVersion)
        }
        _ => Ok(Found::Damaged(bytes)),
    }
}

/// Whether the file begins as this version writes it, which is far quicker to tell than reading it.
pub(super) fn looks_current(storage: &dyn Storage, name: &str) -> io::Result<bool> {
    let opening = format!("{{\"version\":{VERSION},");
    let start = storage.read(name, opening.len())?;
    Ok(start.is_some_and(|bytes| bytes.starts_with(opening.as_bytes())))
}

pub(super) fn encode(data: &impl Serialize) -> io::Result<Vec<u8>> {
    Ok(serde_json::to_vec(&Envelope {
        version: VERSION,
        data,
    })?)
}

/// Keeps the bytes of a damaged file. They decide the name, so no other damaged file is replaced.
pub(super) fn set_aside(storage: &dyn Storage, name: &str, bytes: &[u8]) -> io::Result<()> {
    storage.write(
        &format!("damaged/{:08x}-{name}", crc32fast::hash(bytes)),
        bytes,
    )
}
