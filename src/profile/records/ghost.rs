//! The pace of an earlier run, to race against. It outlasts the run's recording, which is larger,
//! and it can be read without dealing the board.

use serde::{Deserialize, Serialize};

use crate::round::Round;

/// Longer runs keep this many evenly spread matches.
const MOST_MARKS: usize = 80;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ghost {
    /// The total of the goal, which on most boards is pairs.
    #[serde(rename = "pairs")]
    pub(super) total: u16,
    /// Mark `n` of `m` is the time by which `n * total / m` were done.
    pub(super) marks_ms: Vec<u64>,
}

impl Ghost {
    pub(in crate::profile) fn of(round: &Round) -> Self {
        Self::with_marks(round, MOST_MARKS)
    }

    pub(super) fn with_marks(round: &Round, most: usize) -> Self {
        let times = round.done_times_ms();
        let marks = times.len().min(most);
        Self {
            total: times.len() as u16,
            marks_ms: (1..=marks)
                .map(|mark| times[mark * times.len() / marks - 1])
                .collect(),
        }
    }

    pub(in crate::profile) fn total(&self) -> usize {
        self.total.into()
    }

    /// No two matches in a row were further apart than this.
    pub(super) fn longest_gap_ms(&self) -> u64 {
        let gaps = self.marks_ms.windows(2).map(|two| two[0].abs_diff(two[1]));
        gaps.max().unwrap_or(0)
    }

    /// How much of the goal the ghost had done by this time.
    pub fn done_at(&self, at_ms: u64) -> usize {
        let passed = self
            .marks_ms
            .iter()
            .take_while(|&&mark| mark <= at_ms)
            .count();
        let Some(&next_ms) = self.marks_ms.get(passed) else {
            return self.total.into();
        };
        let last_ms = passed.checked_sub(1).map_or(0, |last| self.marks_ms[last]);
        let done_by =
            |mark: usize| mark as u128 * u128::from(self.total) / self.marks_ms.len() as u128;
        let between = done_by(passed + 1) - done_by(passed);
        (done_by(passed) + between * u128::from(at_ms - last_ms) / u128::from(next_ms - last_ms))
            as usize
    }

    /// By how much of the goal the player is ahead of the ghost; negative if behind.
    pub fn lead(&self, round: &Round, at_ms: u64) -> i32 {
        round.done() as i32 - self.done_at(at_ms) as i32
    }
}
