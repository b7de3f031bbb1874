//! Points, combos, par and stars.

use super::Round;
use super::combo::Combo;
use crate::level::Level;

const PAIR_POINTS: u64 = 100;
const POINTS_PER_COMBO_STEP: u64 = 20;
const PAID_COMBO_STEPS: u32 = 10;

pub(super) fn match_points(combo: u32) -> u64 {
    PAIR_POINTS + POINTS_PER_COMBO_STEP * u64::from((combo - 1).min(PAID_COMBO_STEPS))
}

/// The time to beat, in whole seconds. Clearing a level earns one star, clearing it within par
/// two, and within par and unassisted three.
pub(crate) fn par_ms(level: &Level) -> u64 {
    if let Some(par) = level.own_par_ms() {
        return par;
    }
    let pairs = level.shape().tile_count() as u64 / 2;
    let par = match level.countdown_ms() {
        Some(countdown) => countdown.saturating_add(level.bonus_ms().saturating_mul(pairs)) / 3 * 2,
        // A puzzle is thought through rather than searched.
        None if level.is_fixed() => pairs * 8_000,
        // A twin takes longer to find on a larger board.
        None => pairs * (2_500 + 20 * pairs.min(125)),
    };
    par.div_ceil(1_000).max(1) * 1_000
}

impl Round {
    /// The score to show: the matches, the speed bonus once won, and an arcade run's earlier stages.
    pub fn score(&self) -> u64 {
        let matches: u64 = self.history.taken.iter().map(|step| step.points).sum();
        let carried = self.mode.run().map_or(0, |run| run.score);
        carried.saturating_add(matches + self.speed_bonus())
    }

    /// Nothing until the round is won; then 50 a pair at par, nearing 100 a pair the faster it was.
    pub fn speed_bonus(&self) -> u64 {
        if !self.is_won() {
            return 0;
        }
        let most = u128::from(PAIR_POINTS) * self.pairs_cleared() as u128;
        let par = u128::from(par_ms(&self.level));
        (most * par / (par + u128::from(self.final_time_ms()))) as u64
    }

    /// From 0 to 3; see [`par_ms`].
    pub fn stars(&self) -> u8 {
        if self.is_won() {
            self.stars_at(self.final_time_ms())
        } else {
            0
        }
    }

    /// The stars that a win at this time would earn.
    pub fn stars_at(&self, at_ms: u64) -> u8 {
        if at_ms > par_ms(&self.level) {
            1
        } else if self.help.is_assisted() {
            2
        } else {
            3
        }
    }

    /// The combo that a match at this time would continue.
    pub fn combo(&self, at_ms: u64) -> Option<Combo> {
        self.chain?.at(at_ms)
    }

    pub fn longest_combo(&self) -> u32 {
        self.longest_combo
    }
}
