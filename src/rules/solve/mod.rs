//! Deciding whether a board can be cleared, a few steps at a time.

mod dead_ends;
mod orders;
mod pairings;
mod restarts;

use super::position::{Position, WORK_PER_STEP};
use super::{Board, Gravity, Move, Rules};
use orders::OrderSearch;
use pairings::PairingSearch;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    Solvable(Vec<Move>),
    /// Proven: every way to play was ruled out.
    Unsolvable,
}

/// A search that the caller advances. The same board always takes the same course, however the
/// steps are portioned.
pub struct Solver {
    position: Position,
    search: Search,
    /// Work allowed and not yet done; below zero when the last portion overran.
    credit: i64,
    verdict: Option<Verdict>,
}

enum Search {
    Pairings(Box<PairingSearch>),
    Orders(Box<OrderSearch>),
}

/// What one small portion of a search came to.
enum Progress {
    Searching,
    Exhausted,
}

impl Solver {
    /// The board is taken as it stands, so it should be settled.
    pub fn new(board: &Board, rules: Rules) -> Self {
        let position = Position::new(board, rules);
        let search = match rules.gravity {
            Gravity::Off => Search::Pairings(Box::new(PairingSearch::new(&position))),
            _ => Search::Orders(Box::new(OrderSearch::new(&position))),
        };
        let unpaired = position.left().iter().any(|tiles| tiles % 2 == 1);
        Self {
            position,
            search,
            credit: 0,
            verdict: unpaired.then_some(Verdict::Unsolvable),
        }
    }

    /// Searches on for `steps` of about a microsecond each. Once there is a verdict, every call
    /// returns it.
    pub fn advance(&mut self, steps: u32) -> Option<Verdict> {
        self.credit += i64::from(steps) * WORK_PER_STEP;
        while self.verdict.is_none() && self.credit > 0 {
            if self.position.table.tiles_left() == 0 {
                self.verdict = Some(Verdict::Solvable(self.position.table.history()));
                break;
            }
            let progress = match &mut self.search {
                Search::Pairings(search) => search.step(&mut self.position),
                Search::Orders(search) => search.step(&mut self.position),
            };
            if let Progress::Exhausted = progress {
                self.verdict = Some(Verdict::Unsolvable);
            }
            self.credit -= self.position.collect_work();
        }
        self.verdict.clone()
    }
}
