//! What the player has to be told about storage.

use std::io::{self, ErrorKind};

use crate::profile::storage::OVERTAKEN;

/// Play goes on after each of these. Damaged files are kept in the data folder's `damaged` folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum StorageNotice {
    /// The profile was damaged or missing, and its last good copy is in use.
    ProfileRestored,
    /// The profile and its copy were both damaged, so it starts afresh.
    ProfileReset,
    /// A saved round was damaged and cannot be continued.
    RoundDamaged,
    /// A draft of the editor's was damaged and cannot be opened.
    DraftDamaged,
    /// A newer release wrote the file. It is left untouched, so nothing is saved to it.
    NewerVersion,
    /// With the system's own words, for the log. Saving is tried again with each change.
    CannotSave(Trouble, String),
}

/// Why storage failed, as far as a player can do something about it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Trouble {
    Full,
    /// Read-only, forbidden or switched off.
    NotAllowed,
    /// Another copy of the game holds the lock.
    Busy,
    /// Another tab changed the same level, pack or set at the same instant.
    Overtaken,
    Other,
}

impl From<&io::Error> for Trouble {
    fn from(error: &io::Error) -> Self {
        match error.kind() {
            ErrorKind::StorageFull | ErrorKind::QuotaExceeded => Self::Full,
            ErrorKind::PermissionDenied
            | ErrorKind::ReadOnlyFilesystem
            | ErrorKind::Unsupported => Self::NotAllowed,
            ErrorKind::ResourceBusy => Self::Busy,
            OVERTAKEN => Self::Overtaken,
            _ => Self::Other,
        }
    }
}

impl From<io::Error> for StorageNotice {
    fn from(error: io::Error) -> Self {
        Self::CannotSave(Trouble::from(&error), error.to_string())
    }
}
