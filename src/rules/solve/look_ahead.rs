//! An optimistic clearing of a board without gravity.
//!
//! Here a tile may serve as a partner any number of times, even after it has gone. What stays
//! even then stays in every real game.

use super::partners::PossiblePartners;
use crate::rules::Cover;
use crate::rules::cell::Spot;
use crate::rules::occupancy::Occupancy;
use crate::rules::position::Position;
use crate::rules::table::{Pair, Table};

/// False proves that the `allowed` pairs cannot win the board.
pub(super) fn clears_optimistically(
    position: &mut Position,
    partners: &PossiblePartners,
    allowed: impl Fn(Pair) -> bool,
) -> bool {
    let table = &position.table;
    let (mut waiting, mut twins) = (Vec::with_capacity(2 * table.tiles_left()), Vec::new());
    let mut work = table.size();
    for kind in 0..position.left().len() {
        twins.clear();
        twins.extend(position.present_of(kind));
        for (index, &a) in twins.iter().enumerate() {
            let pairs = twins[..index].iter().map(|&b| [a, b]);
            let possible = pairs.filter(|&pair| {
                partners.may_meet(position, pair) && allowed(pair) && !position.strands_key(pair)
            });
            waiting.extend(possible.map(|pair| pair.map(|tile| table.spot(tile))));
            work += index;
        }
    }
    let mut occupancy = table.occupancy().clone();
    let mut held = Held::new(table);
    let mut opened = true;
    while std::mem::take(&mut opened) {
        work += 3 * waiting.len();
        waiting.retain(|&spots| {
            if !spots.iter().any(|&spot| occupancy.is_blocked(spot)) {
                return false;
            }
            if held.as_ref().is_some_and(|held| held.holds_any(spots)) {
                return true;
            }
            let [a, b] = spots.map(|spot| occupancy.reach(spot, table.rules().around_edge));
            if !occupancy.joins(&a, &b) {
                return true;
            }
            for spot in spots {
                if occupancy.is_blocked(spot) {
                    occupancy.toggle_tile(spot);
                    if let Some(held) = &mut held {
                        held.note_removal(spot, table, &mut occupancy);
                    }
                }
            }
            opened = true;
            false
        });
    }
    let wins = (occupancy.tiles()).all(|spot| !position.must_go(table.tile_at(spot)));
    position.charge(work);
    wins
}

/// The ice and locks that are still on, as a mask for each row.
struct Held {
    ice: [u64; Spot::SIDE],
    locks: [u64; Spot::SIDE],
    keys_left: usize,
}

impl Held {
    fn new(table: &Table) -> Option<Self> {
        let mut held = Self {
            keys_left: table.covers()?.keys_left(),
            ice: [0; Spot::SIDE],
            locks: [0; Spot::SIDE],
        };
        for tile in table.present_tiles() {
            let spot = table.spot(tile);
            match table.cover(tile) {
                Some(Cover::Ice) => held.ice[spot.row()] |= 1 << spot.column(),
                Some(Cover::Lock) => held.locks[spot.row()] |= 1 << spot.column(),
                _ => {}
            }
        }
        Some(held)
    }

    fn holds_any(&self, spots: [Spot; 2]) -> bool {
        let mask = |row: usize| self.ice[row] | self.locks[row];
        (spots.iter()).any(|spot| mask(spot.row()) >> spot.column() & 1 == 1)
    }

    fn note_removal(&mut self, spot: Spot, table: &Table, occupancy: &mut Occupancy) {
        for beside in spot.neighbours() {
            self.ice[beside.row()] &= !(1 << beside.column());
            if table.has_crate(beside) && occupancy.is_blocked(beside) {
                occupancy.toggle_wall(beside);
            }
        }
        self.keys_left -= usize::from(table.cover(table.tile_at(spot)) == Some(Cover::Key));
        if self.keys_left == 0 {
            self.locks = [0; Spot::SIDE];
        }
    }
}
