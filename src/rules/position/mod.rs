//! A table whose tiles show symbols, and the search for its moves a portion at a time.

mod goal;

use std::ops::Range;

use super::cell::Spot;
use super::link::Reach;
use super::needs::GoalNeeds;
use super::table::{Pair, Table, Tile};
use super::twin_pairs::TwinPairs;
use super::{Board, Cover, Rules, Symbol};

/// Work is counted in tests of one pair for a link. About this many take a microsecond.
pub(super) const WORK_PER_STEP: i64 = 200;
/// A portion of a scan ends after about this much work.
const WORK_PER_PORTION: usize = 1000;

/// Tiles are numbered kind by kind, so that twins lie together.
pub(super) struct Position {
    pub table: Table,
    kind_of: Vec<u8>,
    kinds: Vec<Range<Tile>>,
    left: [usize; Symbol::COUNT],
    needs: Option<Box<GoalNeeds>>,
    /// Of each kind, the tiles left that must go, and the moves that all of those take.
    needed_left: [usize; Symbol::COUNT],
    moves_needed: usize,
    twin_pairs: Option<TwinPairs>,
    reaches: Vec<(Tile, Reach)>,
    /// Done since it was last collected.
    work: usize,
}

/// How far the listing of one position's moves has come.
#[derive(Clone, Copy)]
pub(super) struct Scan {
    next: Tile,
    to_go: usize,
}

impl Scan {
    pub(super) const DONE: Self = Self { next: 0, to_go: 0 };

    pub(super) fn is_done(self) -> bool {
        self.to_go == 0
    }

    /// How many tile numbers are still to be looked at.
    pub(super) fn to_go(self) -> usize {
        self.to_go
    }
}

impl Position {
    pub(super) fn new(board: &Board, rules: Rules) -> Self {
        let mut tiles: Vec<_> = board.tiles().collect();
        tiles.sort_by_key(|&(_, symbol)| symbol);
        let (mut kind_of, mut kinds, mut left) = (Vec::new(), Vec::new(), [0; Symbol::COUNT]);
        for (kind, twins) in tiles.chunk_by(|a, b| a.1 == b.1).enumerate() {
            kinds.push(kind_of.len()..kind_of.len() + twins.len());
            kind_of.resize(kind_of.len() + twins.len(), kind as u8);
            left[kind] = twins.len();
        }
        let twin_pairs = TwinPairs::new(&kinds);
        let spots = tiles.iter().map(|&(cell, _)| Spot::of(cell)).collect();
        let table = Table::numbered(board, rules, spots);
        let mut position = Self {
            needs: GoalNeeds::of(&table).map(Box::new),
            needed_left: [0; Symbol::COUNT],
            moves_needed: 0,
            table,
            kind_of,
            kinds,
            left,
            twin_pairs,
            reaches: Vec::new(),
            work: 0,
        };
        for kind in 0..position.kinds.len() {
            let needed = position.twins(kind).filter(|&tile| position.must_go(tile));
            position.set_needed_left(kind, needed.count());
        }
        position
    }

    /// Kinds are numbered from 0 in the order of the symbols that the board started with.
    pub(super) fn kind_of(&self, tile: Tile) -> usize {
        usize::from(self.kind_of[tile])
    }

    /// Whether there are so few pairs of twins that a scan takes a single portion.
    pub(super) fn has_few_pairs(&self) -> bool {
        self.twin_pairs.is_some()
    }

    /// How many tiles of each kind are left.
    pub(super) fn left(&self) -> &[usize] {
        &self.left[..self.kinds.len()]
    }

    /// How many tiles like this one are left, itself included.
    pub(super) fn left_like(&self, tile: Tile) -> usize {
        self.left[self.kind_of(tile)]
    }

    /// All the tiles of a kind, removed ones too.
    pub(super) fn twins(&self, kind: usize) -> Range<Tile> {
        self.kinds[kind].clone()
    }

    pub(super) fn present_of(&self, kind: usize) -> impl Iterator<Item = Tile> {
        self.twins(kind).filter(|&tile| self.table.is_present(tile))
    }

    /// The other two, where exactly four of the pair's kind are left.
    pub(super) fn other_pair(&self, pair: Pair) -> Option<Pair> {
        if self.left_like(pair[0]) != 4 {
            return None;
        }
        let mut others = self
            .present_of(self.kind_of(pair[0]))
            .filter(|tile| !pair.contains(tile));
        Some([others.next()?, others.next()?])
    }

