//! The player's totals, and how those of two profiles add up.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

/// Totals over all finished rounds, the tutorial and races aside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Statistics {
    pub won: u64,
    pub won_unassisted: u64,
    pub lost: u64,
    pub pairs: u64,
    pub time_ms: u64,
    pub longest_combo: u32,
}

impl Statistics {
    pub(super) fn plus(self, other: Self) -> Self {
        self.combined(other, u64::saturating_add)
    }

    fn combined(self, other: Self, combine: fn(u64, u64) -> u64) -> Self {
        Self {
            won: combine(self.won, other.won),
            won_unassisted: combine(self.won_unassisted, other.won_unassisted),
            lost: combine(self.lost, other.lost),
            pairs: combine(self.pairs, other.pairs),
            time_ms: combine(self.time_ms, other.time_ms),
            longest_combo: self.longest_combo.max(other.longest_combo),
        }
    }
}

/// What each history has added to some totals. A history is the play in one data folder or browser
/// between two clearings of the records. Its figures only grow, so the higher are the later.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::profile) struct Histories(BTreeMap<u64, Statistics>);

impl Histories {
    pub fn add(&mut self, history: u64, more: Statistics) {
        let part = self.0.entry(history).or_default();
        *part = part.plus(more);
    }

    /// Takes in another profile's, and gives the totals of both with no history counted twice.
    pub fn merge(&mut self, totals: Statistics, other: &Self, others: Statistics) -> Statistics {
        // Before version 3 a profile kept no histories, so that part of the past may be shared.
        let before = |histories: &Self, totals: Statistics| {
            totals.combined(histories.sum(), u64::saturating_sub)
        };
        let shared = before(self, totals).combined(before(other, others), u64::max);
        for (&history, &theirs) in &other.0 {
            let part = self.0.entry(history).or_default();
            *part = part.combined(theirs, u64::max);
        }
        shared.plus(self.sum())
    }

    fn sum(&self) -> Statistics {
        (self.0.values().copied()).fold(Statistics::default(), Statistics::plus)
    }
}
