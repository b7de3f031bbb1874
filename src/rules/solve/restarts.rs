//! When a search should back out of where it is, and how far.
//!
//! An early mistake can hide under millions of hopeless endings, so most runs are short. Their
//! lengths follow Luby's sequence (1, 1, 2, 1, 1, 2, 4, …), which grows without bound, so that a
//! proof that needs a long run still gets one.

/// The fewest choices that the end of a run takes back, unless a search asks for another number.
const SHORTEST_RETREAT: usize = 32;

pub(super) struct Restarts {
    unit: u64,
    shortest_retreat: usize,
    /// Knuth's "reluctant doubling" pair; the second is the term of the sequence.
    state: (u64, u64),
    failures: u64,
    runs: u64,
}

impl Restarts {
    /// The shortest run ends after `unit` failures.
    pub(super) fn new(unit: u64) -> Self {
        Self {
            unit,
            shortest_retreat: SHORTEST_RETREAT,
            state: (1, 1),
            failures: 0,
            runs: 0,
        }
    }

    pub(super) fn retreating_at_least(self, choices: usize) -> Self {
        Self {
            shortest_retreat: choices,
            ..self
        }
    }

    /// Counts a failure. If that ends the run, tells how many choices to take back: twice as many
    /// half as often, since playing a large board again from its start is slow.
    pub(super) fn after_failure(&mut self) -> Option<usize> {
        self.failures += 1;
        let (count, term) = self.state;
        if self.failures < self.unit * term {
            return None;
        }
        self.failures = 0;
        self.runs += 1;
        self.state = if term == 1 << count.trailing_zeros() {
            (count + 1, 1)
        } else {
            (count, 2 * term)
        };
        Some(self.shortest_retreat << self.runs.trailing_zeros().min(12))
    }
}
