//! What dealing and reshuffling give.

use serde::{Deserialize, Serialize};

use crate::rules::{Board, Move};

/// A settled board, and moves that win it with the last of them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Deal {
    pub board: Board,
    pub solution: Vec<Move>,
}
