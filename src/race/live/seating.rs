//! Dealing a race that a server has announced, and catching up with it.

use super::message::RaceStart;
use super::room::Entrant;
use crate::level::Level;
use crate::race::Race;
use crate::round::{Lineup, Mode, Round};

/// A race that is new to a guest, as the server has told it.
pub(crate) struct UndealtRace {
    pub(super) start: RaceStart,
    pub(super) own_seat: Option<usize>,
    /// Whether it had ended before the guest heard of it.
    pub is_over: bool,
}

/// The same race, as far as it has come.
pub(crate) struct Seating {
    pub race: Race,
    /// `None` for one who watches.
    pub own: Option<Round>,
    pub level: Level,
}

impl UndealtRace {
    /// The race's time when the server sent this. It is below zero during the count.
    pub fn clock_ms(&self) -> i64 {
        self.start.clock_ms
    }

    /// It takes as long as the deal and every seat's reshuffles. The error is English, for a log.
    pub fn deal(&self) -> Result<Seating, String> {
        let (start, level) = (&self.start, read_level(&self.start.level)?);
        let entrants: Vec<Entrant> = start.seats.iter().map(|it| it.1.clone()).collect();
        let dealt = Round::start(Mode::race(Lineup::nobody()), level.clone(), start.seed);
        let dealt = dealt.map_err(|it| it.to_string())?;
        let mut race = Race::followed(&dealt, &entrants, self.own_seat, start.props);
        (race.follow_turns(&start.turns)).map_err(|it| it.to_string())?;
        let own = self.own_seat.map(|_| race.own_round(dealt, &start.turns));
        let own = own.transpose().map_err(|it| it.to_string())?;
        Ok(Seating { race, own, level })
    }
}

pub(super) fn read_level(text: &str) -> Result<Level, String> {
    Level::parse("room.ron", text.as_bytes()).map_err(|it| it.to_string())
}
