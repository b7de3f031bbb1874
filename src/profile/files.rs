//! Reading, mending and writing the profile and the saved round.

use serde::{Deserialize, Serialize};

use super::change::{Change, Contents};
use super::document::{self, Found};
use super::{Notice, Storage};
use crate::round::Snapshot;

pub(super) const PROFILE: &str = "profile.json";
pub(super) const BACKUP: &str = "profile.backup.json";
pub(super) const ROUND: &str = "round.json";

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct SavedRound {
    pub id: u64,
    pub round: Snapshot,
}

/// The best profile that storage has.
#[derive(Default)]
pub(super) struct Loaded {
    pub contents: Contents,
    /// Set if it is not what the profile file holds.
    pub recovery: Option<Notice>,
    damaged: Vec<(&'static str, Vec<u8>)>,
}

/// Writes nothing, so it needs no lock and works on a read-only disk.
pub(super) fn load_profile(storage: &dyn Storage) -> Result<Loaded, Notice> {
    let mut loaded = Loaded::default();
    for name in [PROFILE, BACKUP] {
        match document::read(storage, name, |_: &Contents| true)? {
            Found::Nothing => {}
            Found::Damaged(bytes) => {
                loaded.damaged.push((name, bytes));
                loaded.recovery = Some(Notice::ProfileReset);
            }
            Found::Good(contents) => {
                loaded.contents = contents;
                loaded.contents.settings.tame();
                loaded.recovery = (name == BACKUP).then_some(Notice::ProfileRestored);
                break;
            }
        }
    }
    Ok(loaded)
}

/// Applies changes to the stored profile, and returns the result.
pub(super) fn update_profile(storage: &dyn Storage, changes: &[Change]) -> Result<Loaded, Notice> {
    let _lock = storage.lock()?;
    let mut loaded = load_profile(storage)?;
    for (name, bytes) in &loaded.damaged {
        document::set_aside(storage, name, bytes)?;
    }
    for change in changes {
        change.apply(&mut loaded.contents);
    }
    let bytes = document::encode(&loaded.contents)?;
    storage.write(PROFILE, &bytes)?;
    storage.write(BACKUP, &bytes)?;
    Ok(loaded)
}

pub(super) fn load_round(storage: &dyn Storage) -> Result<Found<SavedRound>, Notice> {
    document::read(storage, ROUND, |saved: &SavedRound| {
        saved.round.reopen().is_ok()
    })
}

pub(super) fn save_round(storage: &dyn Storage, saved: &SavedRound) -> Result<(), Notice> {
    let bytes = document::encode(saved)?;
    let _lock = storage.lock()?;
    if !document::looks_current(storage, ROUND)?
        && let Found::Damaged(old) = load_round(storage)?
    {
        document::set_aside(storage, ROUND, &old)?;
    }
    Ok(storage.write(ROUND, &bytes)?)
}

/// Clears away a saved round that is damaged or among the finished. Another copy's round stays.
pub(super) fn tidy_round(storage: &dyn Storage, finished: &[u64]) -> Result<(), Notice> {
    let _lock = storage.lock()?;
    match load_round(storage)? {
        Found::Damaged(bytes) => document::set_aside(storage, ROUND, &bytes)?,
        Found::Good(saved) if finished.contains(&saved.id) => {}
        _ => return Ok(()),
    }
    Ok(storage.remove(ROUND)?)
}
