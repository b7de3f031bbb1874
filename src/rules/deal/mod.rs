//! Dealing boards that can be won and still look like a plain shuffle.
//!
//! Players share boards by level and seed, so nothing in this folder may change what a seed
//! deals: not a constant, and not the order in which random numbers are drawn. Golden tests pin it.

mod cover_fault;
mod crated;
mod dealt;
mod faces;
mod goal_fault;
mod goal_layouts;
mod layouts;
mod loosen;
mod order;
mod playout;
mod reshuffle;
mod rooms;
mod undealable;
mod urgency;

pub use cover_fault::CoverFault;
pub use dealt::Deal;
pub use goal_fault::GoalFault;
pub use reshuffle::{Reshuffle, reshuffle};
pub use undealable::Undealable;

use super::pieces::{at_once, pause};
use super::random::Random;
use super::table::{Pair, Table};
use super::{Board, Cell, Rules, Slide, Symbol};
use playout::Playout;
use rooms::Rooms;

/// Deals one shape, which is known to be winnable.
#[derive(Clone, Debug)]
pub struct Dealer {
    shape: Board,
    rules: Rules,
    symbols: Vec<Symbol>,
    /// One way to win the shape, for the seeds that find no other.
    order: Vec<Pair>,
}

impl Dealer {
    /// The shape's symbols are ignored, its covers are kept, and it need not be settled.
    /// The first `kinds` symbols are
    /// dealt: at least one, and no more than there are pairs.
    pub fn new(shape: &Board, kinds: usize, rules: Rules) -> Result<Self, Undealable> {
        at_once(Self::new_in_pieces(shape, kinds, rules))
    }

    pub(crate) async fn new_in_pieces(
        shape: &Board,
        kinds: usize,
        rules: Rules,
    ) -> Result<Self, Undealable> {
        Self::rule_out(shape, rules)?;
        pause().await;
        let (unsettled, mut shape) = (shape, shape.clone());
        shape.settle(rules.gravity);
        let mut table = Table::new(&shape, rules);
        let rooms = Rooms::new(&shape, rules);
        // Among crates deals fall back on this order more often, so it should not force twins.
        let cells: Vec<Cell> = shape.tiles().map(|(cell, _)| cell).collect();
        let has_crates = table.crates().next().is_some();
        let side_by_side = |[a, b]: Pair| has_crates && cells[a].distance(cells[b]) == 1;
        let order = order::find(
            &mut table,
            &rooms,
            order::Effort::THOROUGH,
            side_by_side,
            &mut Random::new(0),
        )
        .await
        .map_err(|furthest| {
            let fault = GoalFault::after(&furthest, unsettled, rules);
            fault.map_or(Undealable::NoOrderFound, Undealable::Goal)
        })?;
        let pairs = Symbol::all()
            .take(kinds.max(1))
            .cycle()
            .take(cells.len() / 2);
        let symbols = pairs.flat_map(|symbol| [symbol; 2]).collect();
        Ok(Self {
            shape,
            rules,
            symbols,
            order,
        })
    }

    /// The refusals of [`Self::new`] that need no search.
    pub(crate) fn rule_out(shape: &Board, rules: Rules) -> Result<(), Undealable> {
        undealable::rule_out(shape, rules)
    }

    /// For a shape that was refused with [`Undealable::NoOrderFound`]: a cover without which an order
    /// is found. It searches for up to a second.
    pub(crate) async fn blame_covers(shape: &Board, rules: Rules) -> Option<CoverFault> {
        if !shape.has_covers() {
            return None;
        }
        let mut settled = shape.clone();
        let slides = settled.settle(rules.gravity);
        let (_, taken_off) = loosen::loosen(&settled, rules, &mut Random::new(0)).await?;
        let cell = Slide::origin(&slides, *taken_off.first()?);
        Some(CoverFault::InTheWay(cell, shape.cover(cell)?))
    }

    pub fn deal(&self, seed: u64) -> Deal {
        at_once(self.deal_in_pieces(seed))
    }

    pub(crate) async fn deal_in_pieces(&self, seed: u64) -> Deal {
        let mut random = Random::new(seed);
        Playout::shuffled(&self.shape, self.rules, &self.symbols, &mut random)
            .deal(Some(&self.order))
            .await
            .expect("a playout with an order to fall back on always deals")
    }
}
