//! The classic run: board after board through the gravities, until time runs out.

use serde::{Deserialize, Serialize};

use super::{Help, Mode, Round, derive_seed};
use crate::level::{Draft, LevelError, Time};
use crate::rules::{Gravity, Symbol};

/// The stock for a whole run.
const HINTS: u32 = 6;
const RESHUFFLES: u32 = 4;

/// What a run brings into a stage from those before it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Run {
    pub seed: u64,
    /// Stages cleared, so the first stage is 0.
    pub stage: u32,
    pub score: u64,
    pub time_ms: u64,
    pub help: Help,
}

impl Run {
    fn start_stage(self) -> Result<Round, LevelError> {
        let stage = self.stage.min(100) as usize;
        let mut draft = Draft::rectangle(8, (10 + stage / 2 * 2).min(16));
        draft.name = "Arcade".to_owned();
        draft.gravity = Gravity::ALL[self.stage as usize % Gravity::ALL.len()];
        draft.kinds = Some((14 + 2 * stage).min(Symbol::COUNT));
        // Ever less time, so that every run ends.
        draft.time = Time::PerPair((100_000 / (20 + stage + stage * stage / 20)) as f64 / 1_000.0);
        draft.hints = Some(HINTS.saturating_sub(self.help.hints));
        draft.reshuffles = Some(RESHUFFLES.saturating_sub(self.help.reshuffles));
        Round::start(
            Mode::Arcade(self),
            draft.build()?,
            derive_seed(self.seed, self.stage.into()),
        )
    }
}

impl Round {
    /// The first stage of an arcade run. The seed names the run, so draw a new one each time.
    pub fn arcade(seed: u64) -> Result<Self, LevelError> {
        Run {
            seed,
            ..Run::default()
        }
        .start_stage()
    }

    /// What follows a won arcade stage; `None` for any other round.
    pub fn next_stage(&self) -> Option<Self> {
        self.run_so_far()
            .filter(|_| self.is_won())?
            .start_stage()
            .ok()
    }

    /// The run with this stage, which is over, added to it.
    pub fn run_so_far(&self) -> Option<Run> {
        let run = self.mode.run()?;
        Some(Run {
            seed: run.seed,
            stage: run.stage.saturating_add(self.is_won().into()),
            score: self.score(),
            time_ms: run.time_ms.saturating_add(self.final_time_ms()),
            help: run.help.plus(self.help),
        })
    }
}
