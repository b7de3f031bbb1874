//! What each rival notices, and how long it takes over a move.
//!
//! The figures are model-made, and tuned so that each rival has its pace on `classic`. A saved race
//! is played again from its start, so a change here changes the races that are under way. Only the
//! arithmetic that every platform rounds alike is used.

use super::chance::Chance;
use crate::round::Rival;
use crate::rules::{Board, Cell, Cover, Move, Symbol};

/// Two presses take this long even for the quickest.
const SHORTEST_MOVE_MS: f64 = 350.0;
/// Few open pairs among many tiles make a search at most this many times the usual one.
const MOST_SCARCITY: f64 = 4.0;

pub(super) struct Manner {
    eye: Eye,
    /// The time for a plain move on a middling board.
    beat_ms: f64,
    /// By what share a move's time varies, either way.
    unevenness: f64,
    /// The chance of getting stuck on a move, and for about how many beats.
    stall_chance: f64,
    stall_beats: f64,
    /// How many matches it makes with a prop in hand before it uses it.
    pub patience: u32,
}

/// Where a rival looks first.
#[derive(Clone, Copy)]
enum Eye {
    FromTheTop,
    Neighbours,
    Anywhere,
    NearTheLast,
    FarFromTheLast,
    LongLines,
    SameSymbol,
}

/// A rival's latest match.
#[derive(Clone, Copy)]
pub(super) struct LastMatch {
    pub cell: Cell,
    pub symbol: Symbol,
}

impl Manner {
    pub fn of(rival: Rival) -> Self {
        let (eye, beat_ms, unevenness, stall_chance, stall_beats, patience) = match rival {
            Rival::Tortoise => (Eye::FromTheTop, 7680.0, 0.3, 0.02, 2.0, 3),
            Rival::Panda => (Eye::Neighbours, 5480.0, 0.5, 0.06, 4.0, 4),
            Rival::Rabbit => (Eye::Anywhere, 2960.0, 0.4, 0.14, 5.0, 0),
            Rival::Carp => (Eye::NearTheLast, 3520.0, 0.3, 0.04, 3.0, 2),
            Rival::Monkey => (Eye::FarFromTheLast, 2500.0, 0.8, 0.08, 3.0, 0),
            Rival::Crane => (Eye::LongLines, 1920.0, 0.2, 0.05, 3.0, 3),
            Rival::Tiger => (Eye::SameSymbol, 1450.0, 0.5, 0.07, 3.0, 1),
            Rival::Dragon => (Eye::Anywhere, 1240.0, 0.3, 0.02, 3.0, 1),
        };
        Self {
            eye,
            beat_ms,
            unevenness,
            stall_chance,
            stall_beats,
            patience,
        }
    }

    /// One of the `open` moves, and the time that it takes to find and make it.
    pub fn search(
        &self,
        board: &Board,
        open: &[Move],
        last: Option<LastMatch>,
        chance: &mut Chance,
    ) -> Option<(Move, u64)> {
        let (mut all_ease, mut all_liking, mut choice) = (0.0, 0.0, None);
        for &pair in open {
            let ease = ease(board, pair);
            let liking = ease * self.liking(board, pair, last);
            all_ease += ease;
            all_liking += liking;
            // Replacing the choice this often leaves each move chosen in proportion to its liking.
            if chance.fraction() * all_liking < liking {
                choice = Some((pair, ease));
            }
        }
        let (pair, ease) = choice?;
        let scarcity = (board.tile_count() as f64 / 12.0 / (all_ease + 0.5)).sqrt();
        let mut beats = (0.25 + 0.75 * scarcity.min(MOST_SCARCITY)) * (1.5 - ease);
        beats *= 1.0 + self.unevenness * (2.0 * chance.fraction() - 1.0);
        if chance.fraction() < self.stall_chance {
            beats += self.stall_beats * (0.5 + chance.fraction()) * scarcity.min(1.0);
        }
        Some((pair, self.time_of(beats)))
    }

    pub fn time_of(&self, beats: f64) -> u64 {
        (SHORTEST_MOVE_MS + beats * self.beat_ms) as u64
    }

    fn liking(&self, board: &Board, pair: Move, last: Option<LastMatch>) -> f64 {
        let square = |number: f64| number * number;
        let from_last = last.map_or(1.0, |last| 1.0 + distance(last.cell, pair.from));
        let is_same_symbol = last.map(|last| last.symbol) == board.symbol(pair.from);
        match self.eye {
            Eye::FromTheTop => 1.0 / square(square(f64::from(1 + pair.from.row))),
            Eye::Neighbours => 1.0 / square(distance(pair.from, pair.to)),
            Eye::NearTheLast => 1.0 / square(square(from_last)),
            Eye::FarFromTheLast => square(from_last),
            Eye::LongLines => square(distance(pair.from, pair.to)),
            Eye::SameSymbol if is_same_symbol => 50.0,
            Eye::SameSymbol | Eye::Anywhere => 1.0,
        }
    }
}

/// How readily a pair catches the eye: 1 for twins side by side, and less with distance, out of
/// line, or face down.
fn ease(board: &Board, Move { from, to }: Move) -> f64 {
    let is_in_line = from.row == to.row || from.column == to.column;
    let is_hidden = [from, to]
        .map(|cell| board.cover(cell))
        .contains(&Some(Cover::FaceDown));
    let plain = if is_in_line { 1.0 } else { 0.7 } / (0.88 + 0.12 * distance(from, to));
    if is_hidden { plain / 10.0 } else { plain }
}

fn distance(a: Cell, b: Cell) -> f64 {
    f64::from(a.row.abs_diff(b.row) + a.column.abs_diff(b.column))
}
