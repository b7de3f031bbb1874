//! Mending a known solution after the player has strayed from it.
//!
//! Without gravity, removing a pair never closes a link or puts a cover on.
//! So the pairs of an old solution can be
//! taken in any order, each as soon as it links, and tiles that lost their partner pair up anew.

use std::collections::VecDeque;

use crate::rules::{Board, Move, Rules, Symbol};

pub(super) struct Repair {
    board: Board,
    rules: Rules,
    waiting: VecDeque<Move>,
    played: Vec<Move>,
    /// Pairs tried in vain since one last linked.
    misses: usize,
}

pub(super) enum Repaired {
    Solution(Vec<Move>),
    /// Proves nothing: another pairing may still clear the board.
    Failed,
}

impl Repair {
    /// `old` clears a position from which matches alone led to `board`.
    pub fn new(board: &Board, rules: Rules, old: &[Move]) -> Self {
        let mut singles = [None; Symbol::COUNT];
        let mut waiting = VecDeque::with_capacity(old.len());
        for &pair in old {
            let (to, symbol) = match (board.symbol(pair.from), board.symbol(pair.to)) {
                (Some(_), Some(_)) => {
                    waiting.push_back(pair);
                    continue;
                }
                (Some(symbol), None) => (pair.from, symbol),
                (None, Some(symbol)) => (pair.to, symbol),
                (None, None) => continue,
            };
            match singles[symbol.index()].take() {
                Some(from) => waiting.push_back(Move { from, to }),
                None => singles[symbol.index()] = Some(to),
            }
        }
        Self {
            board: board.clone(),
            rules,
            waiting,
            played: Vec::new(),
            misses: 0,
        }
    }

    /// A step tries one pair.
    pub fn advance(&mut self, steps: u32) -> Option<Repaired> {
        for _ in 0..steps {
            let Some(pair) = self.waiting.pop_front() else {
                return Some(Repaired::Solution(std::mem::take(&mut self.played)));
            };
            if self.board.play(self.rules, pair).is_some() {
                self.played.push(pair);
                self.misses = 0;
            } else {
                self.waiting.push_back(pair);
                self.misses += 1;
                if self.misses >= self.waiting.len() {
                    return Some(Repaired::Failed);
                }
            }
        }
        None
    }
}
