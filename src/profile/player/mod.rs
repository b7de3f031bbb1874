//! The game's one handle on all that lasts. Each file here adds the methods for one subject.

mod drafts;
mod export;
mod import;
mod refresh;
mod results;
mod rounds;
mod strays;

use std::collections::HashMap;
use std::sync::Arc;

pub(crate) use import::Shortfall;
pub(crate) use results::Summary;
#[cfg(test)]
pub(super) use rounds::MOST_STRAYS;

use super::my_files::my_folders::MyFolders;
use super::my_files::my_levels::MyLevels;
use super::records::all_records::Records;
use super::saving::change::ProfileChange;
use super::saving::collection::Collection;
use super::saving::contents::ProfileContents;
use super::saving::item::Stamped;
use super::saving::names::{LEVELS, TILES};
use super::saving::notice::StorageNotice;
use super::saving::writer::ProfileWriter;
use super::settings::Settings;
use super::storage::{Receipt, Storage};
use super::unfinished::ids::{DraftId, IdSource, RoundId};
use super::unfinished::kept_draft::KeptDraft;
use super::unfinished::saved_round::{Reach, SavedRound};
use crate::race::live::{Secret, ServerAddress};

/// A round goes through [`begin`](Self::begin) or [`resume`](Self::resume), then
/// [`save_round`](Self::save_round) after every action and on pausing, then
/// [`record`](Self::record). None of these waits for a write or the lock; dropping the profile does.
pub(crate) struct Profile {
    storage: Arc<dyn Storage>,
    writer: ProfileWriter,
    ids: IdSource,
    /// Names this run of the game in what it stores.
    copy: u64,
    contents: ProfileContents,
    /// Whether the latest attempt to read the profile file worked.
    is_readable: bool,
    rounds: Collection<SavedRound>,
    /// How far this copy has itself taken each round. A save that gets no further is not news.
    reached: HashMap<RoundId, Reach>,
    drafts: Collection<KeptDraft>,
    /// Each draft's stamp as this copy first saw it, with the work as this copy last had it.
    draft_origins: HashMap<DraftId, Stamped<KeptDraft>>,
    /// The checksum of the version 1 round that has been dealt with.
    old_round: Option<u32>,
    /// Whether something came from the storage that `refresh` has yet to report.
    has_news: bool,
}

impl Profile {
    /// Never fails: trouble becomes a [`StorageNotice`]. `entropy` is any random number, by which this
    /// copy of the game tells its rounds from another's.
    pub fn open(storage: impl Storage, entropy: u64) -> Self {
        let storage: Arc<dyn Storage> = Arc::new(storage);
        let mut ids = IdSource::new(entropy);
        let copy = ids.draw();
        let mut profile = Self {
            writer: ProfileWriter::new(Arc::clone(&storage), copy),
            storage,
            ids,
            copy,
            contents: ProfileContents::default(),
            is_readable: false,
            rounds: Collection::new(),
            reached: HashMap::new(),
            drafts: Collection::new(),
            draft_origins: HashMap::new(),
            old_round: None,
            has_news: false,
        };
        profile.load();
        profile
    }

    /// Call every frame. Returns what the player has yet to be told.
    pub fn poll(&mut self) -> Vec<StorageNotice> {
        self.writer.take_notices()
    }

    /// Whether [`poll`](Self::poll) may yet have news of a write that has been asked for.
    pub fn is_writing(&self) -> bool {
        self.writer.is_busy()
    }

    /// Waits until all is written. Call before an exit that may skip destructors.
    pub fn flush(&self) {
        self.writer.flush();
    }

    /// Tells when the files of My Levels, packs and sets that were just written are really stored.
    pub fn receipt(&self) -> Receipt {
        self.storage.receipt()
    }

    pub fn settings(&self) -> &Settings {
        &self.contents.settings
    }

    /// Saves only if something changed.
    pub fn change_settings(&mut self, edit: impl FnOnce(&mut Settings)) {
        let (old, mut new) = (self.settings().clone(), self.settings().clone());
        edit(&mut new);
        new.tame();
        if new != old {
            let [old, new] = [old, new].map(Box::new);
            self.change(ProfileChange::Settings { old, new });
        }
    }

    /// What this profile shows to a server's rooms, in every window. `draw` makes up the first.
    pub fn room_key(&mut self, server: &ServerAddress, draw: impl FnOnce() -> Secret) -> Secret {
        self.refresh();
        let key = (self.settings().room_keys.of(server).cloned()).unwrap_or_else(draw);
        self.change_settings(|settings| settings.room_keys.add(server, &key));
        key
    }

    pub fn records(&self) -> &Records {
        &self.contents.records
    }

    pub fn has_done_lesson(&self, stem: &str) -> bool {
        self.contents.lessons.contains(stem)
    }

    pub fn finish_lesson(&mut self, stem: &str) {
        if !self.has_done_lesson(stem) {
            self.change(ProfileChange::LessonsDone(vec![stem.to_owned()]));
        }
    }

    pub fn my_levels(&self) -> MyLevels {
        MyLevels(Arc::clone(&self.storage))
    }

    pub fn my_packs(&self) -> MyFolders {
        MyFolders::new(&self.storage, LEVELS)
    }

    pub fn my_pictures(&self) -> MyFolders {
        MyFolders::new(&self.storage, TILES)
    }

    fn known_clearings(&self) -> Option<u64> {
        self.is_readable.then_some(self.contents.clearings)
    }

    fn change(&mut self, change: ProfileChange) {
        change.apply(&mut self.contents);
        self.writer.submit(|backlog| {
            if let Some(id) = change.ended_round() {
                backlog.rounds.remove(&id.0);
            }
            backlog.changes.push(change);
        });
    }
}
