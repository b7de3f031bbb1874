//! What a round answers to a request.

use super::Prop;
use crate::rules::{Cell, Cover, Move, Slide, Symbol};

/// One effect of a request. A list of them is applied to the tiles in order.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Outcome {
    /// A match, or the redo of one.
    Removed {
        pair: Move,
        /// The ends and corners of the line.
        path: Vec<Cell>,
        points: u64,
        /// 1 for a match on its own, 2 for a quick one after it, and so on.
        combo: u32,
    },
    /// It was a firecracker that made the match just before.
    Burst(Move),
    /// Covers that came off. After a match they come before its `Moved`, in the cells from before
    /// anything slides, and a matched key or lantern is among them. After a reshuffle they follow its `Moved`.
    /// A crate's cell is empty afterwards. Never empty. An undo has no outcome for covers: read
    /// them from the board.
    Uncovered(Vec<(Cell, Cover)>),
    /// Carp that leave, each from the cell that it is on to the one on the edge. They go before
    /// the `Moved` that follows. Never empty. After an undo, read those that are back from the board.
    CameHome(Vec<Slide>),
    /// Tiles and carp that change cells, all at once: by gravity, by a reshuffle, or going back. Never empty.
    Moved(Vec<Slide>),
    /// Tiles that come back, on cells that are empty by now. Never empty.
    Restored(Vec<(Cell, Symbol)>),
    /// The `Moved` that follows is a reshuffle.
    Reshuffled,
    /// What follows is an undo or a rewind.
    Undone,
    /// Tiles that a rival's mist has turned face down. Never empty.
    Misted(Vec<Cell>),
    /// A combo has earned one of the level's own props.
    Earned(Prop),

    /// With everything settled, no move is left.
    Stuck,
    /// The last of the level's `moves` is made, and did not win.
    OutOfMoves,
    Won,
}

/// Why a request changed nothing.
#[derive(Debug, PartialEq, thiserror::Error)]
pub(crate) enum Denied {
    #[error("the round is over")]
    Over,
    #[error("a pair needs two different tiles")]
    NotTwoTiles,
    #[error("the symbols differ")]
    DifferentSymbols,
    /// Whatever the other tile shows.
    #[error("a tile is under ice or a lock")]
    Covered,
    #[error("no line joins the tiles")]
    NoLink,
    #[error("the allowance is used up")]
    NoneLeft,
    #[error("a fixed puzzle is never reshuffled")]
    FixedPuzzle,
    #[error("a level that counts moves is never reshuffled")]
    CountsMoves,
    #[error("the moves have run out")]
    OutOfMoves,
    #[error("no safe move is known, so the prop is kept")]
    NoSafeMove,
    /// A hint on a stuck board is not worth an allowance. An adviser still finds the rewind.
    #[error("no move is left to hint at")]
    Stuck,
    #[error("there is nothing to undo")]
    NothingToUndo,
    #[error("there is nothing to redo")]
    NothingToRedo,
    /// Giving back the time that the matches earned would lose the round on the spot.
    #[error("too little time is left to give back")]
    NoTimeToUndo,
    #[error("a race has no undo, hint or chosen reshuffle")]
    Racing,
    #[error("this round has no props")]
    NotRacing,
    #[error("a run has no undo or rewind")]
    InARun,
    #[error("this round cannot be relaxed")]
    KeepsItsClock,
}
