//! Places on the board, and pairs of them.

use serde::{Deserialize, Serialize};

/// A place, zero-based from the top left. The ring is at `-1` and at the board's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[i32; 2]", into = "[i32; 2]")]
pub struct Cell {
    pub row: i32,
    pub column: i32,
}

impl Cell {
    pub const fn new(row: i32, column: i32) -> Self {
        Self { row, column }
    }

    /// The cells above, left, right and below.
    pub(crate) fn neighbours(self) -> [Cell; 4] {
        [(-1, 0), (0, -1), (0, 1), (1, 0)]
            .map(|(down, right)| Cell::new(self.row + down, self.column + right))
    }

    pub(super) fn distance(self, other: Cell) -> u32 {
        self.row.abs_diff(other.row) + self.column.abs_diff(other.column)
    }
}

impl From<[i32; 2]> for Cell {
    fn from([row, column]: [i32; 2]) -> Self {
        Self { row, column }
    }
}

impl From<Cell> for [i32; 2] {
    fn from(cell: Cell) -> Self {
        [cell.row, cell.column]
    }
}

impl std::fmt::Display for Cell {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(f, "[{}, {}]", self.row, self.column)
    }
}

/// Two tiles to remove, where they stand when the move is made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(from = "[i32; 4]", into = "[i32; 4]")]
pub struct Move {
    pub from: Cell,
    pub to: Cell,
}

impl From<[i32; 4]> for Move {
    fn from([from_row, from_column, to_row, to_column]: [i32; 4]) -> Self {
        Self {
            from: Cell::new(from_row, from_column),
            to: Cell::new(to_row, to_column),
        }
    }
}

impl From<Move> for [i32; 4] {
    fn from(Move { from, to }: Move) -> Self {
        [from.row, from.column, to.row, to.column]
    }
}

/// One tile's whole journey under gravity. The slides of one list happen at once.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Slide {
    pub from: Cell,
    pub to: Cell,
}

impl Slide {
    /// Where the tile or wall that is on `cell` after `slides` was before them.
    pub(super) fn origin(slides: &[Slide], cell: Cell) -> Cell {
        let slide = slides.iter().find(|slide| slide.to == cell);
        slide.map_or(cell, |slide| slide.from)
    }
}

/// A cell of the board or its ring, packed for bit masks: the ring's row and column are 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot(u16);

impl Spot {
    /// How many bits a line has, and how many lines there can be.
    pub(super) const SIDE: usize = 64;
    /// A corner of the ring, where no tile ever stands.
    pub(super) const CORNER: Self = Self(0);

    pub(super) fn new(row: usize, column: usize) -> Self {
        Self((row * Self::SIDE + column) as u16)
    }

    /// `cell` must be on the board or its ring.
    pub(super) fn of(cell: Cell) -> Self {
        Self::new((cell.row + 1) as usize, (cell.column + 1) as usize)
    }

    pub(super) fn row(self) -> usize {
        self.index() / Self::SIDE % Self::SIDE
    }

    pub(super) fn column(self) -> usize {
        self.index() % Self::SIDE
    }

    pub(super) fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The spots above, left, right and below one that is on the board.
    pub(super) fn neighbours(self) -> [Spot; 4] {
        let side = Self::SIDE as u16;
        [self.0 - side, self.0 - 1, self.0 + 1, self.0 + side].map(Self)
    }

    pub(super) fn cell(self) -> Cell {
        Cell::new(self.row() as i32 - 1, self.column() as i32 - 1)
    }
}
