//! Everything that the player has achieved.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Ghost;
use super::change::Finished;
use super::daily::{Dailies, DailyResult};
use super::ranking::{self, Entry};
use crate::level::Level;
use crate::round::{Attempt, Mode};

/// Every fresh deal is a new board, so only the latest ones are remembered, and the campaign's.
pub(super) const MOST_BOARDS: usize = 200;
/// Far more rounds than end between one being recorded and the same one turning up again.
const MOST_COUNTED: usize = 200;

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Records {
    pub statistics: Statistics,
    /// The ten best arcade runs, best first.
    pub arcade: Vec<Entry>,
    pub dailies: Dailies,
    /// By the level's fingerprint, like `top_tens`.
    stars: BTreeMap<u64, u8>,
    top_tens: BTreeMap<u64, Vec<Entry>>,
    /// The one won most recently is last.
    boards: Vec<Best>,
    /// The latest rounds that are in the statistics.
    counted: Vec<u64>,
}

/// Totals over all finished rounds, the tutorial and zen aside.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Statistics {
    pub won: u64,
    pub won_unassisted: u64,
    pub lost: u64,
    pub pairs: u64,
    pub time_ms: u64,
    pub longest_combo: u32,
}

/// The best run on one board.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Best {
    board: BoardKey,
    campaign: bool,
    pub entry: Entry,
    pub ghost: Ghost,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct BoardKey {
    level: u64,
    seed: u64,
}

impl BoardKey {
    pub fn new(level: &Level, seed: u64) -> Self {
        // A fixed puzzle is the same board under every seed.
        Self {
            level: level.fingerprint(),
            seed: if level.is_fixed() { 0 } else { seed },
        }
    }
}

impl Records {
    /// Best first: campaign rounds, and first attempts at fresh deals.
    pub fn top_ten(&self, level: &Level) -> &[Entry] {
        self.top_tens
            .get(&level.fingerprint())
            .map_or(&[], Vec::as_slice)
    }

    pub fn best_on_board(&self, level: &Level, seed: u64) -> Option<&Best> {
        let board = BoardKey::new(level, seed);
        self.boards.iter().find(|best| best.board == board)
    }

    /// The most stars earned on a campaign level, from 0 to 3.
    pub fn stars(&self, level: &Level) -> u8 {
        self.stars
            .get(&level.fingerprint())
            .map_or(0, |&stars| stars.min(3))
    }

    pub(super) fn has_counted(&self, round_id: u64) -> bool {
        self.counted.contains(&round_id)
    }

    /// Adding the same round again changes nothing.
    pub(super) fn add(&mut self, round: &Finished) {
        let won = round.totals.won > 0;
        match &round.mode {
            mode if !mode.keeps_score() => return,
            Mode::Arcade(_) if round.entry.score > 0 => {
                ranking::enter(&mut self.arcade, round.entry)
            }
            Mode::Daily { date } if won => self.dailies.note(*date, DailyResult::Won(round.entry)),
            Mode::Daily { date } => self.dailies.note(*date, DailyResult::Lost(round.entry)),
            Mode::Campaign { .. } if won => {
                let stars = self.stars.entry(round.board.level).or_default();
                *stars = round.stars.max(*stars);
            }
            _ => {}
        }
        if won && has_top_ten(&round.mode) {
            ranking::enter(
                self.top_tens.entry(round.board.level).or_default(),
                round.entry,
            );
        }
        if won && round.mode.run().is_none() {
            self.add_to_board(round);
        }
        if !self.has_counted(round.id) {
            self.statistics.add(round.totals);
            self.counted.push(round.id);
            self.counted
                .drain(..self.counted.len().saturating_sub(MOST_COUNTED));
        }
    }

    fn add_to_board(&mut self, round: &Finished) {
        let place = self
            .boards
            .iter()
            .position(|best| best.board == round.board);
        let old = place.map(|place| self.boards.remove(place));
        let campaign = matches!(round.mode, Mode::Campaign { .. })
            || old.as_ref().is_some_and(|old| old.campaign);
        let (entry, ghost) = match old {
            Some(old) if !round.entry.beats(&old.entry) => (old.entry, old.ghost),
            _ => (round.entry, round.ghost.clone()),
        };
        self.boards.push(Best {
            board: round.board,
            campaign,
            entry,
            ghost,
        });

        if self.boards.iter().filter(|best| !best.campaign).count() > MOST_BOARDS
            && let Some(oldest) = self.boards.iter().position(|best| !best.campaign)
        {
            self.boards.remove(oldest);
        }
    }
}

pub(super) fn has_top_ten(mode: &Mode) -> bool {
    matches!(mode, Mode::Campaign { .. } | Mode::Free(Attempt::Fresh))
}

impl Statistics {
    fn add(&mut self, more: Self) {
        self.won = self.won.saturating_add(more.won);
        self.won_unassisted = self.won_unassisted.saturating_add(more.won_unassisted);
        self.lost = self.lost.saturating_add(more.lost);
        self.pairs = self.pairs.saturating_add(more.pairs);
        self.time_ms = self.time_ms.saturating_add(more.time_ms);
        self.longest_combo = self.longest_combo.max(more.longest_combo);
    }
}
