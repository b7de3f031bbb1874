//! What a race does to the round of one seat.

use super::{Outcome, Request, Round, RoundAction, derive_seed};
use crate::rules::{Cover, Move};

const MISTED_TILES: usize = 12;

impl Round {
    /// Makes the end of the race this round's deadline.
    pub fn end_race_at(&mut self, at_ms: Option<u64>) {
        self.race_ends_ms = at_ms;
    }

    /// The next move of a solution, if an adviser or the dealer has found one for this position.
    pub fn known_safe_move(&self) -> Option<Move> {
        self.history.now().solution()?.first().copied()
    }

    pub fn mists_suffered(&self) -> usize {
        let is_mist = |action: &&RoundAction| action.request == Request::Mist;
        self.actions.iter().filter(is_mist).count()
    }

    /// Lets go of the earlier boards, and with them of the score. A server holds thousands of rounds.
    pub fn forget_past(&mut self) {
        self.history.forget(self.history.taken.len());
    }

    /// Like [`forget_past`](Self::forget_past), but keeps what an adviser starts from.
    #[cfg_attr(any(not(feature = "server"), target_arch = "wasm32"), allow(dead_code))]
    pub fn forget_all_but_advice(&mut self) {
        let is_known = |&steps: &usize| self.history.board_after(steps).solution().is_some();
        let latest = (0..=self.history.taken.len()).rfind(is_known);
        self.history.forget(latest.unwrap_or(0));
    }

    /// Only bare tiles are turned, for a cell has one cover and the others matter to the moves.
    /// Recordings leave the choice to this function, so it must never change.
    pub(super) fn turn_face_down(&mut self) -> Vec<Outcome> {
        let mut board = self.board().clone();
        let cells = board.tiles().map(|(cell, _)| cell);
        let mut bare: Vec<_> = cells.filter(|&cell| board.cover(cell).is_none()).collect();
        let seed = derive_seed(!self.seed, self.revision);
        let misted: Vec<_> = (0..MISTED_TILES.min(bare.len()) as u64)
            .map(|draw| bare.swap_remove((derive_seed(seed, draw) % bare.len() as u64) as usize))
            .collect();
        if misted.is_empty() {
            return Vec::new();
        }
        for &cell in &misted {
            board.set_cover(cell, Some(Cover::FaceDown));
        }
        let now = self.history.now().looking_like(board);
        self.history.replace_now(now);
        self.arrive(vec![Outcome::Misted(misted)])
    }
}
