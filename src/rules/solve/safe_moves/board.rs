//! A board on which a taken tile may be there or gone, whichever suits the link in hand.

use super::line::{Line, LineWhereabouts};
use crate::rules::Cover;
use crate::rules::cell::Spot;
use crate::rules::occupancy::bits;
use crate::rules::table::{Pair, Table, Tile};

/// What updating one line and testing one link count as.
const WORK_PER_LINE: usize = 16;
const WORK_PER_LINK: usize = 3;

/// Whatever is possible on a real board after some of the taken tiles were matched is possible here.
#[derive(Clone)]
pub(super) struct RelaxedBoard {
    /// With the ring's two.
    pub lines: Vec<Line>,
    /// By tile number.
    places: Vec<LinePlace>,
    /// For each cell, line after line: those of the tile that started there.
    whereabouts: Vec<LineWhereabouts>,
    /// Likewise, that tile's number.
    numbers: Vec<Tile>,
    cells_per_line: usize,
    keys_left: usize,
    lines_are_columns: bool,
    pub work: usize,
}

/// Where and how a tile started.
#[derive(Clone, Copy, Default)]
struct LinePlace {
    line: u8,
    at: u8,
    cover: Option<Cover>,
}

/// What the match of one tile may have a bearing on.
#[derive(Clone, Default)]
pub(super) struct Surroundings {
    /// The tiles that may come to lie on it.
    pub uphill: Vec<Tile>,
    /// The ice and the crates that it may come to lie beside.
    pub ice: Vec<Tile>,
    pub crates: Vec<Spot>,
}

impl RelaxedBoard {
    /// `None` unless tiles slide, keep to their lines, and have settled.
    pub(super) fn new(table: &Table) -> Option<Self> {
        let rules = table.rules();
        let tracks = table.occupancy().tracks(rules.gravity)?;
        let mut is_settled = true;
        table
            .occupancy()
            .clone()
            .settle(rules.gravity, |_, _| is_settled = false);
        if !is_settled {
            return None;
        }
        let locate = |spot: Spot| match tracks.are_columns {
            true => (spot.column(), spot.row()),
            false => (spot.row(), spot.column()),
        };
        let usable_lines = tracks.across.usable(rules.around_edge);
        let line = |line: usize| Line {
            stretches: tracks.stretches(line).into(),
            usable: tracks.lines.usable(rules.around_edge),
            tiles: tracks.lines.tiles(line),
            walls: tracks.lines.walls[line],
            ..Line::default()
        };
        let lines = (0..tracks.lines.count + 2).map(|index| match usable_lines >> index & 1 {
            1 => line(index),
            _ => Line::default(),
        });
        let cells_per_line = tracks.lines.length + 2;
        let mut board = Self {
            whereabouts: vec![LineWhereabouts::default(); lines.len() * cells_per_line],
            numbers: vec![0; lines.len() * cells_per_line],
            lines: lines.collect(),
            places: vec![LinePlace::default(); table.size()],
            cells_per_line,
            keys_left: table.covers().map_or(0, |covers| covers.keys_left()),
            lines_are_columns: tracks.are_columns,
            work: 0,
        };
        for (line, at) in table.crates().map(locate) {
            board.lines[line].crates |= 1 << at;
        }
        for tile in table.present_tiles() {
            let (line, at) = locate(table.spot(tile));
            board.numbers[line * cells_per_line + at] = tile;
            board.places[tile] = LinePlace {
                line: line as u8,
                at: at as u8,
                cover: table.cover(tile),
            };
        }
        (0..board.lines.len()).for_each(|line| board.update(line));
        Some(board)
    }

    pub(super) fn is_taken(&self, tile: Tile) -> bool {
        let (line, at) = self.origin(tile);
        self.lines[line].taken >> at & 1 == 1
    }

