//! Finding the first move of a replay after which the board could no longer be won.

use super::Replay;
use crate::round::{Advice, Adviser, Request, Round, RoundAction};
use crate::rules::Move;

/// The solver steps for one position, and for the whole replay: about half a second, and two.
const STEPS_EACH: u64 = 500_000;
const STEPS_IN_ALL: u64 = 2_000_000;

/// Both halves are proven: the board could be won before `pair`, and after it could not.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Spoiler {
    pub at_ms: u64,
    /// How many of the round's actions came before it.
    pub actions_before: usize,
    pub pair: Move,
}

/// A search that the caller advances. What comes before a winnable board is winnable, so it looks
/// only at the boards that the player left by a reshuffle or an undo, and at the last one.
pub(crate) struct SpoilerSearch {
    replay: Replay,
    round: Round,
    /// For the present board of `round`, with the steps that it has had.
    adviser: Option<(Adviser, u64)>,
    spent: u64,
    answer: Option<Option<Spoiler>>,
}

impl Replay {
    pub fn spoiler_search(&self) -> SpoilerSearch {
        SpoilerSearch {
            replay: self.clone(),
            round: self.start(),
            adviser: None,
            spent: 0,
            answer: None,
        }
    }
}

impl SpoilerSearch {
    /// Searches on for about a microsecond a step. The answer is `Some(None)` if no move is proven
    /// to have spoiled the board.
    pub fn advance(&mut self, steps: u32) -> Option<Option<Spoiler>> {
        if self.answer.is_none() {
            match self.adviser.take() {
                Some((adviser, spent)) => self.consult(adviser, spent, steps),
                None => self.walk(steps),
            }
        }
        self.answer.clone()
    }

    /// Plays on towards the next board that may be lost.
    fn walk(&mut self, steps: u32) {
        // Repeating an action costs about a step for every ten tiles.
        let actions = 1 + steps as usize * 10 / self.replay.0.start.board().tile_count();
        for _ in 0..actions {
            let next = self.replay.next_action(&self.round).map(|it| it.request);
            if let None | Some(Request::Reshuffle | Request::Undo | Request::Rewind(_)) = next {
                self.adviser = Adviser::new(&self.round).map(|adviser| (adviser, 0));
                if self.adviser.is_none() {
                    self.answer = Some(None);
                }
                return;
            }
            self.replay.step(&mut self.round, u64::MAX);
        }
    }

    fn consult(&mut self, mut adviser: Adviser, spent: u64, steps: u32) {
        let spent = spent + u64::from(steps);
        self.spent += u64::from(steps);
        match adviser.advance(steps) {
            Some(Advice::Lost { target, spoiler }) => {
                self.answer = Some(spoiler.and_then(|pair| self.describe(target, pair)));
            }
            None if self.spent >= STEPS_IN_ALL => self.answer = Some(None),
            None if spent < STEPS_EACH => self.adviser = Some((adviser, spent)),
            _ => {
                if self.replay.step(&mut self.round, u64::MAX).is_none() {
                    self.answer = Some(None);
                }
            }
        }
    }

    fn describe(&self, steps_before: usize, pair: Move) -> Option<Spoiler> {
        let at_ms = self.round.history.taken[steps_before].at_ms;
        let is_it = |it: &RoundAction| it.at_ms == at_ms && it.request == Request::Match(pair);
        // If it is none of the matches, a redo made it.
        let actions = &self.round.actions;
        let actions_before = actions
            .iter()
            .rposition(is_it)
            .or_else(|| actions.iter().position(|it| it.at_ms == at_ms))?;
        Some(Spoiler {
            at_ms,
            actions_before,
            pair,
        })
    }
}
