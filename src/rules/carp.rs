//! How carp leave the board.

use super::{Board, Cell, Cover, Gravity, Slide, Slot};

impl Gravity {
    /// Whether everything slides toward one edge, by which carp can leave.
    pub fn carries_carp(self) -> bool {
        matches!(self, Self::Down | Self::Up | Self::Left | Self::Right)
    }
}

impl Board {
    /// The cells from the one after `cell` to the edge by which carp leave. There are none under a
    /// gravity that has no such edge.
    pub(crate) fn way_home(&self, cell: Cell, gravity: Gravity) -> impl Iterator<Item = Cell> {
        let (down, right) = gravity.pull(true, true);
        let (rows, columns) = (0..self.rows() as i32, 0..self.columns() as i32);
        (1..)
            .map(move |steps| Cell::new(cell.row + steps * down, cell.column + steps * right))
            .take_while(move |cell| {
                gravity.carries_carp() && rows.contains(&cell.row) && columns.contains(&cell.column)
            })
    }

    /// The carp that are on the edge by which they leave, in reading order.
    pub(super) fn carp_at_home(&self, gravity: Gravity) -> Vec<Cell> {
        (self.cells_under(Cover::Carp))
            .filter(|&cell| gravity.carries_carp() && self.way_home(cell, gravity).next().is_none())
            .collect()
    }

    /// Applies gravity and lets each carp on the edge leave, until none is there. Returns the whole
    /// journeys of what stays, and those of the carp that left.
    pub(super) fn settle_and_release(&mut self, gravity: Gravity) -> (Vec<Slide>, Vec<Slide>) {
        let (mut slides, mut homecomings) = (self.settle(gravity), Vec::new());
        while let leaving @ [_, ..] = &self.carp_at_home(gravity)[..] {
            for &to in leaving {
                let from = Slide::origin(&slides, to);
                slides.retain(|slide| slide.to != to);
                homecomings.push(Slide { from, to });
                self.set(to, Slot::Empty);
            }
            let onward = self.settle(gravity);
            let mut joined: Vec<Slide> = (onward.iter())
                .map(|&Slide { from, to }| Slide {
                    from: Slide::origin(&slides, from),
                    to,
                })
                .collect();
            slides.retain(|slide| onward.iter().all(|next| next.from != slide.to));
            slides.append(&mut joined);
        }
        (slides, homecomings)
    }
}
