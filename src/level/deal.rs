//! Dealing a level, and saying why one cannot be dealt.

use super::cover_faults;
use super::source::{BoardSpans, Fault};
use crate::rules::pieces::pause;
use crate::rules::{
    Board, Cell, Cover, CoverFault, Deal, Dealer, Rules, Solver, Undealable, Verdict,
};

/// The search for a fixed puzzle's solution: about a second, and the same on every machine.
const PUZZLE_STEPS: u32 = 1_000_000;
const PUZZLE_STEPS_PER_PIECE: u32 = 500;

/// What is worked out once for all of a level's deals.
pub(super) enum Dealing {
    Dealt(Box<Dealer>),
    Fixed(Deal),
}

/// A level's board before gravity, and the text that drew it.
pub(super) struct Layout<'a> {
    pub board: Board,
    pub rules: Rules,
    pub text: &'a str,
    pub spans: &'a BoardSpans,
}

impl Layout<'_> {
    pub async fn dealer(&self, kinds: usize) -> Result<Box<Dealer>, Fault> {
        let why = match Dealer::new_in_pieces(&self.board, kinds, self.rules).await {
            Ok(dealer) => return Ok(Box::new(dealer)),
            Err(why) => why,
        };
        pause().await;
        Err(match Dealer::blame_covers(&self.board, self.rules).await {
            Some(fault) => cover_faults::explain(fault, self.text, self.spans),
            None => self.undealable(&why),
        })
    }

    pub async fn solve_puzzle(&self) -> Result<Deal, Fault> {
        self.check_symbols_pair_up()?;
        if let Some(fault) = CoverFault::prove(&self.board, self.rules) {
            return Err(cover_faults::explain(fault, self.text, self.spans));
        }
        let mut board = self.board.clone();
        board.settle(self.rules.gravity);
        let verdict = solve(&board, self.rules).await;
        if let Some(Verdict::Solvable(solution)) = verdict {
            return Ok(Deal { board, solution });
        }
        pause().await;
        // The walls may be to blame, whatever the symbols.
        if let Err(why @ (Undealable::Unreachable(_) | Undealable::OddRoom { .. })) =
            Dealer::rule_out(&self.board, self.rules)
        {
            return Err(self.undealable(&why));
        }
        let (cause, fix) = if !board.has_move(self.rules) {
            (
                "this puzzle cannot be cleared: it has no first move",
                "put two equal tiles where a line of at most two turns joins them",
            )
        } else if verdict.is_some() {
            (
                "this puzzle cannot be cleared: every order of moves gets stuck",
                "swap some symbols, or open more paths",
            )
        } else {
            (
                "no solution to this puzzle was found within the search limit",
                "make it smaller or looser; `lianliankan-levels solve` can search for longer",
            )
        };
        let mut fix = fix.to_owned();
        if board.covers().any(|(_, cover)| cover.blocks_matching()) {
            fix += "; a tile under ice or a lock cannot be matched until that comes off";
        }
        Err(Fault::new(&self.spans.whole, cause, fix))
    }

    fn check_symbols_pair_up(&self) -> Result<(), Fault> {
        let layout = &self.board;
        let counts = layout.census();
        // A lone tile is more likely the slip than one of many.
        let odd = layout
            .tiles()
            .map(|(cell, symbol)| (counts[symbol.index()], cell, symbol.to_char()))
            .filter(|(count, ..)| count % 2 == 1)
            .min();
        let Some((count, cell, symbol)) = odd else {
            return Ok(());
        };
        let mut cause = format!("an odd number of tiles show `{symbol}`: {count}");
        if layout.tile_count() % 2 == 1 {
            cause += &format!(", of {} tiles in all", layout.tile_count());
        }
        let fix = format!("tiles leave in pairs: add or remove one `{symbol}`");
        Err(self.blame(cell, cause, &fix))
    }

    fn undealable(&self, why: &Undealable) -> Fault {
        let crates = match self.board.cells_under(Cover::Crate).next() {
            Some(_) => "; a crate with no tile beside it stays a wall",
            None => "",
        };
        match *why {
            Undealable::Unreachable(cell) => self.blame(
                cell,
                format!(
                    "the tile at [{}, {}] is unreachable: no line can ever join it to another",
                    cell.row, cell.column
                ),
                &format!("remove it, or open a wall beside it; a line turns at most twice{crates}"),
            ),
            Undealable::OddRoom { cell, tiles } => self.blame(
                cell,
                format!("this walled-off room holds an odd number of tiles: {tiles}"),
                &format!("add or remove a tile in the room, or open one of its walls{crates}"),
            ),
            _ => Fault::new(
                &self.spans.whole,
                format!("this shape cannot be dealt: {why}"),
                "remove some walls, so that more tiles can reach each other",
            ),
        }
    }

    fn blame(&self, cell: Cell, cause: String, fix: &str) -> Fault {
        let span = self.spans.cell(self.text, cell);
        Fault::new(&span, cause, fix).blaming(cell)
    }
}

/// `None` if the search has not ended within [`PUZZLE_STEPS`].
async fn solve(board: &Board, rules: Rules) -> Option<Verdict> {
    let mut solver = Solver::new(board, rules);
    for _ in 0..PUZZLE_STEPS / PUZZLE_STEPS_PER_PIECE {
        pause().await;
        if let Some(verdict) = solver.advance(PUZZLE_STEPS_PER_PIECE) {
            return Some(verdict);
        }
    }
    None
}
