//! The player's totals.

use serde::{Deserialize, Serialize};

/// Totals over all finished rounds, the tutorial and zen aside.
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
    pub(super) fn add(&mut self, more: Self) {
        self.won = self.won.saturating_add(more.won);
        self.won_unassisted = self.won_unassisted.saturating_add(more.won_unassisted);
        self.lost = self.lost.saturating_add(more.lost);
        self.pairs = self.pairs.saturating_add(more.pairs);
        self.time_ms = self.time_ms.saturating_add(more.time_ms);
        self.longest_combo = self.longest_combo.max(more.longest_combo);
    }

    /// Two profiles may share much of their past, which adding them up would count twice.
    pub(super) fn raise_to(&mut self, other: Self) {
        self.won = self.won.max(other.won);
        self.won_unassisted = self.won_unassisted.max(other.won_unassisted);
        self.lost = self.lost.max(other.lost);
        self.pairs = self.pairs.max(other.pairs);
        self.time_ms = self.time_ms.max(other.time_ms);
        self.longest_combo = self.longest_combo.max(other.longest_combo);
    }
}
