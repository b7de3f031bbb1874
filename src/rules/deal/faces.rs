//! What each tile of the first board shows, and how many twins that puts side by side.

use std::ops::Range;

use crate::rules::random::Random;
use crate::rules::table::{Pair, Table, Tile};
use crate::rules::{Board, Slot, Symbol};

/// How many exchanges of symbols between pairs are tried, for each pair.
const EXCHANGES_PER_PAIR: usize = 2;
/// Where shuffles average so many hundredths of a twin, the forced one leaves little room for more.
const ABOUT_ONE_TWIN: Range<u64> = 75..150;

#[derive(Clone)]
pub(super) struct DealtFaces {
    symbols: Vec<Symbol>,
    /// The tiles beside each tile on the first board.
    neighbours: Vec<[Option<u16>; 4]>,
    /// Side-by-side twins now, less the number aimed at, which is mostly the plain shuffle's.
    surplus_twins: i32,
}

impl DealtFaces {
    /// `table` holds `shape`, with no move made.
    pub(super) fn new(
        shape: &Board,
        table: &Table,
        symbols: Vec<Symbol>,
        random: &mut Random,
    ) -> Self {
        let tile_on = |cell| table.tile_on(cell).map(|tile| tile as u16);
        let neighbours = shape
            .tiles()
            .map(|(cell, _)| cell.neighbours().map(tile_on))
            .collect();
        let mut faces = Self {
            symbols,
            neighbours,
            surplus_twins: 0,
        };
        // Among many crates a closed edge forces twins on some deals, so the others make up for it.
        if !table.rules().around_edge && 4 * table.crates().count() > table.size() {
            faces.surplus_twins = 1;
            if ABOUT_ONE_TWIN.contains(&faces.average_twins()) {
                faces.keep_one_twin(random);
            }
        }
        faces
    }

    /// Each two tiles that lie side by side.
    fn sides(&self) -> impl Iterator<Item = Pair> {
        self.neighbours
            .iter()
            .enumerate()
            .flat_map(|(tile, beside)| {
                let beside = beside.iter().flatten().map(|&other| usize::from(other));
                beside
                    .filter(move |&other| other > tile)
                    .map(move |other| [tile, other])
            })
    }

    /// Over all plain shuffles, in hundredths.
    fn average_twins(&self) -> u64 {
        let pairs_among = |tiles: usize| (tiles * tiles.saturating_sub(1)) as u64;
        let count = |symbol| {
            self.symbols
                .iter()
                .filter(|&&other| other == symbol)
                .count()
        };
        let equal: u64 = Symbol::all().map(|symbol| pairs_among(count(symbol))).sum();
        100 * self.sides().count() as u64 * equal / pairs_among(self.symbols.len()).max(1)
    }

    /// Aims at just the twin that is forced, and parts the shuffle's others. That has to come first,
    /// since play matches them with each other, and such a pair can no longer be parted.
    fn keep_one_twin(&mut self, random: &mut Random) {
        let twins: Vec<Pair> = (self.sides())
            .filter(|&[a, b]| self.symbols[a] == self.symbols[b])
            .collect();
        self.surplus_twins = twins.len() as i32 - 1;
        for _ in 0..self.symbols.len() {
            if !self.has_surplus() {
                return;
            }
            let swap = [
                twins[random.below(twins.len())][0],
                random.below(self.symbols.len()),
            ];
            if self.symbols[swap[0]] != self.symbols[swap[1]]
                && self.drift_after(swap) < self.drift()
            {
                self.swap(swap);
            }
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
