//! The ways to play.

use serde::{Deserialize, Serialize};

use super::date::Date;
use super::run::Run;

/// Why a round is played, which decides where its result is recorded.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Mode {
    Tutorial,
    /// A level of a chapter or of a pack, played for stars. A pack's stems are like `gift/fish`.
    Campaign {
        stem: String,
    },
    Free(Attempt),
    /// Any level without its countdown and allowances.
    Zen,
    /// Made by `Round::daily`. The profile knows which attempt was the first.
    Daily {
        date: Date,
    },
    /// Made by `Round::arcade` and `Round::next_stage`.
    Arcade(Run),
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
    /// Whether its score is shown and its result recorded.
    pub fn keeps_score(&self) -> bool {
        !matches!(self, Self::Tutorial | Self::Zen)
    }

    /// The id of the pack that the level is played in.
    pub fn pack(&self) -> Option<&str> {
        match self {
            Self::Campaign { stem } => Some(stem.split_once('/')?.0),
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
