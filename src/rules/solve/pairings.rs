//! The search without gravity, where only the choice of partners matters.
//!
//! Removing a pair then never closes a link or puts a cover on. So a pair that is open is either taken now or never,
//! and taking the last tiles of a kind cannot be a mistake.

use super::bans::Bans;
use super::headway::Headway;
use super::look_ahead::clears_optimistically;
use super::partners::PossiblePartners;
use super::restarts::Restarts;
use crate::rules::Symbol;
use crate::rules::position::{Position, Scan};
use crate::rules::random::Random;
use crate::rules::table::Pair;
use crate::rules::table::TableCovers;

const FAILURES_PER_RUN: u64 = 16;
/// A small board with locks is often unsolvable, and a restart throws away part of the proof.
const FAILURES_PER_RUN_WITH_LOCKS: u64 = 1024;
const MOST_TILES_FOR_LONG_RUNS: usize = 200;
/// With more pairs of twins than this left, a look ahead costs more than it saves.
const MOST_PAIRS_TO_LOOK_AHEAD: usize = 400;
/// Before the first guess it is worth more, since it can settle the whole question.
const MOST_PAIRS_BEFORE_GUESSING: usize = 10_000;

pub(super) struct PairingSearch {
    /// The guesses in force, oldest first.
    guesses: Vec<Guess>,
    bans: Bans,
    scan: Scan,
    open: Vec<Pair>,
    /// How often a guess about each kind has failed. Such kinds are decided first.
    trouble: [u64; Symbol::COUNT],
    restarts: Restarts,
    random: Random,
}

/// A pair taken although its tiles had other possible partners, and how things stood before.
#[derive(Clone, Copy)]
struct Guess {
    pair: Pair,
    moves: usize,
    bans: usize,
}

impl PairingSearch {
    pub(super) fn new(position: &Position) -> Self {
        let table = &position.table;
        let has_locks = table.covers().is_some_and(TableCovers::has_locks);
        let failures_per_run = match has_locks && table.size() <= MOST_TILES_FOR_LONG_RUNS {
            true => FAILURES_PER_RUN_WITH_LOCKS,
            false => FAILURES_PER_RUN,
        };
        Self {
            guesses: Vec::new(),
            bans: Bans::new(position.table.size()),
            scan: position.scan_from(0),
            open: Vec::new(),
            trouble: [0; Symbol::COUNT],
            restarts: Restarts::new(failures_per_run),
            random: Random::new(0),
        }
    }

    pub(super) fn step(&mut self, position: &mut Position, partners: &PossiblePartners) -> Headway {
        self.open.clear();
        position.scan(&mut self.scan, &mut self.open);
        self.open.retain(|&pair| !self.bans.contains(pair));
        position.charge(8 * self.open.len());
        if self.open.is_empty() && !self.scan.is_done() {
            return Headway::Searching;
        }
        if !self.take_safe_pairs(position) {
            if !self.open.is_empty() && self.might_clear(position, partners) {
                self.guess(position, partners);
            } else if let Some(wrong) = self.guesses.pop() {
                self.learn_from(wrong, position);
            } else {
                return Headway::Exhausted;
            }
        }
        self.scan = position.scan_from(self.random.below(position.table.size()));
        Headway::Searching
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
                    position.must_go(tile)
                        && others
                            .iter()
                            .all(|&other| self.bans.contains([tile, other]))
                });
                if position.table.joins(others) {
                    position.play(others);
                } else if !no_choice {
                    position.take_back();
                }
            }
        }
        position.table.moves_made() > before
    }

    fn might_clear(&self, position: &mut Position, partners: &PossiblePartners) -> bool {
        let pairs: usize = position
            .left()
            .iter()
            .map(|&tiles| tiles * tiles.saturating_sub(1) / 2)
            .sum();
        let most = if self.guesses.is_empty() {
            MOST_PAIRS_BEFORE_GUESSING
        } else {
            MOST_PAIRS_TO_LOOK_AHEAD
        };
        pairs > most || clears_optimistically(position, partners, |pair| !self.bans.contains(pair))
    }

    fn guess(&mut self, position: &mut Position, partners: &PossiblePartners) {
        self.random.shuffle(&mut self.open);
        let most_troubled = self.open.iter().max_by_key(|pair| {
            let needed = pair.iter().any(|&tile| position.must_go(tile));
            (needed, self.trouble[position.kind_of(pair[0])])
        });
        let Some(&pair) = most_troubled else { return };
        let guess = Guess {
            pair,
            moves: position.table.moves_made(),
            bans: self.bans.count(),
        };
        position.play(pair);
        let kind = position.kind_of(pair[0]);
        if partners.can_pair_off(position, kind) {
            self.guesses.push(guess);
        } else {
            self.ban(guess, position);
        }
    }

    fn learn_from(&mut self, wrong: Guess, position: &mut Position) {
        self.ban(wrong, position);
        self.trouble[position.kind_of(wrong.pair[0])] += 1;
        if let Some(guesses) = self.restarts.after_failure() {
            let kept = self.guesses.len().saturating_sub(guesses);
            if let Some(&first_dropped) = self.guesses.get(kept) {
                self.go_back_before(first_dropped, position);
                self.guesses.truncate(kept);
            }
        }
    }

    fn ban(&mut self, wrong: Guess, position: &mut Position) {
        self.go_back_before(wrong, position);
        self.bans.add(wrong.pair);
        // Taking the other two leaves these to each other, which matters only if one has to go.
        if wrong.pair.iter().any(|&tile| position.must_go(tile))
            && let Some(others) = position.other_pair(wrong.pair)
        {
            self.bans.add(others);
        }
    }

    fn go_back_before(&mut self, guess: Guess, position: &mut Position) {
        position.rewind(guess.moves);
        self.bans.truncate(guess.bans);
    }
}
