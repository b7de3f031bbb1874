//! Playing without hurry: a relaxed round has no clock, and a run gets a longer countdown instead.

use super::act::ActResult;
use super::{Denied, Mode, Round};

/// When a round was relaxed.
#[derive(Clone, Copy)]
pub(super) struct Relaxation {
    /// The pairs that were cleared and the time that was played, if the countdown had run out.
    after_loss: Option<(usize, u64)>,
}

impl Round {
    /// Whether it has no countdown, no timer on its combos, and stars that go by help alone.
    pub fn is_relaxed(&self) -> bool {
        self.relaxed.is_some() || self.mode == Mode::Zen
    }

    /// Whether the time that it takes counts for anything.
    pub fn is_against_the_clock(&self) -> bool {
        self.mode.keeps_score() && !self.is_relaxed() && self.level.moves().is_none()
    }

    /// Whether [`Request::Relax`](super::Request::Relax) would be granted. A level that counts
    /// moves has no hurry to take out, so its stars stay as they are.
    pub fn can_relax(&self) -> bool {
        let keeps_its_clock = self.mode.is_race() || self.mode.run().is_some();
        self.is_against_the_clock() && !keeps_its_clock && !self.is_won()
    }

    /// Whether it is a stage of a run whose countdown is still running at its usual length.
    pub fn could_have_more_time(&self, at_ms: u64) -> bool {
        let is_over = self.is_won() || self.is_lost(at_ms);
        let is_usual = self.countdown_ms().is_some() && !self.help.more_time;
        self.mode.run().is_some() && is_usual && !is_over
    }

    /// Makes the countdown longer, as if it had been so from the start.
    pub fn allow_more_time(&mut self) {
        self.help.more_time = true;
    }

    /// Whether it may set a top ten or a best, or earn an achievement for speed.
    pub fn is_ranked(&self) -> bool {
        let is_slowed = (self.mode.run()).is_some_and(|run| run.help.plus(self.help).more_time);
        self.mode.is_recorded() && !self.is_relaxed() && !is_slowed
    }

    /// The pairs and the time that were recorded as a loss, before it was played on without a clock.
    pub fn counted_as_lost(&self) -> Option<(usize, u64)> {
        self.relaxed?.after_loss
    }

    pub(super) fn relax(&mut self, at_ms: u64) -> ActResult {
        if !self.can_relax() {
            return Err(Denied::KeepsItsClock);
        }
        let after_loss =
            (self.is_lost(at_ms)).then(|| (self.pairs_cleared(), self.final_time_ms()));
        self.relaxed = Some(Relaxation { after_loss });
        Ok(Vec::new())
    }
}
