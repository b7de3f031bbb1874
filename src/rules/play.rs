//! What a move does to a board. This is the one full statement of it: `Table::remove` is a faster
//! form for searches, and is tested against it.

use super::{Board, Cell, Changes, Cover, Move, Rules, Slot};

impl Board {
    /// Removes a linked pair, takes covers off, applies gravity and lets carp leave.
    /// An illegal move changes nothing.
    pub fn play(&mut self, rules: Rules, pair: Move) -> Option<Changes> {
        self.link(rules, pair.from, pair.to)?;
        let mut changes = Changes::default();
        let ends = [pair.from, pair.to];
        for cell in ends {
            changes.removed.push((cell, self.symbol(cell)?));
            if let Some(carried @ (Cover::Key | Cover::Lantern)) = self.cover(cell) {
                changes.uncovered.push((cell, carried));
            }
            self.set(cell, Slot::Empty);
        }
        for cell in ends {
            changes.uncovered.extend(self.open_beside(cell));
        }
        changes.uncovered.extend(self.open_locks());
        (changes.slides, changes.homecomings) = self.settle_and_release(rules.gravity);
        Some(changes)
    }

    /// The tiles whose matching takes this cell's cover off: those beside it, or for a lock all
    /// the keys. Empty for a bare cell and for a carp.
    pub(crate) fn openers(&self, cell: Cell) -> Vec<Cell> {
        match self.cover(cell) {
            None | Some(Cover::Carp) => Vec::new(),
            Some(Cover::Key | Cover::Lantern) => vec![cell],
            Some(Cover::Lock) => self.cells_under(Cover::Key).collect(),
            Some(Cover::Ice | Cover::Crate | Cover::FaceDown) => {
                let beside = cell.neighbours().into_iter();
                beside.filter(|&cell| self.symbol(cell).is_some()).collect()
            }
        }
    }

    /// Takes off the covers that matching a tile on `cell` opens beside it, and returns them.
    pub(super) fn open_beside(&mut self, cell: Cell) -> Vec<(Cell, Cover)> {
        let open = |cell| {
            let opens = self.cover(cell)?.opens_from_beside();
            opens.then(|| self.take_cover_off(cell))?
        };
        cell.neighbours().into_iter().filter_map(open).collect()
    }

    /// Takes the locks off if no key is left, and returns them.
    pub(super) fn open_locks(&mut self) -> Vec<(Cell, Cover)> {
        if self.cells_under(Cover::Key).next().is_some() {
            return Vec::new();
        }
        let locks: Vec<Cell> = self.cells_under(Cover::Lock).collect();
        let open = |cell| self.take_cover_off(cell);
        locks.into_iter().filter_map(open).collect()
    }

    /// A crate takes its wall with it.
    pub(super) fn take_cover_off(&mut self, cell: Cell) -> Option<(Cell, Cover)> {
        let cover = self.cover(cell)?;
        self.set_cover(cell, None);
        if cover == Cover::Crate {
            self.set(cell, Slot::Empty);
        }
        Some((cell, cover))
    }
}
