//! The thirteen gravities.

use serde::{Deserialize, Serialize};

use super::cell::Spot;
use super::occupancy::{Lines, Occupancy, bits, span};

/// Where tiles slide after every match.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub enum Gravity {
    #[default]
    Off,
    Down,
    Up,
    Left,
    Right,
    SplitVertical,
    SplitHorizontal,
    GatherVertical,
    GatherHorizontal,
    ShearRows,
    ShearColumns,
    Outward,
    Inward,
}

impl Gravity {
    /// Share codes store places in this list, so a new gravity goes last.
    pub const ALL: [Gravity; 13] = [
        Self::Off,
        Self::Down,
        Self::Up,
        Self::Left,
        Self::Right,
        Self::SplitVertical,
        Self::SplitHorizontal,
        Self::GatherVertical,
        Self::GatherHorizontal,
        Self::ShearRows,
        Self::ShearColumns,
        Self::Outward,
        Self::Inward,
    ];

    /// As written in a level file.
    pub fn name(self) -> &'static str {
        match self {
            Self::Off => "Off",
            Self::Down => "Down",
            Self::Up => "Up",
            Self::Left => "Left",
            Self::Right => "Right",
            Self::SplitVertical => "SplitVertical",
            Self::SplitHorizontal => "SplitHorizontal",
            Self::GatherVertical => "GatherVertical",
            Self::GatherHorizontal => "GatherHorizontal",
            Self::ShearRows => "ShearRows",
            Self::ShearColumns => "ShearColumns",
            Self::Outward => "Outward",
            Self::Inward => "Inward",
        }
    }

    /// Which way a tile is pulled, in rows down and columns to the right, by whether it lies in the
    /// first half of the rows and of the columns. Of an odd number, the first half is the smaller.
    pub(crate) fn pull(self, in_first_rows: bool, in_first_columns: bool) -> (i32, i32) {
        let along = |pull: Option<Pull>, is_early: bool, is_on_early_line: bool| {
            let to_start = match pull {
                None => return 0,
                Some(Pull::ToStart) => true,
                Some(Pull::ToEnd) => false,
                Some(Pull::Split) => is_early,
                Some(Pull::Gather) => !is_early,
                Some(Pull::FirstLinesToStart) => is_on_early_line,
                Some(Pull::FirstLinesToEnd) => !is_on_early_line,
            };
            if to_start { -1 } else { 1 }
        };
        let (down, right) = self.pulls();
        (
            along(down, in_first_rows, in_first_columns),
            along(right, in_first_columns, in_first_rows),
        )
    }

    /// Whether a tile can slide along its column and along its row.
    pub(super) fn turns_corners(self) -> bool {
        matches!(self.pulls(), (Some(_), Some(_)))
    }

    /// The pull along columns, which acts first, and the pull along rows.
    fn pulls(self) -> (Option<Pull>, Option<Pull>) {
        match self {
            Self::Off => (None, None),
            Self::Down => (Some(Pull::ToEnd), None),
            Self::Up => (Some(Pull::ToStart), None),
            Self::Left => (None, Some(Pull::ToStart)),
            Self::Right => (None, Some(Pull::ToEnd)),
            Self::SplitVertical => (Some(Pull::Split), None),
            Self::SplitHorizontal => (None, Some(Pull::Split)),
            Self::GatherVertical => (Some(Pull::Gather), None),
            Self::GatherHorizontal => (None, Some(Pull::Gather)),
            Self::ShearRows => (None, Some(Pull::FirstLinesToStart)),
            Self::ShearColumns => (Some(Pull::FirstLinesToEnd), None),
            Self::Outward => (Some(Pull::Split), Some(Pull::Split)),
            Self::Inward => (Some(Pull::Gather), Some(Pull::Gather)),
        }
    }
}

/// What a gravity does along one axis. A line starts at its top or left.
#[derive(Clone, Copy)]
enum Pull {
    ToStart,
    ToEnd,
    Split,
    Gather,
    /// The first half of the lines go this way, and the others the opposite way.
    FirstLinesToStart,
    FirstLinesToEnd,
}

impl Pull {
    /// The stretch of a line that slides toward its start, and the stretch that slides toward its end.
    fn stretches(self, lines: &Lines, line: usize) -> (u64, u64) {
        let whole = span(1, lines.length + 1);
        let first_half = span(1, lines.length / 2 + 1);
        let among_first = line <= lines.count / 2;
        let to_start = match self {
            Self::ToStart => whole,
            Self::Split => first_half,
            Self::Gather => whole & !first_half,
            Self::FirstLinesToStart if among_first => whole,
            Self::FirstLinesToEnd if !among_first => whole,
            Self::ToEnd | Self::FirstLinesToStart | Self::FirstLinesToEnd => 0,
        };
        (to_start, whole & !to_start)
    }

    /// How many cells lie behind `at`, against the pull.
    fn depth(self, lines: &Lines, line: usize, at: usize) -> u32 {
        let (to_start, to_end) = self.stretches(lines, line);
        let behind = if to_start >> at & 1 == 1 {
            to_start & !1 << at
        } else {
            to_end & !(!0 << at)
        };
        behind.count_ones()
    }

    /// The next cell from `at` along the pull, unless that is blocked or past the stretch.
    fn onward(self, lines: &Lines, line: usize, at: usize) -> Option<usize> {
        let (to_start, to_end) = self.stretches(lines, line);
        let next = (to_start & 1 << at) >> 1 & to_start | (to_end & 1 << at) << 1 & to_end;
        bits(next & !lines.blocked[line]).next()
    }

