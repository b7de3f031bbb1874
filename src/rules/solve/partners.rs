//! Which twins could ever meet, given the walls.
//!
//! Among walls the usual way to lose is to take the only partner of some distant tile. Play goes
//! on for a long time after that, so a search has to notice it at once.

use std::ops::Range;

use crate::rules::cell::Spot;
use crate::rules::occupancy::{Occupancy, bits};
use crate::rules::position::Position;
use crate::rules::table::{Pair, Tile};
use crate::rules::{Board, Gravity};

/// Tiles of one kind, a bit for each.
type Twins = u128;

/// A kind with more tiles than this left is checked at the start only, not after each move.
const MOST_TWINS_TO_PAIR: usize = 24;
/// After so many tries at pairing a kind off, it is assumed to be possible.
const MOST_TRIES: usize = 200;
/// A tile that may slide to more cells than this is taken to meet every twin.
const MOST_CELLS: usize = 32;

pub(super) struct PossiblePartners {
    /// The lasting walls alone; `None` where there are none, and any twins may meet.
    walls: Option<Box<Occupancy>>,
    /// For each tile surveyed so far, the twins that it might be joined to.
    partners: Vec<Twins>,
    /// For the kind being surveyed, the cells that each tile may come to.
    destinations: Vec<Option<Vec<Spot>>>,
}

impl PossiblePartners {
    pub(super) fn new(board: &Board, gravity: Gravity) -> Self {
        let occupancy = board.without_breakable_crates(gravity);
        let walls = occupancy
            .has_walls()
            .then(|| Box::new(occupancy.without_tiles()));
        Self {
            walls,
            partners: Vec::new(),
            destinations: Vec::new(),
        }
    }

    /// Surveys one more tile of the first position, and returns it.
    pub(super) fn survey_next(&mut self, position: &mut Position) -> Option<Tile> {
        let tile = self.partners.len();
        let walls = self
            .walls
            .as_ref()
            .filter(|_| tile < position.table.size())?;
        let (twins, rules) = (
            position.twins(position.kind_of(tile)),
            position.table.rules(),
        );
        if !self.knows(&twins) {
            self.partners.resize(twins.end, 0);
            return Some(twins.end - 1);
        }
        if tile == twins.start {
            let cells = |twin| walls.downhill(position.table.spot(twin), rules.gravity, MOST_CELLS);
            self.destinations = twins.clone().map(cells).collect();
        }
        let mut seen = [0_u64; Spot::SIDE];
        let mut work = 40 + 10 * twins.len();
        let own = self.destinations[tile - twins.start].as_ref();
        for &spot in own.into_iter().flatten() {
            walls.look_from(
                spot,
                rules.around_edge,
                |_| !0,
                |spot| {
                    seen[spot.row()] |= 1 << spot.column();
                    work += 1;
                },
            );
            work += 40;
        }
        let is_seen = |spot: &Spot| seen[spot.row()] >> spot.column() & 1 == 1;
        let may_meet = |cells: &Option<Vec<Spot>>| {
            own.is_none() || cells.as_ref().is_none_or(|spots| spots.iter().any(is_seen))
        };
        self.partners.push(
            self.destinations
                .iter()
                .rev()
                .fold(0, |mask, cells| mask << 1 | Twins::from(may_meet(cells))),
        );
        position.charge(work);
        Some(tile)
    }

    pub(super) fn may_meet(&self, position: &Position, [a, b]: Pair) -> bool {
        let twins = position.twins(position.kind_of(a));
        !self.knows(&twins) || self.partners[a] >> (b - twins.start) & 1 == 1
    }

    fn knows(&self, twins: &Range<Tile>) -> bool {
        self.walls.is_some() && twins.len() <= Twins::BITS as usize
    }

    /// False only if the tiles of a surveyed kind that must go can never all find a partner.
    pub(super) fn can_pair_off(&self, position: &mut Position, kind: usize) -> bool {
        if position.has_stranded_key(kind) {
            return false;
        }
        let (twins, left) = (position.twins(kind), position.left()[kind]);
        let is_worth_it = left <= MOST_TWINS_TO_PAIR || position.table.moves_made() == 0;
        if !self.knows(&twins) || !is_worth_it {
            return true;
        }
        let present = position
            .present_of(kind)
            .fold(0, |mask, tile| mask | 1 << (tile - twins.start));
        let needed = (twins.clone().filter(|&tile| position.must_go(tile)))
            .fold(0, |mask, tile| mask | 1 << (tile - twins.start));
        let mut tries = 0;
        let possible = pair_off(&self.partners[twins], present, needed, &mut tries);
        position.charge(10 + tries * left);
        possible
    }
}

/// Backtracking, the tile with the fewest partners first.
fn pair_off(partners: &[Twins], present: Twins, needed: Twins, tries: &mut usize) -> bool {
    let choices = |twin: usize| partners[twin] & present & !(1 << twin);
    let Some(loneliest) = members(present & needed).min_by_key(|&twin| choices(twin).count_ones())
    else {
        return true;
    };
    *tries += 1;
    *tries > MOST_TRIES
        || members(choices(loneliest)).any(|other| {
            pair_off(
                partners,
                present & !(1 << loneliest | 1 << other),
                needed,
                tries,
            )
        })
}

fn members(twins: Twins) -> impl Iterator<Item = usize> {
    bits(twins as u64).chain(bits((twins >> 64) as u64).map(|bit| bit + 64))
}
