//! The stretches in which the player looked longest for a move.

use std::cmp::Reverse;

use super::Replay;
use crate::round::Request;
use crate::rules::Move;

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct LongSearch {
    /// The board of this time is the one that was searched.
    pub from_ms: u64,
    pub to_ms: u64,
    /// The legal moves on it. Never empty.
    pub open: Vec<Move>,
    /// `None` if it ended in another way, as by an undo or the countdown.
    pub found: Option<Move>,
}

impl Replay {
    /// At most `count`, the longest first.
    pub fn longest_searches(&self, count: usize) -> Vec<LongSearch> {
        let mut stretches = Vec::new();
        let mut from_ms = 0;
        for action in &self.0.actions {
            let found = match action.request {
                Request::Match(pair) => Some(pair),
                Request::Reshuffle | Request::Undo | Request::Redo | Request::Rewind(_) => None,
                Request::Hint
                | Request::LightUp
                | Request::Prop(_)
                | Request::Mist
                | Request::Relax => continue,
            };
            stretches.push((
                std::mem::replace(&mut from_ms, action.at_ms),
                action.at_ms,
                found,
            ));
        }
        stretches.push((from_ms, self.duration_ms(), None));
        stretches.retain(|(from_ms, to_ms, _)| from_ms < to_ms);
        stretches.sort_by_key(|(from_ms, to_ms, _)| Reverse(to_ms - from_ms));

        let rules = self.0.start.level.rules();
        let searches = stretches
            .into_iter()
            .map(|(from_ms, to_ms, found)| LongSearch {
                from_ms,
                to_ms,
                open: self.board_at(from_ms).moves(rules),
                found,
            });
        let searches = searches.filter(|search| !search.open.is_empty());
        searches.take(count).collect()
    }
}
