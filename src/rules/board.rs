//! The board: what is in each cell, and what covers it.

use super::cell::Spot;
use super::cover::CoverLayer;
use super::occupancy::Occupancy;
use super::{Cell, Cover, Gravity, Rules, Slide, Symbol};

/// What a cell holds. Its characters here are those of level files, codes and saved rounds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Slot {
    Empty,
    Wall,
    Tile(Symbol),
}

impl Slot {
    pub(crate) fn from_char(character: char) -> Option<Self> {
        match character {
            '.' | ' ' => Some(Self::Empty),
            '#' => Some(Self::Wall),
            _ => Symbol::from_char(character).map(Self::Tile),
        }
    }

    pub(crate) fn to_char(self) -> char {
        match self {
            Self::Empty => '.',
            Self::Wall => '#',
            Self::Tile(symbol) => symbol.to_char(),
        }
    }

    pub(crate) fn can_bear(self, cover: Cover) -> bool {
        match self {
            Self::Empty => false,
            Self::Wall => cover.lies_on_wall(),
            Self::Tile(_) => !cover.lies_on_wall(),
        }
    }
}

/// A grid of tiles, walls and empty cells, at most 60×60.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Board {
    slots: Vec<Slot>,
    covers: CoverLayer,
    occupancy: Box<Occupancy>,
}

impl Board {
    pub(crate) const MAX_SIDE: usize = 60;

    /// Each side is brought within 1 to [`Self::MAX_SIDE`].
    pub(crate) fn empty(rows: usize, columns: usize) -> Self {
        let [rows, columns] = [rows, columns].map(|side| side.clamp(1, Self::MAX_SIDE));
        Self {
            slots: vec![Slot::Empty; rows * columns],
            covers: CoverLayer::default(),
            occupancy: Box::new(Occupancy::new(rows, columns)),
        }
    }

    pub fn rows(&self) -> usize {
        self.occupancy.rows.count
    }

    pub fn columns(&self) -> usize {
        self.occupancy.columns.count
    }

    /// Everything outside the board is empty.
    pub fn get(&self, cell: Cell) -> Slot {
        self.index(cell)
            .map_or(Slot::Empty, |index| self.slots[index])
    }

    /// Does nothing outside the board. The cell keeps its cover if that fits the new slot.
    pub fn set(&mut self, cell: Cell, slot: Slot) {
        let Some(index) = self.index(cell) else {
            return;
        };
        for changed in [std::mem::replace(&mut self.slots[index], slot), slot] {
            match changed {
                Slot::Empty => {}
                Slot::Wall => self.occupancy.toggle_wall(Spot::of(cell)),
                Slot::Tile(_) => self.occupancy.toggle_tile(Spot::of(cell)),
            }
        }
        self.set_cover(cell, self.covers.get(index));
    }

    pub fn cover(&self, cell: Cell) -> Option<Cover> {
        self.covers.get(self.index(cell)?)
    }

    /// Set the slot first: a cover that it cannot bear leaves the cell bare.
    pub fn set_cover(&mut self, cell: Cell, cover: Option<Cover>) {
        if let Some(index) = self.index(cell) {
            let fitting = cover.filter(|&cover| self.slots[index].can_bear(cover));
            if (self.covers.get(index) == Some(Cover::Carp)) != (fitting == Some(Cover::Carp)) {
                self.occupancy.toggle_carp_mark(Spot::of(cell));
            }
            self.covers.set(index, fitting, self.slots.len());
        }
    }

    /// In reading order.
    pub fn covers(&self) -> impl Iterator<Item = (Cell, Cover)> {
        let columns = self.columns();
        let cell = move |index| Cell::new((index / columns) as i32, (index % columns) as i32);
        (self.covers.iter()).map(move |(index, cover)| (cell(index), cover))
    }

    pub fn has_covers(&self) -> bool {
        !self.covers.is_empty()
    }

    /// In reading order.
    pub(crate) fn cells_under(&self, wanted: Cover) -> impl Iterator<Item = Cell> {
        (self.covers()).filter_map(move |(cell, cover)| (cover == wanted).then_some(cell))
    }

    /// Whether ice or a lock keeps the tile on `cell` from being matched.
    #[inline]
    pub(crate) fn is_held(&self, cell: Cell) -> bool {
        self.has_covers() && self.cover(cell).is_some_and(Cover::blocks_matching)
    }

