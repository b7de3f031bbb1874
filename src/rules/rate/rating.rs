//! The figures that simulated games add up to.

use super::effort::SECONDS_TO_PICK;
use super::player::Record;

/// Noticing a dead end, reshuffling or undoing, and taking in the new board.
const SECONDS_PER_DEAD_END: f64 = 8.0;

/// Averages over the games played.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// Legal moves on the first board.
    pub opening_moves: f64,
    /// The fewest legal moves that careless play meets before the last quarter of the tiles.
    pub tightest_moves: f64,
    /// How often playing any legal move gets stuck or passes the limit of moves, from 0 to 1.
    pub dead_end_rate: f64,
    /// The same for a player who finishes a kind when that is possible.
    pub(crate) attentive_dead_end_rate: f64,
    /// An estimate of the time that a practised casual player needs.
    pub seconds: f64,
    /// From 0 to 10, for the board alone: a countdown plays no part in it.
    pub difficulty: f64,
    /// For a board with lanterns or carp.
    pub goal: Option<GoalRating>,
}

/// How many moves a goal takes.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct GoalRating {
    /// The moves of the shortest win found. Where deals differ, it is the mean of the first few.
    pub shortest_win: f64,
    /// Whether none of those wins can be bettered.
    pub is_proven: bool,
    /// The moves of careless play that reaches the goal, whatever the limit. `None` if it never did.
    pub careless_moves: Option<f64>,
}

/// Sums over the games played.
#[derive(Default)]
pub(super) struct Tally {
    games: u32,
    pairs: usize,
    opening_moves: f64,
    tightest_moves: f64,
    careless_dead_ends: u32,
    attentive_dead_ends: u32,
    seconds: f64,
    pairs_timed: f64,
    /// The most moves that a win may take.
    limit: Option<usize>,
    careless_wins: Mean,
    attentive_wins: Mean,
    shortest_wins: Mean,
    unproven_wins: u32,
}

/// The mean of some numbers of moves.
#[derive(Default)]
struct Mean {
    sum: usize,
    count: usize,
}

impl Mean {
    fn add(&mut self, moves: usize) {
        (self.sum, self.count) = (self.sum + moves, self.count + 1);
    }

    fn get(&self) -> Option<f64> {
        (self.count > 0).then(|| self.sum as f64 / self.count as f64)
    }
}

impl Tally {
    pub(super) fn limit_to(&mut self, moves: Option<usize>) {
        self.limit = moves;
    }

    pub(super) fn add_shortest_win(&mut self, moves: usize, is_proven: bool) {
        self.shortest_wins.add(moves);
        self.unproven_wins += u32::from(!is_proven);
    }

    fn is_dead_end(&self, record: &Record) -> bool {
        !record.is_won || self.limit.is_some_and(|limit| record.pairs_taken > limit)
    }

    /// How many boards both players have finished.
    pub(super) fn games(&self) -> u32 {
        self.games
    }

    pub(super) fn add_careless(&mut self, record: &Record) {
        self.opening_moves += record.opening_moves;
        self.tightest_moves += record.tightest_moves;
        self.careless_dead_ends += u32::from(self.is_dead_end(record));
        if record.is_won {
            self.careless_wins.add(record.pairs_taken);
        }
    }

    pub(super) fn add_attentive(&mut self, record: &Record) {
        self.games += 1;
        self.pairs = record.pairs;
        self.attentive_dead_ends += u32::from(self.is_dead_end(record));
        if record.is_won {
            self.attentive_wins.add(record.pairs_taken);
        }
        self.seconds += record.seconds;
        self.pairs_timed += record.pairs_taken as f64;
    }

    pub(super) fn rating(&self) -> Rating {
        let games = f64::from(self.games);
        // A goal is mostly reached with pairs left, and only those that are matched take time.
        let pairs =
            (self.attentive_wins.get().or(self.shortest_wins.get())).unwrap_or(self.pairs as f64);
        let pairs = self.limit.map_or(pairs, |limit| pairs.min(limit as f64));
        let dead_end_rate = f64::from(self.careless_dead_ends) / games;
        let attentive_dead_end_rate = f64::from(self.attentive_dead_ends) / games;
        // Pairs that a dead end left unplayed are taken to go at the same pace as the others.
        let pace = (self.seconds / self.pairs_timed.max(1.0)).max(SECONDS_TO_PICK);
        let searching = doublings(pace, SECONDS_TO_PICK, 8.0);
        let length = doublings(pairs, 2.0, 256.0);
        let traps = (dead_end_rate + attentive_dead_end_rate) / 2.0;
        Rating {
            opening_moves: self.opening_moves / games,
            tightest_moves: self.tightest_moves / games,
            dead_end_rate,
            attentive_dead_end_rate,
            seconds: pace * pairs + attentive_dead_end_rate * SECONDS_PER_DEAD_END,
            difficulty: 4.5 * searching + 3.0 * length + 2.5 * traps,
            goal: self.shortest_wins.get().map(|shortest_win| GoalRating {
                shortest_win,
                is_proven: self.unproven_wins == 0,
                careless_moves: self.careless_wins.get(),
            }),
        }
    }
}

/// Where `value` lies between `low` (0) and `high` (1), each doubling counting the same.
fn doublings(value: f64, low: f64, high: f64) -> f64 {
    (value.clamp(low, high) / low).log2() / (high / low).log2()
}
