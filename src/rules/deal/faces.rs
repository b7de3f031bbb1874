//! What each tile of the first board shows, and how many twins that puts side by side.

use crate::rules::random::Random;
use crate::rules::table::{Pair, Table, Tile};
use crate::rules::{Board, Slot, Symbol};

/// How many exchanges of symbols between pairs are tried, for each pair.
const EXCHANGES_PER_PAIR: usize = 2;

#[derive(Clone)]
pub(super) struct Faces {
    symbols: Vec<Symbol>,
    /// The tiles beside each tile on the first board.
    neighbours: Vec<[Option<u16>; 4]>,
    /// Side-by-side twins now, less the number aimed at, which is the plain shuffle's.
    surplus_twins: i32,
}

impl Faces {
    /// `table` holds `shape`, with no move made.
    pub(super) fn new(shape: &Board, table: &Table, symbols: Vec<Symbol>) -> Self {
        let tile_on = |cell| table.tile_on(cell).map(|tile| tile as u16);
        let neighbours = shape
            .tiles()
            .map(|(cell, _)| cell.neighbours().map(tile_on))
            .collect();
        // Among many crates a closed edge forces twins on some deals, so the others make up for it.
        let aims_lower = !table.rules().around_edge && 4 * table.crates().count() > table.size();
        Self {
            symbols,
            neighbours,
            surplus_twins: i32::from(aims_lower),
        }
    }

    pub(super) fn symbol(&self, tile: Tile) -> Symbol {
        self.symbols[tile]
    }

    pub(super) fn are_neighbours(&self, [a, b]: Pair) -> bool {
        self.neighbours[a].contains(&Some(b as u16))
    }

    /// How far the count of twins is from the aim.
    pub(super) fn drift(&self) -> u32 {
        self.surplus_twins.unsigned_abs()
    }

    pub(super) fn has_surplus(&self) -> bool {
        self.surplus_twins > 0
    }

    /// The same after a swap of two unlike tiles.
    pub(super) fn drift_after(&self, swap: Pair) -> u32 {
        (self.surplus_twins + self.twins_gained(swap)).unsigned_abs()
    }

    pub(super) fn swap(&mut self, [a, b]: Pair) {
        self.surplus_twins += self.twins_gained([a, b]);
        self.symbols.swap(a, b);
    }

    /// Where walls forced twins together, parts as many that met by chance. Two of the `pairs`
    /// that clear the board can always exchange their symbols.
    pub(super) fn part_surplus_twins(&mut self, pairs: &mut [Pair], random: &mut Random) {
        for _ in 0..EXCHANGES_PER_PAIR * pairs.len() {
            let surplus = self.surplus_twins;
            if surplus <= 0 {
                return;
            }
            let ([a, b], [c, d]) = (random.draw(pairs, 0), random.draw(pairs, 0));
            if self.symbols[a] == self.symbols[c] {
                continue;
            }
            self.swap([a, c]);
            self.swap([b, d]);
            if self.surplus_twins.abs() >= surplus {
                self.swap([b, d]);
                self.swap([a, c]);
            }
        }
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
