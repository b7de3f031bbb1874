//! The editor's drafts.

use std::sync::Arc;

use super::Profile;
use crate::profile::saving::item::{Edit, Operation, Stamped};
use crate::profile::unfinished::ids::DraftId;
use crate::profile::unfinished::kept_draft::KeptDraft;

impl Profile {
    /// The one changed most recently is first.
    pub fn drafts(&self) -> &[KeptDraft] {
        self.drafts.items()
    }

    pub fn new_draft_id(&mut self) -> DraftId {
        DraftId(self.ids.draw())
    }

    /// Saves only if something changed. If another copy has changed the same draft meanwhile, its
    /// version becomes a draft of its own.
    pub fn save_draft(&mut self, kept: KeptDraft) {
        let origin = self.draft_origins.get(&kept.id);
        let is_untouched = origin.is_some_and(|origin| origin.item == kept);
        if (self.drafts.get(kept.id.0)).is_some_and(|listed| is_untouched || *listed == kept) {
            return;
        }
        let ours = Stamped {
            stamp: self.drafts.next_stamp(self.copy),
            item: kept,
        };
        (self.draft_origins.entry(ours.item.id))
            .and_modify(|origin| origin.item.clone_from(&ours.item))
            .or_insert_with(|| ours.clone());
        self.drafts.insert(ours.clone());
        self.edit_draft(Operation::Save, ours);
    }

    /// Changes by another copy that are not in [`drafts`](Self::drafts) yet are not forgotten.
    pub fn forget_draft(&mut self, id: DraftId) {
        if let Some(ours) = self.drafts.remove(id.0) {
            self.edit_draft(Operation::Forget, ours);
        }
    }

    pub(super) fn note_draft_origins(&mut self) {
        for kept in self.drafts.items() {
            (self.draft_origins.entry(kept.id)).or_insert_with(|| Stamped {
                stamp: self.drafts.stamps()[&kept.id.0],
                item: kept.clone(),
            });
        }
    }

    fn edit_draft(&self, operation: Operation, ours: Stamped<KeptDraft>) {
        let id = ours.item.id;
        let edit = Edit {
            operation,
            ours,
            follows: self.draft_origins.get(&id).map(|origin| origin.stamp),
        };
        (self.writer).submit(|backlog| _ = backlog.drafts.insert(id.0, Arc::new(edit)));
    }
}
