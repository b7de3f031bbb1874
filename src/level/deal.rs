//! Dealing a level, and saying why one cannot be dealt.

use super::source::{BoardSpans, Fault};
use crate::rules::{
    Board, Cell, Cover, CoverFault, Deal, Dealer, Rules, Solver, Undealable, Verdict,
};

/// The search for a fixed puzzle's solution: about a second, and the same on every machine.
const PUZZLE_STEPS: u32 = 1_000_000;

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
    pub fn dealer(&self, kinds: usize) -> Result<Box<Dealer>, Fault> {
        let dealer = Dealer::new(&self.board, kinds, self.rules);
        dealer
            .map(Box::new)
            .map_err(|why| match Dealer::blame_covers(&self.board, self.rules) {
                Some(fault) => self.blame_cover(fault),
                None => self.undealable(&why),
            })
    }

    pub fn solve_puzzle(&self) -> Result<Deal, Fault> {
        self.check_symbols_pair_up()?;
        if let Some(fault) = CoverFault::prove(&self.board, self.rules) {
            return Err(self.blame_cover(fault));
        }
        let mut board = self.board.clone();
        board.settle(self.rules.gravity);
        let verdict = Solver::new(&board, self.rules).advance(PUZZLE_STEPS);
        if let Some(Verdict::Solvable(solution)) = verdict {
            return Ok(Deal { board, solution });
        }
        // The walls may be to blame, whatever the symbols.
        if let Err(why @ (Undealable::Unreachable(_) | Undealable::OddRoom { .. })) =
            Dealer::new(&self.board, 1, self.rules)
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
        match *why {
            Undealable::Unreachable(cell) => self.blame(
                cell,
                format!(
                    "the tile at [{}, {}] is unreachable: no line can ever join it to another",
                    cell.row, cell.column
                ),
                "remove it, or open a wall beside it; a line turns at most twice",
            ),
            Undealable::OddRoom { cell, tiles } => self.blame(
                cell,
                format!("this walled-off room holds an odd number of tiles: {tiles}"),
                "add or remove a tile in the room, or open one of its walls",
            ),
            _ => Fault::new(
                &self.spans.whole,
                format!("this shape cannot be dealt: {why}"),
                "remove some walls, so that more tiles can reach each other",
            ),
        }
    }

    fn blame_cover(&self, fault: CoverFault) -> Fault {
        let cell = fault.cell();
        let at = format!("[{}, {}]", cell.row, cell.column);
        let (cause, fix) = match fault {
            CoverFault::LockWithoutKey(_) => (
                format!("the lock at {at} has no key"),
                "mark some other tile with a key, `!`, or take the locks off",
            ),
            CoverFault::KeyOutOfReach(_) => (
                format!("the key at {at} can never be matched, so the locks never open"),
                "move the key to a tile that a line can reach while the locks are on",
            ),
            CoverFault::IceNeverThaws(_) => (
                format!("the ice at {at} can never thaw: no tile beside it can ever be matched"),
                "take this ice off, or put a bare tile beside it that a line can reach",
            ),
            CoverFault::CrateNeverBreaks(_) => (
                format!("the crate at {at} can never break, and tiles are shut in behind it"),
                "remove this crate, or put a bare tile beside it that a line can reach",
            ),
            CoverFault::InTheWay(_, cover) => (
                format!(
                    "no way to clear this shape was found: the {} at {at} is in the way",
                    cover.noun()
                ),
                match cover {
                    Cover::Lock => {
                        "take this lock off, or move the keys to tiles that are easier to reach"
                    }
                    _ => "take it off, or put more bare tiles beside it",
                },
            ),
        };
        Fault::new(&self.spans.cover(self.text, cell), cause, fix).blaming(cell)
    }

    fn blame(&self, cell: Cell, cause: String, fix: &str) -> Fault {
        let span = self.spans.cell(self.text, cell);
        Fault::new(&span, cause, fix).blaming(cell)
    }
}
