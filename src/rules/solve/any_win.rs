//! The search for a win of any length.

use super::guide::Guide;
use super::headway::Headway;
use super::orders::OrderSearch;
use super::pairings::PairingSearch;
use super::partners::PossiblePartners;
use crate::rules::position::Position;
use crate::rules::trim::Trim;
use crate::rules::{Board, Gravity};

/// What a move or a slide of a [`Trim`] counts as.
const WORK_PER_TRIMMED_MOVE: usize = 12;

pub(super) struct AnyWin {
    pub position: Position,
    partners: PossiblePartners,
    stage: AnyWinStage,
}

enum AnyWinStage {
    Pairings(Box<PairingSearch>),
    Orders(Box<OrderSearch>),
    Trimming(Trim),
}

impl AnyWin {
    /// `position` holds `board`.
    pub(super) fn new(board: &Board, mut position: Position, guide: Option<Guide>) -> Self {
        let gravity = position.table.rules().gravity;
        let stage = match gravity {
            Gravity::Off => AnyWinStage::Pairings(Box::new(PairingSearch::new(&position))),
            _ => AnyWinStage::Orders(Box::new(OrderSearch::new(&mut position, guide))),
        };
        Self {
            partners: PossiblePartners::new(board, gravity),
            position,
            stage,
        }
    }

    pub(super) fn step(&mut self) -> Headway {
        let position = &mut self.position;
        if let Some(tile) = self.partners.survey_next(position) {
            let kind = position.kind_of(tile);
            let is_lost =
                tile + 1 == position.twins(kind).end && !self.partners.can_pair_off(position, kind);
            return if is_lost {
                Headway::Exhausted
            } else {
                Headway::Searching
            };
        }
        let headway = match &mut self.stage {
            AnyWinStage::Pairings(search) => search.step(position, &self.partners),
            AnyWinStage::Orders(search) => search.step(position, &self.partners),
            AnyWinStage::Trimming(trim) => {
                let Some(moves) = trim.step(&mut position.table) else {
                    return Headway::Won(position.table.history());
                };
                position.charge(WORK_PER_TRIMMED_MOVE * moves);
                return Headway::Searching;
            }
        };
        if position.table.has_freed_all() {
            self.stage = AnyWinStage::Trimming(Trim::new(&mut position.table));
        } else if position.table.is_won() {
            return Headway::Won(position.table.history());
        }
        headway
    }
}
