//! New places for the tiles of a board whose lanterns or carp cannot be freed where they are.

use std::collections::{BTreeMap, BTreeSet};

use super::dealt::Deal;
use super::layouts::{couples, lay_covers_along};
use crate::rules::random::Random;
use crate::rules::table::Table;
use crate::rules::{Board, Cell, Cover, Gravity, Move, Rules, Slot};

/// How many layouts are drawn at random, after the one that moves least.
const LAYOUTS_DRAWN: usize = 24;

/// Settled shapes with the tiles and lanterns of `now`, and no crate in a carp's way. Each has all
/// the carp that its tiles can hold up, and those with the most come first.
pub(super) fn layouts(now: &Board, first: &Deal, rules: Rules, random: &mut Random) -> Vec<Board> {
    let mut ground = now.clone();
    now.tiles()
        .for_each(|(cell, _)| ground.set(cell, Slot::Empty));
    for carp in now.cells_under(Cover::Carp) {
        for cell in now.way_home(carp, rules.gravity) {
            if now.cover(cell) == Some(Cover::Crate) {
                ground.take_cover_off(cell);
            }
        }
    }
    let lay = |cells: Vec<Cell>, props, random: &mut Random| {
        let mut shape = ground.clone();
        let props = prop_carp_up(&mut shape, rules.gravity, props, now.tile_count(), random);
        let empty =
            (shape.cells()).filter_map(|(cell, slot)| (slot == Slot::Empty).then_some(cell));
        let mut taken: BTreeSet<Cell> = shape.cells_under(Cover::Carp).collect();
        let cells: Vec<Cell> = (props.into_iter().chain(cells).chain(empty))
            .filter(|&cell| taken.insert(cell))
            .take(now.tile_count())
            .collect();
        for (&cell, (_, symbol)) in cells.iter().zip(now.tiles()) {
            shape.set(cell, Slot::Tile(symbol));
        }
        lay_covers_along(&mut shape, cells.into_iter(), now);
        shape.settle(rules.gravity);
        shape
    };
    let mut own: Vec<Cell> = now.tiles().map(|(cell, _)| cell).collect();
    random.shuffle(&mut own);
    let mut shapes = vec![lay(own, Props::WhereMissing, random)];
    for drawn in 0..LAYOUTS_DRAWN {
        let cells = match drawn {
            2 | 3 => along_solution(now, first, rules),
            _ => couples(&ground, random),
        };
        shapes.push(lay(cells, Props::Just(2 - drawn % 2), random));
    }
    shapes.sort_by_key(|shape| std::cmp::Reverse(shape.cells_under(Cover::Carp).count()));
    shapes
}

/// The tiles that are put between each line's carp and the edge.
#[derive(Clone, Copy)]
enum Props {
    /// One on the edge, and the carp stay where they are.
    WhereMissing,
    /// So many, and the carp lie on them. Two can always be matched with each other.
    Just(usize),
}

/// Returns the cells for those tiles, of which there are at most `tiles`. Where these run out, carp
/// move to a line that has some. A carp that finds no room there has nothing to hold it, and leaves.
fn prop_carp_up(
    shape: &mut Board,
    gravity: Gravity,
    props: Props,
    tiles: usize,
    random: &mut Random,
) -> Vec<Cell> {
    // By the cell on the edge, how far each carp of that line is from it.
    let mut lines: BTreeMap<Cell, Vec<usize>> = BTreeMap::new();
    for carp in Vec::from_iter(shape.cells_under(Cover::Carp)) {
        let way: Vec<Cell> = shape.way_home(carp, gravity).collect();
        (lines.entry(*way.last().unwrap_or(&carp)).or_default()).push(way.len());
        shape.set(carp, Slot::Empty);
    }
    let mut edges: Vec<Cell> = lines.keys().copied().collect();
    random.shuffle(&mut edges);
    let (mut under, mut carp, mut spare) = (Vec::new(), Vec::new(), Vec::new());
    for edge in edges {
        let mut line: Vec<Cell> = (shape.occupancy().uphill(edge, gravity))
            .take_while(|&cell| shape.get(cell) == Slot::Empty)
            .collect();
        let wanted = match props {
            Props::WhereMissing => 1,
            Props::Just(tiles) => tiles,
        };
        let room = line.len().saturating_sub(lines[&edge].len());
        let count = wanted.min(room).min(tiles - under.len());
        if count == 0 {
            continue;
        }
        for &distance in &lines[&edge] {
            let index = match props {
                Props::WhereMissing => distance.clamp(count, line.len() - 1),
                Props::Just(_) => count,
            };
            carp.push(line.remove(index));
        }
        spare.extend(line.drain(count..));
        under.append(&mut line);
    }
    let all = lines.values().map(Vec::len).sum();
    for cell in carp.into_iter().chain(spare).take(all) {
        shape.set(cell, Slot::Wall);
        shape.set_cover(cell, Some(Cover::Carp));
    }
    under
}

/// The cells of the tiles at a point of `first`'s solution, in the order in which it takes them.
/// The point is late enough for the tiles of `now`, if that leaves the moves for its lanterns.
fn along_solution(now: &Board, first: &Deal, rules: Rules) -> Vec<Cell> {
    let for_lanterns = now.cells_under(Cover::Lantern).count().div_ceil(2);
    let made = ((first.board.tile_count() - now.tile_count()) / 2)
        .min(first.solution.len().saturating_sub(for_lanterns));
    let (mut table, mut order) = (Table::new(&first.board, rules), Vec::new());
    for &Move { from, to } in &first.solution {
        let Some(pair) = table.tile_on(from).zip(table.tile_on(to)) else {
            return Vec::new();
        };
        table.remove(pair.into());
    }
    order.extend(table.pairs_removed().skip(made).flatten());
    order.extend(table.present_tiles());
    table.rewind(made);
    (order.into_iter().map(|tile| table.spot(tile).cell())).collect()
}
