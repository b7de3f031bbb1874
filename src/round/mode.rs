//! The ways to play.

use serde::{Deserialize, Serialize};

use super::Date;
use super::lineup::Lineup;
use super::run::Run;
use crate::level::{Identity, Level, LevelError};

/// Why a round is played, which decides where its result is recorded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mode {
    Tutorial,
    /// A level of a chapter or of a pack, played for stars.
    Campaign {
        #[serde(alias = "stem")]
        level: Identity,
    },
    Free(Attempt),
    /// A level of the endless road, from 1.
    Road {
        number: u32,
    },
    /// Only in stored rounds and replays: relaxed free play, without the level's allowances.
    Zen,
    /// Made by `Undealt::daily`. The profile knows which attempt was the first.
    Daily {
        date: Date,
    },
    /// The board of a day that is over, which earns its piece of the month but no streak.
    PastDaily {
        date: Date,
    },
    /// Made by `Undealt::arcade`, `Undealt::run` and `Round::following_stage`.
    Arcade(Run),
    /// One seat of a race. The other seats follow from the lineup and this seat's actions.
    Race(Box<Lineup>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Attempt {
    /// The first try at a board dealt from a random seed. Only these enter a level's top ten.
    Fresh,
    /// A retry, a chosen seed or a code: the player may know the board.
    Known,
}

impl Mode {
    pub fn race(lineup: Lineup) -> Self {
        Self::Race(Box::new(lineup))
    }

    pub fn lineup(&self) -> Option<&Lineup> {
        match self {
            Self::Race(lineup) => Some(lineup),
            _ => None,
        }
    }

    pub fn is_race(&self) -> bool {
        self.lineup().is_some()
    }

    /// Refuses a level that cannot be played in this way.
    pub fn check(&self, level: &Level) -> Result<(), LevelError> {
        match self.lineup() {
            Some(Lineup::Rivals { .. }) => level.check_for_race(),
            Some(Lineup::Challenge { .. }) | None => Ok(()),
        }
    }

    /// Whether its result enters the records. A race has rules of its own, so it would spoil them.
    pub fn is_recorded(&self) -> bool {
        self.keeps_score() && !self.is_race()
    }

    /// Whether its score and its clock are shown.
    pub fn keeps_score(&self) -> bool {
        *self != Self::Tutorial
    }

    /// The level whose stars are at stake.
    pub fn identity(&self) -> Option<&Identity> {
        match self {
            Self::Campaign { level } => Some(level),
            _ => None,
        }
    }

    /// The name of the pack or the run that the level is played in.
    pub fn pack(&self) -> Option<&str> {
        (self.run()).map_or_else(|| self.identity()?.pack(), Run::pack)
    }

    /// The day whose board this is.
    pub fn date(&self) -> Option<Date> {
        match *self {
            Self::Daily { date } | Self::PastDaily { date } => Some(date),
            _ => None,
        }
    }

    pub fn run(&self) -> Option<&Run> {
        match self {
            Self::Arcade(run) => Some(run),
            _ => None,
        }
    }
}
