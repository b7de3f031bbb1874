//! When a search should start afresh.
//!
//! An early mistake can hide under millions of hopeless endings, so most runs are short. Their
//! lengths follow Luby's sequence (1, 1, 2, 1, 1, 2, 4, …), which grows without bound, so that a
//! proof that needs a long run still gets one.

pub(super) struct Restarts {
    unit: u64,
    /// Knuth's "reluctant doubling" pair; the second is the term of the sequence.
    state: (u64, u64),
    failures: u64,
}

impl Restarts {
    /// The shortest run ends after `unit` failures.
    pub(super) fn new(unit: u64) -> Self {
        Self {
            unit,
            state: (1, 1),
            failures: 0,
        }
    }

    /// Counts a failure, and tells whether the run is over.
    pub(super) fn is_due_after_failure(&mut self) -> bool {
        self.failures += 1;
        let (count, term) = self.state;
        if self.failures < self.unit * term {
            return false;
        }
        self.failures = 0;
        self.state = if term == 1 << count.trailing_zeros() {
            (count + 1, 1)
        } else {
            (count, 2 * term)
        };
        true
    }
}