    /// Slides every tile of `lines` as far as it goes, reporting each as (line, from, to).
    /// `across` holds the same cells the other way round.
    fn apply(
        self,
        lines: &mut Lines,
        across: &mut Lines,
        mut slid: impl FnMut(usize, usize, usize),
    ) -> bool {
        let mut any = false;
        for line in 1..=lines.count {
            let (to_start, to_end) = self.stretches(lines, line);
            while let Some((from, to)) = next_slide(lines, line, to_start, to_end) {
                lines.slide(across, line, from, to);
                slid(line, from, to);
                any = true;
            }
        }
        any
    }
}

/// The foremost tile or carp with a gap ahead of it, and where it comes to rest.
#[inline]
fn next_slide(lines: &Lines, line: usize, to_start: u64, to_end: u64) -> Option<(usize, usize)> {
    let (tiles, empty) = (lines.tiles(line) | lines.carp[line], !lines.blocked[line]);
    let loose = tiles & to_start & (empty & to_start) << 1;
    if loose != 0 {
        let from = loose.trailing_zeros() as usize;
        return Some((
            from,
            (lines.run(line, from) & to_start).trailing_zeros() as usize,
        ));
    }
    let from = (tiles & to_end & (empty & to_end) >> 1).checked_ilog2()? as usize;
    Some((from, (lines.run(line, from) & to_end).ilog2() as usize))
}

/// The lines along which tiles slide, under a gravity that keeps each tile to its line.
pub(super) struct Tracks<'a> {
    pub lines: &'a Lines,
    /// The same cells the other way round.
    pub across: &'a Lines,
    pub are_columns: bool,
    pull: Pull,
}

impl Tracks<'_> {
    /// The stretch of a line that slides toward its start, and the stretch that slides toward its end.
    pub(super) fn stretches(&self, line: usize) -> (u64, u64) {
        self.pull.stretches(self.lines, line)
    }
}

impl Occupancy {
    /// `None` without gravity, and where tiles turn corners.
    pub(super) fn tracks(&self, gravity: Gravity) -> Option<Tracks<'_>> {
        let (lines, across, are_columns, pull) = match gravity.pulls() {
            (Some(pull), None) => (&self.columns, &self.rows, true, pull),
            (None, Some(pull)) => (&self.rows, &self.columns, false, pull),
            _ => return None,
        };
        Some(Tracks {
            lines,
            across,
            are_columns,
            pull,
        })
    }

    /// How many cells there are from which a tile could slide straight toward `spot`, walls aside.
    pub(super) fn depth(&self, spot: Spot, gravity: Gravity) -> u32 {
        let (vertical, horizontal) = gravity.pulls();
        vertical.map_or(0, |pull| {
            pull.depth(&self.columns, spot.column(), spot.row())
        }) + horizontal.map_or(0, |pull| pull.depth(&self.rows, spot.row(), spot.column()))
    }

    /// `spot` and the empty cells to which a tile could slide from it; `None` if more than `most`.
    pub(super) fn downhill(&self, spot: Spot, gravity: Gravity, most: usize) -> Option<Vec<Spot>> {
        let mut spots = vec![spot];
        for index in 0..=most {
            let Some(&spot) = spots.get(index) else {
                return Some(spots);
            };
            for next in self.one_cell_downhill(spot, gravity) {
                if !spots.contains(&next) {
                    spots.push(next);
                }
            }
        }
        None
    }

    /// Adds all the cells of [`Self::downhill`] to `marked`, a mask for each row that only this fills.
    pub(super) fn mark_downhill(&self, spot: Spot, gravity: Gravity, marked: &mut [u64]) {
        if marked[spot.row()] >> spot.column() & 1 == 0 {
            marked[spot.row()] |= 1 << spot.column();
            for next in self.one_cell_downhill(spot, gravity) {
                self.mark_downhill(next, gravity, marked);
            }
        }
    }

    fn one_cell_downhill(&self, spot: Spot, gravity: Gravity) -> impl Iterator<Item = Spot> {
        let (vertical, horizontal) = gravity.pulls();
        let (row, column) = (spot.row(), spot.column());
        let by_column = vertical
            .and_then(|pull| pull.onward(&self.columns, column, row))
            .map(|row| Spot::new(row, column));
        let by_row = horizontal
            .and_then(|pull| pull.onward(&self.rows, row, column))
            .map(|column| Spot::new(row, column));
        by_column.into_iter().chain(by_row)
    }

    /// Applies gravity until nothing moves, reporting each straight slide as it happens.
    pub(super) fn settle(&mut self, gravity: Gravity, mut slid: impl FnMut(Spot, Spot)) {
        let (vertical, horizontal) = gravity.pulls();
        loop {
            if let Some(pull) = vertical {
                pull.apply(&mut self.columns, &mut self.rows, |column, from, to| {
                    slid(Spot::new(from, column), Spot::new(to, column));
                });
            }
            let moved_sideways = horizontal.is_some_and(|pull| {
                pull.apply(&mut self.rows, &mut self.columns, |row, from, to| {
                    slid(Spot::new(row, from), Spot::new(row, to));
                })
            });
            // Only a sideways slide can open a new gap in a column.
            if !moved_sideways || vertical.is_none() {
                return;
            }
        }
    }
}
