//! What can lie on a tile or a wall.

use serde::{Deserialize, Serialize};

/// Something on a tile, or for a crate or a carp on a wall, that play takes off.
///
/// "Beside" means the four cells next to either tile of a pair, before anything slides.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub enum Cover {
    /// The tile cannot be matched until a tile beside it is.
    Ice,
    /// A wall that leaves an empty cell once a tile beside it is matched.
    Crate,
    /// The tile cannot be matched while any tile with a key is left.
    Lock,
    /// The tile matches as usual, and takes the key with it.
    Key,
    /// The symbol is hidden until a tile beside it is matched. The tile matches as usual.
    FaceDown,
    /// A goal. The tile matches as usual, which frees the lantern.
    Lantern,
    /// A goal. It is written on a wall, since it is no tile and blocks lines, but it slides as a
    /// tile does, and leaves by the edge toward which gravity pulls.
    Carp,
}

impl Cover {
    /// Share codes store places in this list, so a new cover goes last.
    pub const ALL: [Cover; 7] = [
        Self::Ice,
        Self::Crate,
        Self::Lock,
        Self::Key,
        Self::FaceDown,
        Self::Lantern,
        Self::Carp,
    ];

    /// The marks that give a board a goal other than clearing it.
    pub const GOALS: [Cover; 2] = [Self::Lantern, Self::Carp];

    /// Its character in level files and saved rounds.
    pub const fn mark(self) -> char {
        match self {
            Self::Ice => '*',
            Self::Crate => '%',
            Self::Lock => '@',
            Self::Key => '!',
            Self::FaceDown => '~',
            Self::Lantern => '$',
            Self::Carp => '&',
        }
    }

    /// What messages about levels call it.
    pub const fn noun(self) -> &'static str {
        match self {
            Self::Ice => "ice",
            Self::Crate => "crate",
            Self::Lock => "lock",
            Self::Key => "key",
            Self::FaceDown => "face-down tile",
            Self::Lantern => "lantern",
            Self::Carp => "carp",
        }
    }

    pub fn from_mark(mark: char) -> Option<Self> {
        Self::ALL.into_iter().find(|cover| cover.mark() == mark)
    }

    pub fn is_goal(self) -> bool {
        Self::GOALS.contains(&self)
    }

    /// Whether it takes a cell of its own, written `#`. Every other cover lies on a tile.
    pub const fn lies_on_wall(self) -> bool {
        matches!(self, Self::Crate | Self::Carp)
    }

    /// Whether a tile under it has to be freed before it can be matched.
    pub const fn blocks_matching(self) -> bool {
        matches!(self, Self::Ice | Self::Lock)
    }

    /// Whether it comes off when a tile beside it is matched.
    pub(crate) const fn opens_from_beside(self) -> bool {
        matches!(self, Self::Ice | Self::Crate | Self::FaceDown)
    }
}

/// The cover of each cell of a board, in reading order. Without any it holds no memory, so that
/// plain boards are copied and compared as quickly as if covers did not exist.
#[derive(Clone, Default, PartialEq, Eq, Hash)]
pub(super) struct CoverLayer {
    cells: Vec<Option<Cover>>,
    count: usize,
}

impl CoverLayer {
    pub(super) fn is_empty(&self) -> bool {
        self.count == 0
    }

    #[inline]
    pub(super) fn get(&self, index: usize) -> Option<Cover> {
        self.cells.get(index).copied().flatten()
    }

    /// `size` is the number of cells on the board.
    pub(super) fn set(&mut self, index: usize, cover: Option<Cover>, size: usize) {
        let old = self.get(index);
        if old == cover {
            return;
        }
        self.cells.resize(size, None);
        self.cells[index] = cover;
        self.count = self.count + usize::from(cover.is_some()) - usize::from(old.is_some());
        if self.is_empty() {
            self.cells = Vec::new();
        }
    }

    pub(super) fn swap(&mut self, a: usize, b: usize) {
        if !self.is_empty() {
            self.cells.swap(a, b);
        }
    }

    pub(super) fn iter(&self) -> impl Iterator<Item = (usize, Cover)> {
        let cells = self.cells.iter().enumerate();
        cells.filter_map(|(index, &cover)| Some((index, cover?)))
    }
}
