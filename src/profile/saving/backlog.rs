//! What has yet to be stored, and the order that makes a kill at any moment harmless.

use std::sync::Arc;

use super::change::ProfileChange;
use super::document::{self, Leftover, Unreadable};
use super::item::{Edits, Operation, Stamped, StoredItem};
use super::names::{ROUNDS, path_of};
use super::notice::StorageNotice;
use super::profile_file;
use crate::profile::storage::Storage;
use crate::profile::unfinished::kept_draft::KeptDraft;
use crate::profile::unfinished::saved_round::SavedRound;

#[derive(Clone, Default)]
pub(in crate::profile) struct Backlog {
    pub rounds: Edits<SavedRound>,
    pub drafts: Edits<KeptDraft>,
    pub changes: Vec<ProfileChange>,
    pub leftovers: Vec<Leftover>,
}

/// How an attempt to store a backlog went.
#[derive(Default)]
pub(in crate::profile) struct Report {
    pub stored: Backlog,
    pub recovery: Option<StorageNotice>,
    pub failures: Vec<StorageNotice>,
}

impl Backlog {
    pub fn is_empty(&self) -> bool {
        self.rounds.is_empty()
            && self.drafts.is_empty()
            && self.changes.is_empty()
            && self.leftovers.is_empty()
    }

    /// Rounds go first, so that a daily is not begun, nor an arcade stage ended, without the round
    /// that goes on from there. What is removed goes last, once all that replaces it is stored.
    pub fn store(mut self, storage: &dyn Storage, copy: u64) -> Report {
        let mut report = Report::default();
        let _lock = match storage.lock() {
            Ok(lock) => lock,
            Err(error) => {
                report.failures.push(error.into());
                return report;
            }
        };
        report.stored.rounds = carry_out(&mut self.rounds, storage, copy, &mut report.failures);
        report.stored.drafts = carry_out(&mut self.drafts, storage, copy, &mut report.failures);

        let is_ready = |change: &&ProfileChange| {
            let ended = change.ended_round();
            ended.is_none_or(|id| !self.rounds.contains_key(&id.successor().0))
        };
        let changes: Vec<_> = self.changes.iter().take_while(is_ready).cloned().collect();
        if !changes.is_empty() {
            match store_changes(storage, &changes) {
                Ok(recovery) => (report.stored.changes, report.recovery) = (changes, recovery),
                Err(notice) => report.failures.push(notice),
            }
        }

        let is_all_stored = self.rounds.is_empty()
            && self.drafts.is_empty()
            && report.stored.changes.len() == self.changes.len();
        for leftover in self.leftovers {
            if leftover.is_damaged || is_all_stored {
                match leftover.clear_away(storage) {
                    Ok(()) => report.stored.leftovers.push(leftover),
                    Err(notice) => report.failures.push(notice),
                }
            }
        }
        report
    }

    /// Takes off what was stored, and leaves what was added or replaced meanwhile.
    pub fn strike_off(&mut self, stored: &Self) {
        strike_off(&mut self.rounds, &stored.rounds);
        strike_off(&mut self.drafts, &stored.drafts);
        self.changes.drain(..stored.changes.len());
        self.leftovers.retain(|it| !stored.leftovers.contains(it));
    }
}

/// Returns the edits that were carried out, and leaves those that failed.
fn carry_out<T: StoredItem>(
    edits: &mut Edits<T>,
    storage: &dyn Storage,
    copy: u64,
    failures: &mut Vec<StorageNotice>,
) -> Edits<T> {
    let mut done = Edits::new();
    // Forgetting may make the room that saving needs.
    for operation in [Operation::Forget, Operation::Save] {
        done.extend(edits.extract_if(.., |_, edit| {
            edit.operation == operation
                && (edit.carry_out(storage, copy))
                    .map_err(|notice| failures.push(notice))
                    .is_ok()
        }));
    }
    done
}

fn store_changes(
    storage: &dyn Storage,
    changes: &[ProfileChange],
) -> Result<Option<StorageNotice>, StorageNotice> {
    let recovery = profile_file::update(storage, changes)?;
    for id in changes.iter().filter_map(ProfileChange::ended_round) {
        let name = path_of(ROUNDS, id.0);
        let Some(bytes) = document::read(storage, &name)? else {
            continue;
        };
        match Stamped::<SavedRound>::decode(id.0, &bytes) {
            Ok(_) => storage.remove(&name)?,
            // The next reading deals with it as with any such file.
            Err(Unreadable::Damaged | Unreadable::Newer) => {}
        }
    }
    Ok(recovery)
}

fn strike_off<T>(edits: &mut Edits<T>, stored: &Edits<T>) {
    edits.retain(|id, edit| !stored.get(id).is_some_and(|done| Arc::ptr_eq(done, edit)));
}
