//! Storage for tests that answers late, as a tab of a browser does.

use std::io;
use std::mem::take;
use std::sync::{Arc, Mutex};

use super::{Batch, Memory, OVERTAKEN, Storage};

type Listener = Box<dyn FnOnce(io::Result<()>) + Send>;

/// Reads and writes a copy of its own, and touches what is shared only in [`answer`](Self::answer).
#[derive(Clone)]
pub(crate) struct Late {
    shared: Memory,
    /// What was shared when this tab last looked.
    seen: Memory,
    own: Memory,
    listeners: Arc<Mutex<Vec<Listener>>>,
}

impl Late {
    pub fn over(shared: &Memory) -> Self {
        let tab = Self {
            shared: shared.clone(),
            seen: Memory::default(),
            own: Memory::default(),
            listeners: Arc::default(),
        };
        tab.look();
        tab
    }

    fn look(&self) {
        let files = self.shared.disk().files.clone();
        self.seen.disk().files.clone_from(&files);
        self.own.disk().files = files;
    }

    /// Stores what was written, unless another tab has stored something meanwhile.
    pub fn answer(&self) {
        let failure = {
            let mut shared = self.shared.disk();
            let is_overtaken = shared.files != self.seen.disk().files;
            let failure = (shared.write_failure).or(is_overtaken.then_some(OVERTAKEN));
            if failure.is_none() {
                shared.files.clone_from(&self.own.disk().files);
            }
            failure
        };
        self.look();
        let listeners = take(&mut *self.listeners.lock().unwrap());
        for listener in listeners {
            listener(failure.map_or(Ok(()), |kind| Err(kind.into())));
        }
    }
}

impl Storage for Late {
    fn read(&self, name: &str, limit: usize) -> io::Result<Option<Vec<u8>>> {
        self.own.read(name, limit)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.own.write(name, bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.own.remove(name)
    }

    fn apply(&self, batch: &Batch) -> io::Result<()> {
        self.own.apply(batch)
    }

    fn list(&self, folder: &str) -> io::Result<Vec<String>> {
        self.own.list(folder)
    }

    fn when_progress_is_stored(&self, then: Listener) {
        self.listeners.lock().unwrap().push(then);
    }

    fn answers_late(&self) -> bool {
        true
    }
}
