//! The search under gravity, where the order of moves matters and no move is safe.

use super::dead_ends::{DeadEnds, PositionHash};
use super::guide::Guide;
use super::hashing::Hashing;
use super::headway::Headway;
use super::move_order::MoveOrder;
use super::partners::PossiblePartners;
use super::restarts::Restarts;
use super::safe_moves::SafeMoves;
use crate::rules::position::{Position, Scan};
use crate::rules::random::Random;
use crate::rules::table::Pair;

const FAILURES_PER_RUN: u64 = 128;
/// A small board with obstacles gets stuck after fewer moves, so its runs and retreats are shorter.
const FAILURES_PER_BRIEF_RUN: u64 = 32;
const SHORTEST_BRIEF_RETREAT: usize = 8;
/// A safe move spares its position's other moves only if it is tried before them.
const FOR_SAFETY: i32 = 200;

/// Depth first. Lost positions are remembered across restarts, so short runs add up to a proof.
pub(super) struct OrderSearch {
    /// One for the first position and one for each move made.
    frames: Vec<OrderFrame>,
    /// The moves found and not yet tried, frame after frame, the most promising last.
    untried: Vec<(i32, Pair)>,
    found: Vec<Pair>,
    hashing: Hashing,
    dead_ends: DeadEnds,
    move_order: MoveOrder,
    restarts: Restarts,
    safe_moves: Option<SafeMoves>,
    random: Random,
}

struct OrderFrame {
    hash: PositionHash,
    scan: Scan,
    first_untried: usize,
}

impl OrderSearch {
    pub(super) fn new(position: &mut Position, guide: Option<Guide>) -> Self {
        let safe_moves = SafeMoves::new(position);
        let restarts = match safe_moves {
            Some(_) => {
                Restarts::new(FAILURES_PER_BRIEF_RUN).retreating_at_least(SHORTEST_BRIEF_RETREAT)
            }
            None => Restarts::new(FAILURES_PER_RUN),
        };
        let mut search = Self {
            frames: Vec::new(),
            untried: Vec::new(),
            found: Vec::new(),
            hashing: Hashing::new(&position.table),
            dead_ends: DeadEnds::default(),
            move_order: MoveOrder::new(position, guide),
            restarts,
            safe_moves,
            random: Random::new(0),
        };
        search.enter(0, position);
        search
    }

    pub(super) fn step(&mut self, position: &mut Position, partners: &PossiblePartners) -> Headway {
        let Some(frame) = self.frames.last_mut() else {
            return Headway::Exhausted;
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
            match &mut self.safe_moves {
                Some(safe_moves) => safe_moves.scan(position, &mut frame.scan, &mut self.found),
                None => position.scan(&mut frame.scan, &mut self.found),
            }
            let first_untried = frame.first_untried;
            self.weigh_found(hash, position);
            self.untried[first_untried..].sort_unstable();
        }
        Headway::Searching
    }

    fn weigh_found(&mut self, hash: PositionHash, position: &mut Position) {
        position.charge(12 * self.found.len());
        for &pair in &self.found {
            let is_safe =
                (self.safe_moves.as_ref()).is_some_and(|moves| moves.is_safe(position, pair));
            let next = self.hashing.foreseen(hash, pair, &position.table);
            if !next.is_some_and(|next| self.dead_ends.contains(next)) {
                let promise = self.move_order.promise(position, pair, &mut self.random);
                self.untried
                    .push((promise + FOR_SAFETY * i32::from(is_safe), pair));
            } else if is_safe {
                return self.give_up_frame();
            }
        }
    }

    /// Leaves the latest frame with nothing more to try.
    fn give_up_frame(&mut self) {
        if let Some(frame) = self.frames.last_mut() {
            self.untried.truncate(frame.first_untried);
            frame.scan = Scan::DONE;
        }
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
        if self.dead_ends.contains(next)
            || !partners.can_pair_off(position, kind)
            || position.has_stranded_carp()
        {
            position.take_back();
        } else {
            if let Some(safe_moves) = &mut self.safe_moves {
                safe_moves.note_move(pair);
            }
            self.enter(next, position);
        }
    }

    fn enter(&mut self, hash: PositionHash, position: &mut Position) {
        let first = self.move_order.first_tile(position, &mut self.random);
        let scan = position.scan_from(first);
        self.frames.push(OrderFrame {
            hash,
            scan,
            first_untried: self.untried.len(),
        });
    }

    /// Leaves a position from which every move has failed.
    fn retreat(&mut self, hash: PositionHash, position: &mut Position) {
        self.dead_ends.insert(hash);
        self.frames.pop();
        if let Some(pair) = position.take_back()
            && let Some(safe_moves) = &mut self.safe_moves
        {
            safe_moves.review(position);
            if safe_moves.is_safe(position, pair) {
                self.give_up_frame();
            }
        }
        if let Some(moves) = self.restarts.after_failure() {
            self.move_order.note_failed_run(position);
            let kept = position.table.moves_made().saturating_sub(moves);
            position.rewind(kept);
            if let Some(&OrderFrame {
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
