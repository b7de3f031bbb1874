//! A level in the making, as it is listed and stored.

use std::ops::RangeInclusive;

use serde::{Deserialize, Serialize};

use super::ids::DraftId;
use crate::level::Draft;
use crate::profile::saving::item::{Clash, Stamped, StoredItem};
use crate::profile::saving::names::DRAFTS;
use crate::profile::saving::notice::StorageNotice;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct KeptDraft {
    pub id: DraftId,
    pub draft: Draft,
    /// The file of My Levels that is being edited, if any.
    pub file: Option<String>,
    /// Of that file as the editor last saw it. While it holds, saving replaces nobody else's work.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub file_checksum: Option<u32>,
}

impl KeptDraft {
    pub(in crate::profile) fn is_same_work(&self, other: &Self) -> bool {
        self.draft == other.draft && self.file == other.file
    }
}

impl StoredItem for KeptDraft {
    const FOLDER: &str = DRAFTS;
    const VERSIONS: RangeInclusive<u64> = 1..=2;
    const DAMAGED: StorageNotice = StorageNotice::DraftDamaged;

    fn id(&self) -> u64 {
        self.id.0
    }

    /// Nobody but the player can tell which of two drafts is the better.
    fn clash(&self, stored: &Stamped<Self>) -> Clash<Self> {
        if self.is_same_work(&stored.item) {
            return Clash::Replace;
        }
        // The id follows from the stored version, so a write that is repeated makes no third draft.
        let id = self.id.0.rotate_left(32) ^ stored.stamp.copy ^ stored.stamp.count;
        Clash::KeepBoth(Self {
            id: DraftId(id),
            ..stored.item.clone()
        })
    }
}
