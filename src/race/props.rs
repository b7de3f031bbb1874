//! Earning props, and what they do to the other seats.

use super::seat::Driver;
use super::{Race, RaceEvent};
use crate::round::{COMBO_WINDOW_MS, HeldProp, Prop, Request, Round};

const MIRROR_MS: u64 = 8_000;

impl Race {
    /// Spends the prop in this slot of the player's hand. `None`, and nothing changes, if it cannot be used now.
    pub fn use_prop(
        &mut self,
        own: &mut Round,
        now_ms: u64,
        slot: usize,
    ) -> Option<Vec<RaceEvent>> {
        // If the prop is refused, these are left for the next advance to tell.
        self.events = self.advance_until_search(own, now_ms);
        let held = self.usable_props(Self::PLAYER).find(|it| it.slot == slot);
        let prop = held.filter(|_| !own.awaits_reshuffle())?.prop;
        // In a room, a prop stays in the hand until the server has heard that it is spent.
        let seat = &mut self.seats[Self::PLAYER];
        let spent = own.actions().iter().skip(seat.followed);
        let spent = spent.filter(|it| it.request == Request::Prop(prop));
        seat.hand.choose(slot, spent.count())?;
        let outcomes = own.act(now_ms, Request::Prop(prop)).ok()?;
        self.events.push(RaceEvent::OwnBoard(outcomes));
        if prop == Prop::Compass {
            self.events
                .extend(own.known_safe_move().map(RaceEvent::Shown));
        }
        Some(self.advance_until_search(own, now_ms))
    }

    /// Whom a mist or a mirror from this seat would hit: the best of the others that still play.
    pub fn target_of(&self, seat: usize) -> Option<usize> {
        let is_playing = |&other: &usize| other != seat && self.seats[other].finished_ms.is_none();
        self.standings().into_iter().find(is_playing)
    }

    /// The one earned first is first.
    pub fn usable_props(&self, index: usize) -> impl Iterator<Item = HeldProp> {
        let seat = &self.seats[index];
        seat.hand
            .oldest_first()
            .filter(move |held| match held.prop {
                Prop::Shield => !seat.is_shielded,
                prop => !prop.is_attack() || self.target_of(index).is_some(),
            })
    }

    /// Call for a match, before the seat moves on.
    pub(super) fn count_combo(&mut self, index: usize, at_ms: u64) {
        let seat = &mut self.seats[index];
        let goes_on = at_ms - seat.reached_ms < COMBO_WINDOW_MS;
        seat.combo = if goes_on { seat.combo + 1 } else { 1 };
        let earns = Prop::is_earned_at(seat.combo);
        let has_use = seat.done + 1 < self.goal.total();
        if let Some(order) = self.prop_order.filter(|_| earns && has_use) {
            let prop = order[seat.props_earned % order.len()];
            if seat.hand.add(prop) {
                seat.props_earned += 1;
                self.events.push(RaceEvent::Earned { seat: index, prop });
            }
        }
    }

    /// What a prop does beyond its owner's board. One that the seat does not hold does nothing:
    /// a recorded run may have spent props in the race that it comes from.
    pub(super) fn carry_out(&mut self, seat: usize, prop: Prop, at_ms: u64) {
        if !self.seats[seat].hand.remove(prop) {
            return;
        }
        self.seats[seat].is_shielded |= prop == Prop::Shield;
        let target = self.target_of(seat).filter(|_| prop.is_attack());
        let is_blocked = target.is_some_and(|it| self.seats[it].is_shielded);
        self.events.push(RaceEvent::Used {
            seat,
            prop,
            target,
            is_blocked,
        });
        if let Some(target) = target {
            self.attack(target, prop, seat, at_ms);
        }
    }

    fn attack(&mut self, seat: usize, prop: Prop, by: usize, at_ms: u64) {
        let target = &mut self.seats[seat];
        if std::mem::take(&mut target.is_shielded) {
            return self.events.push(RaceEvent::Blocked { seat, prop, by });
        }
        if prop == Prop::Mirror {
            target.mirrored_until_ms = at_ms + MIRROR_MS;
        }
        match &mut target.driver {
            Driver::Computer(computer) => computer.suffer(prop, at_ms),
            Driver::Remote(remote) => remote.mists_owed += usize::from(prop == Prop::Mist),
            Driver::Live | Driver::Recorded(_) => {}
        }
        if prop == Prop::Mist && target.who().is_player() {
            self.mists_ms.push(at_ms);
        }
    }
}
