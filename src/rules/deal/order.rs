//! Finding an order in which a shape can be cleared, whatever its tiles show.
//!
//! Among walls the danger is a tile left with nothing in sight. So each room is swept from its far
//! ends toward one point, where the leftovers meet; and a tile that is stranded all the same gets
//! an earlier turn in the next sweep.
//!
//! Obstacles (ice, crates and locks) add the danger of a cover that nothing is left to open. So keys
//! go first, and the tiles around a stranded one get an earlier turn too.

use std::cmp::Reverse;

use super::crated;
use super::rooms::Rooms;
use crate::rules::random::Random;
use crate::rules::table::{Pair, Table, Tile};
use crate::rules::{Board, Cell, Cover, Gravity};

/// How much urgency one step away from the meeting point is worth. The rest is chance.
const URGENCY_PER_STEP: usize = 16;
/// The most that being stranded adds to a tile's urgency.
const URGENCY_WHEN_STRANDED: usize = 4 * URGENCY_PER_STEP;
/// After this many sweeps the meeting points are drawn anew.
const SWEEPS_PER_MEETING_POINT: usize = 100;

/// Among obstacles under gravity, so many of those sweeps go downhill instead, starting anew after
/// every few.
const PEELING_SWEEPS: usize = 24;
const SWEEPS_PER_PEELING: usize = 8;
/// Among obstacles, the first so many sweeps put shunned pairs off for as long as they can.
const PATIENT_SWEEPS: usize = 12;
/// A few tiles among obstacles may have just one order, which no sweep need take. So up to this
/// many, every other try is random play, which can find any.
const FEW_TILES: usize = 24;

/// What looking from a tile and sliding one count as, where seeing a tile counts as 1.
const WORK_PER_LOOK: usize = 12;
const WORK_PER_SLIDE: usize = 2;

/// When to give up: after so many sweeps, or so much work in all.
#[derive(Clone, Copy)]
pub(super) struct Effort {
    sweeps: usize,
    work: usize,
}

impl Effort {
    pub(super) const THOROUGH: Self = Self {
        sweeps: 3000,
        work: 16_000_000,
    };
    pub(super) const MODERATE: Self = Self {
        sweeps: 400,
        work: 400_000,
    };
    pub(super) const BRIEF: Self = Self {
        sweeps: 30,
        work: 300_000,
    };
}

/// The pairs that clear what is left on the table, which is put back as it was.
/// The error holds those of the sweep that got furthest.
/// A `shunned` pair is taken only by a tile that has no other partner or was stranded before.
pub(super) fn find(
    table: &mut Table,
    rooms: &Rooms,
    effort: Effort,
    shunned: impl Fn(Pair) -> bool,
    random: &mut Random,
) -> Result<Vec<Pair>, Vec<Pair>> {
    let start = table.moves_made();
    let mut tiles: Vec<Tile> = table.present_tiles().collect();
    let mut urgency = vec![0; table.size()];
    let mut stranded = vec![false; table.size()];
    let (mut work, mut furthest) = (0, Vec::new());
    let has_obstacles = table.has_obstacles();
    let peels = has_obstacles && table.rules().gravity != Gravity::Off;
    let peeling_sweeps = if peels { PEELING_SWEEPS } else { 0 };
    let mut goes_first: Vec<bool> = (0..table.size())
        .map(|tile| table.cover(tile) == Some(Cover::Key))
        .collect();
    for tile in crated::shut_in(table)
        .into_iter()
        .flat_map(|tile| crated::openers(table, tile))
    {
        goes_first[tile] = true;
    }
    for attempt in 0..effort.sweeps {
        if work > effort.work {
            break;
        }
        let turn = attempt % SWEEPS_PER_MEETING_POINT;
        if turn < peeling_sweeps && turn.is_multiple_of(SWEEPS_PER_PEELING) {
            urge_from_uphill(table, &tiles, &mut urgency, random);
        } else if turn == peeling_sweeps {
            random.shuffle(&mut tiles);
            let survey = rooms.survey(tiles.iter().map(|&tile| table.spot(tile)));
            for &tile in &tiles {
                let steps = usize::from(survey[table.spot(tile).index()].steps);
                urgency[tile] = steps * URGENCY_PER_STEP + random.below(URGENCY_PER_STEP);
            }
        }
        let random_every = if tiles.len() <= FEW_TILES { 2 } else { 13 };
        if has_obstacles && (attempt + 1).is_multiple_of(random_every) {
            work += play_at_random(table, &mut tiles.clone(), random);
        } else {
            let waits = |tile: Tile| attempt % 4 == 3 || !goes_first[tile];
            tiles.sort_by_key(|&tile| (waits(tile), Reverse(urgency[tile])));
            let is_patient = has_obstacles && attempt < PATIENT_SWEEPS;
            work += sweep(table, &tiles, is_patient, |[tile, other]| {
                (
                    stranded[tile] || stranded[other] || !shunned([tile, other]),
                    urgency[other],
                )
            });
        }
        if table.moves_made() - start > furthest.len() {
            furthest = table.pairs_removed().skip(start).collect();
        }
        if table.tiles_left() == 0 {
            table.rewind(start);
            return Ok(furthest);
        }
        let left_over: Vec<Tile> = (table.present_tiles())
            .filter(|&tile| table.cover(tile) != Some(Cover::Lock))
            .collect();
        table.rewind(start);
        for tile in left_over {
            stranded[tile] = true;
            urgency[tile] += 1 + random.below(URGENCY_WHEN_STRANDED);
            if has_obstacles {
                for opener in tiles_around(table, tile) {
                    urgency[opener] += random.below(URGENCY_WHEN_STRANDED);
                }
            }
        }
    }
    Err(furthest)
}

