//! A board as a search plays it: tiles keep their identity, and moves can be taken back.

mod covers;
mod goal;
mod lifting;

pub(super) use covers::{Lifted, TableCovers};

use super::cell::Spot;
use super::link::Reach;
use super::occupancy::Occupancy;
use super::{Board, Cell, Cover, Goal, Move, Rules};

/// A tile, by its number on a [`Table`].
pub(super) type Tile = usize;
pub(super) type Pair = [Tile; 2];

/// Stands for a carp where a tile's number is kept.
const CARP: u16 = u16::MAX;

/// One straight slide of a tile or a carp.
#[derive(Clone, Copy)]
pub(super) struct Shift {
    tile: u16,
    pub from: Spot,
    pub to: Spot,
}

impl Shift {
    pub(super) fn tile(self) -> Tile {
        usize::from(self.tile)
    }
}

/// A pair that was removed, and how long the records of slides and lifted covers were till then.
struct Removal {
    pair: Pair,
    slides: usize,
    lifted: usize,
    marks_left: Option<usize>,
}

/// Knows where tiles are and what covers them, and nothing of what they show.
pub(super) struct Table {
    rules: Rules,
    occupancy: Box<Occupancy>,
    /// Which tile is on each spot; stale where there is none.
    at: Vec<u16>,
    /// Where each tile is, or was when it was removed.
    spots: Vec<Spot>,
    present: Vec<bool>,
    /// Present, and under neither ice nor a lock.
    matchable: Vec<bool>,
    /// `None` for a board that started without any.
    covers: Option<Box<TableCovers>>,
    /// The lanterns and carp; `None` for a board that started without any.
    marks_left: Option<usize>,
    slides: Vec<Shift>,
    removed: Vec<Removal>,
}

impl Table {
    /// Numbers the board's tiles in reading order.
    pub(super) fn new(board: &Board, rules: Rules) -> Self {
        Self::numbered(board, rules, board.occupancy().tiles().collect())
    }

    /// `spots` lists every tile of the board, in the order in which to number them.
    pub(super) fn numbered(board: &Board, rules: Rules, spots: Vec<Spot>) -> Self {
        let mut at = vec![0; (board.rows() + 2) * Spot::SIDE];
        for (tile, spot) in spots.iter().enumerate() {
            at[spot.index()] = tile as u16;
        }
        for cell in board.cells_under(Cover::Carp) {
            at[Spot::of(cell).index()] = CARP;
        }
        Self {
            rules,
            marks_left: board.has_goal_marks().then(|| Goal::of(board).total()),
            occupancy: Box::new(board.occupancy().clone()),
            at,
            present: vec![true; spots.len()],
            matchable: (spots.iter().map(|spot| !board.is_held(spot.cell()))).collect(),
            covers: (board.has_covers()).then(|| Box::new(TableCovers::new(board, &spots))),
            spots,
            slides: Vec::new(),
            removed: Vec::new(),
        }
    }

    pub(super) fn rules(&self) -> Rules {
        self.rules
    }

    pub(super) fn occupancy(&self) -> &Occupancy {
        &self.occupancy
    }

    /// How many tiles there were at the start.
    pub(super) fn size(&self) -> usize {
        self.spots.len()
    }

    pub(super) fn tiles_left(&self) -> usize {
        self.size() - 2 * self.removed.len()
    }

    pub(super) fn moves_made(&self) -> usize {
        self.removed.len()
    }

    pub(super) fn slides_made(&self) -> usize {
        self.slides.len()
    }

    pub(super) fn slides_since(&self, made: usize) -> &[Shift] {
        &self.slides[made..]
    }

    pub(super) fn is_present(&self, tile: Tile) -> bool {
        self.present[tile]
    }

    pub(super) fn is_matchable(&self, tile: Tile) -> bool {
        self.matchable[tile]
    }

    pub(super) fn present_tiles(&self) -> impl Iterator<Item = Tile> {
        (0..self.size()).filter(|&tile| self.present[tile])
    }

    pub(super) fn spot(&self, tile: Tile) -> Spot {
        self.spots[tile]
    }

    /// `spot` must hold a tile.
    pub(super) fn tile_at(&self, spot: Spot) -> Tile {
        usize::from(self.at[spot.index()])
    }

