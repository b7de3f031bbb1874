//! What each tile of the first board shows, and how many twins that puts side by side.

use crate::rules::cell::Spot;
use crate::rules::table::{Pair, Table, Tile};
use crate::rules::{Board, Slot, Symbol};

pub(super) struct Faces {
    symbols: Vec<Symbol>,
    /// The tiles beside each tile on the first board.
    neighbours: Vec<[Option<u16>; 4]>,
    /// Side-by-side twins now, less those of the plain shuffle.
    surplus_twins: i32,
}

impl Faces {
    /// `table` holds `shape`, with no move made.
    pub(super) fn new(shape: &Board, table: &Table, symbols: Vec<Symbol>) -> Self {
        let tile_on = |cell| {
            shape
                .symbol(cell)
                .map(|_| table.tile_at(Spot::of(cell)) as u16)
        };
        let neighbours = shape
            .tiles()
            .map(|(cell, _)| cell.neighbours().map(tile_on))
            .collect();
        Self {
            symbols,
            neighbours,
            surplus_twins: 0,
        }
    }

    pub(super) fn symbol(&self, tile: Tile) -> Symbol {
        self.symbols[tile]
    }

    /// How far from the plain shuffle's count of twins a swap of two unlike tiles would leave it.
    pub(super) fn drift_after(&self, swap: Pair) -> u32 {
        (self.surplus_twins + self.twins_gained(swap)).unsigned_abs()
    }

    pub(super) fn swap(&mut self, [a, b]: Pair) {
        self.surplus_twins += self.twins_gained([a, b]);
        self.symbols.swap(a, b);
    }

    pub(super) fn onto(&self, shape: &Board) -> Board {
        let mut board = shape.clone();
        for ((cell, _), &symbol) in shape.tiles().zip(&self.symbols) {
            board.set(cell, Slot::Tile(symbol));
        }
        board
    }

    fn twins_gained(&self, [a, b]: Pair) -> i32 {
        let gained_at = |tile: Tile, other: Tile| -> i32 {
            let beside = self.neighbours[tile].into_iter().flatten().map(usize::from);
            beside
                .filter(|&neighbour| neighbour != other)
                .map(|neighbour| self.symbols[neighbour])
                .map(|symbol| {
                    i32::from(symbol == self.symbols[other])
                        - i32::from(symbol == self.symbols[tile])
                })
                .sum()
        };
        gained_at(a, b) + gained_at(b, a)
    }
}
