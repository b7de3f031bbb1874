//! The endless run: board after board through the gravities and covers, until time runs out.

use super::run::{Course, Run};
use super::{Mode, Round, Undealt, derive_seed};
use crate::level::{Draft, LevelError, Time};
use crate::rules::{Cover, Gravity, Symbol};

/// So many hints and chosen reshuffles.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Stock {
    pub hints: u32,
    pub reshuffles: u32,
}

/// What a run starts with, and the most that it can hold.
const FULL_STOCK: Stock = Stock {
    hints: 6,
    reshuffles: 4,
};
/// Every cleared stage earns a hint back, and one in so many a reshuffle too.
const STAGES_PER_RESHUFFLE: u32 = 2;

/// Stages bring these in one at a time, in this order, after the first few plain ones.
const COVERS: [Cover; 4] = [Cover::Ice, Cover::Crate, Cover::Lock, Cover::FaceDown];
const PLAIN_STAGES: usize = 2;

/// Each cover alone, then two at a time, and then all together.
fn covers_of(stage: u32) -> impl Iterator<Item = Cover> {
    let turn = (stage as usize).checked_sub(PLAIN_STAGES);
    let sorts = turn.map_or(0, |turn| [1, 2, COVERS.len()][(turn / COVERS.len()).min(2)]);
    let first = turn.unwrap_or(0) % COVERS.len();
    COVERS.into_iter().cycle().skip(first).take(sorts)
}

fn stage_of(run: Run, stock: Stock) -> Result<Undealt, LevelError> {
    let stage = run.stage.min(100) as usize;
    let mut draft = Draft::rectangle(8, (10 + stage / 2 * 2).min(16));
    draft.name = "Arcade".to_owned();
    draft.gravity = Gravity::ALL[run.stage as usize % Gravity::ALL.len()];
    draft.kinds = Some((14 + 2 * stage).min(Symbol::COUNT));
    // Each stage gives less time, so that every run ends.
    draft.time = Time::PerPair((100_000 / (20 + stage + stage * stage / 20)) as f64 / 1_000.0);
    draft.hints = Some(stock.hints);
    draft.reshuffles = Some(stock.reshuffles);
    let seed = derive_seed(run.seed, run.stage.into());
    // From a tenth of the tiles up to a quarter, shared among the sorts.
    let covered = draft.rows * draft.columns * (8 + stage).min(25) / 100;
    let sorts = covers_of(run.stage).count();
    for cover in covers_of(run.stage) {
        draft.scatter_covers(cover, covered / sorts, seed);
    }
    let (mode, level) = (Mode::Arcade(run), draft.build()?);
    Ok(Undealt { mode, level, seed })
}

impl Undealt {
    /// The first stage of the endless run. The seed names the run, so draw a new one each time.
    pub fn arcade(seed: u64) -> Result<Self, LevelError> {
        let run = Run {
            seed,
            ..Run::default()
        };
        stage_of(run, FULL_STOCK)
    }
}

impl Round {
    /// What follows a won stage of any run; `None` after its last, and for any other round.
    pub fn following_stage(&self) -> Option<Undealt> {
        if self.course().is_some() {
            return Undealt::stage_of_course(self.run_so_far().filter(|_| self.is_won())?);
        }
        let (left, earned) = (self.stock_left()?, self.help_earned()?);
        let stock = Stock {
            hints: left.hints + earned.hints,
            reshuffles: left.reshuffles + earned.reshuffles,
        };
        stage_of(self.run_so_far()?, stock).ok()
    }

    /// The help that a won stage of the endless run gives back, which is none of a sort whose stock is full.
    /// `None` for any other round.
    pub fn help_earned(&self) -> Option<Stock> {
        let run = (self.run_so_far()).filter(|it| self.is_won() && it.course.is_none())?;
        let left = self.stock_left()?;
        let earns_reshuffle = run.stage.is_multiple_of(STAGES_PER_RESHUFFLE);
        Some(Stock {
            hints: u32::from(left.hints < FULL_STOCK.hints),
            reshuffles: u32::from(earns_reshuffle && left.reshuffles < FULL_STOCK.reshuffles),
        })
    }

    fn stock_left(&self) -> Option<Stock> {
        Some(Stock {
            hints: self.hints_left()?,
            reshuffles: self.reshuffles_left()?,
        })
    }

    /// The run with this stage, which is over, added to it.
    pub fn run_so_far(&self) -> Option<Run> {
        let run = self.mode.run()?;
        let course = (run.course.clone()).zip(self.stock_after());
        Some(Run {
            course: course.map(|(course, stock)| Box::new(Course { stock, ..*course })),
            seed: run.seed,
            stage: run.stage.saturating_add(self.is_won().into()),
            score: self.score(),
            time_ms: run.time_ms.saturating_add(self.final_time_ms()),
            help: run.help.plus(self.help),
        })
    }
}
