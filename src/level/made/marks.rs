//! Laying goals and covers on a shape, in mirror image wherever the shape allows.
//!
//! `Draft::scatter_covers` is free to change with the editor and the arcade, so it is not used here.

use std::cmp::Reverse;

use super::Chance;
use crate::level::{Draft, Mirror, Paint};
use crate::rules::{Cell, Cover, Gravity};

/// A carp with fewer tiles in its way would be home too soon.
const SHORTEST_LANE: usize = 3;

/// The step toward the edge by which carp leave. `None` under a gravity that they cannot follow.
pub(super) fn downstream(gravity: Gravity) -> Option<(i32, i32)> {
    match gravity {
        Gravity::Down => Some((1, 0)),
        Gravity::Up => Some((-1, 0)),
        Gravity::Left => Some((0, -1)),
        Gravity::Right => Some((0, 1)),
        _ => None,
    }
}

/// The walls on the outline stay, so the shape still looks like itself.
pub(super) fn open_inner_walls(draft: &mut Draft) {
    let inner: Vec<_> = (draft.cells())
        .filter(|&(cell, paint)| paint == Paint::Wall && depth(draft, cell) > 0)
        .collect();
    for (cell, _) in inner {
        draft.paint(cell, Paint::Gap, Mirror::None);
    }
}

/// Each carp gets a lane of its own, and starts far up it. Lays an even number, at most `count`.
pub(super) fn lay_carp(draft: &mut Draft, count: usize, chance: &mut Chance) {
    let Some((down, across)) = downstream(draft.gravity).filter(|_| count > 0) else {
        return;
    };
    let lane_of = |cell: Cell| if down == 0 { cell.row } else { cell.column };
    let length_from = |cell: Cell| {
        let mut lane = (1..)
            .map(|steps| Cell::new(cell.row + steps * down, cell.column + steps * across))
            .take_while(|at| (0..draft.rows as i32).contains(&at.row))
            .take_while(|at| (0..draft.columns as i32).contains(&at.column));
        lane.try_fold(0, |tiles, at| draft.get(at).is_tile().then_some(tiles + 1))
    };
    let mut starts: Vec<(Cell, usize)> = (bare_tiles(draft).into_iter())
        .filter_map(|cell| Some((cell, length_from(cell)?)))
        .filter(|&(_, length)| length >= SHORTEST_LANE)
        .collect();
    chance.shuffle(&mut starts);
    starts.sort_by_key(|&(_, length)| Reverse(length.min(SHORTEST_LANE + 2)));
    let mirror = [Mirror::LeftRight, Mirror::TopBottom][usize::from(down == 0)];
    let mut carp: Vec<Cell> = Vec::new();
    // Lanes side by side look crowded, so they serve only where there is no other pair.
    for (spacing, enough) in [(2, count), (1, 2)] {
        for &(start, _) in &starts {
            for cell in mirror_images(draft, start, mirror) {
                let is_apart = |other: &Cell| lane_of(*other).abs_diff(lane_of(cell)) >= spacing;
                let is_start = starts.iter().any(|it| it.0 == cell);
                if carp.len() < enough && is_start && carp.iter().all(is_apart) {
                    carp.push(cell);
                }
            }
        }
    }
    for &cell in &carp[..carp.len() / 2 * 2] {
        draft.paint(cell, Paint::Cover(Cover::Carp), Mirror::None);
    }
}

/// Lanterns go deep inside the shape, and not side by side.
pub(super) fn lay_lanterns(draft: &mut Draft, count: usize, chance: &mut Chance) {
    let mut groups = mirrored_groups(draft, chance);
    groups.sort_by_cached_key(|group| Reverse(depth(draft, group[0])));
    let mut laid = 0;
    for cell in groups.into_iter().flatten() {
        let has_lantern = |at: Cell| draft.cover(at) == Some(Cover::Lantern);
        if laid < count && !cell.neighbours().into_iter().any(has_lantern) {
            draft.paint(cell, Paint::Cover(Cover::Lantern), Mirror::None);
            laid += 1;
        }
    }
}

