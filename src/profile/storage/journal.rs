//! Changing several files on disk, all or none, even if the game is killed halfway.
//!
//! The new files are first written under hidden names beside their places. Then comes a series of
//! renames, which a journal lists beforehand. Whoever finds a journal undoes the renames in it.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use serde::{Deserialize, Serialize};

use super::Batch;

pub(super) const JOURNAL: &str = "journal.json";

/// Its paths start from the data folder, which may have been moved by the time it is found.
#[derive(Default, Serialize, Deserialize)]
struct Journal {
    renames: Vec<(PathBuf, PathBuf)>,
    /// The hidden files and folders, which go in the end however the change went.
    hidden: Vec<PathBuf>,
}

/// Needs the lock.
pub(super) fn apply(root: &Path, batch: &Batch) -> io::Result<()> {
    recover(root)?;
    let result = carry_out(root, batch);
    // What cannot be cleared away now will be by the next change, or the next launch.
    let _ = recover(root);
    result
}

/// Takes back a change that was left unfinished, and clears up after any other. Needs the lock.
pub(super) fn recover(root: &Path) -> io::Result<()> {
    let journal: Journal = match fs::read(root.join(JOURNAL)) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(()),
        // One that cannot be understood must not hold up every later change.
        text => serde_json::from_slice(&text?).unwrap_or_default(),
    };
    for (from, to) in journal.renames.iter().rev() {
        if !is_there(&root.join(from)) && is_there(&root.join(to)) {
            fs::rename(root.join(to), root.join(from))?;
        }
    }
    if !journal.renames.is_empty() {
        write(root, &[], &journal.hidden)?;
    }
    for path in journal.hidden.iter().map(|it| root.join(it)) {
        // One that stays costs only its space.
        let _ = fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path));
    }
    fs::remove_file(root.join(JOURNAL))
}

fn carry_out(root: &Path, batch: &Batch) -> io::Result<()> {
    let mut journal = Journal::default();
    let names = batch.removals.iter().chain(batch.writes.keys());
    for old in names.map(Path::new).filter(|it| root.join(it).is_file()) {
        // Where case makes no difference, `A.ron` may be removed in the batch that writes `a.ron`.
        let is_same = |(from, _): &(PathBuf, _)| {
            root.join(from).canonicalize().ok() == root.join(old).canonicalize().ok()
                && lower_case(from) == lower_case(old)
        };
        if !journal.renames.iter().any(is_same) {
            let hidden = journal.hide_beside(old);
            journal.renames.push((old.to_owned(), hidden));
        }
    }
    // A new folder arrives in one rename, so that not even another program sees half of it.
    let (mut arrivals, mut staged) = (BTreeMap::new(), Vec::new());
    for (name, bytes) in &batch.writes {
        let name = Path::new(name);
        let missing = name.ancestors().take_while(|it| !root.join(it).is_dir());
        let arrival = missing.last().ok_or(io::ErrorKind::IsADirectory)?;
        let hidden = arrivals.entry(arrival).or_insert_with(|| {
            let hidden = journal.hide_beside(arrival);
            journal.renames.push((hidden.clone(), arrival.to_owned()));
            hidden
        });
        let within = name.components().skip(arrival.components().count());
        let path: PathBuf = hidden.components().chain(within).collect();
        staged.push((root.join(path), bytes));
    }

    write(root, &[], &journal.hidden)?;
    for (path, bytes) in staged {
        fs::create_dir_all(path.parent().unwrap_or(root))?;
        let mut file = File::create(path)?;
        file.write_all(bytes)?;
        file.sync_all()?;
    }
    write(root, &journal.renames, &journal.hidden)?;
    for (from, to) in &journal.renames {
        fs::rename(root.join(from), root.join(to))?;
    }
    write(root, &[], &journal.hidden)
}

impl Journal {
    /// In the same folder, since a link may have put that on another disk.
    fn hide_beside(&mut self, path: &Path) -> PathBuf {
        let name = format!(".moving-{}-{}", std::process::id(), self.hidden.len());
        let hidden = path.with_file_name(name);
        self.hidden.push(hidden.clone());
        hidden
    }
}

fn write(root: &Path, renames: &[(PathBuf, PathBuf)], hidden: &[PathBuf]) -> io::Result<()> {
    let journal = Journal {
        renames: renames.to_vec(),
        hidden: hidden.to_vec(),
    };
    let mut file = AtomicWriteFile::open(root.join(JOURNAL))?;
    file.write_all(&serde_json::to_vec(&journal)?)?;
    file.commit()
}

fn is_there(path: &Path) -> bool {
    path.symlink_metadata().is_ok()
}

fn lower_case(path: &Path) -> String {
    path.to_string_lossy().to_lowercase()
}
