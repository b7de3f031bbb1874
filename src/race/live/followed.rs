//! A player's copy of the race that a server runs.
//!
//! The player's own round runs ahead of it, so that a match shows at once. Its seats are turned so
//! that the player's comes first, as in any other race.

use super::message::Turn;
use super::room::Entrant;
use crate::race::seat::{Driver, Remote};
use crate::race::{Race, RaceEvent};
use crate::round::{Denied, Round};

impl Race {
    /// `own` is the player's place among the `entrants`, or `None` for one who only watches.
    pub(super) fn followed(
        dealt: &Round,
        entrants: &[Entrant],
        own: Option<usize>,
        has_props: bool,
    ) -> Self {
        let seat = |(index, entrant): (usize, &Entrant)| {
            Remote::driver(entrant.clone(), dealt, own == Some(index))
        };
        let mut race = Self::seated(dealt, entrants.iter().enumerate().map(seat), has_props);
        race.first_seat = own.unwrap_or(0);
        race.seats.rotate_left(race.first_seat);
        race
    }

    pub fn is_live(&self) -> bool {
        (self.seats.iter()).any(|it| matches!(it.driver, Driver::Remote(_)))
    }

    /// Takes in the server's next turns, and tells what they bring about.
    pub fn follow_turns(&mut self, turns: &[Turn]) -> Result<Vec<RaceEvent>, Denied> {
        for &turn in turns {
            let seat = self.seat_of(turn.seat).ok_or(Denied::NotRacing)?;
            self.take_remote_turn(Turn { seat, ..turn })?;
        }
        Ok(std::mem::take(&mut self.events))
    }

    /// The seats as the server numbers them, the best first.
    pub fn server_standings(&self) -> Vec<usize> {
        let numbered = |seat| (seat + self.first_seat) % self.seats.len();
        self.standings().into_iter().map(numbered).collect()
    }

    /// The server has ended the race, perhaps before its time.
    pub fn end(&mut self, at_ms: u64) {
        self.ends_ms = Some(self.ends_ms.map_or(at_ms, |it| it.min(at_ms)));
    }

    /// The player's round as far as these turns had it, which this race has just followed.
    pub(super) fn own_round(&mut self, dealt: Round, turns: &[Turn]) -> Result<Round, Denied> {
        let mut own = dealt;
        for turn in turns.iter().filter(|it| it.seat == self.first_seat) {
            own.grant(turn.at_ms, turn.step)?;
        }
        self.mists_delivered = own.mists_suffered();
        Ok(own)
    }

    pub(in crate::race) fn seat_of(&self, numbered: usize) -> Option<usize> {
        let count = self.seats.len();
        (numbered < count).then(|| (numbered + count - self.first_seat) % count)
    }
}
