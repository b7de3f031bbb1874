//! What the editor does to a whole board at once.

use std::collections::BTreeMap;

use crate::level::{Draft, Mirror, Paint};
use crate::rules::{Board, Cell, Cover, Reshuffle, Slot};

/// What a cell holds, and its cover.
type Contents = (Paint, Option<Cover>);

impl Draft {
    /// Paints every gap.
    pub fn fill(&mut self, paint: Paint) {
        for (cell, _) in self.clone().cells().filter(|(_, old)| *old == Paint::Gap) {
            self.paint(cell, paint, Mirror::None);
        }
    }

    pub fn clear(&mut self) {
        self.redraw(|_| (Paint::Gap, None));
    }

    /// Moves everything down and to the right. What leaves on one side comes in on the other.
    pub fn shift(&mut self, down: i32, right: i32) {
        let (before, rows, columns) = (self.clone(), self.rows as i32, self.columns as i32);
        self.redraw(|cell| {
            before.contents(Cell::new(
                (cell.row - down).rem_euclid(rows),
                (cell.column - right).rem_euclid(columns),
            ))
        });
    }

    /// Makes it the fixed puzzle of one of its deals, without the fields that only a deal uses.
    pub fn freeze(&mut self, deal: &Board) {
        self.redraw(|cell| {
            let paint = match deal.get(cell) {
                Slot::Empty => Paint::Gap,
                Slot::Wall => Paint::Wall,
                Slot::Tile(symbol) => Paint::Fixed(symbol),
            };
            (paint, deal.cover(cell))
        });
        (self.kinds, self.seed, self.reshuffles) = (None, None, None);
        self.reshuffle = Reshuffle::InPlace;
    }

    /// As play will begin, once gravity has acted.
    pub fn settled(&self) -> Self {
        let slides = self.unsettled_board().settle(self.gravity);
        let mut settled = self.clone();
        for slide in &slides {
            settled.put(slide.from, (Paint::Gap, None));
        }
        for slide in &slides {
            settled.put(slide.to, self.contents(slide.from));
        }
        settled
    }

    fn contents(&self, cell: Cell) -> Contents {
        (self.get(cell), self.cover(cell))
    }

    fn put(&mut self, cell: Cell, (paint, cover): Contents) {
        for paint in [paint].into_iter().chain(cover.map(Paint::Cover)) {
            self.paint(cell, paint, Mirror::None);
        }
    }

    fn redraw(&mut self, contents: impl Fn(Cell) -> Contents) {
        for (cell, _) in self.clone().cells() {
            self.put(cell, contents(cell));
        }
    }

    fn has(&self, cell: Cell) -> bool {
        (cell.row as usize) < self.rows && (cell.column as usize) < self.columns
    }
}

/// The cells that were cut off a draft, to come back when it grows again.
#[derive(Default)]
pub(crate) struct Offcuts(BTreeMap<Cell, Contents>);

impl Offcuts {
    /// Keeps what a change has cut off, and puts back what it has made room for.
    pub fn follow(&mut self, before: &Draft, after: &mut Draft) {
        for (cell, _) in before.cells().filter(|(cell, _)| !after.has(*cell)) {
            self.0.insert(cell, before.contents(cell));
        }
        for (&cell, &contents) in self.0.iter().filter(|(cell, _)| !before.has(**cell)) {
            after.put(cell, contents);
        }
    }
}
