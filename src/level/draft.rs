//! A level being made or edited.

use super::TileSet;
use crate::rules::{Board, Cell, Gravity, Reshuffle, Rules, Slot, Symbol};

const SIDE: usize = Board::MAX_SIDE;
/// The one character that a layout has and a board has not.
const DEALT: char = '?';

/// What a layout says of one cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Paint {
    Gap,
    Wall,
    Dealt,
    Fixed(Symbol),
}

impl Paint {
    pub(super) fn from_char(c: char) -> Option<Self> {
        if c == DEALT {
            return Some(Self::Dealt);
        }
        Some(match Slot::from_char(c)? {
            Slot::Empty => Self::Gap,
            Slot::Wall => Self::Wall,
            Slot::Tile(symbol) => Self::Fixed(symbol),
        })
    }

    pub(super) fn to_char(self) -> char {
        self.slot().map_or(DEALT, Slot::to_char)
    }

    /// `None` where that is up to the dealer.
    pub(super) fn slot(self) -> Option<Slot> {
        match self {
            Self::Gap => Some(Slot::Empty),
            Self::Wall => Some(Slot::Wall),
            Self::Dealt => None,
            Self::Fixed(symbol) => Some(Slot::Tile(symbol)),
        }
    }

    pub fn is_tile(self) -> bool {
        match self {
            Self::Dealt | Self::Fixed(_) => true,
            Self::Gap | Self::Wall => false,
        }
    }
}

/// Which reflections of a cell are painted along with it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum Mirror {
    #[default]
    None,
    LeftRight,
    TopBottom,
    Both,
}

/// The countdown, in seconds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Time {
    Untimed,
    Seconds(f64),
    PerPair(f64),
}

/// Every field of the format, unchecked until [`Draft::build`].
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draft {
    pub name: String,
    pub rows: usize,
    pub columns: usize,
    /// Always the largest board's worth, so that no value of `rows` or `columns` is out of step.
    grid: Vec<Paint>,
    pub kinds: Option<usize>,
    pub time: Time,
    pub bonus_seconds: f64,
    pub seed: Option<u64>,
    pub gravity: Gravity,
    pub around_edge: bool,
    pub tiles: Option<TileSet>,
    pub reshuffle: Reshuffle,
    pub reshuffles: Option<u32>,
    pub hints: Option<u32>,
}

impl Draft {
    /// A full board of dealt tiles, with every other field left out.
    pub fn rectangle(rows: usize, columns: usize) -> Self {
        let mut draft = Self {
            name: String::new(),
            rows: 0,
            columns: 0,
            grid: vec![Paint::Gap; SIDE * SIDE],
            kinds: None,
            time: Time::Untimed,
            bonus_seconds: 0.0,
            seed: None,
            gravity: Gravity::Off,
            around_edge: true,
            tiles: None,
            reshuffle: Reshuffle::InPlace,
            reshuffles: None,
            hints: None,
        };
        draft.resize(rows, columns);
        draft
    }

    /// A gap outside the board.
    pub fn get(&self, cell: Cell) -> Paint {
        self.index(cell).map_or(Paint::Gap, |at| self.grid[at])
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Paint)> {
        cells_of(self.rows, self.columns).map(|cell| (cell, self.get(cell)))
    }

    /// Does nothing outside the board.
    pub fn paint(&mut self, cell: Cell, paint: Paint, mirror: Mirror) {
        if self.index(cell).is_none() {
            return;
        }
        let (mut other_row, mut other_column) = (cell.row, cell.column);
        if matches!(mirror, Mirror::TopBottom | Mirror::Both) {
            other_row = self.rows.min(SIDE) as i32 - 1 - cell.row;
        }
        if matches!(mirror, Mirror::LeftRight | Mirror::Both) {
            other_column = self.columns.min(SIDE) as i32 - 1 - cell.column;
        }
        for row in [cell.row, other_row] {
            for column in [cell.column, other_column] {
                self.grid[row as usize * SIDE + column as usize] = paint;
            }
        }
    }

    /// Keeps the top left. A full rectangle stays full; any other shape grows by gaps.
    pub fn resize(&mut self, rows: usize, columns: usize) {
        let new = if self.is_rectangle() {
            Paint::Dealt
        } else {
            Paint::Gap
        };
        let mut grid = vec![Paint::Gap; SIDE * SIDE];
        for cell in cells_of(rows, columns) {
            let paint = self.index(cell).map_or(new, |at| self.grid[at]);
            grid[cell.row as usize * SIDE + cell.column as usize] = paint;
        }
        (self.rows, self.columns, self.grid) = (rows, columns, grid);
    }

    /// Whether `rows` and `columns` say all there is to say about the board.
    pub fn is_rectangle(&self) -> bool {
        self.cells().all(|(_, paint)| paint == Paint::Dealt)
    }

    pub(super) fn rules(&self) -> Rules {
        Rules {
            gravity: self.gravity,
            around_edge: self.around_edge,
        }
    }

    /// The layout before gravity, with one stand-in symbol on all dealt tiles.
    pub(super) fn unsettled_board(&self) -> Board {
        let stand_in = Symbol::new(0).expect("there is a first symbol");
        let mut board = Board::empty(self.rows, self.columns);
        for (cell, paint) in self.cells() {
            board.set(cell, paint.slot().unwrap_or(Slot::Tile(stand_in)));
        }
        board
    }

    /// One string a row, with `character` for each cell.
    pub(super) fn grid_of(&self, character: impl Fn(Cell) -> char) -> Vec<String> {
        let columns = 0..self.columns.min(SIDE) as i32;
        let row = |row| {
            columns
                .clone()
                .map(|column| character(Cell::new(row, column)))
                .collect()
        };
        (0..self.rows.min(SIDE) as i32).map(row).collect()
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let row = usize::try_from(cell.row).ok()?;
        let column = usize::try_from(cell.column).ok()?;
        (row < self.rows.min(SIDE) && column < self.columns.min(SIDE)).then(|| row * SIDE + column)
    }
}

pub(super) fn cells_of(rows: usize, columns: usize) -> impl Iterator<Item = Cell> {
    let (rows, columns) = (rows.min(SIDE) as i32, columns.min(SIDE) as i32);
    (0..rows).flat_map(move |row| (0..columns).map(move |column| Cell::new(row, column)))
}

/// Play is timed in whole milliseconds.
pub(super) fn milliseconds(seconds: f64) -> u64 {
    (seconds * 1000.0).round() as u64
}
