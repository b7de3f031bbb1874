//! Finding an order in which a shape can be won, whatever its tiles show.
//!
//! Among walls the danger is a tile left with nothing in sight. So each room is swept from its far
//! ends toward one point, where the leftovers meet; and a tile that is stranded all the same gets
//! an earlier turn in the next sweep.
//!
//! Obstacles (ice, crates and locks) add the danger of a cover that nothing is left to open. So keys
//! go first, and the tiles around a stranded one get an earlier turn too.

use super::rooms::Rooms;
use super::urgency::TileUrgency;
use crate::rules::pieces::Meter;
use crate::rules::random::Random;
use crate::rules::table::{Pair, Table, Tile};
use crate::rules::{Cover, Gravity};

/// After this many sweeps the meeting points are drawn anew.
const SWEEPS_PER_MEETING_POINT: usize = 100;
/// Among obstacles under gravity, the first of those go downhill instead, starting anew every few.
const DOWNHILL_SWEEPS: usize = 24;
const SWEEPS_PER_DOWNHILL_START: usize = 8;
/// Among obstacles, the first so many sweeps put shunned pairs off for as long as they can.
const PATIENT_SWEEPS: usize = 12;
/// Taking keys and other openers first can itself be the mistake, so one in so many sweeps does not.
const SWEEPS_PER_PLAIN_ONE: usize = 4;
/// Among obstacles a shape may have just one order, which sweeps can miss and random play can find.
/// So one in so many tries is random play, and with few tiles every other one is.
const TRIES_PER_RANDOM_PLAY: usize = 13;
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

/// The pairs that win what is left on the table, which is put back as it was.
/// The error holds those of the sweep that got furthest.
/// A `shunned` pair is taken only by a tile that has no other partner or was stranded before.
pub(super) async fn find(
    table: &mut Table,
    rooms: &Rooms,
    effort: Effort,
    shunned: impl Fn(Pair) -> bool,
    random: &mut Random,
) -> Result<Vec<Pair>, Vec<Pair>> {
    let start = table.moves_made();
    let mut urgency = TileUrgency::new(table);
    let (mut work, mut furthest) = (Meter::default(), Vec::new());
    let has_obstacles = table.has_obstacles();
    let goes_downhill = has_obstacles && table.rules().gravity != Gravity::Off;
    let downhill_sweeps = if goes_downhill { DOWNHILL_SWEEPS } else { 0 };
    let tries_per_random_play = match table.tiles_left() {
        ..=FEW_TILES => 2,
        _ => TRIES_PER_RANDOM_PLAY,
    };
    for attempt in 0..effort.sweeps {
        if work.total() > effort.work {
            break;
        }
        let in_cycle = attempt % SWEEPS_PER_MEETING_POINT;
        if in_cycle < downhill_sweeps && in_cycle.is_multiple_of(SWEEPS_PER_DOWNHILL_START) {
            urgency.aim_downhill(table, random);
        } else if in_cycle == downhill_sweeps {
            urgency.aim_at_meeting_points(table, rooms, random);
        }
        if has_obstacles && (attempt + 1).is_multiple_of(tries_per_random_play) {
            play_at_random(
                table,
                &mut urgency.tiles.clone(),
                |_| true,
                random,
                &mut work,
            )
            .await;
        } else {
            urgency.sort(!(attempt + 1).is_multiple_of(SWEEPS_PER_PLAIN_ONE));
            let is_patient = has_obstacles && attempt < PATIENT_SWEEPS;
            sweep(table, &urgency.tiles, is_patient, &mut work, |pair| {
                let is_welcome = urgency.was_either_stranded(pair) || !shunned(pair);
                (is_welcome, urgency.of(pair[1]))
            })
            .await;
        }
        table.rewind_to_win();
        if table.is_won() || table.moves_made() - start > furthest.len() {
            furthest = table.pairs_removed().skip(start).collect();
        }
        if table.is_won() {
            table.rewind(start);
            return Ok(furthest);
        }
        // A tile that is still locked is not to blame; the key is.
        let left_over: Vec<Tile> = (table.present_tiles())
            .filter(|&tile| table.cover(tile) != Some(Cover::Lock))
            .collect();
        table.rewind(start);
        for tile in left_over {
            urgency.note_stranded(tile, has_obstacles, table, random);
        }
    }
    Err(furthest)
}

/// Joins random tiles that make an `allowed` pair, until none can be joined.
pub(super) async fn play_at_random(
    table: &mut Table,
    tiles: &mut [Tile],
    allowed: impl Fn(Pair) -> bool,
    random: &mut Random,
    work: &mut Meter,
) {
    let (mut drawn, mut partners) = (0, Vec::new());
    while drawn < tiles.len() {
        let tile = random.draw(tiles, drawn);
        drawn += 1;
        if table.is_matchable(tile) {
            table.joinable(tile, &mut partners);
            work.add(WORK_PER_LOOK + partners.len()).await;
            partners.retain(|&partner| allowed([tile, partner]));
            if !partners.is_empty() {
                table.remove([tile, random.draw(&mut partners, 0)]);
                drawn = 0;
            }
        }
    }
}

/// Joins each tile in turn to the best partner in sight, until no two can be joined.
/// A patient sweep takes a shunned pair only when no other is open.
async fn sweep(
    table: &mut Table,
    tiles: &[Tile],
    is_patient: bool,
    work: &mut Meter,
    merit: impl Fn(Pair) -> (bool, usize),
) {
    let slides = table.slides_made();
    let mut partners = Vec::new();
    loop {
        let (before, mut last_resort) = (table.moves_made(), None);
        for &tile in tiles {
            if table.is_matchable(tile) {
                table.joinable(tile, &mut partners);
                work.add(WORK_PER_LOOK + partners.len()).await;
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
                work.add(1).await;
            }
        }
        if table.moves_made() == before {
            match last_resort {
                Some(pair) => table.remove(pair),
                None => break,
            }
        }
    }
    work.add(WORK_PER_SLIDE * (table.slides_made() - slides))
        .await;
}
