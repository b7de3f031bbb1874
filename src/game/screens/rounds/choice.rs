//! The events by which any screen asks for a round. `choosing.rs` answers them.

use bevy::prelude::*;
use serde::{Deserialize, Serialize};

use crate::{
    game::play::{origin::Origin, start::StartRound},
    level::Level,
    profile::RoundId,
    round::{Date, Lineup},
};

/// What the player chose in a menu. If a round of it is unfinished, they are offered that first.
#[derive(Event, Clone)]
pub enum Choose {
    /// With the seed of a particular board, if one is meant.
    Level(Origin, Option<u64>),
    /// A level of the endless road, with its number.
    Road(u32, Level),
    Race(Origin, Option<u64>, Lineup),
    /// The board of a day. That of a past day has no first attempt, unless one is unfinished.
    Daily(Date),
    /// The run of a pack, by its id, or without one the endless run.
    Run(Option<String>),
}

/// Goes straight to a playable board, as a command line or a link does: to the unfinished round of
/// it if there is one.
#[derive(Event)]
pub struct FollowLink(pub Choose);

/// Brings back an unfinished round, paused.
#[derive(Event, Clone)]
pub struct Resume(pub RoundId);

/// The round that the player was going to when a lesson or a rule came between.
#[derive(Clone, Serialize, Deserialize)]
pub enum Onward {
    New(StartRound),
    Saved(RoundId, Level),
}

impl Onward {
    pub fn level(&self) -> &Level {
        match self {
            Self::New(StartRound { level, .. }) | Self::Saved(_, level) => level,
        }
    }
}

/// How a code or a board has come.
#[derive(Clone, Copy)]
pub enum ArrivedBy {
    Pasted,
    Link,
}

impl ArrivedBy {
    pub fn start(self, choice: Choose, commands: &mut Commands) {
        match self {
            Self::Pasted => commands.trigger(choice),
            Self::Link => commands.trigger(FollowLink(choice)),
        }
    }
}
