//! The race that a server runs: it checks the people's steps, plays the computers, and lists both.

use super::message::Turn;
use super::room::Entrant;
use crate::race::Race;
use crate::race::computer::Computer;
use crate::race::seat::{Driver, Remote};
use crate::race::slow_search::AtSearch;
use crate::round::{Denied, Request, Round};

impl Race {
    /// A race on the first board of `dealt`, with the seats in this order.
    pub fn hosted(dealt: &Round, entrants: &[Entrant], has_props: bool) -> Self {
        let drivers = entrants.iter().map(|entrant| match entrant {
            Entrant::Computer(rival) => Driver::Computer(Box::new(Computer::new(*rival, dealt))),
            Entrant::Person(_) => Remote::driver(entrant.clone(), dealt, false),
        });
        Self {
            turns: Some(Vec::new()),
            ..Self::seated(dealt, drivers, has_props)
        }
    }

    /// All that has happened, in order. The list only grows.
    pub fn turns(&self) -> &[Turn] {
        self.turns.as_deref().unwrap_or_default()
    }

    /// When the race ends, once a seat has finished.
    pub fn ends_ms(&self) -> Option<u64> {
        self.ends_ms
    }

    /// Plays the computers up to this time.
    pub fn run_until(&mut self, now_ms: u64) {
        self.now_ms = self.now_ms.max(now_ms);
        self.take_turns(None, AtSearch::RunIt);
        self.events.clear();
        for seat in &mut self.seats {
            if let Driver::Computer(computer) = &mut seat.driver {
                computer.round.forget_all_but_advice();
            }
        }
    }

    /// Takes a person's next step, which has arrived at `now_ms`. One that arrives after the end was
    /// made before it, so it counts as made in the last moment: the caller decides how long to wait
    /// for those. A denied step changes nothing.
    pub fn take_step(&mut self, seat: usize, now_ms: u64, step: Request) -> Result<(), Denied> {
        self.run_until(now_ms);
        let last_ms = self.ends_ms.map_or(u64::MAX, |ends_ms| ends_ms - 1);
        let at_ms = self.now_ms.min(last_ms);
        self.take_remote_turn(Turn { seat, at_ms, step })
    }

    /// Checks a step of a seat that is played elsewhere, and gives it its effects.
    pub(super) fn take_remote_turn(&mut self, turn: Turn) -> Result<(), Denied> {
        let seat = self.seats.get_mut(turn.seat).ok_or(Denied::NotRacing)?;
        let Driver::Remote(remote) = &mut seat.driver else {
            return Err(Denied::NotRacing);
        };
        let is_due = match turn.step {
            Request::Prop(prop) => seat.hand.holds(prop),
            Request::Mist => remote.mists_owed > 0,
            // The round refuses what no race allows.
            _ => true,
        };
        is_due.then_some(()).ok_or(Denied::NoneLeft)?;
        remote.round.grant(turn.at_ms, turn.step)?;
        remote.round.forget_past();
        remote.mists_owed -= usize::from(turn.step == Request::Mist);
        self.follow_round(turn.seat);
        Ok(())
    }
}
