//! The shortest win of a level's board, for an author who is choosing its `moves`.

use super::Level;
use super::drafts::draft::{Draft, Time};
use crate::rules::{Reshuffle, ShortestWin};

/// One move is spared for each so many of the shortest win, or part of them.
const MOVES_PER_SPARE_ONE: u32 = 4;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct FewestMoves {
    pub moves: u32,
    /// Whether no win is shorter.
    pub is_proven: bool,
}

impl Level {
    /// On the deal of its own seed, or else of seed 0. This is the search that checks `moves`, so
    /// the level is accepted with as many. `None` if it cannot be dealt.
    pub(crate) async fn fewest_moves(&self) -> Option<FewestMoves> {
        let deal = self.deal_in_pieces(self.seed().unwrap_or(0)).await.ok()?;
        let search = ShortestWin::search(&deal.board, self.rules(), 0).await;
        let found = search.best().unwrap_or(&deal.solution);
        Some(FewestMoves {
            moves: found.len().min(deal.solution.len()) as u32,
            is_proven: search.is_proven(),
        })
    }
}

impl Draft {
    /// The deal of `seed`, without the fields that change neither it nor how it is won.
    pub fn board_alone(&self, seed: u64) -> Self {
        Self {
            grid: self.grid.clone(),
            kinds: self.kinds,
            gravity: self.gravity,
            around_edge: self.around_edge,
            seed: (!self.has_fixed_tiles()).then_some(seed),
            ..Self::rectangle(self.rows, self.columns)
        }
    }

    /// Makes it a level that counts moves, on the deal of `seed`. The stars ask for the `fewest`, and
    /// a few more are allowed. What such a level has no use for is taken out.
    pub fn count_moves(&mut self, fewest: u32, seed: u64) {
        self.moves = Some(fewest + fewest.div_ceil(MOVES_PER_SPARE_ONE));
        self.par_moves = Some(fewest);
        if !self.has_fixed_tiles() {
            self.seed = Some(seed);
        }
        (self.time, self.bonus_seconds, self.par_seconds) = (Time::Untimed, 0.0, None);
        (self.reshuffle, self.reshuffles, self.props) = (Reshuffle::InPlace, None, false);
    }
}