/// Tiles with nothing behind them go first, so that none slides away from a cover before opening it.
fn urge_from_uphill(table: &Table, tiles: &[Tile], urgency: &mut [usize], random: &mut Random) {
    for &tile in tiles {
        let depth = (table.occupancy()).depth(table.spot(tile), table.rules().gravity) as usize;
        urgency[tile] =
            (2 * Board::MAX_SIDE - depth) * URGENCY_PER_STEP + random.below(URGENCY_PER_STEP);
    }
}

/// The other tiles that are beside `tile` or beside a cell next to it. They can thaw it or its
/// neighbours, or break a crate in its way.
fn tiles_around(table: &Table, tile: Tile) -> impl Iterator<Item = Tile> {
    let beside = table.spot(tile).cell().neighbours().into_iter();
    (beside.clone().chain(beside.flat_map(Cell::neighbours)))
        .filter_map(|cell| table.tile_on(cell))
        .filter(move |&other| other != tile)
}

/// Joins random tiles until no two can be joined, and returns the work that took.
fn play_at_random(table: &mut Table, tiles: &mut [Tile], random: &mut Random) -> usize {
    let (mut work, mut drawn, mut partners) = (0, 0, Vec::new());
    while drawn < tiles.len() {
        let tile = random.draw(tiles, drawn);
        drawn += 1;
        if table.is_matchable(tile) {
            table.joinable(tile, &mut partners);
            work += WORK_PER_LOOK + partners.len();
            if !partners.is_empty() {
                table.remove([tile, random.draw(&mut partners, 0)]);
                drawn = 0;
            }
        }
    }
    work
}

/// Joins each tile in turn to the best partner in sight, until no two can be joined.
/// A patient sweep takes a shunned pair only when no other is open. Returns the work that took.
fn sweep(
    table: &mut Table,
    tiles: &[Tile],
    is_patient: bool,
    merit: impl Fn(Pair) -> (bool, usize),
) -> usize {
    let (mut work, slides) = (0, table.slides_made());
    let mut partners = Vec::new();
    loop {
        let (before, mut last_resort) = (table.moves_made(), None);
        for &tile in tiles {
            if table.is_matchable(tile) {
                table.joinable(tile, &mut partners);
                work += WORK_PER_LOOK + partners.len();
                if let Some(&partner) = partners
                    .iter()
                    .max_by_key(|&&other| (merit([tile, other]), other))
                {
                    if is_patient && !merit([tile, partner]).0 {
                        last_resort.get_or_insert([tile, partner]);
                    } else {
                        table.remove([tile, partner]);
                    }
                }
            } else if table.is_present(tile) {
                work += 1;
            }
        }
        if table.moves_made() == before {
            match last_resort {
                Some(pair) => table.remove(pair),
                None => return work + WORK_PER_SLIDE * (table.slides_made() - slides),
            }
        }
    }
}
