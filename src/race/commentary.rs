//! Picks what is worth saying about a race to a player who cannot see the track.

use super::Race;

/// The player has a board to listen to, so two comments are at least this far apart.
const PAUSE_MS: u64 = 8_000;
/// A rival is near the finish with this share of its pairs left, or fewer.
const NEAR_FINISH: usize = 5;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Comment {
    /// The player's place, from 1.
    Place(usize),
    /// The best of the others has come halfway, or near the finish.
    Closing {
        seat: usize,
        pairs_left: usize,
    },
    MirrorLifted,
}

/// Remembers what has been said about one race.
#[derive(Default)]
pub(crate) struct Commentary {
    place: Option<usize>,
    /// Of the two marks, halfway and near the finish.
    marks_passed: usize,
    was_mirrored: bool,
    quiet_until_ms: u64,
}

impl Commentary {
    /// What to say at this time, if anything. A place that changes and changes back within a pause
    /// goes unsaid.
    pub fn next(&mut self, race: &Race, now_ms: u64) -> Option<Comment> {
        let is_mirrored = race.seats()[Race::PLAYER].is_mirrored(now_ms);
        // Every column changes its number, which cannot wait.
        if std::mem::replace(&mut self.was_mirrored, is_mirrored) && !is_mirrored {
            return Some(Comment::MirrorLifted);
        }
        if now_ms < self.quiet_until_ms.max(PAUSE_MS) {
            return None;
        }
        let comment = self.closing(race).or_else(|| self.place(race))?;
        self.quiet_until_ms = now_ms + PAUSE_MS;
        Some(comment)
    }

    fn closing(&mut self, race: &Race) -> Option<Comment> {
        let seat = (race.standings().into_iter()).find(|&it| it != Race::PLAYER)?;
        let pairs_left = race.goal().total() - race.seats()[seat].done();
        let marks = [2, NEAR_FINISH].into_iter();
        let passed = marks
            .filter(|it| pairs_left * it <= race.goal().total())
            .count();
        let is_new = passed > self.marks_passed && pairs_left > 0;
        self.marks_passed = self.marks_passed.max(passed);
        is_new.then_some(Comment::Closing { seat, pairs_left })
    }

    fn place(&mut self, race: &Race) -> Option<Comment> {
        let has_begun = race.seats().iter().any(|it| it.done() > 0);
        let place = has_begun.then(|| race.place(Race::PLAYER))?;
        (self.place.replace(place) != Some(place)).then_some(Comment::Place(place))
    }
}
