//! Reading the storage: at launch, and again for what other copies have stored.

use std::mem::{replace, take};

use super::Profile;
use crate::profile::saving::change::ProfileChange;
use crate::profile::saving::collection::StorageFindings;
use crate::profile::saving::document;
use crate::profile::saving::document::{Leftover, Unreadable};
use crate::profile::saving::names::OLD_ROUND;
use crate::profile::saving::notice::StorageNotice;
use crate::profile::saving::profile_file;
use crate::profile::unfinished::saved_round::{Reach, SavedRound};

#[derive(Clone, Copy, PartialEq)]
enum Occasion {
    Launch,
    Refresh,
}

impl Profile {
    /// Takes in the records, rounds, drafts and lessons that other copies have stored, and says
    /// whether anything has come in since it was last called.
    pub fn refresh(&mut self) -> bool {
        self.take_in();
        take(&mut self.has_news)
    }

    pub(super) fn load(&mut self) {
        self.read_storage(Occasion::Launch);
        // Only what had to be mended or carried over is waiting.
        self.flush();
    }

    pub(super) fn take_in(&mut self) {
        let contents = self.contents.clone();
        let (rounds, drafts) = (self.rounds.stamps().clone(), self.drafts.stamps().clone());
        self.read_storage(Occasion::Refresh);
        self.has_news |= contents.records != self.contents.records
            || contents.lessons != self.contents.lessons
            || rounds != *self.rounds.stamps()
            || drafts != *self.drafts.stamps();
    }

    fn read_storage(&mut self, occasion: Occasion) {
        let (backlog, mut findings) = (self.writer.backlog(), StorageFindings::default());
        (self.rounds).take_in(&*self.storage, &backlog.rounds, &mut findings);
        (self.drafts).take_in(&*self.storage, &backlog.drafts, &mut findings);
        self.note_draft_origins();
        // After the rounds, so that one which is gone because it ended is known to have ended.
        let recovery = self.read_contents(&backlog.changes, occasion);
        self.is_readable = recovery.is_ok();
        let needs_mending = matches!(recovery, Ok(Some(_))) && backlog.changes.is_empty();
        findings.notices.extend(recovery.unwrap_or_else(Some));
        if let Err(notice) = self.carry_over_old_round(&mut findings) {
            findings.notices.push(notice);
        }
        self.merge_strays(&backlog.leftovers, &mut findings);

        if findings.notices.contains(&StorageNotice::RoundDamaged) {
            // If it is the round on screen, the next save must go through.
            self.reached
                .retain(|_, reached| *reached == Reach::UNBEATABLE);
        }
        for notice in findings.notices {
            // A file that stays out of reach would otherwise be reported with every menu.
            if occasion == Occasion::Launch || !matches!(notice, StorageNotice::CannotSave(..)) {
                self.writer.tell(notice);
            }
        }
        if needs_mending {
            self.change(ProfileChange::Mend);
        }
        if !findings.leftovers.is_empty() {
            (self.writer).submit(|backlog| backlog.leftovers.extend(findings.leftovers));
        }
        self.drop_ended_rounds(&backlog.changes);
    }

    /// Says how the profile had to be recovered, if at all.
    fn read_contents(
        &mut self,
        waiting: &[ProfileChange],
        occasion: Occasion,
    ) -> Result<Option<StorageNotice>, StorageNotice> {
        let mut loaded = profile_file::load(&*self.storage)?;
        for change in waiting {
            change.apply(&mut loaded.contents);
        }
        let before = replace(&mut self.contents, loaded.contents);
        // Another copy must not switch this one to full screen.
        if occasion == Occasion::Refresh {
            // Its key to a room is this one's too, though.
            let stored = replace(&mut self.contents.settings, before.settings);
            self.contents.settings.room_keys = stored.room_keys;
        }
        Ok(loaded.recovery)
    }

    /// The old file goes only once the round is stored in its new place.
    fn carry_over_old_round(
        &mut self,
        findings: &mut StorageFindings,
    ) -> Result<(), StorageNotice> {
        let Some(bytes) = document::read(&*self.storage, OLD_ROUND)? else {
            return Ok(());
        };
        let checksum = crc32fast::hash(&bytes);
        if self.old_round.replace(checksum) == Some(checksum) {
            return Ok(());
        }
        let found = SavedRound::from_version_1(&bytes);
        let is_damaged = found.is_err();
        match found {
            Err(Unreadable::Newer) => return Err(StorageNotice::NewerVersion),
            Err(Unreadable::Damaged) => findings.notices.push(StorageNotice::RoundDamaged),
            // Version 1 was killed between storing the result and removing the round. An arcade
            // stage stays, for the rest of its run hangs on it.
            Ok(saved)
                if self.records().has_counted(saved.id.0) && saved.round.mode.run().is_none() => {}
            Ok(saved) => self.adopt_round(saved),
        }
        findings.leftovers.push(Leftover {
            name: OLD_ROUND.to_owned(),
            checksum,
            is_damaged,
        });
        Ok(())
    }

    /// A kill leaves such files behind, and so does a copy that has not heard of the end.
    fn drop_ended_rounds(&mut self, waiting: &[ProfileChange]) {
        let ids: Vec<_> = self.rounds().iter().map(|saved| saved.id).collect();
        for id in ids {
            if self.contents.has_ended(id) {
                self.rounds.remove(id.0);
                if !waiting.iter().any(|it| it.ended_round() == Some(id)) {
                    self.end_round(id, None);
                }
            } else if let Some(next) = self.rounds.get(id.successor().0)
                && next.round.action_count() == 0
            {
                // The win that leads to this stage was not stored, so the run is still before it.
                self.rounds.remove(id.successor().0);
            }
        }
    }
}
