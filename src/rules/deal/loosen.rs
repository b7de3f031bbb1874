//! Taking as few covers off a shape as it needs to be won.

use super::order::{self, Effort};
use super::rooms::Rooms;
use crate::rules::pieces::pause;
use crate::rules::random::Random;
use crate::rules::table::{Pair, Table};
use crate::rules::{Board, Cell, Cover, Move, Rules, Slide};

/// Putting covers back ends after so much work, counted in tiles played, and those that are still
/// off then stay off.
const MOST_WORK: usize = 400_000;
const WORK_PER_FAILED_SEARCH: usize = 20_000;
const PLAYS_PER_SEARCH: usize = 4;
/// Covers are blamed by their distance from the nearest of this many stranded tiles.
const STRANDED_TILES_WEIGHED: usize = 16;

/// A settled shape that can be won.
pub(super) struct Loosened {
    pub shape: Board,
    pub order: Vec<Pair>,
    moves: Vec<Move>,
}

/// Takes off ever more of the covers that searches get stuck on, then puts back each one that the
/// settled `shape` can bear. Also returns the cells of those that stay off.
pub(super) async fn loosen(
    shape: &Board,
    rules: Rules,
    random: &mut Random,
) -> Option<(Loosened, Vec<Cell>)> {
    let mut off = Vec::new();
    let mut found = loop {
        match search(shape, &off, rules, random).await {
            Ok(found) => break found,
            Err(suspects) if suspects.is_empty() => return None,
            Err(suspects) => off.extend(suspects.into_iter().take(off.len().max(1))),
        }
    };
    let (mut work, tiles) = (0, shape.tile_count());
    // Putting one cover back can let another back as well, since a crate also holds tiles up.
    let mut untried = off.clone();
    while work < MOST_WORK
        && let Some(cell) = untried.pop()
    {
        pause().await;
        let fewer: Vec<Cell> = off.iter().copied().filter(|&other| other != cell).collect();
        work += tiles;
        let mut tighter = replay(without(shape, &fewer), &found.moves, rules);
        if tighter.is_none() {
            tighter = search(shape, &fewer, rules, random).await.ok();
            work +=
                PLAYS_PER_SEARCH * tiles + WORK_PER_FAILED_SEARCH * usize::from(tighter.is_none());
        }
        if let Some(tighter) = tighter {
            (found, off) = (tighter, fewer);
            if untried.is_empty() {
                untried.clone_from(&off);
            }
        }
    }
    Some((found, off))
}

fn without(shape: &Board, off: &[Cell]) -> Board {
    let mut shape = shape.clone();
    for &cell in off {
        shape.take_cover_off(cell);
    }
    shape
}

/// On failure, the cells in `shape` of the covers that are still in the way, likeliest culprit first.
async fn search(
    shape: &Board,
    off: &[Cell],
    rules: Rules,
    random: &mut Random,
) -> Result<Loosened, Vec<Cell>> {
    pause().await;
    let mut shape = without(shape, off);
    let slides = shape.settle(rules.gravity);
    // A reshuffle takes no carp off, so a crate that alone holds one up has to stay.
    if shape.occupancy().carp_at_home(rules.gravity).is_some() {
        return Err(Vec::new());
    }
    let (mut table, rooms) = (Table::new(&shape, rules), Rooms::new(&shape, rules));
    let found = order::find(&mut table, &rooms, Effort::MODERATE, |_| false, random).await;
    pause().await;
    let (Ok(order) | Err(order)) = &found;
    order.iter().for_each(|&pair| table.remove(pair));
    if let Ok(order) = found {
        return Ok(Loosened {
            shape,
            order,
            moves: table.history(),
        });
    }
    let suspects = suspects(&shape, &table).into_iter();
    Err(suspects.map(|cell| Slide::origin(&slides, cell)).collect())
}

/// The obstacles of `shape`: first those that are still there on the `stuck` table, nearest to
/// its free tiles first.
fn suspects(shape: &Board, stuck: &Table) -> Vec<Cell> {
    let stranded: Vec<Cell> = (stuck.present_tiles())
        .filter(|&tile| stuck.is_matchable(tile))
        .map(|tile| stuck.spot(tile).cell())
        .take(STRANDED_TILES_WEIGHED)
        .collect();
    let distance = |cell: Cell| stranded.iter().map(|other| other.distance(cell)).min();
    let on_tiles = (shape.tiles().enumerate())
        .filter(|&(_, (cell, _))| shape.is_held(cell))
        .map(|(tile, (cell, _))| {
            let came_off = stuck.cover(tile).is_none();
            (came_off, false, distance(stuck.spot(tile).cell()), cell)
        });
    let standing: Vec<Cell> = stuck.crates().map(|spot| spot.cell()).collect();
    let crates = (shape.cells_under(Cover::Crate)).map(|cell| {
        let came_off = standing.binary_search(&cell).is_err();
        (came_off, true, distance(cell), cell)
    });
    let mut ranked: Vec<_> = on_tiles.chain(crates).collect();
    ranked.sort_unstable();
    ranked.into_iter().map(|(.., cell)| cell).collect()
}

/// `None` unless `moves` win the shape once it has settled.
fn replay(mut shape: Board, moves: &[Move], rules: Rules) -> Option<Loosened> {
    shape.settle(rules.gravity);
    let mut table = Table::new(&shape, rules);
    for &Move { from, to } in moves {
        let pair = [table.tile_on(from)?, table.tile_on(to)?];
        table.joins(pair).then(|| table.remove(pair))?;
    }
    table.rewind_to_win();
    table.is_won().then(|| Loosened {
        shape,
        order: table.pairs_removed().collect(),
        moves: table.history(),
    })
}