/// Lays about `count` of `cover` in rings, chevrons or bands, and fewer where there is no room.
pub(super) fn lay_covers(draft: &mut Draft, cover: Cover, count: usize, chance: &mut Chance) {
    let mut groups = mirrored_groups(draft, chance);
    if cover == Cover::Lock {
        // Keys lie on the outline, where they can be reached.
        groups.sort_by_cached_key(|group| (group.len() != 2, depth(draft, group[0])));
        if !groups.iter().any(|it| try_group(draft, it, Cover::Key)) {
            return;
        }
    }
    let (motif, shift) = (chance.below(3), chance.below(3));
    groups.sort_by_cached_key(|group| {
        let from_middle = |at: i32, side: usize| (2 * at + 1).abs_diff(side as i32) / 2;
        let across = from_middle(group[0].column, draft.columns);
        let stripe = match motif {
            0 => from_middle(group[0].row, draft.rows) + across,
            1 => group[0].row.unsigned_abs() + across,
            _ => group[0].row.unsigned_abs(),
        };
        // A crate looks unlike a tile, so on the outline it would spoil the shape.
        let is_on_outline = cover == Cover::Crate && depth(draft, group[0]) == 0;
        (is_on_outline, (stripe + shift) % 3, stripe)
    });
    if cover == Cover::Crate {
        // Crates take the place of tiles, which have to stay even.
        let (pairs, singles): (Vec<_>, Vec<_>) = groups.into_iter().partition(|it| it.len() == 2);
        groups = pairs;
        groups.extend(singles.chunks_exact(2).map(<[_]>::concat));
    }
    let mut laid = 0;
    for group in groups {
        if laid < count.max(1) && try_group(draft, &group, cover) {
            laid += group.len();
        }
    }
}

/// Covers the whole group if it is bare and every cover nearby can still be opened, or else none of it.
fn try_group(draft: &mut Draft, group: &[Cell], cover: Cover) -> bool {
    if !group.iter().all(|&cell| is_bare(draft, cell)) {
        return false;
    }
    let paint = |draft: &mut Draft, paint| {
        for &cell in group {
            draft.paint(cell, paint, Mirror::None);
        }
    };
    paint(draft, Paint::Cover(cover));
    let mut nearby = (group.iter()).flat_map(|&cell| cell.neighbours().into_iter().chain([cell]));
    let fits = nearby.all(|cell| can_be_opened(draft, cell));
    if !fits {
        paint(draft, Paint::Dealt);
    }
    fits
}

fn can_be_opened(draft: &Draft, cell: Cell) -> bool {
    let needed = match draft.cover(cell) {
        Some(Cover::Ice | Cover::Crate) => 2,
        Some(Cover::Key | Cover::Lock | Cover::FaceDown | Cover::Lantern) => 1,
        Some(Cover::Carp) | None => 0,
    };
    let is_free = |at: &Cell| {
        draft.get(*at).is_tile() && !draft.cover(*at).is_some_and(Cover::blocks_matching)
    };
    cell.neighbours().into_iter().filter(is_free).count() >= needed
}

/// The bare tiles in random order, each with its mirror image if that is a bare tile too.
fn mirrored_groups(draft: &Draft, chance: &mut Chance) -> Vec<Vec<Cell>> {
    let group_of = |cell| {
        let mut group = mirror_images(draft, cell, Mirror::LeftRight);
        group.retain(|&cell| is_bare(draft, cell));
        (group[0] == cell).then_some(group)
    };
    let mut groups: Vec<_> = bare_tiles(draft).into_iter().filter_map(group_of).collect();
    chance.shuffle(&mut groups);
    groups
}

/// The cell and its reflection, in reading order and each once.
fn mirror_images(draft: &Draft, cell: Cell, mirror: Mirror) -> Vec<Cell> {
    let mut cells = draft.reflections(cell, mirror).to_vec();
    cells.sort();
    cells.dedup();
    cells
}

/// 0 on the shape's outline, 1 just inside it, and 2 further in.
fn depth(draft: &Draft, cell: Cell) -> u8 {
    let is_inside = |cell: Cell| (cell.neighbours().iter()).all(|&at| draft.get(at) != Paint::Gap);
    match is_inside(cell) {
        true => 1 + u8::from(cell.neighbours().into_iter().all(is_inside)),
        false => 0,
    }
}

fn bare_tiles(draft: &Draft) -> Vec<Cell> {
    let cells = draft.cells().map(|(cell, _)| cell);
    cells.filter(|&cell| is_bare(draft, cell)).collect()
}

fn is_bare(draft: &Draft, cell: Cell) -> bool {
    draft.get(cell) == Paint::Dealt && draft.cover(cell).is_none()
}
