//! Writing off the frame. What piles up while the disk is busy goes out in one write.
//!
//! A browser's storage answers late instead. There the frame writes, and all stays in the backlog
//! until the answer comes, so that it can be written again over whatever another tab has stored.

use std::io;
use std::mem::{Discriminant, discriminant, take};
use std::sync::mpsc::SyncSender;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::backlog::{Backlog, Report};
use super::notice::StorageNotice;
use crate::profile::storage::{OVERTAKEN, Receipt, Storage};

pub(in crate::profile) struct ProfileWriter {
    shared: Arc<Shared>,
    /// `None` if there is no worker; the caller then writes.
    wake: Option<SyncSender<()>>,
}

struct Shared {
    storage: Arc<dyn Storage>,
    /// Names this run of the game in what it stores.
    copy: u64,
    desk: Mutex<Pending>,
    /// Held while writing, so that a flush waits for the worker.
    writing: Mutex<()>,
}

/// What the frame and the worker hand each other. Never held during a write.
#[derive(Default)]
struct Pending {
    /// Everything stays in it until it is stored.
    backlog: Backlog,
    /// Why the latest attempt left something in the backlog.
    failure: Option<io::ErrorKind>,
    attempts: u64,
    /// The attempt whose answer is still to come. It includes all earlier ones.
    awaited: Option<u64>,
    notices: Vec<StorageNotice>,
    /// The kinds of notice given since saving last worked, which are not repeated.
    told: Vec<Discriminant<StorageNotice>>,
}

fn hold<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

impl ProfileWriter {
    pub fn new(storage: Arc<dyn Storage>, copy: u64) -> Self {
        let shared = Arc::new(Shared {
            storage,
            copy,
            desk: Mutex::default(),
            writing: Mutex::default(),
        });
        Self {
            wake: spawn_worker(Arc::clone(&shared)),
            shared,
        }
    }

    pub fn submit(&self, add: impl FnOnce(&mut Backlog)) {
        add(&mut hold(&self.shared.desk).backlog);
        match &self.wake {
            // A full channel means that the worker is due to look anyway.
            Some(wake) => _ = wake.try_send(()),
            None => self.flush(),
        }
    }

    /// All that was submitted is either in this, or in the storage if that is read afterwards.
    pub fn backlog(&self) -> Backlog {
        hold(&self.shared.desk).backlog.clone()
    }

    pub fn tell(&self, notice: StorageNotice) {
        hold(&self.shared.desk).tell(notice);
    }

    pub fn take_notices(&self) -> Vec<StorageNotice> {
        take(&mut hold(&self.shared.desk).notices)
    }

    /// What failed before is tried again only with the next change, so it does not count.
    pub fn is_busy(&self) -> bool {
        let desk = hold(&self.shared.desk);
        let is_waiting = !desk.backlog.is_empty() && desk.failure.is_none();
        let is_trying = desk.awaited.is_some() || self.shared.writing.try_lock().is_err();
        is_waiting || is_trying || !desk.notices.is_empty()
    }

    pub fn flush(&self) {
        self.shared.write_out();
    }

    /// For all that has been submitted, and all that was written to the storage directly.
    pub fn receipt(&self) -> Receipt {
        self.flush();
        let (shared, mut direct) = (Arc::clone(&self.shared), self.shared.storage.receipt());
        Box::new(move || {
            let desk = hold(&shared.desk);
            if desk.awaited.is_some() {
                return None;
            }
            Some(direct()?.and(desk.failure.map_or(Ok(()), |kind| Err(kind.into()))))
        })
    }
}

impl Drop for ProfileWriter {
    fn drop(&mut self) {
        self.flush();
        // What failed even now must not be tried by a worker that outlives its profile.
        let _writing = hold(&self.shared.writing);
        take(&mut *hold(&self.shared.desk));
    }
}

fn spawn_worker(shared: Arc<Shared>) -> Option<SyncSender<()>> {
    if cfg!(target_arch = "wasm32") || shared.storage.answers_late() {
        return None;
    }
    let (wake, woken) = std::sync::mpsc::sync_channel(1);
    let work = move || woken.iter().for_each(|()| shared.write_out());
    std::thread::Builder::new()
        .name("profile".to_owned())
        .spawn(work)
        .ok()?;
    Some(wake)
}

impl Shared {
    fn write_out(self: &Arc<Self>) {
        let _writing = hold(&self.writing);
        let backlog = hold(&self.desk).backlog.clone();
        if backlog.is_empty() {
            return;
        }
        let report = backlog.store(&*self.storage, self.copy);
        let attempt = hold(&self.desk).await_answer();
        let shared = Arc::clone(self);
        let settle = move |answer| shared.settle(attempt, report, answer);
        self.storage.when_progress_is_stored(Box::new(settle));
    }

    fn settle(self: &Arc<Self>, attempt: u64, mut report: Report, answer: io::Result<()>) {
        let mut desk = hold(&self.desk);
        if desk.awaited.take_if(|it| *it == attempt).is_none() {
            return;
        }
        desk.failure = (!report.failures.is_empty()).then_some(io::ErrorKind::Other);
        match answer {
            Ok(()) => desk.backlog.strike_off(&report.stored),
            // At once, because a hidden tab gets no frame in which to try again.
            Err(error) if error.kind() == OVERTAKEN => {
                drop(desk);
                return self.write_out();
            }
            Err(error) => {
                desk.failure = Some(error.kind());
                report.failures.push(error.into());
            }
        }
        for notice in report.recovery.into_iter().chain(report.failures) {
            desk.tell(notice);
        }
        if desk.backlog.is_empty() {
            // A newer file stays so, however well the others save.
            (desk.told).retain(|kind| *kind == discriminant(&StorageNotice::NewerVersion));
        }
    }
}

impl Pending {
    fn await_answer(&mut self) -> u64 {
        self.attempts += 1;
        *self.awaited.insert(self.attempts)
    }

    fn tell(&mut self, notice: StorageNotice) {
        if !self.told.contains(&discriminant(&notice)) && !self.notices.contains(&notice) {
            self.told.push(discriminant(&notice));
            self.notices.push(notice);
        }
    }
}
