//! The steps from the first board to the present one, and the way back along them.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::position::Position;
use crate::rules::{Board, Cell, Move, Rules, Slide, Symbol};

/// A match or a reshuffle.
#[derive(Clone)]
pub(super) struct Step {
    /// `None` for a reshuffle.
    pub pair: Option<Move>,
    pub points: u64,
    pub at_ms: u64,
    pub leads_to: Arc<Position>,
}

impl Step {
    /// How the tiles that stay get from `before` to where this step leaves them.
    pub fn slides(&self, before: &Board, rules: Rules) -> Vec<Slide> {
        match self.pair {
            Some(pair) => before.clone().play(rules, pair).unwrap_or_default(),
            None => permutation(before, &self.leads_to.board),
        }
    }
}

pub(super) struct History {
    first: Arc<Position>,
    pub taken: Vec<Step>,
    /// The next one to redo is last.
    pub undone: Vec<Step>,
}

impl History {
    pub fn new(first: Arc<Position>) -> Self {
        Self {
            first,
            taken: Vec::new(),
            undone: Vec::new(),
        }
    }

    /// The position after the first `steps` steps.
    pub fn position(&self, steps: usize) -> &Arc<Position> {
        steps
            .checked_sub(1)
            .map_or(&self.first, |last| &self.taken[last].leads_to)
    }

    pub fn now(&self) -> &Arc<Position> {
        self.position(self.taken.len())
    }

    /// Goes back to `position(target)`. However far that is, each tile makes one journey: returns
    /// those, and the tiles that come back.
    pub fn go_back(&mut self, target: usize, rules: Rules) -> (Vec<Slide>, Vec<(Cell, Symbol)>) {
        let then = &self.position(target).board;
        let index = |cell: Cell| cell.row as usize * then.columns() + cell.column as usize;
        // For each cell, the tile on it, as it lay at the target.
        let mut origins = vec![None; then.rows() * then.columns()];
        for tile in then.tiles() {
            origins[index(tile.0)] = Some(tile);
        }

        let mut restored = Vec::new();
        for (number, step) in self.taken.iter().enumerate().skip(target) {
            let removed = step.pair.iter().flat_map(|pair| [pair.from, pair.to]);
            restored.extend(removed.filter_map(|cell| origins[index(cell)].take()));
            let slides = step.slides(&self.position(number).board, rules);
            let lifted: Vec<_> = slides
                .iter()
                .map(|slide| origins[index(slide.from)].take())
                .collect();
            for (slide, tile) in slides.iter().zip(lifted) {
                origins[index(slide.to)] = tile;
            }
        }

        let journeys = (self.now().board.tiles())
            .filter_map(|(from, _)| origins[index(from)].map(|(to, _)| Slide { from, to }))
            .filter(|slide| slide.from != slide.to)
            .collect();
        self.undone.extend(self.taken.drain(target..).rev());
        (journeys, restored)
    }
}

/// Sends each tile of `before` to a cell that holds its symbol in `after`.
fn permutation(before: &Board, after: &Board) -> Vec<Slide> {
    let mut homes: BTreeMap<Symbol, Vec<Cell>> = BTreeMap::new();
    for (cell, symbol) in after.tiles() {
        homes.entry(symbol).or_default().push(cell);
    }
    before
        .tiles()
        .filter_map(|(from, symbol)| {
            Some(Slide {
                from,
                to: homes.get_mut(&symbol)?.pop()?,
            })
        })
        .filter(|slide| slide.from != slide.to)
        .collect()
}
