//! A pack that is played as a run: its lives, its countdown, and what a cleared stage gives.

use super::run::{Course, Run};
use super::{Mode, Round, Undealt, derive_seed};
use crate::level::pack::{Pack, PackRefusal};
use crate::level::{Level, LevelError, RunStock};

/// What is left when a stage is cleared, each with the points that one of them scores.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) struct StageBonus {
    pub seconds: (u64, u64),
    pub lives: (u64, u64),
    pub hints: (u64, u64),
}

impl StageBonus {
    pub fn points(self) -> u64 {
        let parts = [self.seconds, self.lives, self.hints];
        parts.into_iter().map(|(left, each)| left * each).sum()
    }
}

impl Course {
    /// Fails with what is wrong with the pack, or with the first of its levels that is broken.
    pub fn of(pack: &Pack) -> Result<Self, LevelError> {
        if pack.levels.is_empty() {
            let refusal = pack.refusal.clone().unwrap_or(PackRefusal::NoLevels);
            return Err(refusal.report(&pack.id));
        }
        let stages = pack.levels.iter().map(|it| as_stage(it.level.clone()?));
        let stages: Vec<Level> = stages.collect::<Result<_, _>>()?;
        let stock = pack.about.run.unwrap_or_default();
        let first = derive_seed(stock.lives.into(), stock.hints.into());
        Ok(Self {
            pack: pack.id.clone(),
            name: pack.about.name.clone(),
            fingerprint: (stages.iter()).fold(first, |all, it| derive_seed(all, it.fingerprint())),
            stages,
            stock,
        })
    }
}

/// A level's own seed and allowances do nothing in a run.
fn as_stage(level: Level) -> Result<Level, LevelError> {
    level.check_for_run()?;
    let mut draft = level.draft();
    match (
        draft.seed.take(),
        draft.hints.take(),
        draft.reshuffles.take(),
    ) {
        (None, None, None) => Ok(level),
        _ => draft.build(),
    }
}

impl Undealt {
    /// The first stage of a pack's run. The seed names the run, so draw a new one each time.
    pub fn run(pack: &Pack, seed: u64) -> Result<Self, LevelError> {
        let run = Run {
            seed,
            course: Some(Box::new(Course::of(pack)?)),
            ..Run::default()
        };
        Self::stage_of_course(run).ok_or_else(|| PackRefusal::NoLevels.report(&pack.id))
    }

    /// `None` once the last stage is cleared.
    pub(super) fn stage_of_course(run: Run) -> Option<Self> {
        Some(Self {
            level: run.course.as_ref()?.stages.get(run.stage as usize)?.clone(),
            seed: derive_seed(run.seed, run.stage.into()),
            mode: Mode::Arcade(run),
        })
    }
}

impl Round {
    /// `None` unless this is a stage of a pack's run.
    pub fn course(&self) -> Option<&Course> {
        self.mode.run()?.course.as_deref()
    }

    pub fn lives_left(&self) -> Option<u32> {
        Some(self.course()?.stock.lives.saturating_sub(self.lives_spent))
    }

    /// The board is stuck, and no life is left to reshuffle it. That ends the run.
    pub fn is_out_of_lives(&self) -> bool {
        self.stuck && self.lives_left() == Some(0)
    }

    /// Whether this is the last stage of a pack's run, and is won.
    pub fn has_finished_course(&self) -> bool {
        let run = self.mode.run().zip(self.course());
        self.is_won() && run.is_some_and(|(run, it)| run.stage as usize + 1 >= it.stages.len())
    }

    /// `None` unless this is a won stage of a pack's run. The seconds are those that the clock shows.
    pub fn stage_bonus(&self) -> Option<StageBonus> {
        let lives = self.lives_left().filter(|_| self.is_won())?;
        let left_ms = (self.deadline_ms()).map_or(0, |it| it.saturating_sub(self.last_action_ms()));
        Some(StageBonus {
            seconds: (left_ms.div_ceil(1000), 10),
            lives: (lives.into(), 200),
            hints: (self.hints_left()?.into(), 100),
        })
    }

    /// What the run has once this stage is over. Clearing it gives a life and a hint.
    pub(super) fn stock_after(&self) -> Option<RunStock> {
        let gift = u32::from(self.is_won());
        Some(RunStock {
            lives: self.lives_left()?.saturating_add(gift),
            hints: self.hints_left()?.saturating_add(gift),
        })
    }

    /// What a match gives back never takes the countdown past its full length.
    pub(super) fn deadline_in_run(&self) -> Option<u64> {
        let (full, bonus) = (self.countdown_ms()?, self.level.bonus_ms());
        let matches = self.history.taken.iter().filter(|it| it.pair.is_some());
        Some(matches.fold(full, |deadline, step| {
            (deadline.saturating_add(bonus)).min(step.at_ms.saturating_add(full))
        }))
    }
}
