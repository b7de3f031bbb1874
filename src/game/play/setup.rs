//! How the player's round was started.

use bevy::prelude::*;

use super::origin::Origin;
use crate::{
    game::services::library::Library,
    level::{Level, LevelError, pack::Pack},
    round::{Lineup, Mode},
};

/// Marks the player's own board. It never changes, so a screen that reads only this is not built
/// again with every move.
#[derive(Component)]
#[component(immutable)]
pub struct Setup {
    pub origin: Origin,
    pub mode: Mode,
    pub level: Level,
}

impl Setup {
    /// Whether this is a race in a room, which nobody can stop or start again.
    pub fn is_live(&self) -> bool {
        matches!(self.origin, Origin::Room(_))
    }

    /// Whether a new game is anything but the same board again.
    pub fn has_other_boards(&self) -> bool {
        match self.mode {
            _ if self.is_live() => false,
            Mode::Arcade(_) => true,
            Mode::Race(ref lineup) if matches!(**lineup, Lineup::Challenge { .. }) => false,
            Mode::Free(_) | Mode::Zen | Mode::Race(_) => {
                self.level.seed().is_none() && !self.level.is_fixed()
            }
            Mode::Tutorial
            | Mode::Campaign { .. }
            | Mode::Road { .. }
            | Mode::Daily { .. }
            | Mode::PastDaily { .. } => false,
        }
    }

    /// The level's stem as it is now. Another window may have put its pack in another order.
    pub fn stem<'a>(&'a self, library: &'a Library) -> Option<&'a str> {
        match self.mode.identity() {
            Some(level) => Some(&library.identified(level)?.stem),
            None => self.origin.stem(),
        }
    }

    /// The level as its file has it now.
    pub fn latest_level(&self, library: &Library) -> Result<Level, LevelError> {
        match (&self.origin, self.stem(library)) {
            (Origin::Stem(_), Some(stem)) => Origin::Stem(stem.to_owned()).level(library),
            (Origin::Stem(gone), None) => Err(LevelError::no_such_name(gone)),
            (other, _) => other.level(library),
        }
    }

    /// The pack or the chapter that the level is from.
    pub fn pack<'a>(&self, library: &'a Library) -> Option<&'a Pack> {
        let by_level = self.stem(library).and_then(|stem| library.pack_of(stem));
        by_level.or_else(|| library.packs.find(self.mode.pack()?))
    }

    /// The stem of the lesson, if this is one.
    pub fn lesson(&self) -> Option<&str> {
        self.origin.stem().filter(|_| self.mode == Mode::Tutorial)
    }
}

/// A lesson, a try-out of the editor's or a race in a room is neither saved nor recorded.
pub fn is_kept(mode: &Mode, origin: &Origin) -> bool {
    *mode != Mode::Tutorial && !matches!(origin, Origin::Editor(_) | Origin::Room(_))
}
