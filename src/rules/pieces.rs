//! Long work that is done in brief pieces, so that it can share a thread with drawing.
//!
//! Such work is an `async fn`, only so that the compiler keeps its place between pieces. It waits
//! for nothing and needs no executor, and where it pauses never changes its result.

use std::future::poll_fn;
use std::pin::{Pin, pin};
use std::task::{Context, Poll, Waker};

/// The work in one piece, where seeing a tile counts as 1.
const WORK_PER_PIECE: usize = 10_000;

/// Ends the present piece.
pub(crate) async fn pause() {
    let mut has_paused = false;
    poll_fn(|_| match std::mem::replace(&mut has_paused, true) {
        true => Poll::Ready(()),
        false => Poll::Pending,
    })
    .await;
}

/// Does every piece, one after another.
pub(crate) fn at_once<T>(work: impl Future<Output = T>) -> T {
    let mut work = pin!(work);
    loop {
        if let Some(result) = next_piece(work.as_mut()) {
            return result;
        }
    }
}

/// Work that its owner advances.
pub(crate) struct Resumable<T>(Pin<Box<dyn Future<Output = T> + Send + Sync>>);

impl<T> Resumable<T> {
    /// Does none of the work yet.
    pub(crate) fn new(work: impl Future<Output = T> + Send + Sync + 'static) -> Self {
        Self(Box::pin(work))
    }

    /// Does one piece. It must not be called again once it has given the result.
    pub(crate) fn advance(&mut self) -> Option<T> {
        next_piece(self.0.as_mut())
    }
}

fn next_piece<T>(work: Pin<&mut (impl Future<Output = T> + ?Sized)>) -> Option<T> {
    match work.poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(result) => Some(result),
        Poll::Pending => None,
    }
}

/// Counts work, and pauses after each piece's worth.
#[derive(Default)]
pub(super) struct Meter {
    total: usize,
}

impl Meter {
    pub(super) fn total(&self) -> usize {
        self.total
    }

    pub(super) async fn add(&mut self, work: usize) {
        let pieces = self.total / WORK_PER_PIECE;
        self.total += work;
        if self.total / WORK_PER_PIECE > pieces {
            pause().await;
        }
    }
}
