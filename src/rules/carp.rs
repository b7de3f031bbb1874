//! How carp leave the board.

use super::cell::Spot;
use super::occupancy::{Occupancy, bits};
use super::{Board, Cell, Gravity, Slide, Slot};

impl Gravity {
    /// Whether everything slides toward one edge, by which carp can leave.
    pub fn carries_carp(self) -> bool {
        matches!(self, Self::Down | Self::Up | Self::Left | Self::Right)
    }
}

impl Occupancy {
    /// In reading order.
    pub(super) fn carp(&self) -> impl Iterator<Item = Spot> {
        (1..=self.rows.count)
            .flat_map(|row| bits(self.rows.carp[row]).map(move |column| Spot::new(row, column)))
    }

    pub(super) fn has_carp(&self, spot: Spot) -> bool {
        self.rows.carp[spot.row()] >> spot.column() & 1 == 1
    }

    /// One of the carp that are on the edge by which they leave.
    pub(super) fn carp_at_home(&self, gravity: Gravity) -> Option<Spot> {
        let in_row = |row| Some(Spot::new(row, bits(self.rows.carp[row]).next()?));
        let in_column = |column| Some(Spot::new(bits(self.columns.carp[column]).next()?, column));
        match gravity {
            Gravity::Up => in_row(1),
            Gravity::Down => in_row(self.rows.count),
            Gravity::Left => in_column(1),
            Gravity::Right => in_column(self.columns.count),
            _ => None,
        }
    }

    /// The cells from the one after `cell` to the edge by which carp leave.
    pub(super) fn way_home(&self, cell: Cell, gravity: Gravity) -> impl Iterator<Item = Cell> {
        self.along(cell, gravity, 1).skip(1)
    }

    /// `cell` and the cells from which a carp could slide to it, nearest first, walls aside.
    pub(super) fn uphill(&self, cell: Cell, gravity: Gravity) -> impl Iterator<Item = Cell> {
        self.along(cell, gravity, -1)
    }

    /// There are no such cells under a gravity that carries no carp.
    fn along(&self, cell: Cell, gravity: Gravity, sign: i32) -> impl Iterator<Item = Cell> {
        let (down, right) = gravity.pull(true, true);
        let (rows, columns) = (0..self.rows.count as i32, 0..self.columns.count as i32);
        (0..)
            .map(move |steps| (sign * steps * down, sign * steps * right))
            .map(move |(down, right)| Cell::new(cell.row + down, cell.column + right))
            .take_while(move |cell| {
                gravity.carries_carp() && rows.contains(&cell.row) && columns.contains(&cell.column)
            })
    }
}

impl Board {
    /// The cells from the one after `cell` to the edge by which carp leave. There are none under a
    /// gravity that has no such edge.
    pub(crate) fn way_home(&self, cell: Cell, gravity: Gravity) -> impl Iterator<Item = Cell> {
        self.occupancy().way_home(cell, gravity)
    }

    /// Applies gravity and lets each carp on the edge leave, until none is there. Returns the whole
    /// journeys of what stays, and those of the carp that left.
    pub(super) fn settle_and_release(&mut self, gravity: Gravity) -> (Vec<Slide>, Vec<Slide>) {
        let (mut slides, mut homecomings) = (self.settle(gravity), Vec::new());
        while let Some(to) = self.occupancy().carp_at_home(gravity).map(Spot::cell) {
            let from = Slide::origin(&slides, to);
            slides.retain(|slide| slide.to != to);
            homecomings.push(Slide { from, to });
            self.set(to, Slot::Empty);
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
