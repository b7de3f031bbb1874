//! The search under gravity, where the order of moves matters and no move is safe.

use super::Progress;
use super::dead_ends::{DeadEnds, Key};
use super::hunches::Hunches;
use super::keys::Keys;
use super::lead::Lead;
use super::prospects::Prospects;
use super::restarts::Restarts;
use crate::rules::dice::Dice;
use crate::rules::position::{Position, Scan};
use crate::rules::table::Pair;

const FAILURES_PER_RUN: u64 = 128;

/// Depth first. Lost positions are remembered across restarts, so short runs add up to a proof.
pub(super) struct OrderSearch {
    /// One for the first position and one for each move made.
    frames: Vec<Frame>,
    /// The moves found and not yet tried, frame after frame, the most promising last.
    untried: Vec<(i32, Pair)>,
    found: Vec<Pair>,
    keys: Keys,
    dead_ends: DeadEnds,
    hunches: Hunches,
    restarts: Restarts,
    dice: Dice,
}

struct Frame {
    key: Key,
    scan: Scan,
    first_untried: usize,
}

impl OrderSearch {
    pub(super) fn new(position: &mut Position, lead: Option<Lead>) -> Self {
        let mut search = Self {
            frames: Vec::new(),
            untried: Vec::new(),
            found: Vec::new(),
            keys: Keys::new(&position.table),
            dead_ends: DeadEnds::default(),
            hunches: Hunches::new(position, lead),
            restarts: Restarts::new(FAILURES_PER_RUN),
            dice: Dice::new(0),
        };
        search.enter(0, position);
        search
    }

    pub(super) fn step(&mut self, position: &mut Position, prospects: &Prospects) -> Progress {
        let Some(frame) = self.frames.last_mut() else {
            return Progress::Exhausted;
        };
        let key = frame.key;
        if self.untried.len() > frame.first_untried
            && let Some((_, pair)) = self.untried.pop()
        {
            self.try_move(key, pair, position, prospects);
        } else if frame.scan.is_done() {
            self.retreat(key, position);
        } else {
            self.found.clear();
            position.scan(&mut frame.scan, &mut self.found);
            position.charge(12 * self.found.len());
            for &pair in &self.found {
                if !self
                    .keys
                    .foreseen(key, pair)
                    .is_some_and(|next| self.dead_ends.contains(next))
                {
                    self.untried
                        .push((self.hunches.promise(position, pair, &mut self.dice), pair));
                }
            }
            self.untried[frame.first_untried..].sort_unstable();
        }
        Progress::Searching
    }

    fn try_move(&mut self, key: Key, pair: Pair, position: &mut Position, prospects: &Prospects) {
        let slides = position.table.slides_made();
        position.play(pair);
        let next = self.keys.after(key, pair, &position.table, slides);
        let kind = position.kind_of(pair[0]);
        if self.dead_ends.contains(next) || !prospects.can_pair_off(position, kind) {
            position.take_back();
        } else {
            self.enter(next, position);
        }
    }

    fn enter(&mut self, key: Key, position: &mut Position) {
        let first = self.hunches.first_tile(position, &mut self.dice);
        let scan = position.scan_from(first);
        self.frames.push(Frame {
            key,
            scan,
            first_untried: self.untried.len(),
        });
    }

    /// Leaves a position from which every move has failed.
    fn retreat(&mut self, key: Key, position: &mut Position) {
        self.dead_ends.insert(key);
        self.frames.pop();
        position.take_back();
        if let Some(moves) = self.restarts.after_failure() {
            self.hunches.note_failed_run(position);
            let kept = position.table.moves_made().saturating_sub(moves);
            position.rewind(kept);
            if let Some(&Frame {
                key, first_untried, ..
            }) = self.frames.get(kept)
            {
                self.frames.truncate(kept);
                self.untried.truncate(first_untried);
                self.enter(key, position);
            }
        }
    }
}
