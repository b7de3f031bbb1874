//! Finding a hint that can be trusted, or the way back from a lost position.

use std::sync::Arc;

use super::Round;
use super::repair::{Repair, Repaired};
use super::visited::VisitedBoard;
use crate::rules::{Goal, Gravity, Move, Rules, Solver, Verdict};

/// How many solver steps an earlier position gets at first, before another one is tried.
const FIRST_PATIENCE: u64 = 50_000;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Advice {
    /// The board can still be won after this move.
    Safe(Move),
    /// A legal move, about which nothing is known.
    Unsure(Move),
    /// The board cannot be won from here.
    Lost {
        /// For [`Request::Rewind`](super::Request::Rewind): the latest position known to be winnable.
        target: usize,
        /// The move that spoiled it, in the cells of that position. `None` if the search was given
        /// up before it could tell.
        spoiler: Option<Move>,
    },
}

/// A search that the caller advances, on any thread. The round remembers what it finds, for later
/// advisers.
pub(crate) struct Adviser {
    rules: Rules,
    goal: Goal,
    /// How many matches may still be made from `line[0]`, if the level counts them.
    moves_allowed: Option<usize>,
    /// From the latest position known to be winnable up to the present one.
    line: Vec<Arc<VisitedBoard>>,
    /// `moves[i]` leads from `line[i]` to `line[i + 1]`.
    moves: Vec<Move>,
    /// How many steps of the history come before `line[0]`.
    offset: usize,
    /// Indices into `line`: the latest known to be winnable, and the earliest known to be lost.
    /// What lies before a winnable position is winnable, so the spoiler is between them.
    winnable: usize,
    lost: Option<usize>,
    /// The earliest position that is lost, or was still undecided after `patience` solver steps.
    ceiling: usize,
    patience: u64,
    probe: Option<Probe>,
}

/// The search for whether one position can be won.
struct Probe {
    index: usize,
    spent: u64,
    method: Method,
}

enum Method {
    Repair(Box<Repair>),
    Solve(Box<Solver>),
}

impl Adviser {
    /// Costs the player nothing: `Request::Hint` does that. `None` once the round is won.
    pub fn new(round: &Round) -> Option<Self> {
        if round.is_won() {
            return None;
        }
        let (history, now) = (&round.history, round.history.taken.len());
        if round.is_stuck() {
            history.now().learn_lost();
        }
        // Deals and reshuffles come with a solution, so only matches follow this position.
        let offset = (0..=now).rfind(|&steps| history.board_after(steps).solution().is_some())?;
        let line: Vec<_> = (offset..=now)
            .map(|steps| Arc::clone(history.board_after(steps)))
            .collect();
        let lost = line.iter().position(|position| position.is_known_lost());
        Some(Self {
            rules: round.level.rules(),
            moves: history.taken[offset..]
                .iter()
                .filter_map(|step| step.pair)
                .collect(),
            goal: round.goal,
            // Such a level is never reshuffled, so each step of its history is a match.
            moves_allowed: (round.level.moves()).map(|moves| moves as usize - offset),
            offset,
            winnable: 0,
            lost,
            ceiling: lost.unwrap_or(line.len()),
            patience: FIRST_PATIENCE,
            probe: None,
            line,
        })
    }

    /// Searches on for about a microsecond a step. The answer is `Safe` or `Lost`.
    pub fn advance(&mut self, steps: u32) -> Option<Advice> {
        if !self.is_done() {
            let probe = self.probe.take().unwrap_or_else(|| self.next_probe());
            self.probe = self.pursue(probe, steps);
        }
        self.is_done().then(|| self.give_up())
    }

    /// The best advice from what is known so far.
    pub fn give_up(&self) -> Advice {
        let present = &self.line[self.present()];
        if let Some(&[next, ..]) = present.solution() {
            return Advice::Safe(next);
        }
        if self.lost.is_none()
            && let Some(&any) = present.board.moves(self.rules).first()
        {
            return Advice::Unsure(any);
        }
        Advice::Lost {
            target: self.offset + self.winnable,
            spoiler: self.is_done().then(|| self.moves[self.winnable]),
        }
    }

    fn present(&self) -> usize {
        self.line.len() - 1
    }

    fn is_done(&self) -> bool {
        self.winnable == self.present() || self.lost == Some(self.winnable + 1)
    }

    fn next_probe(&mut self) -> Probe {
        let index = match self.lost {
            None => self.present(),
            Some(lost) => {
                if self.ceiling <= self.winnable + 1 {
                    self.ceiling = lost;
                    self.patience = self.patience.saturating_mul(4);
                }
                self.winnable.midpoint(self.ceiling)
            }
        };
        let is_mendable =
            self.rules.gravity == Gravity::Off && matches!(self.goal, Goal::Clear { .. });
        let method = match self.line[self.winnable].solution() {
            Some(old) if is_mendable => Method::Repair(Box::new(Repair::new(
                &self.line[index].board,
                self.rules,
                old,
            ))),
            _ => self.solve(index),
        };
        Probe {
            index,
            spent: 0,
            method,
        }
    }

    fn solve(&self, index: usize) -> Method {
        let known = &self.line[self.winnable];
        Method::Solve(Box::new(
            Solver::with_guide(
                &self.line[index].board,
                self.rules,
                &known.board,
                known.solution().unwrap_or_default(),
                &self.moves[self.winnable..index],
            )
            .within(self.moves_allowed.map(|moves| moves - index)),
        ))
    }

    /// Returns the probe if it is to go on.
    fn pursue(&mut self, mut probe: Probe, steps: u32) -> Option<Probe> {
        let verdict = match &mut probe.method {
            Method::Solve(solver) => solver.advance(steps),
            Method::Repair(repair) => match repair.advance(steps) {
                Some(Repaired::Solution(moves)) => Some(Verdict::Solvable(moves)),
                Some(Repaired::Failed) => {
                    probe.method = self.solve(probe.index);
                    None
                }
                None => None,
            },
        };
        probe.spent += u64::from(steps);
        match verdict {
            Some(Verdict::Solvable(moves)) => {
                self.line[probe.index].learn_solution(&moves);
                self.winnable = probe.index;
            }
            Some(Verdict::Unsolvable) => {
                self.line[probe.index].learn_lost();
                self.lost = Some(probe.index);
                self.ceiling = probe.index;
            }
            None if self.lost.is_some() && probe.spent >= self.patience => {
                self.ceiling = probe.index
            }
            None => return Some(probe),
        }
        None
    }
}
