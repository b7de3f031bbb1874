//! First attempts at the daily boards.

use std::collections::BTreeMap;
use std::iter::successors;

use serde::{Deserialize, Serialize};

use super::ranking::Entry;
use crate::round::Date;

/// How the first attempt at a daily board went.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum DailyResult {
    /// Still in play, or abandoned.
    Begun {
        id: u64,
    },
    Won(Entry),
    Lost(Entry),
}

impl DailyResult {
    pub(in crate::profile) fn id(&self) -> u64 {
        match self {
            Self::Begun { id } => *id,
            Self::Won(entry) | Self::Lost(entry) => entry.id,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Dailies(BTreeMap<Date, DailyResult>);

impl Dailies {
    /// `None` if that day's board was never begun.
    pub fn first_attempt(&self, date: Date) -> Option<DailyResult> {
        self.0.get(&date).copied()
    }

    /// Days in a row won at the first attempt, up to today or, while today's is open, yesterday.
    pub fn streak(&self, today: Date) -> usize {
        let is_open = matches!(self.0.get(&today), None | Some(DailyResult::Begun { .. }));
        successors(Some(today), |date| date.pred_opt())
            .skip(is_open.into())
            .take_while(|date| matches!(self.0.get(date), Some(DailyResult::Won(_))))
            .count()
    }

    /// The longest that the streak has ever been.
    pub fn best_streak(&self) -> usize {
        let days: Vec<Date> = self.wins().map(|(date, _)| date).collect();
        let streaks = days.chunk_by(|day, next| next.pred_opt() == Some(*day));
        streaks.map(<[Date]>::len).max().unwrap_or(0)
    }

    /// The days won at the first attempt, oldest first.
    pub(in crate::profile) fn wins(&self) -> impl DoubleEndedIterator<Item = (Date, Entry)> {
        self.0.iter().filter_map(|(date, result)| match result {
            DailyResult::Won(entry) => Some((*date, *entry)),
            _ => None,
        })
    }

    /// Only the round that was begun first can settle a day, and only once.
    pub(in crate::profile) fn note(&mut self, date: Date, result: DailyResult) {
        let first = self.0.entry(date).or_insert(result);
        if *first == (DailyResult::Begun { id: result.id() }) {
            *first = result;
        }
    }

    /// Takes the better result of each day. An attempt that is open here is not lost by another's.
    pub(in crate::profile) fn merge(&mut self, other: &Self) {
        for (&date, &theirs) in &other.0 {
            self.note(date, theirs);
            let is_better = match (self.0[&date], theirs) {
                (DailyResult::Won(ours), DailyResult::Won(theirs)) => theirs.beats(&ours),
                (_, theirs) => matches!(theirs, DailyResult::Won(_)),
            };
            if is_better {
                self.0.insert(date, theirs);
            }
        }
    }
}
