//! Everything that the player has achieved.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::boards::{Best, BoardKey, Boards};
use super::daily::{Dailies, DailyResult};
use super::daily_card::DailyKeepsakes;
use super::feats::Feats;
use super::finished::Finished;
use super::ranking::{self, Entry};
use super::recent_wins::{RecentWins, Win};
use super::rewards::Standing;
use super::statistics::{Histories, Statistics};
use crate::level::{Identity, Level};
use crate::round::{Attempt, Course, Date, Mode, Rival};

/// Far more rounds than end between one being recorded and the same one turning up again.
const MOST_COUNTED: usize = 200;

/// Older versions of the profile lack the fields that have a default.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Records {
    pub statistics: Statistics,
    #[serde(default)]
    histories: Histories,
    /// The ten best endless runs, best first.
    pub arcade: Vec<Entry>,
    pub dailies: Dailies,
    #[serde(default)]
    pub keepsakes: DailyKeepsakes,
    /// By the level's number on the endless road.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    pub(in crate::profile) road_stars: BTreeMap<u32, u8>,
    #[serde(default)]
    pub(in crate::profile) level_stars: BTreeMap<Identity, u8>,
    /// Before version 3 stars were kept by fingerprint. They wait here until their level is seen.
    #[serde(default, alias = "stars")]
    pub(in crate::profile) unclaimed_stars: BTreeMap<u64, u8>,
    /// By the fingerprint of a level, or of a pack's run.
    top_tens: BTreeMap<u64, Vec<Entry>>,
    pub(in crate::profile) boards: Boards,
    /// The latest rounds that are in the statistics.
    counted: Vec<u64>,
    #[serde(default)]
    pub(in crate::profile) feats: Feats,
    #[serde(default)]
    recent_wins: RecentWins,
}

impl Records {
    /// Best first: campaign rounds, and first attempts at fresh deals.
    pub fn top_ten(&self, level: &Level) -> &[Entry] {
        self.top_ten_of(level.fingerprint())
    }

    /// Best first. `None` stands for the endless run.
    pub fn top_ten_runs(&self, course: Option<&Course>) -> &[Entry] {
        course.map_or(&self.arcade, |it| self.top_ten_of(it.fingerprint))
    }

    pub fn has_finished_run(&self, pack: &str) -> bool {
        self.feats.finished_runs.contains(pack)
    }

    /// Whether the day's piece of its month's picture is won, on the day or later.
    pub fn has_piece(&self, date: Date) -> bool {
        let first = self.dailies.first_attempt(date);
        matches!(first, Some(DailyResult::Won(_))) || self.keepsakes.later_wins.contains(&date)
    }

    /// The days that have their piece.
    pub fn pieces(&self) -> BTreeSet<Date> {
        let on_the_day = self.dailies.wins().map(|(date, _)| date);
        (on_the_day.chain(self.keepsakes.later_wins.iter().copied())).collect()
    }

    pub fn standing(&self, stars: u32) -> Standing {
        Standing {
            stars,
            dailies: self.pieces().len() as u32,
            stages: self.feats.stages,
        }
    }

    pub(super) fn top_ten_of(&self, fingerprint: u64) -> &[Entry] {
        self.top_tens.get(&fingerprint).map_or(&[], Vec::as_slice)
    }

    pub fn best_on_board(&self, level: &Level, seed: u64) -> Option<&Best> {
        self.boards.get(BoardKey::new(level, seed))
    }

    /// The best run on some board, if that is this entry.
    pub fn run_of(&self, entry: &Entry) -> Option<&Best> {
        self.boards.iter().find(|best| best.entry.id == entry.id)
    }

    /// The last 100 wins that were scored, oldest first.
    pub fn recent_wins(&self) -> &[Win] {
        self.recent_wins.as_slice()
    }

    /// The player's rank in races.
    pub fn strongest_beaten(&self) -> Option<Rival> {
        self.feats.rival
    }

    /// The rival to beat next. At the top of the ladder it stays the strongest.
    pub fn next_rival(&self) -> Rival {
        let is_unbeaten = |&rival: &Rival| Some(rival) > self.strongest_beaten();
        (Rival::LADDER.into_iter().find(is_unbeaten)).unwrap_or(Rival::Dragon)
    }

