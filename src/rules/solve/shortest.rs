//! The search for the win with the fewest moves.

use super::shorter::ShorterWins;
use crate::rules::pieces::pause;
use crate::rules::position::{Position, WORK_PER_STEP};
use crate::rules::{Board, Move, Rules};

const STEPS_PER_PIECE: u32 = 500;

/// A search that the caller advances. The same board always takes the same course, however the
/// steps are portioned, so a win that was found within some number of steps always is.
pub struct ShortestWin {
    wins: ShorterWins,
    /// Work allowed and not yet done; below zero when the last portion overran.
    credit: i64,
}

impl ShortestWin {
    /// The steps that a level's own search takes: about a second, and the same on every machine.
    pub const STEPS: u32 = 1_000_000;

    /// The board is taken as it stands, so it should be settled.
    pub fn new(board: &Board, rules: Rules) -> Self {
        Self {
            wins: ShorterWins::new(board, rules, Position::new(board, rules), None),
            credit: 0,
        }
    }

    /// Looks only for wins of at most `moves` matches. It is set before the first step.
    pub fn within(mut self, moves: usize) -> Self {
        self.wins.limit_to(moves);
        self
    }

    /// Searches in brief pieces for [`Self::STEPS`], or until a win has at most `enough` moves.
    pub(crate) async fn search(board: &Board, rules: Rules, enough: usize) -> Self {
        let mut search = Self::new(board, rules);
        for _ in 0..Self::STEPS / STEPS_PER_PIECE {
            pause().await;
            search.advance(STEPS_PER_PIECE);
            if search.is_proven() || search.best().is_some_and(|win| win.len() <= enough) {
                break;
            }
        }
        search
    }

    /// Searches on for `steps` of about a microsecond each, or until [`Self::is_proven`].
    pub fn advance(&mut self, steps: u32) {
        self.credit = self.credit.saturating_add(i64::from(steps) * WORK_PER_STEP);
        while !self.is_proven() && self.credit > 0 {
            self.credit -= self.wins.step();
        }
    }

    /// The shortest win so far. It ends with the match that wins.
    pub fn best(&self) -> Option<&[Move]> {
        self.wins.best()
    }

    /// Whether no win is shorter than [`Self::best`]. Without a best, that proves that there is none within the limit.
    pub fn is_proven(&self) -> bool {
        self.wins.is_exhausted()
    }
}
