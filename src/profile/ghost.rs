//! The pace of an earlier run, to race against.

use serde::{Deserialize, Serialize};

use crate::round::Round;

/// Longer runs keep this many evenly spread matches.
const MOST_MARKS: usize = 80;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Ghost {
    pairs: u16,
    /// The times of the matches; mark `n` of `m` is that of pair `n * pairs / m`.
    marks_ms: Vec<u64>,
}

impl Ghost {
    pub(super) fn of(round: &Round) -> Self {
        let times: Vec<u64> = round.match_times_ms().collect();
        let marks = times.len().min(MOST_MARKS);
        Self {
            pairs: times.len() as u16,
            marks_ms: (1..=marks)
                .map(|mark| times[mark * times.len() / marks - 1])
                .collect(),
        }
    }

    pub(super) fn pairs(&self) -> usize {
        self.pairs.into()
    }

    /// No two matches in a row were further apart than this.
    pub(super) fn longest_gap_ms(&self) -> u64 {
        let gaps = self.marks_ms.windows(2).map(|two| two[0].abs_diff(two[1]));
        gaps.max().unwrap_or(0)
    }

    /// How many pairs the ghost had cleared by this time.
    pub fn pairs_at(&self, at_ms: u64) -> usize {
        let passed = self
            .marks_ms
            .iter()
            .take_while(|&&mark| mark <= at_ms)
            .count();
        let Some(&next_ms) = self.marks_ms.get(passed) else {
            return self.pairs.into();
        };
        let last_ms = passed.checked_sub(1).map_or(0, |last| self.marks_ms[last]);
        let pairs_by =
            |mark: usize| mark as u128 * u128::from(self.pairs) / self.marks_ms.len() as u128;
        let between = pairs_by(passed + 1) - pairs_by(passed);
        (pairs_by(passed) + between * u128::from(at_ms - last_ms) / u128::from(next_ms - last_ms))
            as usize
    }

    /// By how many pairs the player is ahead of the ghost; negative if behind.
    pub fn lead(&self, round: &Round, at_ms: u64) -> i32 {
        round.pairs_cleared() as i32 - self.pairs_at(at_ms) as i32
    }
}
