//! Why two equal tiles do not link.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BTreeSet, BinaryHeap, btree_map::Entry};

use super::{Board, Cell, Rules, Slot};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Refusal {
    /// The ends and corners of the best line there is, which turns three times or more.
    TooManyTurns(Vec<Cell>),
    /// No line joins them: the more enclosed of the two, and the tiles and walls around its pocket.
    WalledIn { tile: Cell, blockers: Vec<Cell> },
}

/// A cell and the direction in which a line enters it, as an index into its neighbours.
type Heading = (Cell, usize);

impl Board {
    /// For equal tiles with no link. A tile under ice or a lock counts as walled in, by nothing.
    pub fn explain(&self, rules: Rules, from: Cell, to: Cell) -> Refusal {
        if let Some(tile) = [from, to]
            .into_iter()
            .find(|&cell| self.symbol(cell).is_none() || self.is_held(cell))
        {
            return Refusal::WalledIn {
                tile,
                blockers: Vec::new(),
            };
        }
        if let Some(line) = self.best_line(rules, from, to) {
            return Refusal::TooManyTurns(line);
        }
        let [first, second] = [from, to].map(|tile| (tile, self.pocket(rules, tile)));
        let (tile, pocket) = if second.1.len() < first.1.len() {
            second
        } else {
            first
        };
        let blockers: BTreeSet<Cell> = pocket
            .iter()
            .flat_map(|cell| cell.neighbours())
            .filter(|&cell| cell != tile && self.get(cell) != Slot::Empty)
            .collect();
        Refusal::WalledIn {
            tile,
            blockers: blockers.into_iter().collect(),
        }
    }

    /// The line with the fewest turns, however many, and among those the shortest.
    fn best_line(&self, rules: Rules, from: Cell, to: Cell) -> Option<Vec<Cell>> {
        let mut came_from: BTreeMap<Heading, Option<Heading>> = BTreeMap::new();
        let mut frontier: BinaryHeap<_> = (0..4)
            .map(|direction| Reverse(((0, 0), (from, direction), None)))
            .collect();
        while let Some(Reverse(((turns, length), heading, previous))) = frontier.pop() {
            let Entry::Vacant(entry) = came_from.entry(heading) else {
                continue;
            };
            entry.insert(previous);
            let (cell, direction) = heading;
            if cell == to {
                return Some(corners(&came_from, heading));
            }
            for (onward, next) in cell.neighbours().into_iter().enumerate() {
                if next == to || self.is_open(rules, next) {
                    let cost = (turns + u32::from(onward != direction), length + 1);
                    frontier.push(Reverse((cost, (next, onward), Some(heading))));
                }
            }
        }
        None
    }

    /// A tile and the empty cells that any line from it can reach.
    fn pocket(&self, rules: Rules, tile: Cell) -> BTreeSet<Cell> {
        let mut pocket = BTreeSet::from([tile]);
        let mut frontier = vec![tile];
        while let Some(cell) = frontier.pop() {
            let open = cell
                .neighbours()
                .into_iter()
                .filter(|&next| self.is_open(rules, next));
            frontier.extend(open.filter(|&next| pocket.insert(next)));
        }
        pocket
    }
}

fn corners(came_from: &BTreeMap<Heading, Option<Heading>>, end: Heading) -> Vec<Cell> {
    let mut line = vec![end.0];
    let mut heading = end;
    while let Some(previous) = came_from[&heading] {
        if previous.1 != heading.1 || came_from[&previous].is_none() {
            line.push(previous.0);
        }
        heading = previous;
    }
    line.reverse();
    line
}
