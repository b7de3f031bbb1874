//! The unfinished rounds.

use std::sync::Arc;

use super::Profile;
use crate::level::Level;
use crate::profile::records::boards::BoardKey;
use crate::profile::saving::change::ProfileChange;
use crate::profile::saving::item::{Edit, Operation, Stamped};
use crate::profile::saving::notice::StorageNotice;
use crate::profile::unfinished::ids::RoundId;
use crate::profile::unfinished::saved_round::{Reach, SavedRound};
use crate::race::Race;
use crate::round::{Date, Mode, Round};

/// Of other copies' rounds that were only looked at, so many are spared: they may be on screen.
pub(in crate::profile) const MOST_STRAYS: usize = 8;

impl Profile {
    /// How many rounds with work in them are kept before the player is asked to give one up.
    pub const MOST_ROUNDS: usize = 100;

    /// The one played most recently is first.
    pub fn rounds(&self) -> &[SavedRound] {
        self.rounds.items()
    }

    /// The latest round worth keeping that was started in this way. A daily's first attempt goes
    /// before any practice.
    pub fn round_like(&self, mode: &Mode, level: &Level) -> Option<&SavedRound> {
        self.best_match(mode, level, |_| true)
    }

    /// Like [`round_like`](Self::round_like), but only on the board that this seed deals.
    pub fn round_on_board(&self, mode: &Mode, level: &Level, seed: u64) -> Option<&SavedRound> {
        let board = BoardKey::new(level, seed);
        self.best_match(mode, level, |saved| {
            BoardKey::new(&saved.round.level, saved.round.seed()) == board
        })
    }

    /// The attempt at a day's board that counts, if it can be continued.
    pub fn open_daily(&self, date: Date) -> Option<&SavedRound> {
        (self.rounds().iter()).find(|it| self.is_first_daily(it.id, &Mode::Daily { date }))
    }

    /// The round to offer for forgetting before another is begun, once the most are kept.
    pub fn round_in_the_way(&self) -> Option<&SavedRound> {
        if self.worth_keeping().count() < Self::MOST_ROUNDS {
            return None;
        }
        let run = (self.worth_keeping()).find(|saved| saved.round.mode.run().is_some());
        let daily = (self.worth_keeping())
            .filter_map(|saved| match saved.round.mode {
                Mode::Daily { date } if self.is_counting(saved) => Some((date, saved)),
                _ => None,
            })
            .max_by_key(|(date, _)| *date);
        let spared = [run, daily.map(|(_, saved)| saved)].map(|saved| saved.map(|it| it.id));
        (self.worth_keeping()).rfind(|saved| !spared.contains(&Some(saved.id)))
    }

    /// Call when a new round's board is shown, also for a retry, but not for the next arcade stage,
    /// which [`record`](Self::record) names. Clears away rounds that were only looked at.
    pub fn begin(&mut self, round: &Round) -> RoundId {
        self.take_in();
        self.tidy_expendable_rounds();
        let id = RoundId(self.ids.draw());
        if self.is_unattempted_daily(round.mode()) {
            // The attempt is spent from now on, so it must be there to continue.
            self.save_round(id, round, 0);
            self.claim_daily(id, round.mode());
        }
        id
    }

    /// Keeps a round that was recorded as lost and has been relaxed since, and gives its new id. If
    /// it was a daily's first attempt, it still is.
    pub fn play_on(&mut self, lost: RoundId, round: &Round) -> RoundId {
        self.take_in();
        let id = lost.successor();
        self.save_round(id, round, 0);
        if let Some(date) =
            (round.mode().date()).filter(|_| self.is_first_daily(lost, round.mode()))
        {
            self.change(ProfileChange::DailyBegun { date, id });
        }
        id
    }

    /// The unfinished run of this pack, or else the endless one.
    pub fn open_run(&self, pack: Option<&str>) -> Option<&SavedRound> {
        (self.worth_keeping())
            .find(|it| (it.round.mode.run()).is_some_and(|run| run.pack() == pack))
    }

    /// Does nothing if the round is over or forgotten, has not moved on since this copy last saved
    /// it, or has been taken further by another copy.
    pub fn save_round(&mut self, id: RoundId, round: &Round, clock_ms: u64) {
        if round.is_won() || round.is_lost(clock_ms) {
            return;
        }
        let saved = SavedRound::new(id, round, clock_ms);
        if self.reached.get(&id) < Some(&saved.progress()) {
            self.reached.insert(id, saved.progress());
            self.offer_round(saved);
        }
    }