    /// Takes a tile that has not been taken, and breaks every crate that may be broken by now.
    pub(super) fn take(&mut self, tile: Tile) {
        let (line, at) = self.origin(tile);
        self.lines[line].taken |= 1 << at;
        self.keys_left -= usize::from(self.places[tile].cover == Some(Cover::Key));
        self.spread_change(line);
    }

    fn spread_change(&mut self, changed: usize) {
        self.update(changed);
        for line in changed - 1..=changed + 1 {
            let matched = self.lines[changed].matched;
            let beside = match line == changed {
                true => matched << 1 | matched >> 1,
                false => matched,
            };
            let broken = self.lines[line].crates & self.lines[line].walls & beside;
            if broken != 0 {
                self.lines[line].walls ^= broken;
                self.spread_change(line);
            }
        }
    }

    fn update(&mut self, line: usize) {
        self.lines[line].update(&mut self.whereabouts[line * self.cells_per_line..]);
        self.work += WORK_PER_LINE;
    }

    /// The line and the cell on which the tile started.
    pub(super) fn origin(&self, tile: Tile) -> (usize, usize) {
        let LinePlace { line, at, .. } = self.places[tile];
        (usize::from(line), usize::from(at))
    }

    pub(super) fn whereabouts(&self, tile: Tile) -> LineWhereabouts {
        let (line, at) = self.origin(tile);
        self.whereabouts[line * self.cells_per_line + at]
    }

    /// Lists only those tiles that are `wanted`.
    pub(super) fn survey(
        &mut self,
        tile: Tile,
        wanted: impl Fn(Tile) -> bool,
        found: &mut Surroundings,
    ) {
        let (own, at) = self.origin(tile);
        let cells = self.whereabouts(tile).cells;
        found.uphill.clear();
        found.uphill.extend(
            self.tiles_on(own, self.lines[own].uphill_of(at))
                .filter(|&tile| wanted(tile)),
        );
        found.ice.clear();
        found.crates.clear();
        for line in own - 1..=own + 1 {
            let (beside, tiles) = match line == own {
                true => (
                    cells << 1 | cells >> 1,
                    self.lines[line].may_land_beside(at),
                ),
                false => (cells, self.lines[line].tiles),
            };
            found
                .ice
                .extend(self.tiles_on(line, tiles).filter(|&other| {
                    self.places[other].cover == Some(Cover::Ice)
                        && wanted(other)
                        && self.whereabouts(other).cells & beside != 0
                }));
            found
                .crates
                .extend(bits(self.lines[line].crates & beside).map(
                    |at| match self.lines_are_columns {
                        true => Spot::new(at, line),
                        false => Spot::new(line, at),
                    },
                ));
        }
        self.work += WORK_PER_LINE;
    }

    pub(super) fn tiles_uphill_of(&self, spot: Spot) -> impl Iterator<Item = Tile> {
        let (line, at) = match self.lines_are_columns {
            true => (spot.column(), spot.row()),
            false => (spot.row(), spot.column()),
        };
        self.tiles_on(line, self.lines[line].uphill_of(at))
    }

    /// Those that started on these cells.
    fn tiles_on(&self, line: usize, cells: u64) -> impl Iterator<Item = Tile> {
        bits(cells & self.lines[line].tiles)
            .map(move |at| self.numbers[line * self.cells_per_line + at])
    }

    /// Whether two twins may be matched, whether or not they have been taken.
    pub(super) fn may_match(&mut self, [a, b]: Pair) -> bool {
        self.work += WORK_PER_LINK;
        self.may_join([a, b]) && !self.is_held(a) && !self.is_held(b)
    }

    fn is_held(&self, tile: Tile) -> bool {
        let (line, at) = self.origin(tile);
        match self.places[tile].cover {
            Some(Cover::Lock) => self.keys_left > 0,
            Some(Cover::Ice) => {
                let matched_beside = self.lines[line - 1].matched | self.lines[line + 1].matched;
                matched_beside & self.whereabouts(tile).cells == 0
                    && !self.lines[line].has_lost_neighbour(at)
            }
            _ => false,
        }
    }
}
