//! A guess at how far a position is from its goal. It changes how soon a win is found, and never
//! whether one is said to be the shortest.

use crate::rules::cell::Spot;
use crate::rules::occupancy::{Lines, bits, span};
use crate::rules::position::Position;

/// For each move that the needed tiles take, each thing in the way of one's best line, each cover
/// that holds it or its twin, and each crate in a carp's way.
const PER_MOVE: usize = 5;
const PER_BLOCKER: usize = 2;
const PER_HOLD: usize = 3;
const PER_CRATE: usize = 4;
/// A wall in a line's way counts as so many tiles more, since only crates and carp ever go.
const MORE_FOR_WALL: u32 = 2;
/// Only so many needed tiles, and so many twins of each, are looked at.
const MOST_TILES: usize = 16;
const MOST_TWINS: usize = 12;

pub(super) fn remoteness(position: &mut Position) -> usize {
    let (table, Some(needs)) = (&position.table, position.needs()) else {
        return position.table.tiles_left();
    };
    let (occupancy, around_edge) = (table.occupancy(), table.rules().around_edge);
    let mut sum = PER_MOVE * position.moves_needed() + PER_CRATE * needs.crates(table).count();
    let mut pairs = 0;
    let needed = needs.tiles().iter().filter(|&&tile| table.is_present(tile));
    for &tile in needed.take(MOST_TILES) {
        let twins = (position.present_of(position.kind_of(tile))).filter(|&twin| twin != tile);
        let cost = |twin| {
            pairs += 1;
            let [a, b] = [tile, twin].map(|tile| table.spot(tile));
            let by_row = |spot: Spot| (spot.row(), spot.column());
            let by_column = |spot: Spot| (spot.column(), spot.row());
            let (rows, columns) = (&occupancy.rows, &occupancy.columns);
            let blockers = fewest_blockers(rows, columns, [a, b].map(by_row), around_edge).min(
                fewest_blockers(columns, rows, [a, b].map(by_column), around_edge),
            );
            let holds =
                usize::from(!table.is_matchable(tile)) + usize::from(!table.is_matchable(twin));
            PER_BLOCKER * blockers as usize + PER_HOLD * holds
        };
        sum += twins.take(MOST_TWINS).map(cost).min().unwrap_or(0);
    }
    let lines = occupancy.rows.count + occupancy.columns.count;
    position.charge(pairs * (4 + 2 * lines));
    sum
}

/// Over the links that leave both ends, given as (line, place in it), along `lines`.
fn fewest_blockers(
    lines: &Lines,
    across: &Lines,
    [a, b]: [(usize, usize); 2],
    around_edge: bool,
) -> u32 {
    let weight = |lines: &Lines, line: usize, stretch: u64| {
        (lines.blocked[line] & stretch).count_ones()
            + match lines.walls[line] & stretch {
                0 => 0,
                walls => MORE_FOR_WALL * walls.count_ones(),
            }
    };
    let leg = |(line, at): (usize, usize), to: usize| {
        weight(lines, line, span(at.min(to), at.max(to) + 1) & !(1 << at))
    };
    if a.0 == b.0 {
        return weight(lines, a.0, span(a.1.min(b.1) + 1, a.1.max(b.1)));
    }
    let between = span(a.0.min(b.0) + 1, a.0.max(b.0));
    let link = |crossing| leg(a, crossing) + weight(across, crossing, between) + leg(b, crossing);
    bits(lines.usable(around_edge)).map(link).min().unwrap_or(0)
}
