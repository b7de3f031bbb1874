//! Dealing a level, and saying why one cannot be dealt.

use super::errors::phrase::{Phrase, phrase};
use super::errors::source::{BoardSpans, Fault};
use super::errors::wording::coordinates;
use super::errors::{cover_faults, goal_faults};
use crate::rules::pieces::pause;
use crate::rules::{
    Board, Cell, Cover, CoverFault, Deal, Dealer, GoalFault, Rules, ShortestWin, Solver,
    Undealable, Verdict,
};

/// The search for a fixed puzzle's solution: about a second, and the same on every machine.
const PUZZLE_STEPS: u32 = 1_000_000;
const PUZZLE_STEPS_PER_PIECE: u32 = 500;

/// What is worked out once for all of a level's deals.
pub(super) enum Dealing {
    Dealt(Box<Dealer>),
    /// The one board of a fixed puzzle, or of a level with `moves`.
    Fixed(Deal),
}

/// A level's board before gravity, the fields that its deals go by, and the text that drew it.
pub(super) struct DealtLayout<'a> {
    pub board: Board,
    pub rules: Rules,
    pub is_fixed: bool,
    pub kinds: usize,
    pub moves: Option<u32>,
    pub seed: Option<u64>,
    pub text: &'a str,
    pub spans: &'a BoardSpans,
}

