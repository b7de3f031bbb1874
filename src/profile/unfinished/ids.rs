//! Numbers that name things across restarts and running copies.

use std::hash::{BuildHasher, RandomState};

use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct RoundId(pub(in crate::profile) u64);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub(crate) struct DraftId(pub(in crate::profile) u64);

impl RoundId {
    /// That of a run's next stage, or of this round played on after its time has run out. It is not
    /// drawn afresh, so that two copies go on with one and the same round.
    pub(in crate::profile) fn successor(self) -> Self {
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
