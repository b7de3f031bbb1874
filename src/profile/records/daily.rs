//! First attempts at the daily boards.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::ranking::Entry;
use crate::profile::unfinished::ids::RoundId;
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

/// For so many days won, a streak forgives one that is not.
const WINS_PER_DAY_FORGIVEN: usize = 7;

#[derive(Clone, Copy, Default)]
struct Streak {
    days: usize,
    in_hand: usize,
}

impl Streak {
    fn winning(self) -> Self {
        let days = self.days + 1;
        let in_hand = self.in_hand + usize::from(days.is_multiple_of(WINS_PER_DAY_FORGIVEN));
        Self { days, in_hand }
    }

    fn missing(self, days: usize) -> Self {
        (self.in_hand.checked_sub(days))
            .map_or_else(Self::default, |in_hand| Self { in_hand, ..self })
    }
}

/// Neither end counts.
fn days_between(earlier: Date, later: Date) -> usize {
    ((later - earlier).num_days() - 1).max(0) as usize
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub(crate) struct Dailies(BTreeMap<Date, DailyResult>);

impl Dailies {
    /// `None` if that day's board was never begun.
    pub fn first_attempt(&self, date: Date) -> Option<DailyResult> {
        self.0.get(&date).copied()
    }

    /// The days won at the first attempt in the streak that is alive today.
    pub fn streak(&self, today: Date) -> usize {
        self.streak_on(today).days
    }

    /// How many more days that streak can miss.
    pub fn days_in_hand(&self, today: Date) -> usize {
        self.streak_on(today).in_hand
    }

    /// The longest that the streak has ever been.
    pub fn best_streak(&self) -> usize {
        self.streaks().map(|(_, it)| it.days).max().unwrap_or(0)
    }

    /// Today is not missed while its attempt is open.
    fn streak_on(&self, today: Date) -> Streak {
        let is_lost = matches!(self.0.get(&today), Some(DailyResult::Lost(_)));
        let latest = self.streaks().take_while(|(date, _)| *date <= today).last();
        latest.map_or_else(Streak::default, |(date, streak)| {
            streak.missing(days_between(date, today) + usize::from(is_lost))
        })
    }

    /// The streak as it stood after each win.
    fn streaks(&self) -> impl Iterator<Item = (Date, Streak)> {
        (self.wins()).scan(None, |last: &mut Option<(Date, Streak)>, (date, _)| {
            let before = last.map(|(then, streak)| streak.missing(days_between(then, date)));
            *last = Some((date, before.unwrap_or_default().winning()));
            *last
        })
    }

    /// The days won at the first attempt, oldest first.
    pub(in crate::profile) fn wins(&self) -> impl DoubleEndedIterator<Item = (Date, Entry)> {
        self.0.iter().filter_map(|(date, result)| match result {
            DailyResult::Won(entry) => Some((*date, *entry)),
            _ => None,
        })
    }

    /// Only the round that was begun first can settle a day. If its time ran out, it can settle
    /// it once more, by being played on without the clock.
    pub(in crate::profile) fn note(&mut self, date: Date, result: DailyResult) {
        let first = self.0.entry(date).or_insert(result);
        let is_played_on = matches!(*first, DailyResult::Lost(lost)
            if RoundId(lost.id).successor().0 == result.id());
        if *first == (DailyResult::Begun { id: result.id() }) || is_played_on {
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
