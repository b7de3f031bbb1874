//! A board that a round has passed through, and what is known about winning it.

use std::sync::{Arc, OnceLock};

use crate::rules::{Board, Deal, Move};

/// Shared between a round and its advisers, so that no search has to be made twice.
pub(super) struct VisitedBoard {
    pub board: Board,
    fate: OnceLock<Fate>,
}

#[derive(Clone)]
enum Fate {
    /// Won by `moves[played..]`. Positions along a solution share its moves.
    Winnable {
        moves: Arc<[Move]>,
        played: usize,
    },
    Lost,
}

impl VisitedBoard {
    pub fn dealt(deal: &Deal) -> Arc<Self> {
        let position = Self {
            board: deal.board.clone(),
            fate: OnceLock::new(),
        };
        position.learn_solution(&deal.solution);
        Arc::new(position)
    }

    /// The position that playing `pair` here led to.
    pub fn after(&self, pair: Move, board: Board) -> Arc<Self> {
        let is_pair = |next: &Move| {
            [(pair.from, pair.to), (pair.to, pair.from)].contains(&(next.from, next.to))
        };
        let fate = match self.fate.get() {
            Some(Fate::Winnable { moves, played }) if moves.get(*played).is_some_and(is_pair) => {
                OnceLock::from(Fate::Winnable {
                    moves: Arc::clone(moves),
                    played: played + 1,
                })
            }
            Some(Fate::Lost) => OnceLock::from(Fate::Lost),
            _ => OnceLock::new(),
        };
        Arc::new(Self { board, fate })
    }

    /// This position with other tiles face down, which changes no move.
    pub fn looking_like(&self, board: Board) -> Arc<Self> {
        let fate = self.fate.clone();
        Arc::new(Self { board, fate })
    }

    pub fn solution(&self) -> Option<&[Move]> {
        match self.fate.get()? {
            Fate::Winnable { moves, played } => Some(&moves[*played..]),
            Fate::Lost => None,
        }
    }

    pub fn is_known_lost(&self) -> bool {
        matches!(self.fate.get(), Some(Fate::Lost))
    }

    pub fn learn_solution(&self, moves: &[Move]) {
        self.fate.get_or_init(|| Fate::Winnable {
            moves: moves.into(),
            played: 0,
        });
    }

    pub fn learn_lost(&self) {
        self.fate.get_or_init(|| Fate::Lost);
    }
}
