//! A daily's result as it is passed on, and all else that the dailies leave to keep.

use std::collections::BTreeSet;

use chrono::Datelike;
use serde::{Deserialize, Serialize};

use super::ghost::Ghost;
use crate::level::code::bytes::{ByteReader, ByteWriter};
use crate::level::code::{CodeError, attachment};
use crate::round::{Date, Nickname, Request, Round, par_ms};

const STRETCHES: usize = 8;
/// Enough to race against, and few enough for a short link.
const MOST_MARKS: usize = 12;
const TICK_MS: u64 = 100;
const VERSION: u64 = 1;
/// A friend's link can open the board of yesterday or of tomorrow.
const MOST_CARDS: usize = 3;

/// How a stretch of a round went, against par.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Tempo {
    Swift,
    Steady,
    Slow,
    Relaxed,
    /// The time ran out before it.
    Missed,
}

/// One run on a day's board. It says nothing of the board itself.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct DailyCard {
    pub date: Date,
    /// None for a loss.
    pub stars: u8,
    pub time_ms: u64,
    /// A relaxed round has no pace to keep.
    pub ghost: Option<Ghost>,
    /// These go into the text beside a link, and not into the link.
    pub tempos: Vec<Tempo>,
    pub nickname: Nickname,
}

impl DailyCard {
    /// `None` unless the round is on the board of a day.
    pub fn of(round: &Round) -> Option<Self> {
        Some(Self {
            date: round.mode().date()?,
            stars: round.stars(),
            time_ms: round.final_time_ms(),
            ghost: (!round.is_relaxed()).then(|| Ghost::with_marks(round, MOST_MARKS)),
            tempos: tempos(round),
            nickname: Nickname::default(),
        })
    }

    /// The version, the day, the stars, the time, the nickname, and then the ghost's total and the
    /// tenths of a second between its marks, if there is a ghost.
    pub fn encode(&self, nickname: &Nickname) -> String {
        let mut out = ByteWriter::default();
        let day = self.date.num_days_from_ce().max(0) as u64;
        for number in [VERSION, day, self.stars.into(), self.time_ms] {
            out.number(number);
        }
        out.bytes(nickname.get().unwrap_or_default().as_bytes());
        if let Some(ghost) = &self.ghost {
            out.number(ghost.total.into());
            let mut last = 0;
            for tick in ghost.marks_ms.iter().map(|mark| mark / TICK_MS) {
                out.number(tick.saturating_sub(std::mem::replace(&mut last, tick)));
            }
        }
        attachment::encode_daily(&out.0)
    }

    /// The card in a text, alone, in a link or within a message.
    pub fn find(pasted: &str) -> Option<Result<Self, CodeError>> {
        let bytes = attachment::decode_daily(pasted)?;
        let mut input = ByteReader(&bytes);
        Some(match input.number::<u64>() {
            Some(VERSION) => Self::read(&mut input).ok_or(CodeError::Damaged),
            Some(version) if version > VERSION => Err(CodeError::Newer),
            _ => Err(CodeError::Damaged),
        })
    }

    fn read(input: &mut ByteReader) -> Option<Self> {
        let mut card = Self {
            date: Date::from_num_days_from_ce_opt(input.number()?)?,
            stars: input.number().filter(|stars| *stars <= 3)?,
            time_ms: input.number::<u32>()?.into(),
            nickname: Nickname::new(str::from_utf8(input.bytes()?).ok()?),
            ghost: None,
            tempos: Vec::new(),
        };
        if !input.0.is_empty() {
            let total: u16 = input.number()?;
            let (mut marks_ms, mut at_ms) = (Vec::new(), 0);
            for _ in 0..MOST_MARKS.min(total.into()) {
                at_ms += u64::from(input.number::<u32>()?) * TICK_MS;
                marks_ms.push(at_ms);
            }
            card.ghost = Some(Ghost { total, marks_ms });
        }
        input.0.is_empty().then_some(card)
    }
}

/// The matches in even stretches. A stretch is swift in half of its share of par.
fn tempos(round: &Round) -> Vec<Tempo> {
    let is_match = |request| matches!(request, Request::Match(_));
    let matches = round.actions().iter().filter(|it| is_match(it.request));
    let times: Vec<u64> = [0].into_iter().chain(matches.map(|it| it.at_ms)).collect();
    let total = times.len() - 1
        + if round.is_won() {
            0
        } else {
            round.pairs_left()
        };
    let stretches = STRETCHES.min(total);
    let tempo = |stretch: usize| {
        let [from, to] = [stretch, stretch + 1].map(|it| it * total / stretches);
        let fair_ms = par_ms(round.level()) * (to - from) as u64 / total as u64;
        match times.get(to).map(|end| end - times[from]) {
            None => Tempo::Missed,
            Some(_) if round.is_relaxed() => Tempo::Relaxed,
            Some(taken) if 2 * taken <= fair_ms => Tempo::Swift,
            Some(taken) if taken <= fair_ms => Tempo::Steady,
            Some(_) => Tempo::Slow,
        }
    };
    (0..stretches).map(tempo).collect()
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct DailyKeepsakes {
    /// The days whose board was won, but not at the first attempt on the day.
    pub(super) later_wins: BTreeSet<Date>,
    /// The player's latest first attempts, by date.
    own: Vec<DailyCard>,
    /// The latest that a friend has sent.
    pub(in crate::profile) friend: Option<DailyCard>,
}

impl DailyKeepsakes {
    pub fn own(&self, date: Date) -> Option<&DailyCard> {
        self.own.iter().find(|it| it.date == date)
    }

    pub fn friend(&self, date: Date) -> Option<&DailyCard> {
        self.friend.as_ref().filter(|it| it.date == date)
    }

    /// A win takes the place of a loss, and nothing else is replaced.
    pub(super) fn keep_own(&mut self, card: &DailyCard) {
        if (self.own(card.date)).is_none_or(|kept| kept.stars == 0 && card.stars > 0) {
            self.own.retain(|it| it.date != card.date);
            self.own.push(card.clone());
            self.own.sort_by_key(|it| it.date);
            self.own.drain(..self.own.len().saturating_sub(MOST_CARDS));
        }
    }

    pub(super) fn merge(&mut self, other: &Self) {
        self.later_wins.extend(&other.later_wins);
        other.own.iter().for_each(|card| self.keep_own(card));
        self.friend = self.friend.take().or_else(|| other.friend.clone());
    }
}
