//! Dropping from a win the moves that its goal does not need.

use super::table::{Pair, Table};

/// After so many moves and slides, what is left of the win stays.
const MOST_WORK: usize = 60_000;

/// Tries to do without ever shorter stretches of a win, from its end to its start.
pub(super) struct Trim {
    win: Vec<Pair>,
    stretch: usize,
    /// The end of the next stretch to try.
    end: usize,
    work: usize,
}

impl Trim {
    /// For a table that has been played to its win.
    pub(super) fn new(table: &mut Table) -> Self {
        table.rewind_to_win();
        let win: Vec<Pair> = table.pairs_removed().collect();
        Self {
            stretch: win.len().div_ceil(4),
            end: win.len(),
            win,
            work: 0,
        }
    }

    /// Makes one try, and returns the moves and slides that it took. `None` once there is no more to
    /// try, and then the table has been played to the shortest of the wins.
    pub(super) fn step(&mut self, table: &mut Table) -> Option<usize> {
        if self.end == 0 {
            (self.stretch, self.end) = (self.stretch / 2, self.win.len());
        }
        if self.stretch == 0 || self.work > MOST_WORK {
            self.play_to(self.win.len(), table);
            return None;
        }
        let start = self.end.saturating_sub(self.stretch);
        let mut work = self.play_to(start, table);
        let slides = table.slides_made();
        // A move that depended on a dropped one is dropped with it.
        for &pair in &self.win[self.end.min(self.win.len())..] {
            if !table.is_won() && table.joins(pair) {
                table.remove(pair);
            }
            work += 1;
        }
        work += table.slides_made() - slides;
        if table.is_won() {
            self.win = table.pairs_removed().collect();
        }
        table.rewind(start);
        (self.end, self.work) = (start, self.work + work);
        Some(work)
    }

    /// The moves on the table are always the first ones of the win.
    fn play_to(&self, moves: usize, table: &mut Table) -> usize {
        table.rewind(moves);
        let (made, slides) = (table.moves_made(), table.slides_made());
        (self.win[made..moves].iter()).for_each(|&pair| table.remove(pair));
        moves - made + table.slides_made() - slides
    }
}
