//! What achievements need and no other record keeps for good.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::achievement::Achievement;
use super::statistics::{Histories, Statistics};
use crate::level::Level;
use crate::round::{Help, Mode, Rival, Round, Run};
use crate::rules::{Cover, Goal, Gravity};

/// Outside the campaign, a board with less than this is too easily made to order for a feat.
/// Every preset has enough.
const FEWEST_PAIRS: usize = 15;
const FEWEST_KINDS: usize = 9;

const WHOLE_COMBO_PAIRS: usize = 30;
const SWIFT_PAIRS: usize = 50;
const SWIFT_MS_PER_PAIR: u64 = 2_000;
const BIG_BOARD_PAIRS: usize = 200;
const PHOTO_FINISH_MS: u64 = 3_000;

/// Every field only grows, so these merge in any order and any number of times.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(in crate::profile) struct Feats {
    /// Only those that one round earns outright.
    earned: BTreeSet<Achievement>,
    /// Those with a win.
    gravities: Vec<Gravity>,
    /// The longest on a board that counts for feats.
    pub combo: u32,
    /// The most that one arcade run has cleared.
    pub stages: u32,
    /// The packs whose run has been played to its end, at any pace.
    #[serde(skip_serializing_if = "BTreeSet::is_empty")]
    pub finished_runs: BTreeSet<String>,
    /// This and the next two are as in the statistics, but outlast a clearing.
    pub wins: u64,
    pub unassisted_wins: u64,
    pub pairs: u64,
    histories: Histories,
    /// The strongest rival that the player has finished ahead of.
    pub rival: Option<Rival>,
    /// See [`Records::earlier_seal`](super::all_records::Records::earlier_seal).
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub seals: Vec<u8>,
}

impl Feats {
    /// Those of one round that is over.
    pub fn of(round: &Round, beats_own_best: bool) -> Self {
        let mut feats = Self::default();
        if round.has_finished_course() {
            let pack = round.mode().run().and_then(Run::pack);
            feats.finished_runs.extend(pack.map(str::to_owned));
        }
        if !counts_for_feats(round) {
            return feats;
        }
        feats.stages = round.run_so_far().map_or(0, |run| run.stage);
        if round.is_won() {
            feats.note_rules_of(round.level());
            feats.earn_if(
                round.pairs_cleared() >= BIG_BOARD_PAIRS,
                Achievement::BigBoard,
            );
        }
        // All the rest are for speed.
        if !round.is_ranked() {
            return feats;
        }
        feats.combo = round.longest_combo();
        if round.is_won() {
            let (pairs, time_ms) = (round.pairs_cleared(), round.final_time_ms());
            feats.note_win_on(round.level(), pairs, time_ms, round.help());
            if round.longest_combo() as usize == pairs {
                feats.note_unbroken_win_of(pairs);
            }
            feats.earn_if(beats_own_best, Achievement::GhostBeaten);
        }
        feats
    }

    pub fn has_earned(&self, achievement: Achievement) -> bool {
        self.earned.contains(&achievement)
    }

    pub fn gravity_count(&self) -> usize {
        let is_won = |gravity: &&Gravity| self.gravities.contains(gravity);
        Gravity::ALL.iter().filter(is_won).count()
    }

    pub fn merge(&mut self, other: &Self) {
        self.earned.extend(&other.earned);
        for &gravity in &other.gravities {
            self.note_gravity(gravity);
        }
        self.combo = self.combo.max(other.combo);
        self.stages = self.stages.max(other.stages);
        (self.finished_runs).extend(other.finished_runs.iter().cloned());
        let totals = self.totals();
        let totals = (self.histories).merge(totals, &other.histories, other.totals());
        self.set_totals(totals);
        self.rival = self.rival.max(other.rival);
        self.keep_seals(&other.seals);
    }

    pub fn keep_seals(&mut self, seals: &[u8]) {
        self.seals.resize(self.seals.len().max(seals.len()), 0);
        for (ours, theirs) in self.seals.iter_mut().zip(seals) {
            *ours = (*theirs).max(*ours);
        }
    }

    /// Unlike all else here, this must happen only once for each round.
    pub fn count(&mut self, history: u64, more: Statistics) {
        self.histories.add(history, more);
        self.set_totals(self.totals().plus(more));
    }

    fn totals(&self) -> Statistics {
        Statistics {
            won: self.wins,
            won_unassisted: self.unassisted_wins,
            pairs: self.pairs,
            ..Statistics::default()
        }
    }

    pub fn set_totals(&mut self, totals: Statistics) {
        (self.wins, self.unassisted_wins) = (totals.won, totals.won_unassisted);
        self.pairs = totals.pairs;
    }

    pub fn earn_if(&mut self, is_earned: bool, achievement: Achievement) {
        self.earned.extend(is_earned.then_some(achievement));
    }

    pub fn note_gravity(&mut self, gravity: Gravity) {
        if !self.gravities.contains(&gravity) {
            self.gravities.push(gravity);
        }
    }

    /// What any win on this level earns, however long it took.
    fn note_rules_of(&mut self, level: &Level) {
        self.note_gravity(level.rules().gravity);
        let covers = [Cover::Ice, Cover::Crate, Cover::Lock, Cover::FaceDown];
        let is_there = |cover| level.shape().cells_under(cover).next().is_some();
        self.earn_if(covers.into_iter().all(is_there), Achievement::AllCovers);
    }

    /// What a win of so many `pairs` earns on a level that is known.
    pub fn note_win_on(&mut self, level: &Level, pairs: usize, time_ms: u64, help: Help) {
        self.note_win_of(pairs, time_ms, help);
        self.note_rules_of(level);
        let is_close = |deadline: u64| deadline.saturating_sub(time_ms) < PHOTO_FINISH_MS;
        let is_photo_finish =
            !help.more_time && last_deadline_ms(level, pairs).is_some_and(is_close);
        self.earn_if(is_photo_finish, Achievement::PhotoFinish);
    }

    /// What a win earns by its size and pace.
    pub fn note_win_of(&mut self, pairs: usize, time_ms: u64, help: Help) {
        let is_swift = time_ms < SWIFT_MS_PER_PAIR * pairs as u64 && !help.is_assisted();
        self.earn_if(is_swift && pairs >= SWIFT_PAIRS, Achievement::Swift);
        self.earn_if(pairs >= BIG_BOARD_PAIRS, Achievement::BigBoard);
    }

    /// What a win earns if all of it was one combo.
    pub fn note_unbroken_win_of(&mut self, pairs: usize) {
        self.earn_if(pairs >= WHOLE_COMBO_PAIRS, Achievement::WholeBoardCombo);
    }
}

pub(in crate::profile) fn counts_for_feats(round: &Round) -> bool {
    let level = round.level();
    // A goal can be reached in one move on a board of any size.
    let pairs = match round.goal() {
        Goal::Clear { pairs } => pairs,
        Goal::Free { .. } => round.pairs_cleared(),
    };
    (matches!(round.mode(), Mode::Campaign { .. }) && round.mode().pack().is_none())
        || (pairs >= FEWEST_PAIRS && level.kinds() >= FEWEST_KINDS)
}

/// The deadline for the last match, whose own bonus comes too late to count.
fn last_deadline_ms(level: &Level, pairs: usize) -> Option<u64> {
    let earlier_pairs = (pairs as u64).saturating_sub(1);
    let earned_ms = level.bonus_ms().saturating_mul(earlier_pairs);
    Some(level.countdown_ms()?.saturating_add(earned_ms))
}
