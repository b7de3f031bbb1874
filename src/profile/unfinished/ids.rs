//! Numbers that name things across restarts and running copies.

use std::hash::{BuildHasher, RandomState};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct RoundId(pub(in crate::profile) u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct DraftId(pub(in crate::profile) u64);

impl RoundId {
    /// Not drawn afresh, so two copies that win the same arcade stage go on with one run.
    pub(in crate::profile) fn next_stage(self) -> Self {
        Self(self.0.wrapping_mul(0x9E37_79B9_7F4A_7C15).wrapping_add(1))
    }
}

/// Counts up from a random number.
pub(in crate::profile) struct IdSource(u64);

impl IdSource {
    pub fn new(entropy: u64) -> Self {
        Self(RandomState::new().hash_one(entropy))
    }

    pub fn draw(&mut self) -> u64 {
        self.0 = self.0.wrapping_add(1);
        self.0
    }
}
