//! Results, and lists of the best.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::round::{Date, Help};

const PLACES: usize = 10;

/// The result of a round, or of an arcade run.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Entry {
    /// Names the round or run, so that it is listed once however often it is recorded.
    pub(in crate::profile) id: u64,
    pub date: Date,
    pub time_ms: u64,
    pub score: u64,
    pub help: Help,
    /// For an arcade run, the stages cleared.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub stages: Option<u32>,
    /// For a level that counts them, the matches that won it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub moves: Option<u32>,
}

impl Entry {
    pub(in crate::profile) fn beats(&self, other: &Self) -> bool {
        self.merit() > other.merit()
    }

    fn merit(&self) -> impl Ord + use<> {
        // An arcade run's stock of help is there to be spent.
        let unassisted = self.stages.is_some() || !self.help.is_assisted();
        (
            Reverse(self.moves),
            unassisted,
            self.score,
            Reverse(self.time_ms),
        )
    }
}

/// Puts an entry into a top ten, behind its equals.
pub(super) fn enter(list: &mut Vec<Entry>, entry: Entry) {
    if list
        .iter()
        .any(|listed| listed.id == entry.id && !entry.beats(listed))
    {
        return;
    }
    list.retain(|listed| listed.id != entry.id);
    let place = list
        .iter()
        .take_while(|listed| !entry.beats(listed))
        .count();
    list.insert(place, entry);
    list.truncate(PLACES);
}
