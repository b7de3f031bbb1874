//! What play announces. Tiles, effects, sound, saving and the HUD each observe what they need.

use bevy::prelude::*;

use crate::{
    game::board::highlights::Reason,
    round::{Denied, Outcome, Request},
    rules::{self, Cover, Move, Refusal},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(log);
}

/// A request was granted. Paying for a hint, or relaxing, has no outcomes.
#[derive(EntityEvent)]
pub struct Played {
    #[event_target]
    pub board: Entity,
    pub outcomes: Vec<Outcome>,
}

impl Played {
    pub fn has_changed_the_board(&self) -> bool {
        !self.outcomes.is_empty()
    }
}

/// Two equal tiles have no line between them.
#[derive(EntityEvent)]
pub struct Refused {
    #[event_target]
    pub board: Entity,
    pub tiles: [Entity; 2],
    pub refusal: Refusal,
}

/// What was picked has a cover that does not allow it.
#[derive(EntityEvent)]
pub struct Blocked {
    #[event_target]
    pub board: Entity,
    pub piece: Entity,
    pub cell: rules::Cell,
    pub cover: Cover,
}

/// A request was denied, other than a match for want of a line.
#[derive(EntityEvent)]
pub struct Declined {
    #[event_target]
    pub board: Entity,
    pub request: Request,
    pub reason: Denied,
}

fn log(played: On<Played>) {
    for outcome in &played.outcomes {
        match outcome {
            Outcome::Removed { .. } => debug!("matched"),
            Outcome::Uncovered(covers) => debug!("uncovered {}", covers.len()),
            Outcome::Reshuffled => debug!("reshuffled"),
            Outcome::Undone => debug!("undone"),
            Outcome::Stuck => debug!("stuck"),
            Outcome::OutOfMoves => debug!("out of moves"),
            Outcome::CameHome(carp) => debug!("carp home {}", carp.len()),
            Outcome::Earned(prop) => debug!("earned {prop:?}"),
            Outcome::Burst(_) => debug!("burst"),
            _ => {}
        }
    }
}

/// A hint or a rewind has its answer. Only a rewind may have no pair to show.
#[derive(EntityEvent)]
pub struct Advised {
    #[event_target]
    pub board: Entity,
    pub pair: Option<Move>,
    pub reason: Reason,
}
