//! The rules that set a level apart from a plain board.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use super::text::{
    levels::{cover_rule, gravity_words},
    message::Msg,
};
use crate::{
    level::Level,
    rules::{Cover, Gravity, Slot},
};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub enum Rule {
    /// The one that every level has.
    Link,
    /// As it looks on screen.
    Gravity(Gravity),
    Cover(Cover),
    ClosedEdge,
    Puzzle,
    Walls,
    /// With the milliseconds that a match gives back.
    Bonus(u64),
    /// With the most that may be made.
    Moves(u32),
    Props,
}

impl Rule {
    /// The most important is first. `is_turned` says that the board is shown turned a quarter.
    pub fn of(level: &Level, is_turned: bool) -> Vec<Self> {
        let (rules, shape) = (level.rules(), level.shape());
        let gravity = if is_turned {
            turned(rules.gravity)
        } else {
            rules.gravity
        };
        let has =
            |cover: &Cover| *cover != Cover::Key && shape.covers().any(|(_, it)| it == *cover);
        let has_walls = shape
            .cells()
            .any(|(cell, slot)| slot == Slot::Wall && shape.cover(cell).is_none());
        let earns_time = level.bonus_ms() > 0 && level.countdown_ms().is_some();
        let others = [
            level.has_props().then_some(Self::Props),
            (!rules.around_edge).then_some(Self::ClosedEdge),
            level.is_fixed().then_some(Self::Puzzle),
            has_walls.then_some(Self::Walls),
        ];
        let (goals, covers): (Vec<_>, Vec<_>) = Cover::ALL
            .into_iter()
            .filter(has)
            .partition(|it| it.is_goal());
        (goals.into_iter().map(Self::Cover))
            .chain(level.moves().map(Self::Moves))
            .chain(earns_time.then_some(Self::Bonus(level.bonus_ms())))
            .chain((gravity != Gravity::Off).then_some(Self::Gravity(gravity)))
            .chain(covers.into_iter().map(Self::Cover))
            .chain(others.into_iter().flatten())
            .collect()
    }

    /// Whether it does nothing in a relaxed round.
    pub fn needs_clock(self) -> bool {
        matches!(self, Self::Bonus(_) | Self::Props)
    }

    /// The name under which profiles store that it has been acted out, so it must never change.
    pub fn lesson_id(self) -> String {
        let name = match self {
            Self::Link | Self::Gravity(Gravity::Off) => return "tagline".to_owned(),
            Self::Gravity(gravity) => gravity.name(),
            Self::Cover(Cover::Ice) => "ice",
            Self::Cover(Cover::Crate) => "crate",
            Self::Cover(Cover::Lock | Cover::Key) => "lock",
            Self::Cover(Cover::FaceDown) => "face-down",
            Self::Cover(Cover::Lantern) => "lantern",
            Self::Cover(Cover::Carp) => "carp",
            Self::ClosedEdge => "closed-edge",
            Self::Puzzle => "puzzle",
            Self::Walls => "walls",
            Self::Bonus(_) => "bonus",
            Self::Moves(_) => "moves",
            Self::Props => "props",
        };
        format!("rule-{name}")
    }

    pub fn message(self) -> Msg {
        match self {
            Self::Link => Msg::Tagline,
            Self::Gravity(gravity) => gravity_words(gravity).1.unwrap_or(Msg::Tagline),
            Self::Cover(cover) => cover_rule(cover).unwrap_or(Msg::RuleLock),
            Self::ClosedEdge => Msg::RuleClosedEdge,
            Self::Puzzle => Msg::RulePuzzle,
            Self::Moves(moves) => Msg::RuleMoves {
                moves: moves.into(),
            },
            Self::Props => Msg::RuleProps,
            Self::Walls => Msg::RuleWalls,
            Self::Bonus(ms) => Msg::RuleBonus {
                seconds: (ms as f64 / 1000.0).into(),
            },
        }
    }
}

/// What a gravity looks like on a board that is turned a quarter clockwise.
pub fn turned(gravity: Gravity) -> Gravity {
    match gravity {
        Gravity::Down => Gravity::Left,
        Gravity::Left => Gravity::Up,
        Gravity::Up => Gravity::Right,
        Gravity::Right => Gravity::Down,
        Gravity::SplitVertical => Gravity::SplitHorizontal,
        Gravity::SplitHorizontal => Gravity::SplitVertical,
        Gravity::GatherVertical => Gravity::GatherHorizontal,
        Gravity::GatherHorizontal => Gravity::GatherVertical,
        Gravity::ShearRows => Gravity::ShearColumns,
        Gravity::ShearColumns => Gravity::ShearRows,
        Gravity::Off | Gravity::Outward | Gravity::Inward => gravity,
    }
}
