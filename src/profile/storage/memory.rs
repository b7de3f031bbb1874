//! Storage for tests, which can be made to fail.

use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::sync::{Arc, Mutex, MutexGuard};

use super::{Batch, Storage};

/// Clones share their files, as two copies of the game share a folder.
#[derive(Clone, Default)]
pub(crate) struct Memory(Arc<Mutex<Disk>>);

#[derive(Default)]
pub(crate) struct Disk {
    pub files: BTreeMap<String, Vec<u8>>,
    pub read_failure: Option<ErrorKind>,
    pub write_failure: Option<ErrorKind>,
    /// Whether a failing write stores its bytes all the same, as when only the final sync fails.
    pub failed_writes_land: bool,
    /// Once these are spent, nothing is written or removed any more, as if the game was killed.
    pub writes_left: Option<usize>,
    /// Files can still be replaced and removed, as in a browser whose quota is nearly spent.
    pub refuses_new_files: bool,
}

impl Disk {
    fn spend_write(&mut self) -> io::Result<()> {
        if let Some(left) = &mut self.writes_left {
            *left = left.checked_sub(1).ok_or(ErrorKind::Interrupted)?;
        }
        Ok(())
    }
}

impl Memory {
    pub fn disk(&self) -> MutexGuard<'_, Disk> {
        self.0.lock().unwrap()
    }
}

fn check(failure: Option<ErrorKind>) -> io::Result<()> {
    failure.map_or(Ok(()), |kind| Err(kind.into()))
}

impl Storage for Memory {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let disk = self.disk();
        check(disk.read_failure)?;
        Ok(disk
            .files
            .get(name)
            .map(|bytes| bytes[..bytes.len().min(limit)].to_vec()))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let mut disk = self.disk();
        disk.spend_write()?;
        if disk.refuses_new_files && !disk.files.contains_key(name) {
            return Err(ErrorKind::QuotaExceeded.into());
        }
        if disk.write_failure.is_none() || disk.failed_writes_land {
            disk.files.insert(name.to_owned(), bytes.to_vec());
        }
        check(disk.write_failure)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        let mut disk = self.disk();
        disk.spend_write()?;
        check(disk.write_failure)?;
        disk.files.remove(name);
        Ok(())
    }

    fn apply(&self, batch: &Batch) -> io::Result<()> {
        let mut disk = self.disk();
        disk.spend_write()?;
        check(disk.write_failure)?;
        if disk.refuses_new_files && batch.writes.keys().any(|it| !disk.files.contains_key(it)) {
            return Err(ErrorKind::QuotaExceeded.into());
        }
        disk.files.retain(|name, _| !batch.removals.contains(name));
        disk.files.extend(batch.writes.clone());
        Ok(())
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let (disk, prefix) = (self.disk(), format!("{folder}/"));
        check(disk.read_failure)?;
        Ok(disk
            .files
            .keys()
            .filter_map(|name| Some(name.strip_prefix(&prefix)?.to_owned()))
            .collect())
    }
}
