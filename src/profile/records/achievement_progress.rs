//! How far the player is with each achievement.

use super::achievement::Achievement;
use super::all_records::Records;
use crate::level::{CHAPTER_LENGTH, Level, pack::Pack};
use crate::rules::Gravity;

impl Records {
    /// How much is done, and the goal. It is earned when the two are equal. `campaign` is its chapters.
    pub fn progress(&self, achievement: Achievement, campaign: &[Pack]) -> (u32, u32) {
        let (done, goal) = self.measure(achievement, campaign);
        if self.feats.has_earned(achievement) {
            return (goal, goal);
        }
        (done.min(goal.into()) as u32, goal)
    }

    fn measure(&self, achievement: Achievement, campaign: &[Pack]) -> (u64, u32) {
        use Achievement::*;
        let feats = &self.feats;
        match achievement {
            FirstWin => (feats.wins, 1),
            HundredWins => (feats.wins, 100),
            Pairs5000 => (feats.pairs, 5_000),
            Unaided25 => (feats.unassisted_wins, 25),
            Combo10 => (feats.combo.into(), 10),
            Combo20 => (feats.combo.into(), 20),
            Arcade5 => (feats.stages.into(), 5),
            Arcade10 => (feats.stages.into(), 10),
            AllGravities => (feats.gravity_count() as u64, Gravity::ALL.len() as u32),
            Streak7 => (self.dailies.best_streak() as u64, 7),
            Dailies30 => (self.dailies.wins().count() as u64, 30),
            Puzzler => self.cleared_of(campaign, Level::is_fixed),
            JourneysEnd => self.cleared_of(campaign, |_| true),
            PerfectChapter => {
                let most = campaign.iter().map(|it| self.total_stars(&it.levels)).max();
                (most.unwrap_or(0).into(), 3 * CHAPTER_LENGTH as u32)
            }
            // One round earns these outright, so there is no halfway.
            WholeBoardCombo | Swift | PhotoFinish | BigBoard | AllCovers | GhostBeaten => (0, 1),
        }
    }

    /// The goal is at least one, so that clearing all of no levels earns nothing.
    fn cleared_of(&self, campaign: &[Pack], counts: fn(&Level) -> bool) -> (u64, u32) {
        let levels = campaign.iter().flat_map(|chapter| &chapter.levels);
        let levels = levels.filter(|it| it.level.as_ref().is_ok_and(counts));
        let cleared = levels.clone().filter(|it| self.stars(&it.identity) > 0);
        (cleared.count() as u64, levels.count().max(1) as u32)
    }
}