    pub fn symbol(&self, cell: Cell) -> Option<Symbol> {
        match self.get(cell) {
            Slot::Tile(symbol) => Some(symbol),
            Slot::Empty | Slot::Wall => None,
        }
    }

    /// In reading order.
    pub fn cells(&self) -> impl Iterator<Item = (Cell, Slot)> {
        let columns = self.columns() as i32;
        (0..)
            .zip(&self.slots)
            .map(move |(index, &slot)| (Cell::new(index / columns, index % columns), slot))
    }

    /// In reading order.
    pub fn tiles(&self) -> impl Iterator<Item = (Cell, Symbol)> {
        self.occupancy
            .tiles()
            .filter_map(|spot| Some((spot.cell(), self.symbol(spot.cell())?)))
    }

    pub fn tile_count(&self) -> usize {
        self.occupancy.tile_count()
    }

    /// How many tiles show each symbol.
    pub(crate) fn census(&self) -> [usize; Symbol::COUNT] {
        let mut counts = [0; Symbol::COUNT];
        for (_, symbol) in self.tiles() {
            counts[symbol.index()] += 1;
        }
        counts
    }

    /// Whether the two would be equal with their tiles, crates and carp taken off.
    pub(crate) fn has_ground_of(&self, other: &Self) -> bool {
        let ground = |board: &Self| board.without_crates(|_| true).without_tiles();
        ground(self) == ground(other)
    }

    /// The tiles, and the walls that are certain to stay. Without gravity, a crate with no tile
    /// beside it is one of those.
    pub(super) fn without_breakable_crates(&self, gravity: Gravity) -> Occupancy {
        let touches_tile =
            |cell: Cell| (cell.neighbours().iter()).any(|&beside| self.symbol(beside).is_some());
        self.without_crates(|cell| gravity != Gravity::Off || touches_tile(cell))
    }

    /// Carp are taken off too, since none stays where it is.
    fn without_crates(&self, goes: impl Fn(Cell) -> bool) -> Occupancy {
        let mut occupancy = Occupancy::clone(&self.occupancy);
        for cell in self.cells_under(Cover::Crate).filter(|&cell| goes(cell)) {
            occupancy.toggle_wall(Spot::of(cell));
        }
        for cell in self.cells_under(Cover::Carp) {
            occupancy.toggle_carp(Spot::of(cell));
        }
        occupancy
    }

    pub fn is_cleared(&self) -> bool {
        self.tile_count() == 0
    }

    /// Applies gravity until nothing moves. A cover slides with its tile, and no carp leaves.
    pub(crate) fn settle(&mut self, gravity: Gravity) -> Vec<Slide> {
        let columns = self.columns();
        let index = |spot: Spot| (spot.row() - 1) * columns + spot.column() - 1;
        let mut slides: Vec<Slide> = Vec::new();
        // Under the two-step gravities a tile slides several times; this finds its journey so far.
        let mut arrived: Vec<Option<u16>> = Vec::new();
        self.occupancy.settle(gravity, |from, to| {
            self.slots.swap(index(from), index(to));
            self.covers.swap(index(from), index(to));
            arrived.resize(self.slots.len(), None);
            let journey = arrived[index(from)].take().unwrap_or_else(|| {
                slides.push(Slide {
                    from: from.cell(),
                    to: to.cell(),
                });
                slides.len() as u16 - 1
            });
            slides[usize::from(journey)].to = to.cell();
            arrived[index(to)] = Some(journey);
        });
        slides
    }

    /// Whether a line may pass through `cell`.
    pub(super) fn is_open(&self, rules: Rules, cell: Cell) -> bool {
        self.is_within_play(rules, cell) && self.get(cell) == Slot::Empty
    }

    /// Whether `cell` is on the board or, where the rules allow it, on the ring.
    pub(super) fn is_within_play(&self, rules: Rules, cell: Cell) -> bool {
        let ring = i32::from(rules.around_edge);
        (-ring..self.rows() as i32 + ring).contains(&cell.row)
            && (-ring..self.columns() as i32 + ring).contains(&cell.column)
    }

    pub(super) fn occupancy(&self) -> &Occupancy {
        &self.occupancy
    }

    fn index(&self, cell: Cell) -> Option<usize> {
        let (row, column) = (cell.row as usize, cell.column as usize);
        (row < self.rows() && column < self.columns()).then(|| row * self.columns() + column)
    }
}
