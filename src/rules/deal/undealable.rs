//! Shapes that no choice of symbols makes winnable.

use std::collections::BTreeMap;

use super::cover_fault::CoverFault;
use super::goal_fault::GoalFault;
use super::rooms::Rooms;
use crate::rules::cell::Spot;
use crate::rules::{Board, Cell, Gravity, Rules};

/// Why a shape cannot be dealt. Cells are those of the shape as given, before gravity.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Undealable {
    #[error("there are no tiles")]
    NoTiles,
    #[error("the number of tiles is odd ({0}), so one would be left over")]
    OddTiles(usize),
    #[error("no line can ever reach the tile at {0}")]
    Unreachable(Cell),
    #[error("the walled-off room at {cell} holds an odd number of tiles ({tiles})")]
    OddRoom { cell: Cell, tiles: usize },
    #[error("no order was found in which these tiles can all be joined")]
    NoOrderFound,
    #[error(transparent)]
    Cover(CoverFault),
    #[error(transparent)]
    Goal(GoalFault),
}

/// Looks for a proof that the shape cannot be won.
pub(super) fn rule_out(shape: &Board, rules: Rules) -> Result<(), Undealable> {
    rule_out_by_walls(shape, rules)?;
    CoverFault::prove(shape, rules).map_or(Ok(()), |fault| Err(Undealable::Cover(fault)))
}

/// The same, as if every cover that could come off had done so.
pub(super) fn rule_out_by_walls(shape: &Board, rules: Rules) -> Result<(), Undealable> {
    match shape.tile_count() {
        0 => return Err(Undealable::NoTiles),
        tiles if tiles % 2 == 1 => return Err(Undealable::OddTiles(tiles)),
        _ => {}
    }
    // A goal may be reached with tiles left that can never be matched.
    if shape.has_goal_marks() {
        return GoalFault::prove(shape, rules).map_or(Ok(()), |fault| Err(Undealable::Goal(fault)));
    }
    // Gravity can carry a tile out of a blind corner, though never out of its room.
    if rules.gravity == Gravity::Off
        && let Some(spot) = out_of_sight(shape, rules)
    {
        return Err(Undealable::Unreachable(spot.cell()));
    }
    match smallest_odd_room(shape, rules) {
        Some((spot, 1)) => Err(Undealable::Unreachable(spot.cell())),
        Some((spot, tiles)) => Err(Undealable::OddRoom {
            cell: spot.cell(),
            tiles,
        }),
        None => Ok(()),
    }
}

/// A tile that the walls alone hide from every other.
fn out_of_sight(shape: &Board, rules: Rules) -> Option<Spot> {
    let full = shape.occupancy();
    let bare = shape
        .without_breakable_crates(rules.gravity)
        .without_tiles();
    let has_neighbour = |spot: Spot| {
        spot.cell()
            .neighbours()
            .iter()
            .any(|&cell| shape.symbol(cell).is_some())
    };
    full.tiles()
        .filter(|&spot| !has_neighbour(spot))
        .find(|&spot| {
            let mut alone = true;
            bare.look_from(
                spot,
                rules.around_edge,
                |row| full.rows.tiles(row),
                |_| alone = false,
            );
            alone
        })
}

/// Its first tile, and how many it holds.
fn smallest_odd_room(shape: &Board, rules: Rules) -> Option<(Spot, usize)> {
    let survey = Rooms::new(shape, rules).survey(shape.occupancy().tiles());
    let mut rooms = BTreeMap::new();
    for spot in shape.occupancy().tiles() {
        *rooms.entry(survey[spot.index()].start).or_insert(0) += 1;
    }
    rooms
        .into_iter()
        .filter(|(_, tiles)| tiles % 2 == 1)
        .min_by_key(|&(_, tiles)| tiles)
}
