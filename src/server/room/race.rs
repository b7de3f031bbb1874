//! One of a room's races, from its count to its standings. Times are the room's unless they are
//! called a clock, which is the race's own.

use super::chosen_level::ChosenLevel;
use super::mail::Dismissal;
use crate::race::Race;
use crate::race::live::{Entrant, MemberId, RaceStart, ToGuest};
use crate::round::{Lineup, Mode, Request, Round};
use crate::server::limits::Limits;

/// What is fixed when a race starts.
pub(super) struct RaceTerms {
    pub number: u32,
    pub level: ChosenLevel,
    pub seed: u64,
    pub has_props: bool,
    pub seats: Vec<(MemberId, Entrant)>,
}

pub(super) struct RoomRace {
    terms: RaceTerms,
    race: Race,
    /// When the count ends.
    zero_ms: u64,
    /// The latest step of a person.
    last_step_ms: u64,
    grace_ms: u64,
    idle_ms: u64,
    turns_told: usize,
    /// `None` while it is on.
    standings: Option<Vec<usize>>,
}

impl RoomRace {
    pub fn start(terms: RaceTerms, limits: &Limits, now_ms: u64) -> Self {
        let level = terms.level.level.clone();
        let dealt = Round::start(Mode::race(Lineup::nobody()), level, terms.seed);
        let dealt = dealt.expect("a level that has been checked can be dealt from any seed");
        let entrants: Vec<Entrant> = terms.seats.iter().map(|it| it.1.clone()).collect();
        let zero_ms = now_ms + limits.count_ms;
        Self {
            race: Race::hosted(&dealt, &entrants, terms.has_props),
            terms,
            zero_ms,
            last_step_ms: zero_ms,
            grace_ms: limits.grace_ms,
            idle_ms: limits.idle_race_ms,
            turns_told: 0,
            standings: None,
        }
    }

    pub fn number(&self) -> u32 {
        self.terms.number
    }

    pub fn is_on(&self) -> bool {
        self.standings.is_none()
    }

    /// `None` while it is on, and if nobody has cleared a pair.
    pub fn winner(&self) -> Option<MemberId> {
        let first = *self.standings.as_ref()?.first()?;
        (self.race.seats()[first].done() > 0).then(|| self.terms.seats[first].0)
    }

    /// When it next has to be run.
    pub fn due_ms(&self) -> Option<u64> {
        let next_event = self.race.next_event_ms().map(|it| self.zero_ms + it);
        let times = next_event.into_iter().chain([self.deadline_ms()]);
        times.min().filter(|_| self.is_on())
    }

    pub fn start_message(&self, now_ms: u64) -> ToGuest {
        ToGuest::Start(RaceStart {
            race: self.terms.number,
            level: self.terms.level.text.to_string(),
            seed: self.terms.seed,
            props: self.terms.has_props,
            seats: self.terms.seats.clone(),
            clock_ms: self.clock_ms(now_ms),
            turns: self.race.turns()[..self.turns_told].to_vec(),
        })
    }

    /// All of it so far, for a member who has just connected.
    pub fn story(&self, now_ms: u64) -> Vec<ToGuest> {
        let over = (self.standings.clone()).map(|standings| ToGuest::Over { standings });
        let start = self.start_message(now_ms);
        [start].into_iter().chain(over).collect()
    }

    /// `from` of the member's steps came before these. Those before a refused one still count.
    pub fn take_steps(
        &mut self,
        id: MemberId,
        from: usize,
        steps: &[Request],
        now_ms: u64,
    ) -> Result<(), Dismissal> {
        let refuse = Dismissal::misunderstood;
        let seat = (self.seat_of(id)).ok_or_else(|| refuse("a step from one who watches"))?;
        // A game's clock may be a little ahead. An early step gains nothing, since it counts from zero.
        let clock_ms = now_ms.saturating_sub(self.zero_ms);
        let repeats = self.race.seats()[seat].actions_followed().checked_sub(from);
        let repeats = repeats.ok_or_else(|| refuse("some steps are missing"))?;
        for &step in steps.iter().skip(repeats) {
            (self.race.take_step(seat, clock_ms, step)).map_err(Dismissal::misunderstood)?;
            self.last_step_ms = now_ms;
        }
        Ok(())
    }

    /// Plays the computers, ends the race if it is time to, and gives what everybody has to hear.
    pub fn run_until(&mut self, now_ms: u64, is_member: impl Fn(MemberId) -> bool) -> Vec<ToGuest> {
        let deadline_ms = self.deadline_ms();
        (self.race).run_until(now_ms.min(deadline_ms).saturating_sub(self.zero_ms));
        let mut seats = self.terms.seats.iter().zip(self.race.seats());
        let has_players = seats.any(|((id, entrant), seat)| {
            matches!(entrant, Entrant::Person(_)) && is_member(*id) && seat.finished_ms().is_none()
        });
        // Nobody should have to sit and watch the computers finish.
        if !has_players && let Some(ends_ms) = self.race.ends_ms() {
            self.race.run_until(ends_ms);
        }
        if !has_players || now_ms >= self.deadline_ms() {
            self.standings = Some(self.race.standings());
        }
        let turns = self.untold_turns(now_ms);
        let over = (self.standings.clone()).map(|standings| ToGuest::Over { standings });
        turns.into_iter().chain(over).collect()
    }

    fn untold_turns(&mut self, now_ms: u64) -> Option<ToGuest> {
        let turns = self.race.turns()[self.turns_told..].to_vec();
        self.turns_told += turns.len();
        let clock_ms = self.clock_ms(now_ms);
        (!turns.is_empty()).then_some(ToGuest::Turns { clock_ms, turns })
    }

    /// When it is over, unless somebody makes a step first.
    fn deadline_ms(&self) -> u64 {
        let abandoned_ms = self.last_step_ms + self.idle_ms;
        let ended_ms = (self.race.ends_ms()).map(|it| self.zero_ms + it + self.grace_ms);
        ended_ms.map_or(abandoned_ms, |it| it.min(abandoned_ms))
    }

    fn clock_ms(&self, now_ms: u64) -> i64 {
        now_ms as i64 - self.zero_ms as i64
    }

    fn seat_of(&self, id: MemberId) -> Option<usize> {
        self.terms.seats.iter().position(|it| it.0 == id)
    }
}
