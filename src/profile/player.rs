//! The game's one handle on all that lasts.

use std::hash::{BuildHasher, RandomState};
use std::sync::Arc;

use super::change::{Change, Contents, Finished};
use super::document::Found;
use super::files::{self, SavedRound};
use super::records::has_top_ten;
use super::writer::Writer;
use super::{Entry, MyLevels, Notice, Records, Settings, Storage};
use crate::round::{Date, Mode, Round, Snapshot};

/// A round goes through [`begin`](Self::begin) or [`resume`](Self::resume), then
/// [`save_round`](Self::save_round) after every action and on pausing, then
/// [`finish`](Self::finish). None of these waits for the disk; dropping the profile does.
pub(crate) struct Profile {
    storage: Arc<dyn Storage>,
    writer: Writer,
    contents: Contents,
    saved: Option<SavedRound>,
    /// Names the round in play, across restarts and running copies.
    round_id: u64,
    last_id: u64,
}

/// What the result screen shows beside the round itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Summary {
    /// What [`Profile::best`] was before this round.
    pub previous_best: Option<Entry>,
    /// Whether this round beat that, or is the first result there.
    pub is_record: bool,
    /// Its place in the level's or the arcade's top ten, from 1.
    pub rank: Option<usize>,
    pub stars: u8,
    /// Whether this was the attempt at a daily board that counts.
    pub is_first_daily: bool,
}

impl Profile {
    /// Never fails: trouble becomes a [`Notice`]. `entropy` is any random number, by which this
    /// copy of the game tells its rounds from another's.
    pub fn open(storage: impl Storage, entropy: u64) -> Self {
        let storage: Arc<dyn Storage> = Arc::new(storage);
        let first_id = RandomState::new().hash_one(entropy);
        let mut profile = Self {
            writer: Writer::new(Arc::clone(&storage)),
            storage,
            contents: Contents::default(),
            saved: None,
            round_id: first_id,
            last_id: first_id,
        };
        for load in [Self::load_contents, Self::load_round] {
            if let Err(notice) = load(&mut profile) {
                profile.writer.tell(notice);
            }
        }
        profile
    }

    fn load_contents(&mut self) -> Result<(), Notice> {
        let loaded = files::load_profile(&*self.storage)?;
        self.contents = loaded.contents;
        if let Some(notice) = loaded.recovery {
            self.writer.tell(notice);
            files::update_profile(&*self.storage, &[])?;
        }
        Ok(())
    }

    fn load_round(&mut self) -> Result<(), Notice> {
        match files::load_round(&*self.storage)? {
            Found::Nothing => {}
            // The game was killed between storing the result and removing the round. An arcade
            // stage stays, for the rest of its run hangs on it.
            Found::Good(saved)
                if self.records().has_counted(saved.id) && saved.round.mode.run().is_none() =>
            {
                self.writer.remove_round(saved.id);
            }
            Found::Good(saved) => self.saved = Some(saved),
            Found::Damaged(_) => {
                self.writer.tell(Notice::RoundDamaged);
                files::tidy_round(&*self.storage, &[])?;
            }
        }
        Ok(())
    }

    /// Call every frame. Takes in what other copies have recorded, and returns what the player
    /// has yet to be told.
    pub fn poll(&mut self) -> Vec<Notice> {
        // Not the settings: another copy must not switch this one to full screen.
        if let Some(merged) = self.writer.take_merged() {
            self.contents.records = merged.records;
        }
        self.writer.take_notices()
    }

