//! Looking for a short win by keeping only the most promising positions after each move.
//! It proves nothing, but it finds the wins that leave little for a proof to do.

use std::collections::BTreeSet;

use super::dead_ends::PositionHash;
use super::hashing::Hashing;
use super::headway::Headway;
use super::remoteness::remoteness;
use crate::rules::position::Position;
use crate::rules::table::Pair;

/// Each pass keeps so many times the positions of the one before.
const WIDENING: usize = 3;
const WIDEST: usize = 7_000;
/// On a larger board, weighing every move of even one position takes too long.
const MOST_TILES: usize = 500;

pub(super) struct Beam {
    pub position: Position,
    hashing: Hashing,
    width: usize,
    /// The positions kept after the latest move. Those that share their first moves lie together.
    kept: Vec<(PositionHash, Vec<Pair>)>,
    /// How many of them have had their moves listed, and the last one's that are not yet weighed.
    listed: usize,
    moves: Vec<Pair>,
    candidates: Vec<BeamCandidate>,
    seen: BTreeSet<PositionHash>,
}

/// The hash comes second, so that chance decides between equally promising moves.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct BeamCandidate {
    remoteness: usize,
    hash: PositionHash,
    parent: usize,
    pair: Pair,
}

impl Beam {
    /// `None` for a board that is too large.
    pub(super) fn new(position: Position) -> Option<Self> {
        (position.table.size() <= MOST_TILES).then(|| Self {
            hashing: Hashing::new(&position.table),
            position,
            width: 1,
            kept: vec![(0, Vec::new())],
            listed: 0,
            moves: Vec::new(),
            candidates: Vec::new(),
            seen: BTreeSet::new(),
        })
    }

    /// Looks for a win of at most `limit` moves. `Exhausted` says only that the widest pass is over.
    pub(super) fn step(&mut self, limit: usize) -> Headway {
        if let Some(pair) = self.moves.pop() {
            return self.weigh(pair, limit);
        }
        if self.listed < self.kept.len() {
            self.list_next();
            return Headway::Searching;
        }
        self.keep_best();
        if self.kept.is_empty() {
            self.width *= WIDENING;
            self.kept.push((0, Vec::new()));
        }
        match self.width > WIDEST {
            true => Headway::Exhausted,
            false => Headway::Searching,
        }
    }

    fn list_next(&mut self) {
        let (position, (_, path)) = (&mut self.position, &self.kept[self.listed]);
        let made = position.table.pairs_removed();
        let shared = made.zip(path).take_while(|(a, b)| a == *b).count();
        position.rewind(shared);
        path[shared..].iter().for_each(|&pair| position.play(pair));
        let mut scan = position.scan_from(0);
        while !scan.is_done() {
            position.scan(&mut scan, &mut self.moves);
        }
        self.listed += 1;
    }

    fn weigh(&mut self, pair: Pair, limit: usize) -> Headway {
        let (position, parent) = (&mut self.position, self.listed - 1);
        if position.table.moves_made() + 1 + position.moves_needed_after(pair) > limit {
            return Headway::Searching;
        }
        let slides = position.table.slides_made();
        position.play(pair);
        position.charge(40);
        let hash = (self.hashing).after(self.kept[parent].0, pair, &position.table, slides);
        let mut headway = Headway::Searching;
        if position.table.is_won() {
            headway = Headway::Won(position.table.history());
        } else if self.seen.insert(hash) && !position.has_stranded_carp() {
            self.candidates.push(BeamCandidate {
                remoteness: remoteness(position),
                hash,
                parent,
                pair,
            });
        }
        position.take_back();
        if self.candidates.len() >= 2 * self.width {
            self.drop_worst();
        }
        headway
    }

    fn drop_worst(&mut self) {
        if self.candidates.len() > self.width {
            self.position.charge(4 * self.candidates.len());
            self.candidates.select_nth_unstable(self.width);
            self.candidates.truncate(self.width);
        }
    }

    fn keep_best(&mut self) {
        self.drop_worst();
        self.position.charge(40 * self.candidates.len());
        (self.candidates).sort_unstable_by_key(|candidate| (candidate.parent, candidate.pair));
        let follow = |candidate: BeamCandidate| {
            let path = [&self.kept[candidate.parent].1[..], &[candidate.pair]].concat();
            (candidate.hash, path)
        };
        self.kept = self.candidates.drain(..).map(follow).collect();
        self.listed = 0;
        self.seen.clear();
    }
}
