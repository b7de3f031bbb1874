//! What the profile file holds.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::profile::records::all_records::Records;
use crate::profile::records::earlier_feats::earlier_feats;
use crate::profile::settings::Settings;
use crate::profile::unfinished::ids::RoundId;
use crate::round::derive_seed;

/// Far more rounds than end while a copy of the game lies forgotten with one of them open.
const MOST_ENDED: usize = 1_000;

/// Older versions lack the fields that have a default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(in crate::profile) struct ProfileContents {
    pub settings: Settings,
    pub records: Records,
    /// The stems of the lessons that are done.
    #[serde(default)]
    pub lessons: BTreeSet<String>,
    /// The latest rounds that were won or lost, which no copy may bring back.
    #[serde(default)]
    ended: Vec<RoundId>,
    /// How often the records were cleared. It tells a change from before that from a later one.
    #[serde(default)]
    pub clearings: u64,
    /// A random number, from which the profile's histories take their names.
    #[serde(default)]
    lineage: Option<RoundId>,
}

impl ProfileContents {
    pub fn has_ended(&self, id: RoundId) -> bool {
        self.ended.contains(&id)
    }

    pub fn end(&mut self, id: RoundId) {
        if !self.has_ended(id) {
            self.ended.push(id);
            self.ended
                .drain(..self.ended.len().saturating_sub(MOST_ENDED));
        }
    }

    /// The name of the history that a round which ends in this `place` belongs to.
    pub fn history(&mut self, round: RoundId, place: u64) -> u64 {
        let lineage = self.lineage.get_or_insert(round).0;
        derive_seed(lineage ^ place, self.clearings)
    }

    /// An edit that was made before the latest clearing brings back nothing that was cleared.
    /// One that may have come after it is kept whole.
    pub fn edit_records(&mut self, clearings_then: Option<u64>, edit: impl FnOnce(&mut Records)) {
        if clearings_then.is_some_and(|then| then < self.clearings) {
            self.records.edit_what_lasts(edit);
        } else {
            edit(&mut self.records);
        }
    }

    /// Does nothing if that clearing has happened, for what has been won since must stay.
    pub fn clear_records(&mut self, clearings_then: u64) {
        if clearings_then >= self.clearings {
            self.records = self.records.cleared();
            self.clearings = clearings_then.saturating_add(1);
        }
    }

    pub fn migrate_from_version_1(&mut self) {
        self.records.feats = earlier_feats(&self.records);
        // Version 1 knew only whether its five lessons were over and done with.
        if self.settings.tutorial_done {
            let stems = [
                "1-straight",
                "2-one-turn",
                "3-two-turns",
                "4-around",
                "5-three-turns",
            ];
            self.lessons.extend(stems.map(str::to_owned));
        }
    }
}
