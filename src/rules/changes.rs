//! What a move or a reshuffle did to the tiles, and the way back.

use std::collections::{BTreeMap, BTreeSet};

use super::{Board, Cell, Cover, Gravity, Slide, Symbol};

/// The effects of one move or reshuffle.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Changes {
    pub removed: Vec<(Cell, Symbol)>,
    /// A move's are in the cells from before its slides, with each matched key and lantern among them.
    /// A reshuffle's are in the cells from after.
    pub uncovered: Vec<(Cell, Cover)>,
    /// The whole journey of each tile and carp that stays on the board.
    pub slides: Vec<Slide>,
    /// The carp that leave, in that order, each from its cell before any slide to the one on the
    /// edge. They go at the same time as the `slides`, which may end on the same cells.
    pub homecomings: Vec<Slide>,
}

/// What takes the tiles back through any number of changes, each tile in one journey.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Reversal {
    pub slides: Vec<Slide>,
    /// The tiles that come back once the others have slid.
    pub restored: Vec<(Cell, Symbol)>,
    pub restored_carp: Vec<Cell>,
}

impl Changes {
    /// For two boards with the same symbols. Equal tiles are interchangeable, so each goes to any
    /// cell that shows its symbol afterwards.
    pub(crate) fn of_reshuffle(before: &Board, after: &Board, gravity: Gravity) -> Self {
        let mut homes: BTreeMap<Symbol, Vec<Cell>> = BTreeMap::new();
        for (cell, symbol) in after.tiles() {
            homes.entry(symbol).or_default().push(cell);
        }
        let journey = |(from, symbol)| {
            let to = homes.get_mut(&symbol)?.pop()?;
            (from != to).then_some(Slide { from, to })
        };
        let (carp_slides, homecomings) = carp_journeys(before, after, gravity);
        Self {
            removed: Vec::new(),
            uncovered: covers_lost(before, after),
            slides: before
                .tiles()
                .filter_map(journey)
                .chain(carp_slides)
                .collect(),
            homecomings,
        }
    }
}

/// The slides of the carp that stay, each within its line if it can, and those of the carp that leave.
fn carp_journeys(before: &Board, after: &Board, gravity: Gravity) -> (Vec<Slide>, Vec<Slide>) {
    let moved = |a: &Board, b: &Board| {
        Vec::from_iter(
            (a.cells_under(Cover::Carp)).filter(|&cell| b.cover(cell) != Some(Cover::Carp)),
        )
    };
    let edge = |cell| before.way_home(cell, gravity).last().unwrap_or(cell);
    let mut unplaced = moved(before, after);
    let place = |to| {
        let nearest =
            (0..unplaced.len()).min_by_key(|&at| edge(unplaced[at]).distance(edge(to)))?;
        let from = unplaced.remove(nearest);
        Some(Slide { from, to })
    };
    let slides = moved(after, before).into_iter().filter_map(place).collect();
    let leave = |from| Slide {
        from,
        to: edge(from),
    };
    (slides, unplaced.into_iter().map(leave).collect())
}

/// Of each sort of cover, as many as `after` has fewer, at cells that had one and have none now.
fn covers_lost(before: &Board, after: &Board) -> Vec<(Cell, Cover)> {
    let lost_of = |cover| {
        let [had, has] = [before, after].map(|board| board.cells_under(cover).count());
        (before.cells_under(cover))
            .filter(move |&cell| after.cover(cell) != Some(cover))
            .take(had.saturating_sub(has))
            .map(move |cell| (cell, cover))
    };
    Cover::ALL
        .into_iter()
        .filter(|cover| !cover.is_goal())
        .flat_map(lost_of)
        .collect()
}

impl Reversal {
    /// `changes` are in the order in which they happened.
    pub(crate) fn of<'a>(changes: impl IntoIterator<Item = &'a Changes>) -> Self {
        // For each tile that has slid so far, where it stood at first.
        let mut origins: BTreeMap<Cell, Cell> = BTreeMap::new();
        let (mut restored, mut restored_carp) = (BTreeSet::new(), Vec::new());
        for changes in changes {
            let mut lift = |cell| origins.remove(&cell).unwrap_or(cell);
            restored.extend((changes.removed.iter()).map(|&(cell, symbol)| (lift(cell), symbol)));
            restored_carp.extend(changes.homecomings.iter().map(|carp| lift(carp.from)));
            let landed: Vec<_> = (changes.slides.iter())
                .map(|slide| (slide.to, lift(slide.from)))
                .collect();
            origins.extend(landed);
        }
        let journeys = origins.into_iter().filter(|(from, to)| from != to);
        Self {
            slides: journeys.map(|(from, to)| Slide { from, to }).collect(),
            restored: restored.into_iter().collect(),
            restored_carp,
        }
    }
}
