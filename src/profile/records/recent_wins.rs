//! The latest wins, good or bad, from which curves are drawn.

use serde::{Deserialize, Serialize};

use crate::round::{Date, Round};

pub(in crate::profile) const MOST_WINS: usize = 100;

/// One board. An arcade stage stands alone here, without the rest of its run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Win {
    pub date: Date,
    pub pairs: u32,
    pub time_ms: u64,
    pub score: u64,
}

impl Win {
    pub(in crate::profile) fn of(round: &Round, date: Date) -> Option<Self> {
        // The curves are of pace and of points a pair, so they leave out a level with no clock, and
        // what the pairs that were never matched have earned.
        (round.is_won() && round.is_against_the_clock()).then(|| Self {
            date,
            pairs: round.pairs_cleared() as u32,
            time_ms: round.final_time_ms(),
            score: round.match_score() + round.speed_bonus(),
        })
    }
}

/// The oldest is first.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::profile) struct RecentWins(Vec<Win>);

impl RecentWins {
    pub fn as_slice(&self) -> &[Win] {
        &self.0[self.0.len().saturating_sub(MOST_WINS)..]
    }

    pub fn add(&mut self, win: Win) {
        self.0.push(win);
        self.drop_the_oldest();
    }

    /// Weaves in the wins that are new here, by date and in the other's order. Each goes as early
    /// as that allows, so one that was too old to keep is too old the next time as well.
    pub fn merge(&mut self, other: &Self) {
        let (theirs, mut earliest) = (other.as_slice(), 0);
        for (index, win) in theirs.iter().enumerate() {
            let count_in = |wins: &[Win]| wins.iter().filter(|it| *it == win).count();
            let rest = &self.0[earliest..];
            if count_in(&self.0) < count_in(&theirs[..=index]) {
                earliest += rest.iter().take_while(|it| it.date < win.date).count();
                self.0.insert(earliest, *win);
                earliest += 1;
            } else if let Some(place) = rest.iter().position(|it| it == win) {
                earliest += place + 1;
            }
        }
        self.drop_the_oldest();
    }

    fn drop_the_oldest(&mut self) {
        self.0.drain(..self.0.len().saturating_sub(MOST_WINS));
    }
}
