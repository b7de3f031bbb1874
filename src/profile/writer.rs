//! Writing off the frame. What piles up while the disk is busy goes out in one write.

use std::mem::{Discriminant, discriminant, take};
use std::sync::mpsc::SyncSender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::change::{Change, Contents};
use super::files::{self, SavedRound};
use super::{Notice, Storage};

pub(super) struct Writer {
    shared: Arc<Shared>,
    /// `None` where there are no threads; the caller then writes.
    wake: Option<SyncSender<()>>,
}

struct Shared {
    storage: Arc<dyn Storage>,
    desk: Mutex<Desk>,
    /// Held while writing, so that a flush waits for the worker.
    writing: Mutex<()>,
}

/// What the frame and the worker hand each other. Never held during a write.
#[derive(Default)]
struct Desk {
    /// Kept until they are stored.
    changes: Vec<Change>,
    round: Option<SavedRound>,
    finished: Vec<u64>,
    /// The profile as last stored, with whatever other copies have added.
    stored: Option<Contents>,
    notices: Vec<Notice>,
    /// The kinds of notice given since saving last worked, which are not repeated.
    told: Vec<Discriminant<Notice>>,
}

fn hold<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl Writer {
    pub fn new(storage: Arc<dyn Storage>) -> Self {
        let shared = Arc::new(Shared {
            storage,
            desk: Mutex::default(),
            writing: Mutex::default(),
        });
        Self {
            wake: spawn_worker(Arc::clone(&shared)),
            shared,
        }
    }

    pub fn change(&self, change: Change) {
        self.submit(|desk| desk.changes.push(change));
    }

    pub fn save_round(&self, saved: SavedRound) {
        self.submit(|desk| desk.round = Some(saved));
    }

    pub fn remove_round(&self, id: u64) {
        self.submit(|desk| desk.finished.push(id));
    }

    pub fn tell(&self, notice: Notice) {
        hold(&self.shared.desk).tell(notice);
    }

    pub fn take_notices(&self) -> Vec<Notice> {
        take(&mut hold(&self.shared.desk).notices)
    }

    /// The stored profile with the changes still on their way, if it was written since last asked.
    pub fn take_merged(&self) -> Option<Contents> {
        let mut desk = hold(&self.shared.desk);
        let mut contents = desk.stored.take()?;
        for change in &desk.changes {
            change.apply(&mut contents);
        }
        Some(contents)
    }

    /// What failed before is tried again only with the next change, so it does not count.
    pub fn is_busy(&self) -> bool {
        let desk = hold(&self.shared.desk);
        let is_waiting = !desk.changes.is_empty() || desk.round.is_some();
        let is_trying = self.shared.writing.try_lock().is_err();
        is_trying || !desk.notices.is_empty() || (is_waiting && desk.told.is_empty())
    }

    pub fn flush(&self) {
        self.shared.write_out();
    }

    fn submit(&self, put: impl FnOnce(&mut Desk)) {
        put(&mut hold(&self.shared.desk));
        match &self.wake {
            // A full channel means that the worker is due to look anyway.
            Some(wake) => _ = wake.try_send(()),
            None => self.flush(),
        }
    }
}

impl Drop for Writer {
    fn drop(&mut self) {
        self.flush();
        // What failed even now must not be tried by a worker that outlives its profile.
        let _writing = hold(&self.shared.writing);
        take(&mut *hold(&self.shared.desk));
    }
}

#[cfg(not(target_arch = "wasm32"))]
fn spawn_worker(shared: Arc<Shared>) -> Option<SyncSender<()>> {
    let (wake, woken) = std::sync::mpsc::sync_channel(1);
    let work = move || woken.iter().for_each(|()| shared.write_out());
    std::thread::Builder::new()
        .name("profile".to_owned())
        .spawn(work)
        .ok()?;
    Some(wake)
}

#[cfg(target_arch = "wasm32")]
fn spawn_worker(_shared: Arc<Shared>) -> Option<SyncSender<()>> {
    None
}

impl Shared {
    /// Records go first: a round must not vanish before its result is stored.
    fn write_out(&self) {
        let _writing = hold(&self.writing);
        let (changes, round, finished) = {
            let mut desk = hold(&self.desk);
            (
                desk.changes.clone(),
                desk.round.take(),
                take(&mut desk.finished),
            )
        };
        let attempts = [
            (!changes.is_empty()).then(|| self.write_changes(&changes)),
            round.map(|saved| self.write_round(saved)),
            (!finished.is_empty()).then(|| self.remove_round(finished)),
        ];
        let mut desk = hold(&self.desk);
        if attempts.iter().flatten().all(Result::is_ok) && attempts.iter().any(Option::is_some) {
            // A newer file stays so, however well the other one saves.
            desk.told
                .retain(|kind| *kind == discriminant(&Notice::NewerVersion));
        }
        for notice in attempts.into_iter().flatten().filter_map(Result::err) {
            desk.tell(notice);
        }
    }

    fn write_changes(&self, changes: &[Change]) -> Result<(), Notice> {
        let loaded = files::update_profile(&*self.storage, changes)?;
        let mut desk = hold(&self.desk);
        desk.changes.drain(..changes.len());
        desk.stored = Some(loaded.contents);
        if let Some(notice) = loaded.recovery {
            desk.tell(notice);
        }
        Ok(())
    }

    fn write_round(&self, saved: SavedRound) -> Result<(), Notice> {
        files::save_round(&*self.storage, &saved).inspect_err(|_| {
            hold(&self.desk).round.get_or_insert(saved);
        })
    }

    fn remove_round(&self, finished: Vec<u64>) -> Result<(), Notice> {
        hold(&self.desk)
            .round
            .take_if(|saved| finished.contains(&saved.id));
        files::tidy_round(&*self.storage, &finished)
            .inspect_err(|_| hold(&self.desk).finished.extend(finished))
    }
}

impl Desk {
    fn tell(&mut self, notice: Notice) {
        if !self.told.contains(&discriminant(&notice)) {
            self.told.push(discriminant(&notice));
            self.notices.push(notice);
        }
    }
}
