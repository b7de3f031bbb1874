//! The search under gravity, where the order of moves matters and no move is safe.

use super::Progress;
use super::dead_ends::{DeadEnds, Key};
use super::restarts::Restarts;
use crate::rules::Gravity;
use crate::rules::dice::Dice;
use crate::rules::position::{Position, Scan};
use crate::rules::table::Pair;

const FAILURES_PER_RUN: u64 = 64;

/// Depth first, remembering lost positions across restarts.
pub(super) struct OrderSearch {
    /// One for the first position and one for each move made.
    frames: Vec<Frame>,
    /// The moves found and not yet tried, frame after frame.
    untried: Vec<Pair>,
    dead_ends: DeadEnds,
    tile_keys: Vec<Key>,
    restarts: Restarts,
    dice: Dice,
}

struct Frame {
    key: Key,
    scan: Scan,
    first_untried: usize,
}

impl OrderSearch {
    pub(super) fn new(position: &Position) -> Self {
        let mut dice = Dice::new(0);
        let tile_keys = (0..position.table.size())
            .map(|_| Key::from(dice.roll()) << 64 | Key::from(dice.roll()))
            .collect();
        Self {
            frames: vec![Frame {
                key: 0,
                scan: position.scan_from(0),
                first_untried: 0,
            }],
            untried: Vec::new(),
            dead_ends: DeadEnds::default(),
            tile_keys,
            restarts: Restarts::new(FAILURES_PER_RUN),
            dice,
        }
    }

    pub(super) fn step(&mut self, position: &mut Position) -> Progress {
        let Some(frame) = self.frames.last_mut() else {
            return Progress::Exhausted;
        };
        if self.untried.len() > frame.first_untried {
            let key = frame.key;
            let pair = self.untried.pop().unwrap();
            position.play(pair);
            let key = match position.table.rules().gravity {
                Gravity::Inward | Gravity::Outward => {
                    position.table.present_tiles().fold(0 as Key, |key, tile| {
                        key.wrapping_add(
                            self.tile_keys[tile]
                                .rotate_left(position.table.spot(tile).row() as u32)
                                .wrapping_mul(2 * position.table.spot(tile).column() as Key + 1),
                        )
                    })
                }
                _ => key ^ self.tile_keys[pair[0]] ^ self.tile_keys[pair[1]],
            };
            if self.dead_ends.contains(key) {
                position.take_back();
            } else {
                let scan = position.scan_from(self.dice.below(position.table.size()));
                self.frames.push(Frame {
                    key,
                    scan,
                    first_untried: self.untried.len(),
                });
            }
        } else if !frame.scan.is_done() {
            position.scan(&mut frame.scan, &mut self.untried);
            let found = &mut self.untried[frame.first_untried..];
            self.dice.shuffle(found);
            found.sort_by_key(|pair| position.left_like(pair[0]) == 2);
        } else {
            self.dead_ends.insert(frame.key);
            self.frames.pop();
            position.take_back();
            if !self.frames.is_empty() && self.restarts.is_due_after_failure() {
                while position.take_back().is_some() {}
                self.untried.clear();
                self.frames = vec![Frame {
                    key: 0,
                    scan: position.scan_from(0),
                    first_untried: 0,
                }];
            }
        }
        Progress::Searching
    }
}