    /// For good, so ask the player first. Only play in another copy brings it back.
    pub fn forget_round(&mut self, id: RoundId) {
        self.reached.insert(id, Reach::UNBEATABLE);
        self.remove_round(id);
    }

    /// Replays the round as it is stored now, and gives its clock in milliseconds of play. `None`
    /// if it is damaged, or was ended or forgotten in another copy.
    pub fn resume(&mut self, id: RoundId) -> Option<(Round, u64)> {
        self.take_in();
        let snapshot = &self.rounds.get(id.0)?.round;
        let reopened = snapshot.reopen().ok().filter(Race::can_seat);
        let (Some(round), clock_ms) = (reopened, snapshot.clock_ms) else {
            let damaged = self.rounds.reject(id.0);
            self.writer.tell(StorageNotice::RoundDamaged);
            (self.writer).submit(|backlog| backlog.leftovers.extend(damaged));
            return None;
        };
        // Saving it as it is makes it the latest.
        self.reached.remove(&id);
        self.save_round(id, &round, clock_ms);
        self.claim_daily(id, round.mode());
        Some((round, clock_ms))
    }

    /// Keeps a round that was not played in this copy, if it is new here or further along.
    pub(super) fn adopt_round(&mut self, saved: SavedRound) {
        let known = self.rounds.get(saved.id.0);
        if known.is_none_or(|known| saved.is_further_than(known)) {
            self.offer_round(saved);
        }
    }

    pub(super) fn offer_round(&mut self, saved: SavedRound) {
        let known = self.rounds.get(saved.id.0);
        if self.contents.has_ended(saved.id) || known.is_some_and(|it| it.is_further_than(&saved)) {
            return;
        }
        let ours = Stamped {
            stamp: self.rounds.next_stamp(self.copy),
            item: saved,
        };
        self.rounds.insert(ours.clone());
        self.edit_round(Operation::Save, ours);
    }

    fn remove_round(&mut self, id: RoundId) {
        if let Some(ours) = self.rounds.remove(id.0) {
            self.edit_round(Operation::Forget, ours);
        }
    }

    fn edit_round(&self, operation: Operation, ours: Stamped<SavedRound>) {
        let id = ours.item.id.0;
        let edit = Edit {
            operation,
            ours,
            follows: None,
        };
        (self.writer).submit(|backlog| _ = backlog.rounds.insert(id, Arc::new(edit)));
    }

    fn tidy_expendable_rounds(&mut self) {
        let (own, strays): (Vec<_>, Vec<_>) = (self.rounds().iter())
            .filter(|saved| saved.round.is_expendable())
            .map(|saved| saved.id)
            .partition(|id| self.rounds.stamps()[&id.0].copy == self.copy);
        for id in own.into_iter().chain(strays.into_iter().skip(MOST_STRAYS)) {
            self.remove_round(id);
        }
    }

    fn is_unattempted_daily(&self, mode: &Mode) -> bool {
        let dailies = &self.records().dailies;
        matches!(*mode, Mode::Daily { date } if dailies.first_attempt(date).is_none())
    }

    fn claim_daily(&mut self, id: RoundId, mode: &Mode) {
        if let Mode::Daily { date } = *mode
            && self.is_unattempted_daily(mode)
        {
            self.change(ProfileChange::DailyBegun { date, id });
        }
    }

    fn is_counting(&self, saved: &SavedRound) -> bool {
        self.is_first_daily(saved.id, &saved.round.mode)
    }

    fn worth_keeping(&self) -> impl DoubleEndedIterator<Item = &SavedRound> {
        (self.rounds().iter()).filter(|saved| !saved.round.is_expendable())
    }

    fn best_match(
        &self,
        mode: &Mode,
        level: &Level,
        fits: impl Fn(&SavedRound) -> bool,
    ) -> Option<&SavedRound> {
        let fingerprint = level.fingerprint();
        let is_alike = |saved: &SavedRound| match (&saved.round.mode, mode) {
            (Mode::Arcade(theirs), Mode::Arcade(ours)) => theirs.pack() == ours.pack(),
            (Mode::Free(_) | Mode::Zen, Mode::Free(_)) | (Mode::Tutorial, Mode::Tutorial) => {
                saved.round.level.fingerprint() == fingerprint
            }
            (Mode::Race(theirs), Mode::Race(ours)) => {
                theirs == ours && saved.round.level.fingerprint() == fingerprint
            }
            (theirs, ours) => theirs == ours,
        };
        (self.worth_keeping())
            .filter(|saved| is_alike(saved) && fits(saved))
            .min_by_key(|saved| !self.is_counting(saved))
    }
}
