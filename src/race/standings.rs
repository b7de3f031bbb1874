//! Who is ahead of whom.

use std::cmp::Reverse;

use super::{Race, RaceEvent, Who};
use crate::round::{Rival, RoundAction};

impl Race {
    /// The seats, the best first: by how much they have done, and then by who got there first. Those who
    /// have finished have done the most, so they lead in the order of their finish, or of their moves
    /// on a level that counts those.
    pub fn standings(&self) -> Vec<usize> {
        let mut seats: Vec<usize> = (0..self.seats.len()).collect();
        seats.sort_by_key(|&seat| self.rank_key(seat));
        seats
    }

    /// From 1.
    pub fn place(&self, seat: usize) -> usize {
        1 + self.ahead_of(seat).count()
    }

    /// Whether this computer is in the race, and stands behind the player.
    pub fn has_beaten(&self, rival: Rival) -> bool {
        let behind = self.standings().split_off(self.place(Self::PLAYER));
        let is_it =
            |seat: usize| matches!(self.seats[seat].who(), Who::Computer(it) if it == rival);
        self.seats[Self::PLAYER].done > 0 && behind.into_iter().any(is_it)
    }

    /// Notes how much a seat has done by now, and announces what that changes.
    pub(super) fn move_to(&mut self, seat: usize, action: RoundAction) {
        let RoundAction { at_ms, done, .. } = action;
        if done == self.seats[seat].done {
            return;
        }
        let were_ahead: Vec<usize> = self.ahead_of(seat).collect();
        (self.seats[seat].done, self.seats[seat].reached_ms) = (done, at_ms);
        self.seats[seat].arrival = self.arrivals;
        self.arrivals += 1;
        for passed in were_ahead {
            // Leaving the starting line first is no overtaking.
            if self.seats[passed].done > 0 && self.rank_key(seat) < self.rank_key(passed) {
                self.events.push(RaceEvent::Overtook { seat, passed });
            }
        }
        if done == self.goal.total() {
            self.seats[seat].finished_ms = Some(at_ms);
            self.seats[seat].moves = action.moves_made;
            self.begin_last_stretch(at_ms);
            let place = self.place(seat);
            self.events.push(RaceEvent::Finished { seat, place });
        }
    }

    fn ahead_of(&self, seat: usize) -> impl Iterator<Item = usize> {
        (0..self.seats.len()).filter(move |&other| self.rank_key(other) < self.rank_key(seat))
    }

    /// A dead heat goes the way in which turns are taken, so that no announced place changes.
    fn rank_key(&self, index: usize) -> impl Ord + use<> {
        let seat = &self.seats[index];
        (
            Reverse(seat.done),
            seat.moves,
            seat.reached_ms,
            seat.arrival,
        )
    }
}
