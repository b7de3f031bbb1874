//! Lanterns and carp that cannot be freed.

use std::collections::BTreeMap;

use super::cover_fault::never_cleared;
use crate::rules::needs::GoalNeeds;
use crate::rules::pieces::Meter;
use crate::rules::random::Random;
use crate::rules::table::{Pair, Table};
use crate::rules::{Board, Cell, Cover, Gravity, Rules, Slide, Slot};

/// So many random games, or so many tiles seen in them, choose the mark to blame on a puzzle.
const GAMES_TO_BLAME: usize = 64;
const WORK_TO_BLAME: usize = 2_000_000;

/// Why a goal cannot be reached. Cells are those of the shape as given, before gravity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum GoalFault {
    #[error("the carp at {0} needs the gravity `Down`, `Up`, `Left` or `Right`")]
    CarpWithoutGravity(Cell),
    #[error("the carp at {0} is on the edge before the first move")]
    CarpOnEdge(Cell),
    #[error("the wall at {wall} is between the carp at {carp} and the edge")]
    CarpBehindWall { carp: Cell, wall: Cell },
    #[error("no tile can ever open a crate or ice in the way of the carp at {0}")]
    CarpStranded(Cell),
    #[error("the tile with the lantern at {0} can never be matched")]
    LanternOutOfReach(Cell),
    /// No win was found, and this is the lantern or carp that most got left behind.
    #[error("no way was found to free the {} at {}", .1.noun(), .0)]
    NoWayFound(Cell, Cover),
}

impl GoalFault {
    /// The lantern or the carp.
    pub fn cell(self) -> Cell {
        match self {
            Self::CarpWithoutGravity(cell)
            | Self::CarpOnEdge(cell)
            | Self::CarpBehindWall { carp: cell, .. }
            | Self::CarpStranded(cell)
            | Self::LanternOutOfReach(cell)
            | Self::NoWayFound(cell, _) => cell,
        }
    }

    /// Looks for a proof, in a few milliseconds. Symbols are ignored, so it holds for a fixed
    /// puzzle too. The shape need not be settled.
    pub fn prove(shape: &Board, rules: Rules) -> Option<Self> {
        if !shape.has_goal_marks() {
            return None;
        }
        for carp in shape.cells_under(Cover::Carp) {
            if !rules.gravity.carries_carp() {
                return Some(Self::CarpWithoutGravity(carp));
            }
            let is_wall =
                |&cell: &Cell| shape.get(cell) == Slot::Wall && shape.cover(cell).is_none();
            if let Some(wall) = shape.way_home(carp, rules.gravity).find(is_wall) {
                return Some(Self::CarpBehindWall { carp, wall });
            }
        }
        if rules.gravity == Gravity::Off {
            let lantern = never_cleared(shape, rules)
                .cells_under(Cover::Lantern)
                .next();
            return lantern.map(Self::LanternOutOfReach);
        }
        let mut settled = shape.clone();
        let slides = settled.settle(rules.gravity);
        if let Some(carp) = settled.occupancy().carp_at_home(rules.gravity) {
            return Some(Self::CarpOnEdge(Slide::origin(&slides, carp.cell())));
        }
        let table = Table::new(&settled, rules);
        let carp = GoalNeeds::of(&table)?.stranded_carp(&table)?;
        Some(Self::CarpStranded(Slide::origin(&slides, carp)))
    }

    /// For a fixed puzzle on which no win was found: the mark that random play frees least often.
    /// `None` if it has no lantern or carp. The puzzle need not be settled.
    pub(crate) async fn blame_in_puzzle(puzzle: &Board, rules: Rules) -> Option<Self> {
        let mut settled = puzzle.clone();
        settled.settle(rules.gravity);
        let (cells, symbols): (Vec<_>, Vec<_>) = settled.tiles().unzip();
        let mut table = Table::new(&settled, rules);
        table.marks_left()?;
        let (mut random, mut work) = (Random::new(0), Meter::default());
        let mut tiles: Vec<_> = table.present_tiles().collect();
        let mut left_behind = BTreeMap::new();
        for _ in 0..GAMES_TO_BLAME {
            let are_twins = |[a, b]: Pair| symbols[a] == symbols[b];
            super::order::play_at_random(&mut table, &mut tiles, are_twins, &mut random, &mut work)
                .await;
            for cell in table.marks_left_of(&settled, &cells) {
                *left_behind.entry(cell).or_insert(0) += 1;
            }
            table.rewind(0);
            if work.total() > WORK_TO_BLAME {
                break;
            }
        }
        let most = left_behind
            .into_iter()
            .rev()
            .max_by_key(|&(_, games)| games);
        Self::no_way_to(most.map(|(cell, _)| cell), puzzle, rules)
    }

    /// Blames a mark that is left after the `furthest` order that was found for `shape`.
    pub(super) fn after(furthest: &[Pair], shape: &Board, rules: Rules) -> Option<Self> {
        let mut settled = shape.clone();
        settled.settle(rules.gravity);
        let mut table = Table::new(&settled, rules);
        furthest.iter().for_each(|&pair| table.remove(pair));
        let cells: Vec<Cell> = settled.tiles().map(|(cell, _)| cell).collect();
        let left = table.marks_left_of(&settled, &cells);
        Self::no_way_to(left.first().copied(), shape, rules)
    }

    /// Blames the `mark` on that cell of the settled shape, or else the first one.
    fn no_way_to(mark: Option<Cell>, shape: &Board, rules: Rules) -> Option<Self> {
        let slides = shape.clone().settle(rules.gravity);
        let first = || Some(shape.covers().find(|(_, cover)| cover.is_goal())?.0);
        let cell = mark
            .map(|cell| Slide::origin(&slides, cell))
            .or_else(first)?;
        Some(Self::NoWayFound(cell, shape.cover(cell)?))
    }
}
