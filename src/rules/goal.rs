//! What wins a board. This is the one place that says whether it is won, and how far along it is.

use super::{Board, Cover};

/// What a board asks of the player. It is taken from the first board, since one whose lanterns and
/// carp have gone looks like any other.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Goal {
    /// Match every pair.
    Clear { pairs: usize },
    /// Free every lantern and bring every carp home, whatever tiles remain.
    Free { lanterns: usize, carp: usize },
}

impl Goal {
    pub fn of(first: &Board) -> Self {
        match [Cover::Lantern, Cover::Carp].map(|mark| first.cells_under(mark).count()) {
            [0, 0] => Self::Clear {
                pairs: first.tile_count().div_ceil(2),
            },
            [lanterns, carp] => Self::Free { lanterns, carp },
        }
    }

    /// How many pairs, or else how many lanterns and carp, there are at first.
    pub fn total(self) -> usize {
        match self {
            Self::Clear { pairs } => pairs,
            Self::Free { lanterns, carp } => lanterns + carp,
        }
    }

    /// How many of the [`Self::total`] are still on `now`.
    pub fn left(self, now: &Board) -> usize {
        match self {
            Self::Clear { .. } => now.tile_count().div_ceil(2),
            Self::Free { .. } => now.covers().filter(|(_, cover)| cover.is_goal()).count(),
        }
    }

    /// How many of the [`Self::total`] have gone from `now`.
    pub fn done(self, now: &Board) -> usize {
        self.total().saturating_sub(self.left(now))
    }

    pub fn is_reached(self, now: &Board) -> bool {
        self.left(now) == 0
    }
}

impl Board {
    /// Whether a lantern or a carp is on it.
    pub fn has_goal_marks(&self) -> bool {
        self.covers().any(|(_, cover)| cover.is_goal())
    }
}
