//! The search without gravity, where only the choice of partners matters.
//!
//! Removing a pair then never closes a link. So a pair that is open is either taken now or never,
//! and taking the last tiles of a kind cannot be a mistake.

use super::Progress;
use super::restarts::Restarts;
use crate::rules::Symbol;
use crate::rules::dice::Dice;
use crate::rules::position::{Position, Scan};
use crate::rules::table::{Pair, Tile};

const FAILURES_PER_RUN: u64 = 16;
/// With more pairs of twins than this left, a look ahead costs more than it saves.
const MOST_PAIRS_TO_LOOK_AHEAD: usize = 1500;

pub(super) struct PairingSearch {
    /// The guesses in force, oldest first.
    guesses: Vec<Guess>,
    bans: Bans,
    scan: Scan,
    open: Vec<Pair>,
    /// How often a guess about each kind has failed. Such kinds are decided first.
    trouble: [u64; Symbol::COUNT],
    restarts: Restarts,
    dice: Dice,
}

/// A pair taken although its tiles had other possible partners, and how things stood before.
#[derive(Clone, Copy)]
struct Guess {
    pair: Pair,
    moves: usize,
    bans: usize,
}

/// The pairs known to be in no solution, given the guesses in force.
struct Bans {
    in_order: Vec<Pair>,
    by_tile: Vec<Vec<Tile>>,
}

impl Bans {
    fn contains(&self, [a, b]: Pair) -> bool {
        self.by_tile[a].contains(&b)
    }

    fn add(&mut self, [a, b]: Pair) {
        self.in_order.push([a, b]);
        self.by_tile[a].push(b);
        self.by_tile[b].push(a);
    }

    fn truncate(&mut self, count: usize) {
        for tile in self.in_order.drain(count..).flatten() {
            self.by_tile[tile].pop();
        }
    }
}

impl PairingSearch {
    pub(super) fn new(position: &Position) -> Self {
        Self {
            guesses: Vec::new(),
            bans: Bans {
                in_order: Vec::new(),
                by_tile: vec![Vec::new(); position.table.size()],
            },
            scan: position.scan_from(0),
            open: Vec::new(),
            trouble: [0; Symbol::COUNT],
            restarts: Restarts::new(FAILURES_PER_RUN),
            dice: Dice::new(0),
        }
    }

    pub(super) fn step(&mut self, position: &mut Position) -> Progress {
        self.open.clear();
        position.scan(&mut self.scan, &mut self.open);
        self.open.retain(|&pair| !self.bans.contains(pair));
        position.charge(8 * self.open.len());
        if self.open.is_empty() && !self.scan.is_done() {
            return Progress::Searching;
        }
        if !self.take_safe_pairs(position) {
            if !self.open.is_empty() && self.might_clear(position) {
                self.guess(position);
            } else if let Some(wrong) = self.guesses.pop() {
                self.learn_from(wrong, position);
            } else {
                return Progress::Exhausted;
            }
        }
        self.scan = position.scan_from(self.dice.below(position.table.size()));
        Progress::Searching
    }

    /// Tells whether there were any.
    fn take_safe_pairs(&self, position: &mut Position) -> bool {
        let before = position.table.moves_made();
        for &pair in &self.open {
            if !pair.iter().all(|&tile| position.table.is_present(tile)) {
                continue;
            }
            if position.left_like(pair[0]) == 2 {
                position.play(pair);
            } else if let Some(others) = position.other_pair(pair) {
                position.play(pair);
                let no_choice = pair.iter().any(|&tile| {
                    others
                        .iter()
                        .all(|&other| self.bans.contains([tile, other]))
                });
                if position.joins(others) {
                    position.play(others);
                } else if !no_choice {
                    position.take_back();
                }
            }
        }
        position.table.moves_made() > before
    }

    fn guess(&mut self, position: &mut Position) {
        self.dice.shuffle(&mut self.open);
        let most_troubled = self
            .open
            .iter()
            .max_by_key(|pair| self.trouble[position.kind_of(pair[0])]);
        if let Some(&pair) = most_troubled {
            self.guesses.push(Guess {
                pair,
                moves: position.table.moves_made(),
                bans: self.bans.in_order.len(),
            });
            position.play(pair);
        }
    }

    fn learn_from(&mut self, wrong: Guess, position: &mut Position) {
        self.go_back_before(wrong, position);
        self.trouble[position.kind_of(wrong.pair[0])] += 1;
        self.bans.add(wrong.pair);
        if let Some(others) = position.other_pair(wrong.pair) {
            self.bans.add(others);
        }
        if self.restarts.is_due_after_failure()
            && let Some(&first) = self.guesses.first()
        {
            self.go_back_before(first, position);
            self.guesses.clear();
        }
    }

    fn go_back_before(&mut self, guess: Guess, position: &mut Position) {
        while position.table.moves_made() > guess.moves {
            position.take_back();
        }
        self.bans.truncate(guess.bans);
    }

    /// Whether the board would clear if a tile could serve as a partner any number of times.
    /// If not even then, it is lost.
    fn might_clear(&self, position: &mut Position) -> bool {
        let pairs: usize = position
            .left()
            .iter()
            .map(|&tiles| tiles * tiles.saturating_sub(1) / 2)
            .sum();
        if pairs > MOST_PAIRS_TO_LOOK_AHEAD {
            return true;
        }
        let table = &position.table;
        let mut waiting = Vec::with_capacity(pairs);
        let mut twins = Vec::new();
        for kind in 0..position.left().len() {
            twins.clear();
            twins.extend(position.present_of(kind));
            for (index, &a) in twins.iter().enumerate() {
                let allowed = twins[..index]
                    .iter()
                    .filter(|&&b| !self.bans.contains([a, b]));
                waiting.extend(allowed.map(|&b| [table.spot(a), table.spot(b)]));
            }
        }
        let mut occupancy = table.occupancy().clone();
        let (mut left, mut work) = (table.tiles_left(), pairs + table.size() / 2);
        loop {
            let before = left;
            work += 3 * waiting.len();
            waiting.retain(|&spots| {
                if !spots.iter().any(|&spot| occupancy.is_blocked(spot)) {
                    return false;
                }
                let [a, b] = spots.map(|spot| occupancy.reach(spot, table.rules().around_edge));
                if !occupancy.joins(&a, &b) {
                    return true;
                }
                for spot in spots {
                    if occupancy.is_blocked(spot) {
                        occupancy.toggle_tile(spot);
                        left -= 1;
                    }
                }
                false
            });
            if left == 0 || left == before {
                position.charge(work);
                return left == 0;
            }
        }
    }
}