    pub(super) fn tile_on(&self, cell: Cell) -> Option<Tile> {
        let side = 0..Board::MAX_SIDE as i32;
        let spot =
            (side.contains(&cell.row) && side.contains(&cell.column)).then(|| Spot::of(cell))?;
        self.occupancy.has_tile(spot).then(|| self.tile_at(spot))
    }

    #[inline]
    pub(super) fn reach(&self, tile: Tile) -> Reach {
        self.occupancy
            .reach(self.spots[tile], self.rules.around_edge)
    }

    /// Whether two different tiles could be matched now, if they showed the same.
    pub(super) fn joins(&self, [a, b]: Pair) -> bool {
        self.matchable[a]
            && self.matchable[b]
            && self.occupancy.joins(&self.reach(a), &self.reach(b))
    }

    /// Replaces `partners` by the matchable tiles that a line joins to `tile`, in reading order.
    pub(super) fn joinable(&self, tile: Tile, partners: &mut Vec<Tile>) {
        self.joinable_among(tile, |_| true, partners);
    }

    /// The same, of the `wanted` tiles only.
    #[inline]
    pub(super) fn joinable_among(
        &self,
        tile: Tile,
        wanted: impl Fn(Tile) -> bool,
        partners: &mut Vec<Tile>,
    ) {
        partners.clear();
        let (spot, around_edge) = (self.spots[tile], self.rules.around_edge);
        let seen = |spot| {
            let other = self.tile_at(spot);
            if wanted(other) && self.matchable[other] {
                partners.push(other);
            }
        };
        if self.occupancy.is_enclosed(spot, around_edge) {
            self.occupancy.tiles_beside(spot).for_each(seen);
        } else {
            self.occupancy.look_from(
                spot,
                around_edge,
                |row| self.occupancy.rows.tiles(row),
                seen,
            );
        }
    }

    /// Takes two matchable tiles off, then the covers that this opens, applies gravity and lets
    /// carp leave.
    pub(super) fn remove(&mut self, pair: Pair) {
        self.removed.push(Removal {
            pair,
            slides: self.slides.len(),
            lifted: self.covers().map_or(0, |covers| covers.lifted().len()),
            marks_left: self.marks_left,
        });
        for tile in pair {
            (self.present[tile], self.matchable[tile]) = (false, false);
            self.occupancy.toggle_tile(self.spots[tile]);
        }
        if self.covers.is_some() {
            self.lift_covers(pair);
        }
        self.settle();
        if self.marks_left.is_some() {
            self.free_marks(pair);
        }
    }

    #[inline]
    fn settle(&mut self) {
        self.occupancy.settle(self.rules.gravity, |from, to| {
            let tile = self.at[from.index()];
            self.at[to.index()] = tile;
            if let Some(spot) = self.spots.get_mut(usize::from(tile)) {
                *spot = to;
            }
            self.slides.push(Shift { tile, from, to });
        });
    }

    /// Undoes the latest move, and returns it.
    pub(super) fn take_back(&mut self) -> Option<Pair> {
        let removal = self.removed.pop()?;
        for Shift { tile, from, to } in self.slides.drain(removal.slides..).rev() {
            self.at[from.index()] = tile;
            if let Some(spot) = self.spots.get_mut(usize::from(tile)) {
                *spot = from;
                self.occupancy.toggle_tile(from);
                self.occupancy.toggle_tile(to);
            } else {
                self.occupancy.toggle_carp(from);
                if to != goal::HOME {
                    self.occupancy.toggle_carp(to);
                }
            }
        }
        self.marks_left = removal.marks_left;
        for tile in removal.pair {
            (self.present[tile], self.matchable[tile]) = (true, true);
            self.at[self.spots[tile].index()] = tile as u16;
            self.occupancy.toggle_tile(self.spots[tile]);
        }
        if self.covers.is_some() {
            self.put_covers_back(&removal);
        }
        Some(removal.pair)
    }

    /// Undoes all but the first `moves` moves.
    pub(super) fn rewind(&mut self, moves: usize) {
        while self.removed.len() > moves {
            self.take_back();
        }
    }

    pub(super) fn pairs_removed(&self) -> impl Iterator<Item = Pair> {
        self.removed.iter().map(|removal| removal.pair)
    }

    /// The moves made so far.
    pub(super) fn history(&self) -> Vec<Move> {
        let cells = self
            .pairs_removed()
            .map(|pair| pair.map(|tile| self.spots[tile].cell()));
        cells
            .map(|[a, b]| Move {
                from: a.min(b),
                to: a.max(b),
            })
            .collect()
    }
}
