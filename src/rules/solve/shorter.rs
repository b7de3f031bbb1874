//! Ever shorter wins of a board with a goal, from three searches that share the time.

use super::any_win::AnyWin;
use super::beam::Beam;
use super::bounded::BoundedSearch;
use super::guide::Guide;
use super::headway::Headway;
use crate::rules::position::Position;
use crate::rules::{Board, Move, Rules};

/// The beam gets one part of the time for so many that each of the others gets.
const PARTS_FOR_OTHERS: i64 = 3;

pub(super) struct ShorterWins {
    /// It ends with the first win, whichever search finds that.
    any: Option<Box<AnyWin>>,
    beam: Option<Box<Beam>>,
    bounded: Box<BoundedSearch>,
    /// The work that each of those has done, in that order, as weighed by its share.
    spent: [i64; 3],
    /// The most moves that a win of any interest has.
    limit: Option<usize>,
    best: Option<Vec<Move>>,
    is_exhausted: bool,
}

impl ShorterWins {
    /// `position` holds `board`.
    pub(super) fn new(
        board: &Board,
        rules: Rules,
        position: Position,
        guide: Option<Guide>,
    ) -> Self {
        let is_won = position.table.is_won();
        Self {
            is_exhausted: is_won || position.is_plainly_lost(),
            any: Some(Box::new(AnyWin::new(board, position, guide))),
            beam: Beam::new(Position::new(board, rules)).map(Box::new),
            bounded: Box::new(BoundedSearch::new(Position::new(board, rules))),
            spent: [0; 3],
            limit: None,
            best: is_won.then(Vec::new),
        }
    }

    /// From now on, longer wins are of no interest.
    pub(super) fn limit_to(&mut self, moves: usize) {
        self.limit = Some(self.limit.map_or(moves, |limit| limit.min(moves)));
    }

    pub(super) fn best(&self) -> Option<&[Move]> {
        self.best.as_deref()
    }

    /// Whether it is proven that no win within the limit is shorter than the best, or that there is none.
    pub(super) fn is_exhausted(&self) -> bool {
        self.is_exhausted
    }

    /// Returns the work that it took.
    pub(super) fn step(&mut self) -> i64 {
        let takes_part = [
            self.any.is_some(),
            self.beam.is_some(),
            self.limit.is_some(),
        ];
        let turn = (0..3)
            .filter(|&turn| takes_part[turn])
            .min_by_key(|&turn| self.spent[turn]);
        let limit = self.limit.unwrap_or(usize::MAX);
        let (turn, headway, work) = match (turn, &mut self.any, &mut self.beam) {
            (Some(0), Some(any), _) => (0, any.step(), any.position.collect_work()),
            (Some(1), _, Some(beam)) => (1, beam.step(limit), beam.position.collect_work()),
            _ => (
                2,
                self.bounded.step(limit),
                self.bounded.position.collect_work(),
            ),
        };
        let is_beam = turn == 1;
        self.spent[turn] += if is_beam {
            PARTS_FOR_OTHERS * work
        } else {
            work
        };
        if self.limit.is_none() {
            self.spent[2] = self.spent[0];
        }
        match headway {
            Headway::Searching => {}
            Headway::Exhausted if is_beam => self.beam = None,
            Headway::Exhausted => self.is_exhausted = true,
            Headway::Won(win) => {
                self.any = None;
                if win.len() <= limit {
                    self.limit_to(win.len() - 1);
                    self.best = Some(win);
                }
            }
        }
        work
    }
}
