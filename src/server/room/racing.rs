//! When a room's races start, and what their ends do to it.

use tracing::info;

use super::Room;
use super::heat::{Heat, Terms};
use super::mail::Refusal;
use crate::race::live::MemberId;
use crate::round::Request;

impl Room {
    pub(super) fn start_race_if_ready(&mut self) {
        let view = self.view();
        if view.is_racing || view.awaited().count() > 0 || self.members.connections().is_empty() {
            return;
        }
        let ready = view.members.into_iter().filter(|it| it.is_ready);
        let seats: Vec<_> = ready.map(|it| (it.id, it.entrant)).collect();
        if seats.len() < 2 {
            return;
        }
        let terms = Terms {
            number: self.heat.as_ref().map_or(0, Heat::number) + 1,
            level: self.level.clone(),
            seed: (self.random)(),
            has_props: self.has_props,
            seats,
        };
        info!(race = terms.number, seats = terms.seats.len(), "started");
        let heat = Heat::start(terms, &self.limits, self.now_ms);
        self.tell_all(heat.start_message(self.now_ms));
        self.heat = Some(heat);
        self.members.clear_readiness();
    }

    /// Steps for a race that is over were on their way when it ended, so they are no offence.
    pub(super) fn play(
        &mut self,
        id: MemberId,
        race: u32,
        from: usize,
        steps: &[Request],
    ) -> Result<(), Refusal> {
        match &mut self.heat {
            Some(heat) if heat.is_on() && heat.number() == race => {
                heat.take_steps(id, from, steps, self.now_ms)
            }
            _ => Ok(()),
        }
    }

    pub(super) fn run_race(&mut self) {
        let Some(heat) = self.heat.as_mut().filter(|it| it.is_on()) else {
            return;
        };
        let news = heat.run_until(self.now_ms, |id| self.members.contains(id));
        let (race, winner, is_over) = (heat.number(), heat.winner(), !heat.is_on());
        for message in news {
            self.tell_all(message);
        }
        if let Some(winner) = winner.and_then(|id| self.members.get_mut(id)) {
            winner.wins += 1;
        }
        if is_over {
            info!(race, winner = winner.map(|it| it.0), "over");
            // The next race may start at once, and the tally belongs before it.
            self.show_changes();
        }
    }
}
