//! Turning a plain shuffle into a winnable one, by playing it and mending it where it is stuck.
//!
//! Swapping the symbols of two tiles that are still there spoils none of the moves made so far.

mod obstacles;

use super::crated;
use super::dealt::Deal;
use super::faces::DealtFaces;
use super::order::{self, Effort};
use super::rooms::Rooms;
use crate::rules::pieces::Meter;
use crate::rules::random::Random;
use crate::rules::table::{Pair, Table, Tile};
use crate::rules::trim::Trim;
use crate::rules::{Board, Rules, Symbol};

/// After comparing this many swaps, the best of them is taken.
const SWAPS_WEIGHED: usize = 200;
/// A shuffle that ends with another count of twins than it began with is played again, up to so
/// many times in all. Large boards get fewer plays: there a twin more hardly shows.
const MOST_PLAYS: usize = 6;
const TILES_REPLAYED: usize = 600;
/// A play among ice, crates or locks takes about twice as long.
const TILES_REPLAYED_AMONG_OBSTACLES: usize = 280;
/// Without walls the count is rarely off, and by little, so only small boards are played again.
const MOST_OPEN_TILES_REPLAYED: usize = 140;

pub(super) struct Playout<'a> {
    shape: &'a Board,
    table: Table,
    faces: DealtFaces,
    /// Whether the shape has ice, crates or locks.
    has_obstacles: bool,
    /// The tiles still there, in no order. Removed ones are dropped when they are next drawn.
    bag: Vec<Tile>,
    random: &'a mut Random,
    work: Meter,
}

/// A swap of symbols that makes `pair` a match.
#[derive(Clone, Copy)]
struct Mend {
    pair: Pair,
    swap: Pair,
    drift: u32,
}

impl<'a> Playout<'a> {
    /// `shape` is settled, and `symbols` are one for each of its tiles, in pairs.
    pub(super) fn shuffled(
        shape: &'a Board,
        rules: Rules,
        symbols: &[Symbol],
        random: &'a mut Random,
    ) -> Self {
        let mut symbols = symbols.to_vec();
        random.shuffle(&mut symbols);
        let table = Table::new(shape, rules);
        let faces = DealtFaces::new(shape, &table, symbols, random);
        Self {
            shape,
            bag: Vec::new(),
            has_obstacles: table.has_obstacles(),
            table,
            faces,
            random,
            work: Meter::default(),
        }
    }

    /// Where the walls leave no order that a brief search finds, follows `fallback`, which wins
    /// the shape, and without one gives up.
    pub(super) async fn deal(mut self, fallback: Option<&[Pair]>) -> Option<Deal> {
        let shuffle = self.faces.clone();

        let mut best: Option<(u32, Deal)> = None;
        for _ in 0..self.plays() {
            if !self.clear().await {
                let Some(order) = fallback else { break };
                self.follow(order).await;
            }
            self.table.rewind_to_win();
            let mut pairs: Vec<Pair> = self.table.pairs_removed().collect();
            self.faces.part_surplus_twins(&mut pairs, self.random);
            let drift = self.faces.drift();
            if best.as_ref().is_none_or(|(least, _)| drift < *least) {
                self.trim().await;
                best = Some((
                    drift,
                    Deal {
                        board: self.faces.onto(self.shape),
                        solution: self.table.history(),
                    },
                ));
            }
            if drift == 0 || self.has_obstacles && !self.faces.has_surplus() {
                break;
            }
            self.table.rewind(0);
            self.faces.clone_from(&shuffle);
        }
        best.map(|(_, deal)| deal)
    }

    /// Drops the moves that a goal does not need, so that hints along the solution go straight for it.
    async fn trim(&mut self) {
        if self.table.has_freed_all() {
            let mut trim = Trim::new(&mut self.table);
            while let Some(work) = trim.step(&mut self.table) {
                self.work.add(work).await;
            }
        }
    }

    fn plays(&self) -> usize {
        let tiles = self.table.size().max(1);
        if self.has_obstacles {
            return MOST_PLAYS.min(1 + TILES_REPLAYED_AMONG_OBSTACLES / tiles);
        }
        if tiles > MOST_OPEN_TILES_REPLAYED && !self.table.occupancy().has_walls() {
            return 1;
        }
        MOST_PLAYS.min(1 + TILES_REPLAYED / tiles)
    }