    /// Waits until all is written. Call before an exit that may skip destructors.
    pub fn flush(&self) {
        self.writer.flush();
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
            self.change(Change::Settings { old, new });
        }
    }

    pub fn records(&self) -> &Records {
        &self.contents.records
    }

    pub fn my_levels(&self) -> MyLevels {
        MyLevels(Arc::clone(&self.storage))
    }

    /// Call when a new round's board is shown, also for a retry or the next arcade stage. The
    /// saved round stays until this one is saved.
    pub fn begin(&mut self, round: &Round) {
        self.round_id = match &self.saved {
            // `finish` has saved this stage already.
            Some(saved) if round.mode().run().is_some() && saved.round.mode == *round.mode() => {
                saved.id
            }
            _ => self.new_id(),
        };
        if let Mode::Daily { date } = *round.mode() {
            self.change(Change::DailyBegun {
                date,
                id: self.round_id,
            });
        }
    }

    /// Makes this the round to continue, unless it is over.
    pub fn save_round(&mut self, round: &Round, clock_ms: u64) {
        if !round.is_won() && !round.is_lost(clock_ms) {
            self.save(SavedRound {
                id: self.round_id,
                round: round.snapshot(clock_ms),
            });
        }
    }

    /// The round that Continue would open.
    pub fn saved_round(&self) -> Option<&Snapshot> {
        self.saved.as_ref().map(|saved| &saved.round)
    }

    /// Whether the round in play is the attempt at a daily board that counts.
    pub fn is_first_daily(&self, mode: &Mode) -> bool {
        self.is_first_attempt(mode, self.round_id)
    }

    /// Whether the saved round is that attempt.
    pub fn has_saved_first_daily(&self, date: Date) -> bool {
        let mode = Mode::Daily { date };
        (self.saved.as_ref()).is_some_and(|saved| self.is_first_attempt(&mode, saved.id))
    }

    fn is_first_attempt(&self, mode: &Mode, id: u64) -> bool {
        let Mode::Daily { date } = *mode else {
            return false;
        };
        let first = self.records().dailies.first_attempt(date);
        first.is_some_and(|first| first.id() == id)
    }

    /// Whether [`poll`](Self::poll) may yet have news of a write that has been asked for.
    pub fn is_writing(&self) -> bool {
        self.writer.is_busy()
    }

    /// Reopens the saved round, with its clock in milliseconds of play.
    pub fn resume(&mut self) -> Option<(Round, u64)> {
        let saved = self.saved.as_ref()?;
        let round = saved.round.reopen().ok()?;
        self.round_id = saved.id;
        Some((round, saved.round.clock_ms))
    }

    /// The result that this round is up against: the best arcade run, the head of the level's top
    /// ten, or, for a board that the player may know, the best on that board.
    pub fn best(&self, round: &Round) -> Option<Entry> {
        let on_board = || {
            self.records()
                .best_on_board(round.level(), round.seed())
                .map(|best| best.entry)
        };
        match (round.mode(), self.list_for(round)) {
            (mode, _) if !mode.keeps_score() => None,
            // A run is listed from its first stage on, and is not up against itself.
            (Mode::Arcade(run), Some(list)) => {
                list.iter().find(|entry| entry.id != run.seed).copied()
            }
            (_, Some(list)) => list.first().copied(),
            (_, None) => on_board(),
        }
    }

    /// Records a round that was won or ran out of time, and forgets its save. After a won arcade
    /// stage, the next one is the round to continue.
    pub fn finish(&mut self, round: &Round, today: Date) -> Summary {
        let (id, previous_best) = (self.round_id, self.best(round));
        let finished = Finished::new(id, round, today);
        let entry = finished.entry;
        let is_recorded = round.mode().keeps_score();
        if is_recorded {
            self.change(Change::Finished(Box::new(finished)));
        }
        if let Some(next) = round.next_stage() {
            let id = self.new_id();
            self.save(SavedRound {
                id,
                round: next.snapshot(0),
            });
        } else if self.saved.take_if(|saved| saved.id == id).is_some() {
            self.writer.remove_round(id);
        }

        let place = self
            .list_for(round)
            .and_then(|list| list.iter().position(|listed| listed.id == entry.id));
        let competes = is_recorded && (round.is_won() || place.is_some());

        Summary {
            previous_best,
            is_record: competes && previous_best.is_none_or(|best| entry.beats(&best)),
            rank: place.map(|place| place + 1),
            stars: round.stars(),
            is_first_daily: self.is_first_daily(round.mode()),
        }
    }

    fn list_for(&self, round: &Round) -> Option<&[Entry]> {
        match round.mode() {
            Mode::Arcade(_) => Some(&self.records().arcade),
            mode => has_top_ten(mode).then(|| self.records().top_ten(round.level())),
        }
    }

    fn new_id(&mut self) -> u64 {
        self.last_id = self.last_id.wrapping_add(1);
        self.last_id
    }

    fn change(&mut self, change: Change) {
        change.apply(&mut self.contents);
        self.writer.change(change);
    }

    fn save(&mut self, saved: SavedRound) {
        self.writer.save_round(saved.clone());
        self.saved = Some(saved);
    }
}
