//! What the profile file holds.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::ids::RoundId;
use super::records::Records;
use super::settings::Settings;

/// Far more rounds than end while a copy of the game lies forgotten with one of them open.
const MOST_ENDED: usize = 1_000;

/// Version 1 lacks the fields that have a default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Contents {
    pub settings: Settings,
    pub records: Records,
    /// The stems of the lessons that are done.
    #[serde(default)]
    pub lessons: BTreeSet<String>,
    /// The latest rounds that were won or lost, which no copy may bring back.
    #[serde(default)]
    ended: Vec<RoundId>,
}

impl Contents {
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

    /// Version 1 knew only whether its five lessons were over and done with.
    pub fn migrate_from_version_1(&mut self) {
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
