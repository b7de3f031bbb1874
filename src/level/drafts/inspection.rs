//! Finding out whether a level can be cleared, without holding up the thread.

use crate::level::{Level, LevelError};
use crate::rules::Rater;
use crate::rules::pieces::Resumable;

/// [`Level::rater`] in brief pieces. It may be dropped at any time.
pub(crate) struct Inspection {
    level: Level,
    games: u32,
    work: Option<Resumable<Result<Rater, LevelError>>>,
}

impl Inspection {
    /// Does none of the work yet.
    pub fn new(level: Level, games: u32) -> Self {
        Self {
            level,
            games,
            work: None,
        }
    }

    /// Does one piece. After the result, further calls lead to the same result again.
    pub fn advance(&mut self) -> Option<Result<Rater, LevelError>> {
        let work = self.work.get_or_insert_with(|| {
            let (level, games) = (self.level.clone(), self.games);
            Resumable::new(async move { level.rater_in_pieces(games).await })
        });
        let result = work.advance()?;
        self.work = None;
        Some(result)
    }
}
