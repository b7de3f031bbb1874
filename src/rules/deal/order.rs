//! Finding an order in which a shape can be cleared, whatever its tiles show.
//!
//! Among walls the danger is a tile left with nothing in sight. So each room is swept from its far
//! ends toward one point, where the leftovers meet; and a tile that is stranded all the same gets
//! an earlier turn in the next sweep.

use std::cmp::Reverse;

use super::rooms::Rooms;
use crate::rules::random::Random;
use crate::rules::table::{Pair, Table, Tile};

/// How much urgency one step away from the meeting point is worth. The rest is chance.
const URGENCY_PER_STEP: usize = 16;
/// The most that being stranded adds to a tile's urgency.
const URGENCY_WHEN_STRANDED: usize = 4 * URGENCY_PER_STEP;
/// After this many sweeps the meeting points are drawn anew.
const SWEEPS_PER_MEETING_POINT: usize = 100;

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
    for attempt in 0..effort.sweeps {
        if work > effort.work {
            break;
        }
        if attempt % SWEEPS_PER_MEETING_POINT == 0 {
            random.shuffle(&mut tiles);
            let survey = rooms.survey(tiles.iter().map(|&tile| table.spot(tile)));
            for &tile in &tiles {
                let steps = usize::from(survey[table.spot(tile).index()].steps);
                urgency[tile] = steps * URGENCY_PER_STEP + random.below(URGENCY_PER_STEP);
            }
        }
        tiles.sort_by_key(|&tile| Reverse(urgency[tile]));
        work += sweep(table, &tiles, |[tile, other]| {
            (
                stranded[tile] || stranded[other] || !shunned([tile, other]),
                urgency[other],
            )
        });
        if table.moves_made() - start > furthest.len() {
            furthest = table.pairs_removed().skip(start).collect();
        }
        if table.tiles_left() == 0 {
            table.rewind(start);
            return Ok(furthest);
        }
        for tile in table.present_tiles() {
            stranded[tile] = true;
            urgency[tile] += 1 + random.below(URGENCY_WHEN_STRANDED);
        }
        table.rewind(start);
    }
    Err(furthest)
}

/// Joins each tile in turn to the best partner in sight, until no two can be joined.
/// Returns the work that took.
fn sweep(table: &mut Table, tiles: &[Tile], merit: impl Fn(Pair) -> (bool, usize)) -> usize {
    let (mut work, slides) = (0, table.slides_made());
    let mut partners = Vec::new();
    loop {
        let before = table.moves_made();
        for &tile in tiles {
            if table.is_matchable(tile) {
                table.joinable(tile, &mut partners);
                work += WORK_PER_LOOK + partners.len();
                if let Some(&partner) = partners
                    .iter()
                    .max_by_key(|&&other| (merit([tile, other]), other))
                {
                    table.remove([tile, partner]);
                }
            } else if table.is_present(tile) {
                work += 1;
            }
        }
        if table.moves_made() == before {
            return work + WORK_PER_SLIDE * (table.slides_made() - slides);
        }
    }
}