impl DealtLayout<'_> {
    pub async fn dealing(&self) -> Result<Dealing, Fault> {
        let deal = match (self.is_fixed, self.moves.and(self.seed)) {
            (true, _) => self.solve_puzzle().await?,
            (false, Some(seed)) => self.dealer().await?.deal_in_pieces(seed).await,
            (false, None) => return self.dealer().await.map(Dealing::Dealt),
        };
        Ok(Dealing::Fixed(match self.moves {
            Some(moves) => self.win_within(deal, moves).await?,
            None => deal,
        }))
    }

    pub async fn dealer(&self) -> Result<Box<Dealer>, Fault> {
        let why = match Dealer::new_in_pieces(&self.board, self.kinds, self.rules).await {
            Ok(dealer) => return Ok(Box::new(dealer)),
            Err(why) => why,
        };
        let blamed = match why {
            Undealable::NoOrderFound => Dealer::blame_covers(&self.board, self.rules).await,
            _ => None,
        };
        Err(self.undealable(&blamed.map_or(why, Undealable::Cover)))
    }

    async fn solve_puzzle(&self) -> Result<Deal, Fault> {
        self.check_symbols_pair_up()?;
        if let Some(fault) = CoverFault::prove(&self.board, self.rules) {
            return Err(cover_faults::explain(fault, self.text, self.spans));
        }
        if let Some(fault) = GoalFault::prove(&self.board, self.rules) {
            return Err(goal_faults::explain(fault, self.text, self.spans));
        }
        let mut board = self.board.clone();
        board.settle(self.rules.gravity);
        let verdict = solve(&board, self.rules).await;
        if let Some(Verdict::Solvable(solution)) = verdict {
            return Ok(Deal { board, solution });
        }
        pause().await;
        if let Some(fault) = GoalFault::blame_in_puzzle(&self.board, self.rules).await {
            return Err(goal_faults::explain(fault, self.text, self.spans));
        }
        // The walls may be to blame, whatever the symbols.
        if let Err(why @ (Undealable::Unreachable(_) | Undealable::OddRoom { .. })) =
            Dealer::rule_out(&self.board, self.rules)
        {
            return Err(self.undealable(&why));
        }
        let (cause, mut fix) = if !board.has_move(self.rules) {
            (
                phrase!(
                    "no-first-move",
                    "this puzzle cannot be cleared: it has no first move"
                ),
                phrase!(
                    "no-first-move-fix",
                    "put two equal tiles where a line of at most two turns joins them"
                ),
            )
        } else if verdict.is_some() {
            (
                phrase!(
                    "always-stuck",
                    "this puzzle cannot be cleared: every order of moves gets stuck"
                ),
                phrase!("always-stuck-fix", "swap some symbols, or open more paths"),
            )
        } else {
            (
                phrase!(
                    "search-limit",
                    "no solution to this puzzle was found within the search limit"
                ),
                phrase!(
                    "search-limit-fix",
                    "make it smaller or looser; `lianliankan-levels solve` can search for longer"
                ),
            )
        };

        if board.covers().any(|(_, cover)| cover.blocks_matching()) {
            fix = fix.and(phrase!(
                "covers-hold",
                "a tile under ice or a lock cannot be matched until that comes off"
            ));
        }
        Err(Fault::new(&self.spans.whole, cause, fix))
    }

    /// The deal with a win of at most `moves` matches. The same level always gets the same answer.
    async fn win_within(&self, mut deal: Deal, moves: u32) -> Result<Deal, Fault> {
        let limit = moves as usize;
        if deal.solution.len() > limit {
            let search = ShortestWin::search(&deal.board, self.rules, limit).await;
            if let Some(shorter) = search.best().filter(|it| it.len() < deal.solution.len()) {
                deal.solution = shorter.to_vec();
            }
        }
        match deal.solution.len() {
            fewest if fewest > limit => Err(goal_faults::too_few_moves(moves, fewest, self.spans)),
            _ => Ok(deal),
        }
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
        let mut cause = phrase!(
            "odd-symbol",
            "an odd number of tiles show `{symbol}`: {count}",
            symbol,
            count
        );
        let tiles = layout.tile_count();
        if tiles % 2 == 1 {
            cause = phrase!(
                "of-all-tiles",
                "{cause}, of {tiles} tiles in all",
                cause,
                tiles
            );
        }
        let fix = phrase!(
            "add-or-remove",
            "tiles leave in pairs: add or remove one `{symbol}`",
            symbol
        );
        Err(self.blame(cell, cause, fix))
    }

    fn undealable(&self, why: &Undealable) -> Fault {
        let with_crates = |fix: Phrase| match self.board.cells_under(Cover::Crate).next() {
            Some(_) => fix.and(phrase!(
                "crates-stay",
                "a crate with no tile beside it stays a wall"
            )),
            None => fix,
        };
        let why = match *why {
            Undealable::Unreachable(cell) => {
                let cause = phrase!(
                    "unreachable",
                    "the tile at {at} is unreachable: no line can ever join it to another",
                    at = coordinates(cell)
                );
                let fix = phrase!(
                    "unreachable-fix",
                    "remove it, or open a wall beside it; a line turns at most twice"
                );
                return self.blame(cell, cause, with_crates(fix));
            }
            Undealable::OddRoom { cell, tiles } => {
                let cause = phrase!(
                    "odd-room",
                    "this walled-off room holds an odd number of tiles: {tiles}",
                    tiles
                );
                let fix = phrase!(
                    "odd-room-fix",
                    "add or remove a tile in the room, or open one of its walls"
                );
                return self.blame(cell, cause, with_crates(fix));
            }
            Undealable::Cover(fault) => return cover_faults::explain(fault, self.text, self.spans),
            Undealable::Goal(fault) => return goal_faults::explain(fault, self.text, self.spans),
            Undealable::NoOrderFound => phrase!(
                "no-order",
                "no order was found in which these tiles can all be joined"
            ),
            // The reader has refused these already.
            Undealable::NoTiles | Undealable::OddTiles(_) => Phrase::verbatim(why),
        };
        Fault::new(
            &self.spans.whole,
            phrase!("undealable", "this shape cannot be dealt: {why}", why),
            phrase!(
                "undealable-fix",
                "remove some walls, so that more tiles can reach each other"
            ),
        )
    }

    fn blame(&self, cell: Cell, cause: Phrase, fix: Phrase) -> Fault {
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
