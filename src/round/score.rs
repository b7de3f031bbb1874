//! Points, combos, par and stars.

use super::Round;
use super::combo::Combo;
use crate::level::Level;

const PAIR_POINTS: u64 = 100;
const POINTS_PER_COMBO_STEP: u64 = 20;
const PAID_COMBO_STEPS: u32 = 10;
/// A relaxed win with at most so many uses of help earns two stars.
pub(crate) const HELP_FOR_TWO_STARS: u32 = 3;

pub(super) fn match_points(combo: u32) -> u64 {
    PAIR_POINTS + POINTS_PER_COMBO_STEP * u64::from((combo - 1).min(PAID_COMBO_STEPS))
}

/// The time to beat, in whole seconds. Winning a level earns one star, winning it within par
/// two, and within par and unassisted three. A level that counts moves has its par in those.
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
    /// The score to show: the matches, the bonuses once won, and a run's earlier stages.
    pub fn score(&self) -> u64 {
        let carried = self.mode.run().map_or(0, |run| run.score);
        let of_stage = self.stage_bonus().map_or(0, |it| it.points());
        let bonuses = self.spare_bonus() + self.speed_bonus() + of_stage;
        carried.saturating_add(self.match_score() + bonuses)
    }

    /// What the matches on this board have scored.
    pub fn match_score(&self) -> u64 {
        self.history.taken.iter().map(|step| step.points).sum()
    }

    /// The pairs that are left at a win score as if at full combo, so putting it off earns nothing.
    pub fn spare_bonus(&self) -> u64 {
        let spare = if self.is_won() { self.pairs_left() } else { 0 };
        spare as u64 * match_points(PAID_COMBO_STEPS + 1)
    }

    /// Nothing until the round is won; then 50 at par for each pair of the first board, nearing 100
    /// the faster it was. A round without a clock has none, and a stage of a pack's run has its own.
    pub fn speed_bonus(&self) -> u64 {
        let has_clock = self.level.moves().is_none() && !self.is_relaxed();
        if !self.is_won() || !has_clock || self.course().is_some() {
            return 0;
        }
        let most = u128::from(PAIR_POINTS) * (self.deal.board.tile_count() / 2) as u128;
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

    /// The stars that the next match could still earn at this time, or that the win has earned.
    pub fn stars_at(&self, at_ms: u64) -> u8 {
        let (is_over_par, is_helped) = match self.level.par_moves().zip(self.moves_made()) {
            Some((par, made)) => (made + u32::from(!self.is_won()) > par, self.help.hints > 0),
            None if self.is_relaxed() => {
                let uses = self.help.uses();
                (uses > HELP_FOR_TWO_STARS, uses > 0)
            }
            None => (at_ms > par_ms(&self.level), self.help.is_assisted()),
        };
        match (is_over_par, is_helped) {
            (true, _) => 1,
            (false, true) => 2,
            (false, false) => 3,
        }
    }

    /// The combo that a match at this time would continue. In a relaxed round it never runs out.
    pub fn combo(&self, at_ms: u64) -> Option<Combo> {
        let chain = self.chain?;
        chain.at(if self.is_relaxed() { 0 } else { at_ms })
    }

    pub fn longest_combo(&self) -> u32 {
        self.longest_combo
    }
}
