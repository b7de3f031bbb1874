//! Recording a round that is over, and clearing the records.

use super::Profile;
use crate::level::{Identity, Listing};
use crate::profile::records::all_records::has_top_ten;
use crate::profile::records::daily_card::DailyCard;
use crate::profile::records::feats::counts_for_feats;
use crate::profile::records::finished::Finished;
use crate::profile::records::ranking::Entry;
use crate::profile::saving::change::ProfileChange;
use crate::profile::unfinished::ids::RoundId;
use crate::profile::unfinished::saved_round::SavedRound;
use crate::race::Race;
use crate::round::{Date, Mode, Rival, Round};

/// What the result screen shows beside the round itself.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct Summary {
    /// What [`Profile::best`] was before this round. In the arcade it is a whole run.
    pub previous_best: Option<Entry>,
    /// Whether this round beat that, or is the first result there.
    pub is_record: bool,
    /// Its place in the level's or the arcade's top ten, from 1.
    pub rank: Option<usize>,
    pub stars: u8,
    /// Whether this was the attempt at a daily board that counts.
    pub is_first_daily: bool,
    /// After a won arcade stage, the saved round with which the run goes on.
    pub next_stage: Option<RoundId>,
}

impl Profile {
    /// Whether this round is the attempt at a daily board that counts.
    pub fn is_first_daily(&self, id: RoundId, mode: &Mode) -> bool {
        let Mode::Daily { date } = *mode else {
            return false;
        };
        let first = self.records().dailies.first_attempt(date);
        first.is_some_and(|first| first.id() == id.0)
    }

    /// The result that this round is up against: the best arcade run, the head of the level's top
    /// ten, or, for a board that the player may know, the best on that board.
    pub fn best(&self, round: &Round) -> Option<Entry> {
        match (round.mode(), self.list_for(round)) {
            _ if !round.is_ranked() => None,
            // A run is listed from its first stage on, and is not up against itself.
            (Mode::Arcade(run), Some(list)) => {
                list.iter().find(|entry| entry.id != run.seed).copied()
            }
            (_, Some(list)) => list.first().copied(),
            (_, None) => self.best_on_board(round),
        }
    }

    /// Records a round that was won or ran out of time, and forgets its save. The summary
    /// reckons with what other copies have stored until now. `next` is the stage that
    /// follows a won one of the arcade.
    pub fn record(
        &mut self,
        id: RoundId,
        round: &Round,
        next: Option<Round>,
        today: Date,
    ) -> Summary {
        self.take_in();
        let previous_best = self.best(round);
        if self.is_played_on_elsewhere(id, round) {
            return Summary {
                previous_best,
                is_record: false,
                rank: None,
                stars: 0,
                is_first_daily: false,
                next_stage: None,
            };
        }
        let finished = Finished::new(id.0, round, today, self.best_on_board(round));
        let (entry, is_recorded) = (finished.entry, round.mode().is_recorded());

        // A stage that another copy has ended is not won a second time, to bring back its run.
        if let Some(next) = next.filter(|_| !self.contents.has_ended(id)) {
            self.adopt_round(SavedRound::new(id.successor(), &next, 0));
        }
        self.rounds.remove(id.0);
        self.reached.remove(&id);
        let result = is_recorded.then(|| Box::new(finished));
        self.end_round(id, result);

        let place = self
            .list_for(round)
            .filter(|_| round.is_ranked())
            .and_then(|list| list.iter().position(|listed| listed.id == entry.id));
        let competes = round.is_ranked() && (round.is_won() || place.is_some());

        Summary {
            previous_best,
            is_record: competes && previous_best.is_none_or(|best| entry.beats(&best)),
            rank: place.map(|place| place + 1),
            stars: if round.mode().is_race() {
                0
            } else {
                round.stars()
            },
            is_first_daily: self.is_first_daily(id, round.mode()),
            next_stage: (self.rounds.get(id.successor().0))
                .filter(|_| round.is_won())
                .map(|saved| saved.id),
        }
    }

    /// Call before [`record`](Self::record), once the player's place is settled. Gives the rival
    /// whose defeat has raised the player's rank. Only the ladder's next rival can, by one rank.
    pub fn note_race(&mut self, own: &Round, race: &Race) -> Option<Rival> {
        self.take_in();
        let beaten = self.records().next_rival();
        let is_unbeaten = Some(beaten) > self.records().strongest_beaten();
        let is_new = is_unbeaten && race.has_beaten(beaten) && counts_for_feats(own);
        is_new.then(|| {
            self.change(ProfileChange::RivalBeaten(beaten));
            beaten
        })
    }

    /// Keeps a friend's run on a day's board, for the player to race.
    pub fn meet_friend(&mut self, card: DailyCard) {
        self.change(ProfileChange::FriendsDaily(Box::new(card)));
    }

    /// Takes the levels of the campaign and of packs as they are now. An older profile kept their
    /// stars by fingerprint, and their rounds under names that a pack's reordering has since changed.
    pub fn recognise_levels(&mut self, levels: &[&Listing]) {
        let claims = self.records().claims(levels);
        if !claims.is_empty() {
            self.change(ProfileChange::StarsClaimed(claims));
        }
        let is_listed = |level: &Identity| levels.iter().any(|it| it.identity == *level);
        let strays = (self.rounds().iter()).filter_map(|saved| {
            let old = saved.round.mode.identity().filter(|it| !is_listed(it))?;
            let mut in_pack = levels.iter().filter(|it| it.identity.pack() == old.pack());
            let found = in_pack.find(|it| it.level.as_ref() == Ok(&saved.round.level))?;
            let (mut saved, level) = (saved.clone(), found.identity.clone());
            saved.round.mode = Mode::Campaign { level };
            Some(saved)
        });
        for saved in strays.rev().collect::<Vec<_>>() {
            self.offer_round(saved);
        }
    }

    /// For good and in every running copy, so ask the player first. Stars, dailies, achievements
    /// and unfinished rounds stay.
    pub fn clear_records(&mut self) {
        self.take_in();
        let clearings = self.contents.clearings;
        self.change(ProfileChange::RecordsCleared { clearings });
    }

    pub(super) fn end_round(&mut self, id: RoundId, result: Option<Box<Finished>>) {
        let clearings = self.known_clearings();
        self.change(ProfileChange::Ended {
            id,
            result,
            clearings,
            place: self.storage.place(),
        });
    }

    fn best_on_board(&self, round: &Round) -> Option<Entry> {
        let best = self.records().best_on_board(round.level(), round.seed());
        best.map(|best| best.entry)
    }

    /// A clock that runs out in a copy left behind must not end the round for the one ahead.
    fn is_played_on_elsewhere(&self, id: RoundId, round: &Round) -> bool {
        let lost = SavedRound::new(id, round, u64::MAX);
        !round.is_won() && (self.rounds.get(id.0)).is_some_and(|it| it.is_further_than(&lost))
    }

    fn list_for(&self, round: &Round) -> Option<&[Entry]> {
        match round.mode() {
            Mode::Arcade(_) => Some(self.records().top_ten_runs(round.course())),
            mode => has_top_ten(mode).then(|| self.records().top_ten(round.level())),
        }
    }
}
