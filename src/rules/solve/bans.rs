//! The pairs known to be in no solution, given the guesses in force.

use crate::rules::table::{Pair, Tile};

pub(super) struct Bans {
    in_order: Vec<Pair>,
    by_tile: Vec<Vec<Tile>>,
}

impl Bans {
    pub(super) fn new(tiles: usize) -> Self {
        Self {
            in_order: Vec::new(),
            by_tile: vec![Vec::new(); tiles],
        }
    }

    pub(super) fn count(&self) -> usize {
        self.in_order.len()
    }

    pub(super) fn contains(&self, [a, b]: Pair) -> bool {
        self.by_tile[a].contains(&b)
    }

    pub(super) fn add(&mut self, [a, b]: Pair) {
        self.in_order.push([a, b]);
        self.by_tile[a].push(b);
        self.by_tile[b].push(a);
    }

    pub(super) fn truncate(&mut self, count: usize) {
        for tile in self.in_order.drain(count..).flatten() {
            self.by_tile[tile].pop();
        }
    }
}
