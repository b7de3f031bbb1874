//! A level being made or edited.

use crate::level::{Paint, TileSet};
use crate::rules::{Board, Cell, Cover, Gravity, Reshuffle, Rules, Slot, Symbol};

const SIDE: usize = Board::MAX_SIDE;

/// One cell of a draft. Its cover always fits what is under it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Painted {
    under: Paint,
    cover: Option<Cover>,
}

impl Painted {
    const GAP: Self = Self {
        under: Paint::Gap,
        cover: None,
    };

    fn with(self, paint: Paint) -> Self {
        let (under, cover) = match paint {
            Paint::Cover(cover) if cover.lies_on_wall() => (Paint::Wall, Some(cover)),
            Paint::Cover(cover) if self.under.is_tile() => (self.under, Some(cover)),
            Paint::Cover(cover) => (Paint::Dealt, Some(cover)),
            plain => (plain, None),
        };
        Self { under, cover }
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

impl Time {
    /// `seconds` and `seconds_per_pair`.
    pub(in crate::level) fn as_fields(self) -> (Option<f64>, Option<f64>) {
        match self {
            Self::Untimed => (None, None),
            Self::Seconds(seconds) => (Some(seconds), None),
            Self::PerPair(seconds) => (None, Some(seconds)),
        }
    }
}

/// Every field of the format, unchecked until [`Draft::build`]. Whatever stores or edits a draft
/// names all of its fields, so the compiler points at each place that has to hear of a new one.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Draft {
    pub name: String,
    /// Empty when the level names none.
    pub author: String,
    pub rows: usize,
    pub columns: usize,
    /// Always the largest board's worth, so that no value of `rows` or `columns` is out of step.
    pub grid: Vec<Painted>,
    pub kinds: Option<usize>,
    pub time: Time,
    pub bonus_seconds: f64,
    pub par_seconds: Option<u32>,
    pub seed: Option<u64>,
    pub gravity: Gravity,
    pub around_edge: bool,
    pub tiles: Option<TileSet>,
    /// The name of a set of the player's own pictures, or else empty.
    pub pictures: String,
    pub reshuffle: Reshuffle,
    pub reshuffles: Option<u32>,
    pub hints: Option<u32>,
    /// The most matches that may be made.
    pub moves: Option<u32>,
    pub par_moves: Option<u32>,
    /// Whether combos earn the compass and the firecracker.
    pub props: bool,
}

impl Draft {
    /// A full board of dealt tiles, with every other field left out.
    pub fn rectangle(rows: usize, columns: usize) -> Self {
        let mut draft = Self {
            name: String::new(),
            author: String::new(),
            rows: 0,
            columns: 0,
            grid: vec![Painted::GAP; SIDE * SIDE],
            kinds: None,
            time: Time::Untimed,
            bonus_seconds: 0.0,
            par_seconds: None,
            seed: None,
            gravity: Gravity::Off,
            around_edge: true,
            tiles: None,
            pictures: String::new(),
            reshuffle: Reshuffle::InPlace,
            reshuffles: None,
            hints: None,
            moves: None,
            par_moves: None,
            props: false,
        };
        draft.resize(rows, columns);
        draft
    }

    /// What the cell holds under any cover, so a wall for a crate or a carp. A gap outside the board.
    pub fn get(&self, cell: Cell) -> Paint {
        self.index(cell)
            .map_or(Paint::Gap, |at| self.grid[at].under)
    }

    pub fn cover(&self, cell: Cell) -> Option<Cover> {
        self.grid[self.index(cell)?].cover
    }

    /// Every cover, row by row.
    pub fn covers(&self) -> impl Iterator<Item = (Cell, Cover)> {
        cells_of(self.rows, self.columns).filter_map(|cell| Some((cell, self.cover(cell)?)))
    }

    pub fn has_covers(&self) -> bool {
        self.covers().next().is_some()
    }

    /// Whether it has a lantern or a carp.
    pub fn has_goal(&self) -> bool {
        self.covers().any(|(_, cover)| cover.is_goal())
    }

    /// Whether it has any of the marks and fields that came with goals.
    pub(in crate::level) fn has_goals_or_props(&self) -> bool {
        self.has_goal() || self.moves.or(self.par_moves).is_some() || self.props
    }

