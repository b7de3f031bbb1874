//! Moves under gravity that cannot be a mistake, as far as a search has come.
//!
//! A board that is lost early still has a position for every choice among its unrelated moves, which
//! doubles with each of them. But say a move has been searched to the end, and lost. If it disturbs no
//! match that could be made with only the tiles that the search has ever taken, then any play without
//! it could be copied, move for move, in the game with it. So that play takes no other tiles either,
//! and loses too.

mod board;
mod line;
mod links;

use crate::rules::Cover;
use crate::rules::position::{Position, Scan};
use crate::rules::table::{Pair, Table, Tile};
use crate::rules::twin_pairs::TwinPairs;
use board::{RelaxedBoard, Surroundings};

pub(super) struct SafeMoves {
    /// The first position, with every tile taken that the search has ever taken.
    board: RelaxedBoard,
    /// Whether tiles have been taken since the last review.
    is_stale: bool,
    /// For each tile, the twins that it may be matched with on that board.
    partners: Vec<Vec<Tile>>,
    /// The same pair by pair, and the tiles that have any.
    pairs: TwinPairs,
    in_play: Vec<Tile>,
    /// For each tile that has any, what its match may disturb.
    surroundings: Vec<Surroundings>,
}

impl SafeMoves {
    /// `None` where it is not worth the work: a board without obstacles is seldom stuck before its
    /// end, and on one with many pairs a review is too long for a step. It knows no goal
    /// but clearing.
    pub(super) fn new(position: &Position) -> Option<Self> {
        let table = &position.table;
        if position.needs().is_some() || !table.has_obstacles() || !position.has_few_pairs() {
            return None;
        }
        Some(Self {
            board: RelaxedBoard::new(table)?,
            is_stale: true,
            pairs: TwinPairs::default(),
            in_play: Vec::new(),
            partners: vec![Vec::new(); table.size()],
            surroundings: vec![Surroundings::default(); table.size()],
        })
    }

    /// Has to be told of every move that the search follows.
    pub(super) fn note_move(&mut self, pair: Pair) {
        for tile in pair {
            if !self.board.is_taken(tile) {
                self.board.take(tile);
                self.is_stale = true;
            }
        }
    }

    /// Has to be called between noting a move and asking about one.
    pub(super) fn review(&mut self, position: &mut Position) {
        if !std::mem::take(&mut self.is_stale) {
            return;
        }
        let tiles = 0..position.table.size();
        for a in tiles.clone() {
            for b in position.twins(position.kind_of(a)).start..a {
                if !self.partners[a].contains(&b) && self.board.may_match([a, b]) {
                    self.partners[a].push(b);
                    self.partners[b].push(a);
                    self.pairs.add([b, a]);
                }
            }
        }
        let has_partner = |tile: Tile| !self.partners[tile].is_empty();
        self.in_play = tiles.filter(|&tile| has_partner(tile)).collect();
        for &tile in &self.in_play {
            self.board
                .survey(tile, has_partner, &mut self.surroundings[tile]);
        }
        position.charge(std::mem::take(&mut self.board.work));
    }

    /// Reviews, and then does what [`Position::scan`] does. On a board that is soon stuck few tiles
    /// are in play, and only those have to be looked at.
    pub(super) fn scan(&mut self, position: &mut Position, scan: &mut Scan, moves: &mut Vec<Pair>) {
        self.review(position);
        if self.in_play.len() >= position.table.tiles_left() {
            return position.scan(scan, moves);
        }
        let work = self
            .pairs
            .list_moves_of(&self.in_play, &position.table, moves);
        position.charge(work);
        *scan = Scan::DONE;
    }

    /// Whether the position is lost if this open pair was followed to the end, and lost.
    pub(super) fn is_safe(&self, position: &Position, pair: Pair) -> bool {
        let table = &position.table;
        // With more twins left, the search may have given the kind up halfway.
        if position.left_like(pair[0]) > 4 || !self.disturbs_nothing(table, pair) {
            return false;
        }
        let is_faithful = |tile| {
            self.partners_left(table, tile)
                .all(|twin| pair.contains(&twin))
        };
        pair.into_iter().all(is_faithful)
            || (position.other_pair(pair))
                .is_some_and(|others| self.disturbs_nothing(table, others) && table.joins(others))
    }

    fn partners_left(&self, table: &Table, tile: Tile) -> impl Iterator<Item = Tile> {
        (self.partners[tile].iter().copied()).filter(|&twin| table.is_present(twin))
    }

    /// Whether the match moves no tile that may be matched, fills no cell, and could open nothing more by waiting.
    fn disturbs_nothing(&self, table: &Table, pair: Pair) -> bool {
        let is_other = |tile: Tile| table.is_present(tile) && !pair.contains(&tile);
        let is_in_play =
            |tile: Tile| is_other(tile) && self.partners_left(table, tile).next().is_some();
        let is_beside = |spot| {
            pair.iter()
                .any(|&tile| table.spot(tile).neighbours().contains(&spot))
        };
        pair.into_iter().all(|tile| {
            let Surroundings {
                uphill,
                ice,
                crates,
            } = &self.surroundings[tile];
            !uphill.iter().any(|&tile| is_in_play(tile))
                && ice.iter().all(|&tile| {
                    table.cover(tile) != Some(Cover::Ice)
                        || !is_in_play(tile)
                        || is_beside(table.spot(tile))
                })
                && crates.iter().all(|&spot| {
                    !table.covers().is_some_and(|covers| covers.has_crate(spot))
                        || is_beside(spot) && !self.board.tiles_uphill_of(spot).any(is_other)
                })
        })
    }
}
