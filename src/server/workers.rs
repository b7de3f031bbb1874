//! The threads that step the rooms, apart from those that serve the sockets.
//!
//! Tokio's pool for blocking work starts a thread for each job of a burst, and then uses them all in
//! turn. The C library's allocator gives each thread a heap and a cache of freed blocks, which fill
//! for tens of thousands of rooms. So there is one thread for each core here, and another only for as
//! long as a slow step lasts.

use std::sync::{Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use tokio::sync::{Semaphore, oneshot};
use tokio::time::timeout;

/// It is far more than one address can keep busy, and still few, since each may hold a search of 64 MB.
const MOST_THREADS: usize = 32;
/// A step that takes longer than this no longer keeps the next one waiting.
const SLOW: Duration = Duration::from_millis(10);

/// Its thread ends when this is dropped.
type Worker = mpsc::Sender<Box<dyn FnOnce() + Send>>;

pub(super) struct Workers {
    cores: usize,
    quick_steps: Semaphore,
    all_steps: Semaphore,
    idle: Mutex<Vec<Worker>>,
}

impl Workers {
    pub fn new(cores: usize) -> Self {
        Self {
            cores,
            quick_steps: Semaphore::new(cores),
            all_steps: Semaphore::new(MOST_THREADS),
            idle: Mutex::default(),
        }
    }

    /// `None` if the job panics, or the system has no thread to give.
    pub async fn run<T: Send + 'static>(
        &self,
        job: impl FnOnce() -> T + Send + 'static,
    ) -> Option<T> {
        let as_quick = self.quick_steps.acquire().await.ok()?;
        let _thread = self.all_steps.acquire().await.ok()?;
        let idle = self.idle().pop();
        let worker = idle.or_else(start_worker)?;
        let (sender, mut receiver) = oneshot::channel();
        worker.send(Box::new(move || _ = sender.send(job()))).ok()?;
        let result = match timeout(SLOW, &mut receiver).await {
            Ok(result) => result.ok()?,
            Err(_) => {
                drop(as_quick);
                receiver.await.ok()?
            }
        };
        let mut idle = self.idle();
        if idle.len() < self.cores {
            idle.push(worker);
        }
        Some(result)
    }

    fn idle(&self) -> MutexGuard<'_, Vec<Worker>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn start_worker() -> Option<Worker> {
    let (worker, jobs): (Worker, _) = mpsc::channel();
    let thread = thread::Builder::new().name("room".to_owned());
    let started = thread.spawn(move || jobs.into_iter().for_each(|job| job()));
    started.ok().map(|_| worker)
}

#[cfg(test)]
mod tests {
    use std::sync::{Arc, Barrier};

    use futures_util::future::join_all;

    use super::*;

    #[tokio::test]
    async fn slow_jobs_wait_for_no_other_and_leave_no_thread_behind_nor_does_a_panic() {
        let workers = Workers::new(2);
        let all_running = Arc::new(Barrier::new(6));
        let jobs = (0..6).map(|_| {
            let all_running = Arc::clone(&all_running);
            workers.run(move || all_running.wait().is_leader())
        });
        assert!(join_all(jobs).await.iter().all(Option::is_some));
        assert_eq!(workers.idle().len(), 2);
        assert_eq!(workers.run(|| panic!("on purpose")).await, None::<()>);
        assert_eq!(workers.idle().len(), 1);
        assert_eq!(workers.run(|| 7).await, Some(7));
    }
}
