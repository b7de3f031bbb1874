//! Who is ahead of whom.

use std::cmp::Reverse;

use super::{Event, Race, Who};
use crate::round::Rival;

impl Race {
    /// The seats, the best first: by pairs, and then by who had that many first. Those who have
    /// finished have the most pairs, so they lead in the order of their finish.
    pub fn standings(&self) -> Vec<usize> {
        let mut seats: Vec<usize> = (0..self.seats.len()).collect();
        seats.sort_by_key(|&seat| self.rank_key(seat));
        seats
    }

    /// From 1.
    pub fn place(&self, seat: usize) -> usize {
        1 + self.ahead_of(seat).count()
    }

    /// The strongest computer that stands behind the player.
    pub fn strongest_beaten(&self) -> Option<Rival> {
        let behind = self.standings().split_off(self.place(Self::PLAYER));
        let rivals = behind.into_iter().map(|seat| match self.seats[seat].who() {
            Who::Computer(rival) => Some(rival),
            Who::Player | Who::Challenger(..) | Who::Guest { .. } => None,
        });
        rivals.max()?.filter(|_| self.seats[Self::PLAYER].pairs > 0)
    }

    /// Gives a seat its new count of pairs, and announces what that changes.
    pub(super) fn move_to(&mut self, seat: usize, pairs: usize, at_ms: u64) {
        if pairs == self.seats[seat].pairs {
            return;
        }
        let were_ahead: Vec<usize> = self.ahead_of(seat).collect();
        (self.seats[seat].pairs, self.seats[seat].reached_ms) = (pairs, at_ms);
        self.seats[seat].arrival = self.arrivals;
        self.arrivals += 1;
        for passed in were_ahead {
            // Leaving the starting line first is no overtaking.
            if self.seats[passed].pairs > 0 && self.rank_key(seat) < self.rank_key(passed) {
                self.events.push(Event::Overtook { seat, passed });
            }
        }
        if pairs == self.pairs {
            self.seats[seat].finished_ms = Some(at_ms);
            self.begin_last_stretch(at_ms);
            let place = self.place(seat);
            self.events.push(Event::Finished { seat, place });
        }
    }

    fn ahead_of(&self, seat: usize) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(move |&other| self.rank_key(other) < self.rank_key(seat))
    }

    /// A dead heat goes the way in which turns are taken, so that no announced place changes.
    fn rank_key(&self, index: usize) -> impl Ord + use<> {
        let seat = &self.seats[index];
        (Reverse(seat.pairs), seat.reached_ms, seat.arrival)
    }
}
