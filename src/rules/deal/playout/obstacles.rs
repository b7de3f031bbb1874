//! What a playout does differently among crates and locks.

use super::Playout;
use crate::rules::Cover;
use crate::rules::deal::crated;
use crate::rules::table::{Pair, Table, TableCovers, Tile};

impl Playout<'_> {
    /// After a move, frees each tile of `shut_in` that can be freed without putting twins side by
    /// side. If the move left one beyond help, it is taken back, and that tile is freed at any price.
    pub(super) fn look_after(&mut self, shut_in: &mut Vec<Tile>, partners: &mut Vec<Tile>) {
        let is_abandoned = |table: &Table, tile| {
            crated::is_shut_in(table, tile) && crated::openers(table, tile).next().is_none()
        };
        while let Some(index) = shut_in
            .iter()
            .position(|&tile| is_abandoned(&self.table, tile))
        {
            let tile = shut_in.swap_remove(index);
            let undone = self.table.take_back();
            if let Some(pair) = self.pair_to_free(tile, partners).or(undone) {
                self.force_match(pair);
            }
        }
        shut_in.retain(|&tile| crated::is_shut_in(&self.table, tile));
        for index in 0..shut_in.len() {
            if let Some(pair) = self.pair_to_free(shut_in[index], partners)
                && !self.faces.are_neighbours(pair)
            {
                self.force_match(pair);
                shut_in.swap_remove(index);
                return self.look_after(shut_in, partners);
            }
        }
    }

    /// Two joinable tiles whose match breaks a crate beside `tile`; if possible, two that lie apart.
    fn pair_to_free(&self, tile: Tile, partners: &mut Vec<Tile>) -> Option<Pair> {
        let mut side_by_side = None;
        for opener in crated::openers(&self.table, tile) {
            self.table.joinable(opener, partners);
            for pair in partners.iter().map(|&partner| [opener, partner]) {
                if !self.faces.are_neighbours(pair) {
                    return Some(pair);
                }
                side_by_side = Some(pair);
            }
        }
        side_by_side
    }

    /// Between locked tiles, most can see only their neighbours, so mending there puts twins side by
    /// side. Working toward the keys cuts that part of the game short.
    pub(super) fn bring_keys_forward(&mut self) {
        let table = &self.table;
        if !table.covers().is_some_and(TableCovers::has_locks) {
            return;
        }
        let has_key = |&&tile: &&Tile| table.cover(tile) == Some(Cover::Key);
        if let Some(&key) = self.bag.iter().filter(has_key).min() {
            let key = table.spot(key).cell();
            (self.bag).sort_by_cached_key(|&tile| table.spot(tile).cell().distance(key));
        }
    }
}
