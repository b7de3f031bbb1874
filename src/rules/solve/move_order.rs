//! Which move to try first under gravity. The weights were tuned on 8×18 shuffles; they
//! change how soon a verdict comes, never what it is.

use super::guide::Guide;
use crate::rules::Cover;
use crate::rules::position::Position;
use crate::rules::random::Random;
use crate::rules::table::{Pair, Tile};

/// Makes each run differ from the last.
const CHANCE: usize = 100;
/// For leaving no twin behind without a partner.
const FOR_FINISHING: i32 = 300;
/// For a tile that every recent run failed to remove.
const FOR_STUBBORN: i32 = 250;
/// Against each cell behind a tile: the more that slides, the more open pairs are parted.
const AGAINST_DEPTH: i32 = 20;
/// Among obstacles, sliding is also what brings tiles to them, so it counts for less.
const AGAINST_DEPTH_AMONG_OBSTACLES: i32 = 4;
/// For each crate or ice that a move opens, and for each key that it takes.
const FOR_OPENING: i32 = 30;
const FOR_KEY: i32 = 1000;
/// For each tile that a goal needs.
const FOR_GOAL: i32 = 400;
/// Old failures count half after this many runs.
const RUNS_REMEMBERED: i32 = 16;
/// For a pair of the guide, less for each move that it comes later.
const FOR_GUIDE: i32 = 1_000_000;
const AGAINST_LATENESS: i32 = 100;

pub(super) struct MoveOrder {
    guide: Option<Guide>,
    against_depth: i32,
    runs: u32,
    recent_runs: i32,
    /// How many of the recent runs ended with each tile still there.
    left_over: Vec<i32>,
}

impl MoveOrder {
    pub(super) fn new(position: &Position, guide: Option<Guide>) -> Self {
        Self {
            guide,
            against_depth: match position.table.has_obstacles() {
                true => AGAINST_DEPTH_AMONG_OBSTACLES,
                false => AGAINST_DEPTH,
            },
            runs: 0,
            recent_runs: 0,
            left_over: vec![0; position.table.size()],
        }
    }

    pub(super) fn note_failed_run(&mut self, position: &mut Position) {
        self.runs = self.runs.wrapping_add(1);
        self.recent_runs += 1;
        position
            .table
            .present_tiles()
            .for_each(|tile| self.left_over[tile] += 1);
        if self.recent_runs == RUNS_REMEMBERED {
            self.recent_runs /= 2;
            self.left_over.iter_mut().for_each(|runs| *runs /= 2);
        }
        position.charge(position.table.size() / 2);
    }

    /// Where to start looking for moves, which matters on a board too large to list at once.
    pub(super) fn first_tile(&self, position: &mut Position, random: &mut Random) -> Tile {
        match self
            .guide()
            .and_then(|guide| guide.next_pair(&position.table))
        {
            Some([a, b]) => {
                position.charge(position.table.moves_made() / 4);
                a.min(b)
            }
            None => random.below(position.table.size()),
        }
    }

    pub(super) fn promise(&self, position: &Position, pair: Pair, random: &mut Random) -> i32 {
        let table = &position.table;
        let chance = random.below(CHANCE) as i32;
        if let Some(turn) = self.guide().and_then(|guide| guide.turn_of(table, pair)) {
            return FOR_GUIDE - AGAINST_LATENESS * turn as i32 + chance * (self.runs % 32) as i32;
        }
        let [a, b] = pair.map(|tile| {
            let depth = table
                .occupancy()
                .depth(table.spot(tile), table.rules().gravity);
            FOR_STUBBORN * self.left_over[tile] / (self.recent_runs + 1)
                + FOR_KEY * i32::from(table.cover(tile) == Some(Cover::Key))
                + FOR_GOAL * i32::from(position.needs().is_some_and(|needs| needs.includes(tile)))
                - self.against_depth * depth as i32
        });
        let mut opened = 0;
        table.visit_obstacles_beside(pair, |_| opened += 1);
        chance
            + a
            + b
            + FOR_OPENING * opened
            + FOR_FINISHING * i32::from(position.finishes_kind(pair))
    }

    /// The guide may lead to a dead end, so half of the runs ignore it. Every second run backs out
    /// further than the others, so plain alternation would give all of those to the same half.
    fn guide(&self) -> Option<&Guide> {
        self.guide
            .as_ref()
            .filter(|_| self.runs.count_ones().is_multiple_of(2))
    }
}
