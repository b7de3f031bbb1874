//! Deciding whether a board can be won, and in how few moves, a few steps at a time.

mod any_win;
mod bans;
mod beam;
mod bounded;
mod dead_ends;
mod guide;
mod hashing;
mod headway;
mod look_ahead;
mod move_order;
mod orders;
mod pairings;
mod partners;
mod remoteness;
mod restarts;
mod safe_moves;
mod shorter;
mod shortest;

pub use shortest::ShortestWin;

use super::position::{Position, WORK_PER_STEP};
use super::{Board, Gravity, Move, Rules};
use any_win::AnyWin;
use guide::Guide;
use headway::Headway;
use shorter::ShorterWins;

/// Once a goal has been reached, a shorter way is looked for this long, so that a hint goes
/// straight for it.
const WORK_TO_SHORTEN: i64 = 5_000 * WORK_PER_STEP;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// These moves win, with the last of them.
    Solvable(Vec<Move>),
    /// Proven: every way to play was ruled out.
    Unsolvable,
}

/// A search that the caller advances. The same board always takes the same course, however the
/// steps are portioned. A board with lanterns or carp is won by freeing them, and any other by
/// clearing it.
pub struct Solver {
    quest: Quest,
    /// Work allowed and not yet done; below zero when the last portion overran.
    credit: i64,
    verdict: Option<Verdict>,
}

enum Quest {
    Clear(Box<AnyWin>),
    Free {
        wins: Box<ShorterWins>,
        work_since_win: i64,
    },
}

impl Solver {
    /// The board is taken as it stands, so it should be settled.
    pub fn new(board: &Board, rules: Rules) -> Self {
        Self::start(board, Position::new(board, rules), None)
    }

    /// For a board that the moves `played` made of `earlier`, which `solution` wins. Under gravity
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

    /// Counts only a win of at most `moves` matches, if there is such a limit. It is set before the
    /// first step.
    pub fn within(mut self, moves: Option<usize>) -> Self {
        match (&mut self.quest, moves) {
            (Quest::Free { wins, .. }, Some(moves)) => wins.limit_to(moves),
            (Quest::Clear(any), Some(moves))
                if any.position.table.size() > moves.saturating_mul(2) =>
            {
                self.verdict = Some(Verdict::Unsolvable);
            }
            _ => {}
        }
        self
    }

    fn start(board: &Board, position: Position, guide: Option<Guide>) -> Self {
        let verdict = match position.table.is_won() {
            true => Some(Verdict::Solvable(Vec::new())),
            false => position.is_plainly_lost().then_some(Verdict::Unsolvable),
        };
        let quest = match position.needs() {
            None => Quest::Clear(Box::new(AnyWin::new(board, position, guide))),
            Some(_) => Quest::Free {
                wins: Box::new(ShorterWins::new(
                    board,
                    position.table.rules(),
                    position,
                    guide,
                )),
                work_since_win: 0,
            },
        };
        Self {
            quest,
            credit: 0,
            verdict,
        }
    }

    /// Searches on for `steps` of about a microsecond each. Once there is a verdict, every call
    /// returns it.
    pub fn advance(&mut self, steps: u32) -> Option<Verdict> {
        self.credit = self.credit.saturating_add(i64::from(steps) * WORK_PER_STEP);
        while self.verdict.is_none() && self.credit > 0 {
            self.step();
        }
        self.verdict.clone()
    }

    fn step(&mut self) {
        match &mut self.quest {
            Quest::Clear(any) => {
                self.verdict = match any.step() {
                    Headway::Searching => None,
                    Headway::Won(moves) => Some(Verdict::Solvable(moves)),
                    Headway::Exhausted => Some(Verdict::Unsolvable),
                };
                self.credit -= any.position.collect_work();
            }
            Quest::Free {
                wins,
                work_since_win,
            } => {
                let work = wins.step();
                self.credit -= work;
                *work_since_win += wins.best().map_or(0, |_| work);
                if wins.is_exhausted() || *work_since_win >= WORK_TO_SHORTEN {
                    let win = wins.best().map(<[Move]>::to_vec);
                    self.verdict = Some(win.map_or(Verdict::Unsolvable, Verdict::Solvable));
                }
            }
        }
    }
}
