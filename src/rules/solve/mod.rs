//! Deciding whether a board can be cleared, a few steps at a time.

mod bans;
mod dead_ends;
mod guide;
mod hashing;
mod look_ahead;
mod move_order;
mod orders;
mod pairings;
mod partners;
mod restarts;
mod safe_moves;

use super::position::{Position, WORK_PER_STEP};
use super::{Board, Gravity, Move, Rules};
use guide::Guide;
use orders::OrderSearch;
use pairings::PairingSearch;
use partners::PossiblePartners;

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
    partners: PossiblePartners,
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
        Self::start(board, Position::new(board, rules), None)
    }

    /// For a board that the moves `played` made of `earlier`, which `solution` clears. Under gravity
    /// the search tries that solution's pairs first. Any verdict is as sound as without them, even
    /// if the moves do not fit the boards.
    pub fn with_guide(
        board: &Board,
        rules: Rules,
        earlier: &Board,
        solution: &[Move],
        played: &[Move],
    ) -> Self {
        let position = Position::new(board, rules);
        let guide = (rules.gravity != Gravity::Off)
            .then(|| Guide::new(&position.table, earlier, solution, played, rules));
        Self::start(board, position, guide.flatten())
    }

    fn start(board: &Board, mut position: Position, guide: Option<Guide>) -> Self {
        let search = match position.table.rules().gravity {
            Gravity::Off => Search::Pairings(Box::new(PairingSearch::new(&position))),
            _ => Search::Orders(Box::new(OrderSearch::new(&mut position, guide))),
        };
        let verdict = if position.table.size() == 0 {
            Some(Verdict::Solvable(Vec::new()))
        } else {
            (position.left().iter().enumerate())
                .any(|(kind, tiles)| tiles % 2 == 1 || position.has_stranded_key(kind))
                .then_some(Verdict::Unsolvable)
        };
        Self {
            partners: PossiblePartners::new(board, position.table.rules().gravity),
            position,
            search,
            credit: 0,
            verdict,
        }
    }

    /// Searches on for `steps` of about a microsecond each. Once there is a verdict, every call
    /// returns it.
    pub fn advance(&mut self, steps: u32) -> Option<Verdict> {
        self.credit = self.credit.saturating_add(i64::from(steps) * WORK_PER_STEP);
        while self.verdict.is_none() && self.credit > 0 {
            self.verdict = match self.step() {
                Progress::Exhausted => Some(Verdict::Unsolvable),
                Progress::Searching if self.position.table.tiles_left() == 0 => {
                    Some(Verdict::Solvable(self.position.table.history()))
                }
                Progress::Searching => None,
            };
            self.credit -= self.position.collect_work();
        }
        self.verdict.clone()
    }

    fn step(&mut self) -> Progress {
        let position = &mut self.position;
        if let Some(tile) = self.partners.survey_next(position) {
            let kind = position.kind_of(tile);
            let is_lost =
                tile + 1 == position.twins(kind).end && !self.partners.can_pair_off(position, kind);
            return if is_lost {
                Progress::Exhausted
            } else {
                Progress::Searching
            };
        }
        match &mut self.search {
            Search::Pairings(search) => search.step(position, &self.partners),
            Search::Orders(search) => search.step(position, &self.partners),
        }
    }
}
