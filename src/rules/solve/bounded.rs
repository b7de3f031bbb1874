//! Trying every way to reach a goal within a number of moves.

use super::dead_ends::{DeadEnds, PositionHash};
use super::hashing::Hashing;
use super::headway::Headway;
use crate::rules::position::{Position, Scan};
use crate::rules::table::Pair;

/// Depth first, leaving out each move after which the needed tiles take more moves than are left.
///
/// A position tells how many moves led to it, so one that is lost within a limit is lost within
/// every lower one. That lets the limit fall while the search goes on.
pub(super) struct BoundedSearch {
    pub position: Position,
    /// One for the first position and one for each move made.
    branches: Vec<Branching>,
    /// The moves found and not yet tried, branching after branching, the most promising last.
    untried: Vec<Pair>,
    found: Vec<Pair>,
    hashing: Hashing,
    dead_ends: DeadEnds,
}

struct Branching {
    hash: PositionHash,
    scan: Scan,
    first_untried: usize,
}

impl BoundedSearch {
    pub(super) fn new(position: Position) -> Self {
        let mut search = Self {
            branches: Vec::new(),
            untried: Vec::new(),
            found: Vec::new(),
            hashing: Hashing::new(&position.table),
            dead_ends: DeadEnds::default(),
            position,
        };
        search.enter(0);
        search
    }

    /// `limit` must never rise, and must fall below each win that this returns.
    pub(super) fn step(&mut self, limit: usize) -> Headway {
        let Some(branching) = self.branches.last_mut() else {
            return Headway::Exhausted;
        };
        let (hash, position) = (branching.hash, &mut self.position);
        let left = limit.saturating_sub(position.table.moves_made());
        if position.moves_needed().max(1) > left {
            self.retreat();
        } else if self.untried.len() > branching.first_untried
            && let Some(pair) = self.untried.pop()
        {
            return self.try_move(hash, pair);
        } else if branching.scan.is_done() {
            self.retreat();
        } else {
            self.found.clear();
            if position.moves_needed() == left && position.has_few_pairs() {
                position.list_needed_moves(&mut self.found);
                branching.scan = Scan::DONE;
            } else {
                position.scan(&mut branching.scan, &mut self.found);
            }
            if let Some(&forced) = self.found.iter().find(|&&pair| position.is_forced(pair)) {
                self.found = vec![forced];
                self.untried.truncate(branching.first_untried);
                branching.scan = Scan::DONE;
            }
            self.keep_found(hash, left);
        }
        Headway::Searching
    }

    fn keep_found(&mut self, hash: PositionHash, left: usize) {
        self.position.charge(10 + 10 * self.found.len());
        let (position, first) = (&self.position, self.untried.len());
        self.untried.extend(self.found.iter().filter(|&&pair| {
            position.moves_needed_after(pair) < left
                && !(self.hashing.foreseen(hash, pair, &position.table))
                    .is_some_and(|next| self.dead_ends.contains(next))
        }));
        self.untried[first..].sort_by_key(|&pair| left - position.moves_needed_after(pair));
    }

    fn try_move(&mut self, hash: PositionHash, pair: Pair) -> Headway {
        let position = &mut self.position;
        let slides = position.table.slides_made();
        position.play(pair);
        if position.table.is_won() {
            let win = position.table.history();
            position.take_back();
            return Headway::Won(win);
        }
        let next = self.hashing.after(hash, pair, &position.table, slides);
        if self.dead_ends.contains(next) || position.has_stranded_carp() {
            position.take_back();
        } else {
            self.enter(next);
        }
        Headway::Searching
    }

    fn enter(&mut self, hash: PositionHash) {
        self.branches.push(Branching {
            hash,
            scan: self.position.scan_from(0),
            first_untried: self.untried.len(),
        });
    }

    fn retreat(&mut self) {
        if let Some(lost) = self.branches.pop() {
            self.untried.truncate(lost.first_untried);
            self.dead_ends.insert(lost.hash);
            self.position.take_back();
            self.position.charge(20);
        }
    }
}