    pub(in crate::profile) fn has_counted(&self, round_id: u64) -> bool {
        self.counted.contains(&round_id)
    }

    /// Adding the same round again changes nothing.
    pub(in crate::profile) fn add(&mut self, round: &Finished, history: u64) {
        let won = round.totals.won > 0;
        match &round.mode {
            Mode::Arcade(run) if round.entry.score > 0 && round.is_ranked => {
                let list = match &run.course {
                    Some(course) => self.top_tens.entry(course.fingerprint).or_default(),
                    None => &mut self.arcade,
                };
                ranking::enter(list, round.entry)
            }
            Mode::Daily { date } if won => self.dailies.note(*date, DailyResult::Won(round.entry)),
            Mode::Daily { date } => self.dailies.note(*date, DailyResult::Lost(round.entry)),
            Mode::Campaign { level } if won => self.note_stars(level, round.stars),
            Mode::Road { number } if won => self.note_road_stars(*number, round.stars),
            _ => {}
        }
        if let Some(card) = &round.card {
            let first = self.dailies.first_attempt(card.date);
            if first.is_some_and(|it| it.id() == round.id) {
                self.keepsakes.keep_own(card);
            } else if won && !self.has_piece(card.date) {
                self.keepsakes.later_wins.insert(card.date);
            }
        }
        if won && round.is_ranked && has_top_ten(&round.mode) {
            ranking::enter(
                self.top_tens.entry(round.board.level).or_default(),
                round.entry,
            );
        }
        if won && round.is_ranked && round.mode.run().is_none() {
            self.boards.add(Best {
                board: round.board,
                lasts: round.is_only_board && matches!(round.mode, Mode::Campaign { .. }),
                entry: round.entry,
                ghost: round.ghost.clone(),
                replay: round.replay.clone(),
            });
        }
        self.feats.merge(&round.feats);
        if !self.has_counted(round.id) {
            if let Some(win) = round.win {
                self.recent_wins.add(win);
            }
            self.statistics = self.statistics.plus(round.totals);
            self.histories.add(history, round.totals);
            self.feats.count(history, round.totals);
            self.counted.push(round.id);
            self.counted
                .drain(..self.counted.len().saturating_sub(MOST_COUNTED));
        }
    }

    /// Takes the best of both. Merging the same records again changes nothing.
    pub(in crate::profile) fn merge(&mut self, other: &Self) {
        self.statistics =
            (self.histories).merge(self.statistics, &other.histories, other.statistics);
        self.merge_stars(other);
        self.dailies.merge(&other.dailies);
        self.keepsakes.merge(&other.keepsakes);
        self.boards.merge(&other.boards);
        self.feats.merge(&other.feats);
        self.recent_wins.merge(&other.recent_wins);
        for &run in &other.arcade {
            ranking::enter(&mut self.arcade, run);
        }
        for (&level, entries) in &other.top_tens {
            for &entry in entries {
                ranking::enter(self.top_tens.entry(level).or_default(), entry);
            }
        }
        for &id in other.counted.iter().rev() {
            if self.counted.len() < MOST_COUNTED && !self.has_counted(id) {
                self.counted.insert(0, id);
            }
        }
    }

    /// What is left of these once the player clears them.
    pub(in crate::profile) fn cleared(&self) -> Self {
        Self {
            dailies: self.dailies.clone(),
            keepsakes: self.keepsakes.clone(),
            road_stars: self.road_stars.clone(),
            level_stars: self.level_stars.clone(),
            unclaimed_stars: self.unclaimed_stars.clone(),
            counted: self.counted.clone(),
            feats: self.feats.clone(),
            ..Self::default()
        }
    }

    /// Makes an edit as if it had come before the records were cleared.
    pub(in crate::profile) fn edit_what_lasts(&mut self, edit: impl FnOnce(&mut Self)) {
        let mut edited = self.cleared();
        edit(&mut edited);
        self.merge_stars(&edited);
        (self.dailies, self.keepsakes) = (edited.dailies, edited.keepsakes);
        (self.counted, self.feats) = (edited.counted, edited.feats);
    }
}

pub(in crate::profile) fn has_top_ten(mode: &Mode) -> bool {
    matches!(mode, Mode::Campaign { .. } | Mode::Free(Attempt::Fresh))
}