    /// Either wins the table or leaves it with no move made.
    async fn clear(&mut self) -> bool {
        self.bag = self.table.present_tiles().collect();
        let mut partners = Vec::new();
        let mut shut_in = crated::shut_in(&self.table);
        while !self.table.has_freed_all()
            && let Some(pair) = self
                .random_match(&mut partners)
                .or_else(|| self.open_match(&mut partners))
        {
            self.table.remove(pair);
            if !shut_in.is_empty() {
                self.look_after(&mut shut_in, &mut partners);
            }
            self.count_move().await;
        }
        self.table.is_won() || self.rescue_stranded().await
    }

    /// Finding or mending a match may go through every tile that is left.
    async fn count_move(&mut self) {
        self.work.add(self.table.tiles_left()).await;
    }

    fn random_match(&mut self, partners: &mut Vec<Tile>) -> Option<Pair> {
        let mut drawn = 0;
        while drawn < self.bag.len() {
            let tile = self.random.draw(&mut self.bag, drawn);
            if !self.table.is_present(tile) {
                self.bag.swap_remove(drawn);
                continue;
            }
            if !self.table.is_matchable(tile) {
                drawn += 1;
                continue;
            }
            let symbol = self.faces.symbol(tile);
            self.table
                .joinable_among(tile, |other| self.faces.symbol(other) == symbol, partners);
            if !partners.is_empty() {
                return Some([tile, self.random.draw(partners, 0)]);
            }
            drawn += 1;
        }
        None
    }

    /// Makes two joinable tiles equal, by the swap that least changes the count of twins.
    /// The search for a match has just left the bag shuffled and free of removed tiles.
    fn open_match(&mut self, partners: &mut Vec<Tile>) -> Option<Pair> {
        self.bring_keys_forward();
        let mut best = None;
        let mut weighed = 0;
        let mut twins = Vec::new();
        'search: for &tile in &self.bag {
            if !self.table.is_matchable(tile) {
                continue;
            }
            self.table.joinable(tile, partners);
            self.random.shuffle(partners);
            twins.clear();
            twins.extend(self.twins_of(tile));
            for &partner in partners.iter() {
                for &twin in &twins {
                    let mend = self.mend([tile, partner], twin);
                    if best.is_none_or(|best: Mend| mend.drift < best.drift) {
                        best = Some(mend);
                    }
                    weighed += 1;
                    if mend.drift == 0 || weighed == SWAPS_WEIGHED {
                        break 'search;
                    }
                }
            }
        }
        let mend = best?;
        self.faces.swap(mend.swap);
        Some(mend.pair)
    }

    /// The others like `tile` that are still there.
    fn twins_of(&self, tile: Tile) -> impl Iterator<Item = Tile> {
        let symbol = self.faces.symbol(tile);
        self.bag.iter().copied().filter(move |&twin| {
            self.faces.symbol(twin) == symbol && twin != tile && self.table.is_present(twin)
        })
    }

    /// Gives the second of `pair` the symbol of the first, taking it from `twin`.
    fn mend(&self, pair: Pair, twin: Tile) -> Mend {
        let swap = [pair[1], twin];
        Mend {
            pair,
            swap,
            drift: self.faces.drift_after(swap),
        }
    }

    /// Takes back more and more moves, until what is then left can be won in some order.
    async fn rescue_stranded(&mut self) -> bool {
        let rooms = Rooms::new(self.shape, self.table.rules());
        while self.table.moves_made() > 0 {
            // A cover can be left behind at any time, so the mistake is often far back.
            let moves = match self.has_obstacles {
                true => 1 + 2 * self.table.tiles_left(),
                false => 1 + self.table.tiles_left() / 4,
            };
            self.table
                .rewind(self.table.moves_made().saturating_sub(moves));
            if let Ok(order) = order::find(
                &mut self.table,
                &rooms,
                Effort::BRIEF,
                |pair| self.faces.are_neighbours(pair),
                self.random,
            )
            .await
            {
                self.follow(&order).await;
                return true;
            }
        }
        false
    }

    /// Removes the given pairs, swapping symbols to make each a match.
    async fn follow(&mut self, order: &[Pair]) {
        self.bag = self.table.present_tiles().collect();
        self.random.shuffle(&mut self.bag);
        for &pair in order {
            self.force_match(pair);
            self.count_move().await;
        }
    }

    fn force_match(&mut self, [a, b]: Pair) {
        if self.faces.symbol(a) != self.faces.symbol(b) {
            let this = &*self;
            let mends = [[a, b], [b, a]].into_iter().flat_map(|pair| {
                this.twins_of(pair[0])
                    .map(move |twin| this.mend(pair, twin))
            });
            if let Some(mend) = mends.min_by_key(|mend| mend.drift) {
                self.faces.swap(mend.swap);
            }
        }
        self.table.remove([a, b]);
    }
}
