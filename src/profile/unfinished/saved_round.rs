//! An unfinished round, as it is listed and stored.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::ids::RoundId;
use crate::profile::saving::document;
use crate::profile::saving::document::Unreadable;
use crate::profile::saving::item::{Clash, Stamped, StoredItem};
use crate::profile::saving::names::ROUNDS;
use crate::profile::saving::notice::StorageNotice;
use crate::round::{Round, Snapshot};

#[derive(Clone, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct SavedRound {
    pub id: RoundId,
    /// How much of its goal's `total` is left. Both are stored so that a list needs no replay.
    #[serde(rename = "pairs_left")]
    pub to_do: usize,
    #[serde(rename = "pairs")]
    pub total: usize,
    pub round: Snapshot,
}

/// How far a round has come. It only grows, since even an undo is one more action.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(in crate::profile) struct Reach {
    actions: usize,
    clock_ms: u64,
}

impl Reach {
    /// Marks a round that this copy has forgotten, so that no save of it gets any further.
    pub const UNBEATABLE: Self = Self {
        actions: usize::MAX,
        clock_ms: u64::MAX,
    };
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Version1 {
    id: RoundId,
    round: Snapshot,
}

impl SavedRound {
    pub(in crate::profile) fn new(id: RoundId, round: &Round, clock_ms: u64) -> Self {
        Self {
            id,
            to_do: round.to_do(),
            total: round.goal().total(),
            round: round.snapshot(clock_ms),
        }
    }

    /// `None` if the snapshot does not replay.
    pub(in crate::profile) fn replayed(id: RoundId, snapshot: &Snapshot) -> Option<Self> {
        Some(Self::new(id, &snapshot.reopen().ok()?, snapshot.clock_ms))
    }

    pub(in crate::profile) fn from_version_1(bytes: &[u8]) -> Result<Self, Unreadable> {
        let Version1 { id, round } = document::decode(bytes, 1..=1)?.data;
        Self::replayed(id, &round).ok_or(Unreadable::Damaged)
    }

    pub(in crate::profile) fn progress(&self) -> Reach {
        Reach {
            actions: self.round.action_count(),
            clock_ms: self.round.clock_ms,
        }
    }

    pub(in crate::profile) fn is_further_than(&self, other: &Self) -> bool {
        // A damaged file must not keep a good round from being saved.
        self.progress() > other.progress() && self.round.reopen().is_ok()
    }
}

impl StoredItem for SavedRound {
    const FOLDER: &str = ROUNDS;
    const VERSIONS: RangeInclusive<u64> = 2..=3;
    const DAMAGED: StorageNotice = StorageNotice::RoundDamaged;

    fn id(&self) -> u64 {
        self.id.0
    }

    fn is_sound(&self) -> bool {
        (1..=self.total).contains(&self.to_do)
    }

    /// Keeping both would give a daily board two first attempts.
    fn clash(&self, stored: &Stamped<Self>) -> Clash<Self> {
        if stored.item.is_further_than(self) {
            Clash::Yield
        } else {
            Clash::Replace
        }
    }
}
