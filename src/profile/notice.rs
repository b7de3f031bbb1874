//! What the player has to be told about storage.

use std::io;

/// Play goes on after each of these. Damaged files are kept in the data folder's `damaged` folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) enum Notice {
    /// The profile was damaged or missing, and its last good copy is in use.
    ProfileRestored,
    /// The profile and its copy were both damaged, so it starts afresh.
    ProfileReset,
    /// The saved round was damaged and cannot be continued.
    RoundDamaged,
    /// A newer release wrote the file. It is left untouched, so nothing is saved to it.
    NewerVersion,
    /// The disk is full, read-only or out of reach; `cause` is in the system's words. Saving is
    /// tried again with each change.
    CannotSave { cause: String },
}

impl From<io::Error> for Notice {
    fn from(error: io::Error) -> Self {
        Self::CannotSave {
            cause: error.to_string(),
        }
    }
}
