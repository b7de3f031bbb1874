//! Watching a finished round again, and learning from it.

mod bits;
mod packing;
mod requests;
mod searches;
mod spoiler;

use std::sync::Arc;

pub(crate) use searches::LongSearch;
pub(crate) use spoiler::Spoiler;

use super::recording::{BadRun, Recording};
use super::visited::VisitedBoard;
use super::{Attempt, Help, Mode, Outcome, Round, RoundAction};
use crate::level::Level;
use crate::rules::{Board, Goal};

/// A finished round, with the board after each of its actions. Clones share one copy.
#[derive(Clone)]
pub(crate) struct Replay(Arc<Parts>);

struct Parts {
    /// The round before its first action.
    start: Round,
    actions: Vec<RoundAction>,
    /// The first board, and then one for each action.
    boards: Vec<Arc<VisitedBoard>>,
    duration_ms: u64,
    help: Help,
}

impl Replay {
    pub fn of(round: &Round) -> Self {
        Self::lasting(round, round.final_time_ms())
    }

    /// Deals the board and checks every action, which takes as long as the deal and the reshuffles.
    pub fn open(level: &Level, seed: u64, recording: &Recording) -> Result<Self, BadRun> {
        let dealt = Round::start(Mode::Free(Attempt::Known), level.clone(), seed);
        let dealt = dealt.map_err(|_| BadRun::Damaged)?;
        Self::on_board_of(&dealt, recording)
    }

    /// Like [`open`](Self::open), on the first board of a round that is dealt already.
    pub fn on_board_of(dealt: &Round, recording: &Recording) -> Result<Self, BadRun> {
        let (round, duration_ms) = recording.play(dealt)?;
        Ok(Self::lasting(&round, duration_ms))
    }

    fn lasting(round: &Round, duration_ms: u64) -> Self {
        let mut walker = round.rewound();
        let mut boards = vec![Arc::clone(walker.history.now())];
        for action in &round.actions {
            walker.repeat(action);
            boards.push(Arc::clone(walker.history.now()));
        }
        Self(Arc::new(Parts {
            start: round.rewound(),
            actions: round.actions.clone(),
            boards,
            duration_ms,
            help: round.help,
        }))
    }

    pub fn level(&self) -> &Level {
        &self.0.start.level
    }

    pub fn duration_ms(&self) -> u64 {
        self.0.duration_ms
    }

    pub fn goal(&self) -> Goal {
        self.0.start.goal()
    }

    pub fn is_won(&self) -> bool {
        self.goal().is_reached(self.board_at(u64::MAX))
    }

    /// The matches that it ended with, if its level counts them.
    pub fn moves_made(&self) -> Option<u32> {
        self.0.actions.last()?.moves_made
    }

    pub fn help(&self) -> Help {
        self.0.help
    }

    /// The board once all that happened by this time has happened.
    pub fn board_at(&self, at_ms: u64) -> &Board {
        let done = self.0.actions.partition_point(|it| it.at_ms <= at_ms);
        &self.0.boards[done].board
    }

    /// The round before anything has happened, for [`step`](Self::step) to play on.
    pub fn start(&self) -> Round {
        self.0.start.rewound()
    }

    pub fn round_at(&self, at_ms: u64) -> Round {
        let mut round = self.start();
        while self.step(&mut round, at_ms).is_some() {}
        round
    }

    pub fn round_after(&self, actions: usize) -> Round {
        let mut round = self.start();
        (0..actions).for_each(|_| _ = self.step(&mut round, u64::MAX));
        round
    }

    /// Plays the next action on a round of this replay, if it is due by `up_to_ms`.
    pub fn step(&self, round: &mut Round, up_to_ms: u64) -> Option<Vec<Outcome>> {
        let action = self.next_action(round).filter(|it| it.at_ms <= up_to_ms)?;
        Some(round.repeat(action))
    }

    pub fn next_action(&self, round: &Round) -> Option<&RoundAction> {
        self.0.actions.get(round.actions.len())
    }
}

impl Round {
    fn repeat(&mut self, action: &RoundAction) -> Vec<Outcome> {
        (self.grant(action.at_ms, action.request))
            .expect("a round grants what it has granted before")
    }
}
