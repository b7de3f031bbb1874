//! Storage in a folder on disk.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::{Duration, Instant};

use atomic_write_file::AtomicWriteFile;
use directories::ProjectDirs;

use super::journal::{self, JOURNAL};
use super::{Batch, Storage};
use crate::level::pack::{Files, files_in};
use crate::profile::saving::names;
use crate::profile::saving::names::{BACKUP, DRAFTS, OLD_ROUND, PROFILE, ROUNDS};

const LOCK: &str = "profile.lock";
/// Another copy that was frozen while saving must not freeze this one.
const LOCK_PATIENCE: Duration = Duration::from_secs(5);

pub(crate) struct Folder {
    path: PathBuf,
    swept: Once,
}

impl Folder {
    /// The folder need not exist yet.
    pub fn new(path: impl Into<PathBuf>) -> Self {
        let folder = Self {
            path: path.into(),
            swept: Once::new(),
        };
        if folder.path.join(JOURNAL).exists() {
            // Taking the lock undoes the change that a killed copy left half made.
            let _ = folder.lock();
        }
        folder
    }

    /// The platform's data folder; `None` if the user has no home.
    pub fn platform() -> Option<Self> {
        ProjectDirs::from("", "", "lianliankan").map(|folders| Self::new(folders.data_dir()))
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    /// Removes the half-written temporary files of a copy that was killed. Needs the lock.
    fn sweep(&self) {
        let is_ours = |name: &str| {
            [PROFILE, BACKUP, OLD_ROUND, JOURNAL].contains(&name) || names::id_of(name).is_some()
        };
        for folder in ["", ROUNDS, DRAFTS] {
            for name in self.list(folder).unwrap_or_default() {
                let parts = name.strip_prefix('.').and_then(|it| it.rsplit_once('.'));
                if parts.is_some_and(|(target, ending)| is_ours(target) && ending.len() == 6) {
                    // One that stays costs only its space.
                    let _ = fs::remove_file(self.path.join(folder).join(name));
                }
            }
        }
    }
}

fn unless_missing<T>(result: io::Result<T>) -> io::Result<Option<T>> {
    match result {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        other => other.map(Some),
    }
}

impl Storage for Folder {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        let path = self.path.join(name);
        let Some(metadata) = unless_missing(fs::metadata(&path))? else {
            return Ok(None);
        };
        // Opening a pipe would wait for ever.
        if !metadata.is_file() {
            let cause = format!("{name} is not a plain file");
            return Err(io::Error::new(ErrorKind::InvalidInput, cause));
        }
        let mut bytes = Vec::new();
        File::open(path)?
            .take(limit as u64)
            .read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.path.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.path))?;
        let mut file = AtomicWriteFile::open(path)?;
        file.write_all(bytes)?;
        file.commit()
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        unless_missing(fs::remove_file(self.path.join(name))).map(drop)
    }

    fn apply(&self, batch: &Batch) -> io::Result<()> {
        journal::apply(&self.path, batch)?;
        // The folder of a pack or a set goes with its last file. One that is not empty stays.
        for name in &batch.removals {
            let folders = Path::new(name).ancestors().skip(1);
            for folder in folders.filter(|it| it.components().count() > 1) {
                let _ = fs::remove_dir(self.path.join(folder));
            }
        }
        Ok(())
    }

    fn place(&self) -> u64 {
        let (mut hasher, facts) = (DefaultHasher::new(), fs::metadata(&self.path));
        let made = facts.and_then(|it| it.created()).ok();
        (self.path.canonicalize().ok(), made).hash(&mut hasher);
        hasher.finish()
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        let entries = unless_missing(fs::read_dir(self.path.join(folder)))?
            .into_iter()
            .flatten();
        Ok(entries
            .filter_map(|entry| entry.ok()?.file_name().into_string().ok())
            .collect())
    }

    fn files(&self, folder: &str) -> io::Result<Files> {
        Ok(files_in(&self.path.join(folder)))
    }

    fn lock(&self) -> io::Result<Box<dyn Any>> {
        fs::create_dir_all(&self.path)?;
        let file = File::options()
            .create(true)
            .truncate(false)
            .write(true)
            .open(self.path.join(LOCK))?;
        let start = Instant::now();
        loop {
            match file.try_lock() {
                Ok(()) => break self.swept.call_once(|| self.sweep()),
                Err(TryLockError::WouldBlock) if start.elapsed() < LOCK_PATIENCE => {
                    std::thread::sleep(Duration::from_millis(2));
                }
                Err(TryLockError::WouldBlock) => {
                    let cause = "another copy of the game holds the profile";
                    return Err(io::Error::new(ErrorKind::ResourceBusy, cause));
                }
                // Some network drives have no locks, and saving unlocked beats not saving.
                Err(TryLockError::Error(_)) => break,
            }
        }
        // If that fails, so does the next change to a pack, but the profile is still saved.
        let _ = journal::recover(&self.path);
        Ok(Box::new(file))
    }
}