    /// The oldest version of the file that can hold it, which the most games can read.
    pub(in crate::level) fn oldest_version(&self) -> u8 {
        let Self {
            name: _,
            rows: _,
            columns: _,
            grid: _,
            kinds: _,
            time: _,
            bonus_seconds: _,
            seed: _,
            gravity: _,
            around_edge: _,
            tiles: _,
            reshuffle: _,
            reshuffles: _,
            hints: _,
            author,
            pictures,
            par_seconds,
            moves: _,
            par_moves: _,
            props: _,
        } = self;
        let names_more = !author.is_empty() || !pictures.is_empty();
        if self.has_goals_or_props() {
            3
        } else if self.has_covers() || par_seconds.is_some() || names_more {
            2
        } else {
            1
        }
    }

    /// Every cell, row by row.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Paint)> {
        cells_of(self.rows, self.columns).map(|cell| (cell, self.get(cell)))
    }

    /// Any paint but a cover takes the cell's cover off. Does nothing outside the board.
    pub fn paint(&mut self, cell: Cell, paint: Paint, mirror: Mirror) {
        for cell in self.reflections(cell, mirror) {
            if let Some(at) = self.index(cell) {
                self.grid[at] = self.grid[at].with(paint);
            }
        }
    }

    /// Lays a cover on what the cell already holds, and tells whether it fits there.
    pub(in crate::level) fn lay(&mut self, cell: Cell, cover: Cover) -> bool {
        let fits = self.get(cell).can_bear(cover);
        if fits {
            self.paint(cell, Paint::Cover(cover), Mirror::None);
        }
        fits
    }

    /// The cell and its mirror images, some of which may be the same.
    pub(in crate::level) fn reflections(&self, cell: Cell, mirror: Mirror) -> [Cell; 4] {
        let mut other = cell;
        if matches!(mirror, Mirror::TopBottom | Mirror::Both) {
            other.row = self.rows.min(SIDE) as i32 - 1 - cell.row;
        }
        if matches!(mirror, Mirror::LeftRight | Mirror::Both) {
            other.column = self.columns.min(SIDE) as i32 - 1 - cell.column;
        }
        let (across, below) = (
            Cell::new(cell.row, other.column),
            Cell::new(other.row, cell.column),
        );
        [cell, across, below, other]
    }

    /// Keeps the top left. A full rectangle stays full; any other shape grows by gaps.
    pub fn resize(&mut self, rows: usize, columns: usize) {
        let new = if self.is_full() {
            Painted::GAP.with(Paint::Dealt)
        } else {
            Painted::GAP
        };
        let mut grid = vec![Painted::GAP; SIDE * SIDE];
        for cell in cells_of(rows, columns) {
            let painted = self.index(cell).map_or(new, |at| self.grid[at]);
            grid[cell.row as usize * SIDE + cell.column as usize] = painted;
        }
        (self.rows, self.columns, self.grid) = (rows, columns, grid);
    }

    /// Whether `rows` and `columns` say all there is to say about the board.
    pub fn is_rectangle(&self) -> bool {
        self.is_full() && !self.has_covers()
    }

    /// Whether every cell holds a dealt tile, covered or not.
    pub(in crate::level) fn is_full(&self) -> bool {
        self.cells().all(|(_, paint)| paint == Paint::Dealt)
    }

    pub fn has_fixed_tiles(&self) -> bool {
        self.cells()
            .any(|(_, paint)| matches!(paint, Paint::Fixed(_)))
    }

    /// The cell in a grid of covers.
    pub(in crate::level) fn mark(&self, cell: Cell) -> char {
        self.cover(cell).map_or('.', Cover::mark)
    }

    pub(in crate::level) fn rules(&self) -> Rules {
        Rules {
            gravity: self.gravity,
            around_edge: self.around_edge,
        }
    }

    /// The layout before gravity, with one stand-in symbol on all dealt tiles.
    pub(in crate::level) fn unsettled_board(&self) -> Board {
        let stand_in = Symbol::new(0).expect("there is a first symbol");
        let mut board = Board::empty(self.rows, self.columns);
        for (cell, paint) in self.cells() {
            board.set(cell, paint.slot().unwrap_or(Slot::Tile(stand_in)));
            board.set_cover(cell, self.cover(cell));
        }
        board
    }

    /// One string a row, with `character` for each cell.
    pub(in crate::level) fn grid_of(&self, character: impl Fn(Cell) -> char) -> Vec<String> {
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

pub(in crate::level) fn cells_of(rows: usize, columns: usize) -> impl Iterator<Item = Cell> {
    let (rows, columns) = (rows.min(SIDE) as i32, columns.min(SIDE) as i32);
    (0..rows).flat_map(move |row| (0..columns).map(move |column| Cell::new(row, column)))
}

/// Play is timed in whole milliseconds.
pub(in crate::level) fn milliseconds(seconds: f64) -> u64 {
    (seconds * 1000.0).round() as u64
}
