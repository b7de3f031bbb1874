//! A round that the game has made up but not yet dealt, since dealing is slow work.

use super::{Mode, Round};
use crate::level::{Level, LevelError};

#[derive(Clone)]
pub(crate) struct Undealt {
    pub mode: Mode,
    pub level: Level,
    pub seed: u64,
}

impl Undealt {
    pub fn deal(self) -> Result<Round, LevelError> {
        Round::start(self.mode, self.level, self.seed)
    }
}
