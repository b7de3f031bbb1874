//! Laying covers on a shape in a pattern, for boards that nobody draws.

use crate::level::{Draft, Mirror, Paint};
use crate::rules::{Cell, Cover, Dealer, Gravity, Rules};

/// Trying the dealer under all thirteen gravities is too slow on a board of more cells than this.
const MOST_CELLS_FOR_EVERY_GRAVITY: usize = 600;

/// Each numbers the stripes of a pattern, from a cell's rows and columns away from the middle:
/// diamonds, frames, chevrons and a lattice.
const MOTIFS: [fn(usize, usize) -> usize; 4] = [
    |down, across| down + across,
    |down, across| down.max(across),
    |down, across| down.abs_diff(across),
    |down, across| 2 * down + across,
];

impl Draft {
    /// Lays about `count` of `cover` on bare dealt tiles, in a mirrored pattern chosen by `seed`.
    /// Locks come with their keys, and crates take the place of an even number of tiles. It lays
    /// fewer, or none, where more would keep the shape from being dealt under some gravity. On a
    /// board of over 600 cells only the draft's own gravity is tried, so set the rules first.
    pub fn scatter_covers(&mut self, cover: Cover, count: usize, seed: u64) {
        let mut count = count.min(self.bare_tiles().count());
        while count > 0 {
            let mut covered = self.clone();
            covered.lay_pattern(cover, count, seed);
            // A face-down tile matches as usual, so it is never in the way.
            if cover == Cover::FaceDown || covered.deals_wherever(self) {
                *self = covered;
                return;
            }
            count /= 2;
        }
    }

    fn lay_pattern(&mut self, cover: Cover, count: usize, seed: u64) {
        let bare = self.clone();
        if cover == Cover::Lock && !self.lay_keys() {
            return;
        }
        let mut laid = 0;
        for group in self.pattern(cover, count, seed) {
            let would_overshoot = laid > 0 && laid + group.len() / 2 > count;
            if laid < count && !would_overshoot && self.try_group(&group, cover) {
                laid += group.len();
            }
        }
        if laid == 0 {
            *self = bare;
        }
    }

    /// Two keys go where they are easy to see and to reach: on the topmost tiles with room.
    fn lay_keys(&mut self) -> bool {
        let pairs: Vec<_> = (self.bare_tiles())
            .map(|cell| self.bare_reflections(cell, Mirror::LeftRight))
            .collect();
        self.covers().any(|(_, cover)| cover == Cover::Key)
            || pairs.iter().any(|pair| self.try_group(pair, Cover::Key))
    }

    /// The bare tiles in groups of mirror images, those on the pattern's stripes first.
    fn pattern(&self, cover: Cover, count: usize, seed: u64) -> Vec<Vec<Cell>> {
        let choice = crc32fast::hash(format!("{seed}{}", cover.mark()).as_bytes()) as usize;
        let from_middle = |at: i32, side: usize| (2 * at as usize + 1).abs_diff(side) / 2;
        let place = |cell: Cell| {
            let (down, across) = (
                from_middle(cell.row, self.rows),
                from_middle(cell.column, self.columns),
            );
            (MOTIFS[choice % MOTIFS.len()](down, across), down + across)
        };
        let stripes = self
            .bare_tiles()
            .map(|cell| place(cell).0 + 1)
            .max()
            .unwrap_or(1);
        let period = (self.bare_tiles().count() / count).min(stripes).max(2);
        let mut groups: Vec<Vec<Cell>> = (self.bare_tiles())
            .map(|cell| (cell, self.bare_reflections(cell, Mirror::Both)))
            .filter_map(|(cell, group)| (group[0] == cell).then_some(group))
            .collect();
        groups.sort_by_key(|group| {
            let (stripe, distance) = place(group[0]);
            ((stripe + choice / MOTIFS.len()) % period, distance)
        });
        groups
    }

    /// Covers the whole group if that leaves every cover nearby its elbow room, or else none of it.
    fn try_group(&mut self, group: &[Cell], cover: Cover) -> bool {
        for &cell in group {
            self.paint(cell, Paint::Cover(cover), Mirror::None);
        }
        let mut nearby = group
            .iter()
            .flat_map(|&cell| cell.neighbours().into_iter().chain([cell]));
        let leaves_odd_tile = cover == Cover::Crate && group.len() % 2 == 1;
        let fits = !leaves_odd_tile && nearby.all(|cell| self.has_elbow_room(cell));
        if !fits {
            for &cell in group {
                self.paint(cell, Paint::Dealt, Mirror::None);
            }
        }
        fits
    }

    /// Whether enough tiles beside a cover can be matched from the start.
    fn has_elbow_room(&self, cell: Cell) -> bool {
        let needed = match self.cover(cell) {
            Some(Cover::Ice | Cover::Crate) => 2,
            Some(Cover::Key | Cover::Lock) => 1,
            _ => 0,
        };
        let is_free = |cell: &Cell| {
            self.get(*cell).is_tile() && !self.cover(*cell).is_some_and(Cover::blocks_matching)
        };
        cell.neighbours().into_iter().filter(is_free).count() >= needed
    }

    /// Whether it can be dealt under each of the gravities tried under which `other` can.
    fn deals_wherever(&self, other: &Self) -> bool {
        let deals = |draft: &Self, gravity| {
            let rules = Rules {
                gravity,
                ..draft.rules()
            };
            Dealer::new(&draft.unsettled_board(), 1, rules).is_ok()
        };
        let is_small = self.cells().count() <= MOST_CELLS_FOR_EVERY_GRAVITY;
        (Gravity::ALL.into_iter())
            .filter(|&gravity| is_small || gravity == self.gravity)
            .all(|gravity| deals(self, gravity) || !deals(other, gravity))
    }

    fn bare_tiles(&self) -> impl Iterator<Item = Cell> {
        self.cells()
            .map(|(cell, _)| cell)
            .filter(|&cell| self.is_bare_tile(cell))
    }

    /// In reading order, each once.
    fn bare_reflections(&self, cell: Cell, mirror: Mirror) -> Vec<Cell> {
        let mut cells = self.reflections(cell, mirror).to_vec();
        cells.retain(|&cell| self.is_bare_tile(cell));
        cells.sort();
        cells.dedup();
        cells
    }

    fn is_bare_tile(&self, cell: Cell) -> bool {
        self.get(cell) == Paint::Dealt && self.cover(cell).is_none()
    }
}
