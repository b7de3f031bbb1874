//! The search under gravity, where the order of moves matters and no move is safe.

use super::Progress;
use super::dead_ends::{DeadEnds, PositionHash};
use super::guide::Guide;
use super::hashing::Hashing;
use super::move_order::MoveOrder;
use super::partners::PossiblePartners;
use super::restarts::Restarts;
use crate::rules::position::{Position, Scan};
use crate::rules::random::Random;
use crate::rules::table::Pair;

const FAILURES_PER_RUN: u64 = 128;

/// Depth first. Lost positions are remembered across restarts, so short runs add up to a proof.
pub(super) struct OrderSearch {
    /// One for the first position and one for each move made.
    frames: Vec<Frame>,
    /// The moves found and not yet tried, frame after frame, the most promising last.
    untried: Vec<(i32, Pair)>,
    found: Vec<Pair>,
    hashing: Hashing,
    dead_ends: DeadEnds,
    move_order: MoveOrder,
    restarts: Restarts,
    random: Random,
}

struct Frame {
    hash: PositionHash,
    scan: Scan,
    first_untried: usize,
}

impl OrderSearch {
    pub(super) fn new(position: &mut Position, guide: Option<Guide>) -> Self {
        let mut search = Self {
            frames: Vec::new(),
            untried: Vec::new(),
            found: Vec::new(),
            hashing: Hashing::new(&position.table),
            dead_ends: DeadEnds::default(),
            move_order: MoveOrder::new(position, guide),
            restarts: Restarts::new(FAILURES_PER_RUN),
            random: Random::new(0),
        };
        search.enter(0, position);
        search
    }

    pub(super) fn step(
        &mut self,
        position: &mut Position,
        partners: &PossiblePartners,
    ) -> Progress {
        let Some(frame) = self.frames.last_mut() else {
            return Progress::Exhausted;
        };
        let hash = frame.hash;
        if self.untried.len() > frame.first_untried
            && let Some((_, pair)) = self.untried.pop()
        {
            self.try_move(hash, pair, position, partners);
        } else if frame.scan.is_done() {
            self.retreat(hash, position);
        } else {
            self.found.clear();
            position.scan(&mut frame.scan, &mut self.found);
            position.charge(12 * self.found.len());
            for &pair in &self.found {
                if !self
                    .hashing
                    .foreseen(hash, pair, &position.table)
                    .is_some_and(|next| self.dead_ends.contains(next))
                {
                    self.untried.push((
                        self.move_order.promise(position, pair, &mut self.random),
                        pair,
                    ));
                }
            }
            self.untried[frame.first_untried..].sort_unstable();
        }
        Progress::Searching
    }

    fn try_move(
        &mut self,
        hash: PositionHash,
        pair: Pair,
        position: &mut Position,
        partners: &PossiblePartners,
    ) {
        let slides = position.table.slides_made();
        position.play(pair);
        let next = self.hashing.after(hash, pair, &position.table, slides);
        let kind = position.kind_of(pair[0]);
        if self.dead_ends.contains(next) || !partners.can_pair_off(position, kind) {
            position.take_back();
        } else {
            self.enter(next, position);
        }
    }

    fn enter(&mut self, hash: PositionHash, position: &mut Position) {
        let first = self.move_order.first_tile(position, &mut self.random);
        let scan = position.scan_from(first);
        self.frames.push(Frame {
            hash,
            scan,
            first_untried: self.untried.len(),
        });
    }

    /// Leaves a position from which every move has failed.
    fn retreat(&mut self, hash: PositionHash, position: &mut Position) {
        self.dead_ends.insert(hash);
        self.frames.pop();
        position.take_back();
        if let Some(moves) = self.restarts.after_failure() {
            self.move_order.note_failed_run(position);
            let kept = position.table.moves_made().saturating_sub(moves);
            position.rewind(kept);
            if let Some(&Frame {
                hash,
                first_untried,
                ..
            }) = self.frames.get(kept)
            {
                self.frames.truncate(kept);
                self.untried.truncate(first_untried);
                self.enter(hash, position);
            }
        }
    }
}