    /// Whether the pair is the last of its kind, or the last but one that is open as well.
    pub(super) fn finishes_kind(&self, pair: Pair) -> bool {
        self.left_like(pair[0]) == 2
            || self
                .other_pair(pair)
                .is_some_and(|others| self.table.joins(others))
    }

    /// Whether locks are on, and a key of this kind has no unlocked twin to leave with.
    pub(super) fn has_stranded_key(&self, kind: usize) -> bool {
        self.partners_for_key(kind) == Some(0)
    }

    /// Whether taking these twins, now or later, would leave a key without a partner.
    pub(super) fn strands_key(&self, pair: Pair) -> bool {
        let covers = pair.map(|tile| self.table.cover(tile));
        let locked = covers
            .iter()
            .filter(|&&cover| cover == Some(Cover::Lock))
            .count();
        if covers.contains(&Some(Cover::Key)) {
            return locked > 0;
        }
        self.partners_for_key(self.kind_of(pair[0])) == Some(2 - locked)
    }

    /// While locks that have to open are on, and an odd number of this kind's tiles have keys, one of those needs a
    /// twin with neither a key nor a lock. This counts such twins.
    pub(super) fn partners_for_key(&self, kind: usize) -> Option<usize> {
        self.table.covers().filter(|covers| covers.has_locks())?;
        self.needs().is_none_or(GoalNeeds::has_keys).then_some(())?;
        let (mut keys, mut partners) = (0, 0);
        for tile in self.present_of(kind) {
            match self.table.cover(tile) {
                Some(Cover::Key) => keys += 1,
                Some(Cover::Lock) => {}
                _ => partners += 1,
            }
        }
        (keys % 2 == 1).then_some(partners)
    }

    pub(super) fn play(&mut self, pair: Pair) {
        let slides = self.table.slides_made();
        let kind = self.kind_of(pair[0]);
        self.left[kind] -= 2;
        self.set_needed_left(kind, self.needed_left[kind] - self.needed_of(pair));
        self.table.remove(pair);
        // Each slide will be undone as well.
        self.work += 20 + 4 * (self.table.slides_made() - slides);
    }

    pub(super) fn take_back(&mut self) -> Option<Pair> {
        let pair = self.table.take_back()?;
        let kind = self.kind_of(pair[0]);
        self.left[kind] += 2;
        self.set_needed_left(kind, self.needed_left[kind] + self.needed_of(pair));
        Some(pair)
    }

    /// Undoes all but the first `moves` moves.
    pub(super) fn rewind(&mut self, moves: usize) {
        while self.table.moves_made() > moves {
            self.take_back();
        }
    }

    pub(super) fn charge(&mut self, work: usize) {
        self.work += work;
    }

    pub(super) fn collect_work(&mut self) -> i64 {
        std::mem::take(&mut self.work) as i64 + 1
    }

    /// A listing that starts at tile `first` and goes round.
    pub(super) fn scan_from(&self, first: Tile) -> Scan {
        Scan {
            next: first,
            to_go: self.table.size(),
        }
    }

    /// Appends the next portion of moves, which may be empty. A whole scan gives each move once,
    /// lower number first.
    pub(super) fn scan(&mut self, scan: &mut Scan, moves: &mut Vec<Pair>) {
        if let Some(twin_pairs) = &mut self.twin_pairs {
            let before = moves.len();
            self.work += twin_pairs.list_moves(&self.table, moves);
            // The same order as below, so that which way a board is listed changes no rating.
            let found = &mut moves[before..];
            found.rotate_left(found.partition_point(|pair| pair[0] < scan.next));
            scan.to_go = 0;
            return;
        }
        let mut work = 0;
        while !scan.is_done() && work < WORK_PER_PORTION {
            let kind_end = self.kinds[self.kind_of(scan.next)].end;
            let mut end = kind_end.min(scan.next + scan.to_go);
            self.reaches.clear();
            for tile in scan.next..kind_end {
                if self.table.is_matchable(tile) {
                    self.reaches.push((tile, self.table.reach(tile)));
                }
            }
            work += 1 + (kind_end - scan.next) / 4 + self.reaches.len();
            for (index, (tile, reach)) in self.reaches.iter().enumerate() {
                if *tile >= end || (index > 0 && work >= WORK_PER_PORTION) {
                    end = end.min(*tile);
                    break;
                }
                let later = &self.reaches[index + 1..];
                for (other, other_reach) in later {
                    if self.table.occupancy().joins(reach, other_reach) {
                        moves.push([*tile, *other]);
                    }
                }
                work += later.len();
            }
            scan.to_go -= end - scan.next;
            scan.next = if end == self.table.size() { 0 } else { end };
        }
        self.work += work;
    }
}
