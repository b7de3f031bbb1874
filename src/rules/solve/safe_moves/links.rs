//! Whether a link may join two tiles of a relaxed board.

use super::board::RelaxedBoard;
use super::line::Line;
use crate::rules::sight::spread;
use crate::rules::table::Pair;

impl RelaxedBoard {
    pub(super) fn may_join(&self, pair: Pair) -> bool {
        self.joins_along(pair) || self.joins_sideways(pair)
    }

    /// By a link that leaves both along their lines, for any distance or none, and then crosses over.
    fn joins_along(&self, pair: Pair) -> bool {
        let [(a, a_at), (b, b_at)] = pair.map(|tile| self.origin(tile));
        if a == b {
            return self.lines[a].is_clear_between(a_at, b_at);
        }
        let [a_reach, b_reach] = pair.map(|tile| self.whereabouts(tile).reach);
        self.cross(a_reach & b_reach, a.min(b) + 1..a.max(b)) != 0
    }

    /// By a link that leaves both sideways, and runs along a third line.
    fn joins_sideways(&self, pair: Pair) -> bool {
        let [mut a, mut b] = pair.map(|tile| {
            let (line, _) = self.origin(tile);
            (line, self.whereabouts(tile).cells)
        });
        if a.0 > b.0 {
            std::mem::swap(&mut a, &mut b);
        }
        let ((first, first_cells), (last, last_cells)) = (a, b);
        let (before, after) = (&self.lines[..first], &self.lines[last + 1..]);
        let mut from_first = first_cells;
        for line in first + 1..=last {
            let free = self.lines[line].free;
            from_first &= free;
            if from_first == 0 {
                break;
            }
            if line < last && meet(from_first, self.cross(last_cells, line..last), free) {
                return true;
            }
        }
        meet_in_any(after.iter(), from_first, last_cells)
            || meet_in_any(
                before.iter().rev(),
                first_cells,
                self.cross(last_cells, first..last),
            )
    }

    /// Those of `cells` that may be empty in every one of `lines`.
    fn cross(&self, mut cells: u64, lines: std::ops::Range<usize>) -> u64 {
        for line in &self.lines[lines] {
            cells &= line.free;
            if cells == 0 {
                break;
            }
        }
        cells
    }
}

/// Whether one run of `free` cells holds a cell of each.
fn meet(a: u64, b: u64, free: u64) -> bool {
    b != 0 && spread(a, free) & b != 0
}

/// Whether two legs that go on side by side from these cells meet along one of the lines.
fn meet_in_any<'a>(lines: impl Iterator<Item = &'a Line>, mut a: u64, mut b: u64) -> bool {
    for line in lines {
        (a, b) = (a & line.free, b & line.free);
        if a == 0 || b == 0 {
            return false;
        }
        if meet(a, b, line.free) {
            return true;
        }
    }
    false
}
