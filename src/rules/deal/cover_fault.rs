//! Covers that keep a shape from being cleared, whatever its tiles show.

use crate::rules::cell::Spot;
use crate::rules::table::Table;
use crate::rules::{Board, Cell, Cover, Gravity, Rules, Slide, Slot};

/// Ice that may slide to more cells than this is taken to meet a tile that thaws it.
const MOST_CELLS: usize = Board::MAX_SIDE;

/// Why covers make a shape undealable. Cells are those of the shape as given, before gravity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum CoverFault {
    /// At the first lock.
    #[error("the lock at {0} has no key")]
    LockWithoutKey(Cell),
    /// The tile with this key can never be matched, so the locks stay on.
    #[error("the key at {0} can never be matched")]
    KeyOutOfReach(Cell),
    /// No tile beside this ice can ever be matched.
    #[error("the ice at {0} can never thaw")]
    IceNeverThaws(Cell),
    /// No tile beside this crate can ever be matched, and tiles are left behind it.
    #[error("the crate at {0} can never break")]
    CrateNeverBreaks(Cell),
    /// Not a proof: no way to clear the shape was found, but one was without this cover, and
    /// perhaps a few others.
    #[error("the {} at {} is in the way", .1.noun(), .0)]
    InTheWay(Cell, Cover),
}

impl CoverFault {
    pub(crate) fn cell(self) -> Cell {
        match self {
            Self::LockWithoutKey(cell)
            | Self::KeyOutOfReach(cell)
            | Self::IceNeverThaws(cell)
            | Self::CrateNeverBreaks(cell)
            | Self::InTheWay(cell, _) => cell,
        }
    }

    /// Looks for a proof, in a few milliseconds. Symbols are ignored, so it holds for a fixed
    /// puzzle too. The shape need not be settled. Rule out faults of the walls first, or a cover
    /// may be blamed for one.
    pub(crate) fn prove(shape: &Board, rules: Rules) -> Option<Self> {
        if !shape.has_covers() {
            return None;
        }
        if shape.cells_under(Cover::Key).next().is_none()
            && let Some(lock) = shape.cells_under(Cover::Lock).next()
        {
            return Some(Self::LockWithoutKey(lock));
        }
        // A goal may be reached with covers still on.
        if shape.has_goal_marks() {
            return None;
        }
        let mut settled = shape.clone();
        let slides = settled.settle(rules.gravity);
        let (cell, cover) = if rules.gravity == Gravity::Off {
            blame(&never_cleared(&settled, rules))
        } else if has_opening(&settled, rules) {
            lonely_ice(&settled, rules.gravity).map(|cell| (cell, Cover::Ice))
        } else {
            blame(&settled)
        }?;
        let cell = Slide::origin(&slides, cell);
        Some(match cover {
            Cover::Key => Self::KeyOutOfReach(cell),
            Cover::Crate => Self::CrateNeverBreaks(cell),
            _ => Self::IceNeverThaws(cell),
        })
    }
}

/// The cover that best explains why nothing more can be matched on `stuck`.
fn blame(stuck: &Board) -> Option<(Cell, Cover)> {
    let (first_tile, _) = stuck.tiles().next()?;
    let key = (stuck.cells_under(Cover::Lock).next()).and(stuck.cells_under(Cover::Key).next());
    let ice = || (stuck.cells_under(Cover::Ice)).min_by_key(|&cell| stuck.openers(cell).len());
    let nearest_crate =
        || (stuck.cells_under(Cover::Crate)).min_by_key(|cell| cell.distance(first_tile));
    let cell = key.or_else(ice).or_else(nearest_crate)?;
    Some((cell, stuck.cover(cell)?))
}

fn has_opening(shape: &Board, rules: Rules) -> bool {
    let (table, mut partners) = (Table::new(shape, rules), Vec::new());
    (0..table.size()).any(|tile| {
        table.joinable(tile, &mut partners);
        table.is_matchable(tile) && !partners.is_empty()
    })
}

/// What stays without gravity even if a tile may serve as a partner any number of times, and after
/// it has gone. That stays in every real game too.
pub(super) fn never_cleared(shape: &Board, rules: Rules) -> Board {
    let mut board = shape.clone();
    let mut waiting: Vec<Cell> = shape.tiles().map(|(cell, _)| cell).collect();
    // A mask for each row, of the tiles that are or were free to be matched.
    let mut partners = [0_u64; Spot::SIDE];
    let mut changed = true;
    while std::mem::take(&mut changed) {
        waiting.retain(|&cell| {
            if board.is_held(cell) {
                return true;
            }
            let (spot, mut is_joined) = (Spot::of(cell), false);
            changed |= partners[spot.row()] >> spot.column() & 1 == 0;
            partners[spot.row()] |= 1 << spot.column();
            let (occupancy, among) = (board.occupancy(), |row: usize| partners[row]);
            occupancy.look_from(spot, rules.around_edge, among, |_| is_joined = true);
            if is_joined {
                board.set(cell, Slot::Empty);
                board.open_beside(cell);
                changed = true;
            }
            !is_joined
        });
        changed |= !board.open_locks().is_empty();
    }
    board
}

/// Ice beside which no tile that can be matched ever comes, however the tiles slide.
fn lonely_ice(shape: &Board, gravity: Gravity) -> Option<Cell> {
    let walls = shape.without_breakable_crates(gravity).without_tiles();
    // A mask for each row, of the cells to which such a tile may come.
    let mut visited = [0_u64; Spot::SIDE];
    let mut frozen = Vec::new();
    for (cell, _) in shape.tiles() {
        let spot = Spot::of(cell);
        let may_be_lonely = shape.cover(cell) == Some(Cover::Ice)
            && (shape.openers(cell).iter()).all(|&beside| shape.cover(beside) == Some(Cover::Ice));
        let destinations = may_be_lonely.then(|| walls.downhill(spot, gravity, MOST_CELLS));
        match destinations.flatten() {
            Some(destinations) => frozen.push((cell, destinations)),
            None => walls.mark_downhill(spot, gravity, &mut visited),
        }
    }
    loop {
        let before = frozen.len();
        frozen.retain(|(cell, destinations)| {
            let mut beside = destinations.iter().flat_map(|spot| spot.neighbours());
            let thaws = beside.any(|spot| visited[spot.row()] >> spot.column() & 1 == 1);
            if thaws {
                walls.mark_downhill(Spot::of(*cell), gravity, &mut visited);
            }
            !thaws
        });
        if frozen.len() == before {
            return frozen.first().map(|&(cell, _)| cell);
        }
    }
}
