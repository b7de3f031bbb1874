//! The one interface to wherever things are kept.

#[cfg(not(target_arch = "wasm32"))]
mod folder;
#[cfg(not(target_arch = "wasm32"))]
mod journal;
#[cfg(test)]
mod late;
#[cfg(test)]
mod memory;

use std::any::Any;
use std::collections::BTreeMap;
use std::io;

use crate::level::pack::Files;
use crate::level::pack::paths::{FileKind, is_litter};

#[cfg(not(target_arch = "wasm32"))]
pub(crate) use folder::Folder;
#[cfg(test)]
pub(crate) use late::Late;
#[cfg(test)]
pub(crate) use memory::Memory;

/// Writes and removals that belong together. No name is among both.
#[derive(Default)]
pub(crate) struct Batch {
    pub writes: BTreeMap<String, Vec<u8>>,
    pub removals: Vec<String>,
}

/// Gives `None` until some writes have really been stored or have failed, and then which it was.
pub(crate) type Receipt = Box<dyn FnMut() -> Option<io::Result<()>> + Send>;

/// How a storage that has no lock refuses a change: another copy changed the same file first. By
/// then reading gives that copy's version, so the change can be worked out again.
pub(crate) const OVERTAKEN: io::ErrorKind = io::ErrorKind::WouldBlock;

/// Files with names such as `profile.json` and `levels/fish.ron`.
pub(crate) trait Storage: Send + Sync + 'static {
    /// `None` if there is no such file. Reading may stop after `limit` bytes.
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>>;

    /// Replaces the file whole, or leaves it as it was.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Removing what is not there is no error.
    fn remove(&self, name: &str) -> io::Result<()>;

    /// Does all of it or none, even if the game is killed meanwhile. Needs the lock.
    fn apply(&self, batch: &Batch) -> io::Result<()>;

    /// Whether a write returns before it is stored, as in a browser. Reading gives it at once, and
    /// if it fails after all, it is taken back.
    fn answers_late(&self) -> bool {
        false
    }

    /// Tells how it went with all that has been written outside `levels/` and `tiles/`. If any of
    /// that fails, so does all that was written after it.
    fn when_progress_is_stored(&self, then: Box<dyn FnOnce(io::Result<()>) + Send>) {
        then(Ok(()));
    }

    /// For the levels, packs and pictures that were just written. A message of success waits for it.
    fn receipt(&self) -> Receipt {
        Box::new(|| Some(Ok(())))
    }

    /// A number that changes when the files are copied elsewhere, as far as that can be told.
    fn place(&self) -> u64 {
        0
    }

    /// The names within a folder, such as `fish.ron` for `levels`, in any order. A storage that has
    /// no real folders gives the files further down too, as `gift/fish.ron`.
    fn list(&self, folder: &str) -> io::Result<Vec<String>>;

    /// The levels, archives and pictures within a folder and the folders in that.
    fn files(&self, folder: &str) -> io::Result<Files> {
        let mut files = Files::new();
        for name in self.list(folder)? {
            if FileKind::of(&name).is_some() && !name.split('/').any(is_litter) {
                let bytes = self.read(&format!("{folder}/{name}"), usize::MAX)?;
                files.extend(bytes.map(|bytes| (name, bytes.into())));
            }
        }
        Ok(files)
    }

    /// Keeps other copies of the game from writing until the result is dropped.
    fn lock(&self) -> io::Result<Box<dyn Any>> {
        Ok(Box::new(()))
    }
}

/// For a system that has no place to keep anything: the game plays, and says that it cannot save.
#[cfg(not(target_arch = "wasm32"))]
pub(crate) struct Nowhere;

#[cfg(not(target_arch = "wasm32"))]
impl Storage for Nowhere {
    fn read(&self, _name: &str, _limit: usize) -> io::Result<Option<Vec<u8>>> {
        Ok(None)
    }

    fn write(&self, _name: &str, _bytes: &[u8]) -> io::Result<()> {
        self.apply(&Batch::default())
    }

    fn apply(&self, _batch: &Batch) -> io::Result<()> {
        let cause = "there is no place to save to";
        Err(io::Error::new(io::ErrorKind::Unsupported, cause))
    }

    fn remove(&self, _name: &str) -> io::Result<()> {
        Ok(())
    }

    fn list(&self, _folder: &str) -> io::Result<Vec<String>> {
        Ok(Vec::new())
    }
}
