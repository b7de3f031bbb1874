//! The slow searches that a race needs now and then. A game runs them beside its frames, and the
//! rounds keep what they find, which makes the steps that need them quick.

use super::Race;
use super::live::Turn;
use super::safe_move::search_a_piece;
use super::seat::Driver;
use super::slow_search::{SlowSearch, reshuffle_of};
use crate::round::{Adviser, Request, Round};

/// The search for the player's safe move: at most about 30 ms, and as a rule a hundredth of that.
const SEARCH_PIECES: u32 = 100;

impl Race {
    /// What [`advance_until_search`](Self::advance_until_search) has stopped for.
    pub fn awaited_search(&self, own: &Round) -> Option<SlowSearch> {
        let of_own = own.awaits_reshuffle().then(|| reshuffle_of(own));
        (of_own.flatten()).or_else(|| self.search_of(self.next_turn(self.played_here(own))?.1))
    }

    /// What following this turn of the server's would search for.
    pub fn search_for_turn(&self, turn: Turn) -> Option<SlowSearch> {
        let round = self.seats[self.seat_of(turn.seat)?].round()?;
        (turn.step == Request::Reshuffle).then(|| reshuffle_of(round))?
    }

    /// The search for the safe move that the prop in this slot needs, or failing that for a
    /// reshuffle. Run it before [`use_prop`](Self::use_prop).
    pub fn search_for_prop(&self, own: &Round, slot: usize) -> Option<SlowSearch> {
        let prop = self.seats[Self::PLAYER].hand.in_slot(slot)?;
        if !prop.needs_safe_move() || own.known_safe_move().is_some() {
            return None;
        }
        let (mut adviser, reshuffle) = (Adviser::new(own)?, reshuffle_of(own));
        Some(Box::new(move || {
            let verdict = (0..SEARCH_PIECES).find_map(|_| search_a_piece(&mut adviser));
            if let Some(search) = reshuffle.filter(|_| verdict != Some(true)) {
                search();
            }
        }))
    }

    /// What a computer's next turn would search for.
    pub(super) fn search_of(&self, seat: usize) -> Option<SlowSearch> {
        match &self.seats[seat].driver {
            Driver::Computer(it) if it.reshuffles_next() => reshuffle_of(&it.round),
            _ => None,
        }
    }
}
