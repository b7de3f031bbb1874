//! When a room's races start, and what their ends do to it.

use tracing::info;

use super::HostedRoom;
use super::mail::Dismissal;
use super::next_start::NextStart;
use super::race::{RaceTerms, RoomRace};
use crate::race::live::MemberId;
use crate::round::Request;

impl HostedRoom {
    pub(super) fn plan_start(&mut self) {
        if !self.race.as_ref().is_some_and(RoomRace::is_on) {
            (self.next_start).update(&self.members, &self.limits, self.now_ms);
        }
    }

    pub(super) fn start_race_if_due(&mut self) {
        self.plan_start();
        if self.next_start.at_ms.is_none_or(|it| it > self.now_ms) {
            return;
        }
        self.next_start = NextStart::default();
        let ready = self.members.view().into_iter().filter(|it| it.is_ready);
        let seats = ready.map(|it| (it.id, it.entrant)).collect();
        let terms = RaceTerms {
            number: self.race.as_ref().map_or(0, RoomRace::number) + 1,
            level: self.level.clone(),
            seed: (self.random)(),
            has_props: self.has_props,
            seats,
        };
        info!(race = terms.number, seats = terms.seats.len(), "started");
        let race = RoomRace::start(terms, &self.limits, self.now_ms);
        self.tell_all(race.start_message(self.now_ms));
        self.race = Some(race);
        self.members.clear_readiness();
    }

    /// Steps for a race that is over were on their way when it ended, so they are no offence.
    pub(super) fn play(
        &mut self,
        id: MemberId,
        number: u32,
        from: usize,
        steps: &[Request],
    ) -> Result<(), Dismissal> {
        match &mut self.race {
            Some(race) if race.is_on() && race.number() == number => {
                race.take_steps(id, from, steps, self.now_ms)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn run_race(&mut self) {
        let Some(race) = self.race.as_mut().filter(|it| it.is_on()) else {
            return;
        };
        let news = race.run_until(self.now_ms, |id| self.members.contains(id));
        let (number, winner, is_over) = (race.number(), race.winner(), !race.is_on());
        for message in news {
            self.tell_all(message);
        }
        if let Some(winner) = winner.and_then(|id| self.members.get_mut(id)) {
            winner.wins += 1;
        }
        if is_over {
            info!(race = number, winner = winner.map(|it| it.0), "over");
            // The next race may start at once, and the tally belongs before it.
            self.show_changes();
        }
    }
}
