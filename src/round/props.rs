//! Props: earning them by combos, holding them, and spending them.

use super::act::ActResult;
use super::prop::Prop;
use super::{Denied, Hand, Outcome, Request, Round};

/// The props of a level that has `props`, in the turn in which they are earned.
const LEVEL_PROPS: [Prop; 2] = [Prop::Firecracker, Prop::Compass];

impl Round {
    /// Whether combos earn props by the level's own rules. Once it is relaxed they earn no more.
    pub fn earns_props(&self) -> bool {
        self.level.has_props() && self.mode.keeps_score()
    }

    /// The props that the level's own combos have earned. Those of a race belong to its seats.
    pub fn hand(&self) -> &Hand {
        &self.hand
    }

    /// The prop in this slot, which becomes the one of its kind that is spent next.
    pub fn choose_prop(&mut self, slot: usize) -> Option<Prop> {
        self.hand.choose(slot, 0)?;
        self.hand.in_slot(slot)
    }

    /// The one that a combo is working towards, if there is room for it.
    pub fn next_prop(&self) -> Option<Prop> {
        let has_room = self.earns_props() && self.hand.empty_slot().is_some();
        (has_room && !self.is_relaxed())
            .then_some(LEVEL_PROPS[self.props_earned % LEVEL_PROPS.len()])
    }

    pub(super) fn earn_prop(&mut self, combo: u32) -> Option<Outcome> {
        let prop = (self.next_prop()).filter(|_| Prop::is_earned_at(combo) && !self.is_won())?;
        self.hand.add(prop);
        self.props_earned += 1;
        Some(Outcome::Earned(prop))
    }

    /// Notes a prop as spent, and does what it does to this board. Run an adviser first for one
    /// that needs a safe move. If none is known, a race reshuffles the board so that one is, and
    /// anywhere else the prop is kept.
    pub(super) fn spend(&mut self, at_ms: u64, prop: Prop) -> ActResult {
        let lacks_move = prop.needs_safe_move() && self.known_safe_move().is_none();
        if lacks_move && self.hand.holds(prop) {
            return Err(Denied::NoSafeMove);
        }
        let mut outcomes = self.grant(at_ms, Request::Prop(prop))?;
        if lacks_move {
            outcomes.extend(self.grant(at_ms, Request::Reshuffle)?);
        }
        if prop == Prop::Firecracker {
            let pair = self.known_safe_move().ok_or(Denied::Stuck)?;
            outcomes.extend(self.grant(at_ms, Request::Match(pair))?);
        }
        Ok(outcomes)
    }

    /// Takes a prop out of the hand. In a race, it is the race that knows who holds what.
    pub(super) fn give_up_prop(&mut self, prop: Prop) -> ActResult {
        if self.earns_props() {
            self.hand
                .remove(prop)
                .then_some(())
                .ok_or(Denied::NoneLeft)?;
        } else if !self.mode.is_race() {
            return Err(Denied::NotRacing);
        }
        Ok(Vec::new())
    }

    /// Whether the match that is being made is a firecracker's.
    pub(super) fn is_firecracker_lit(&self) -> bool {
        let mut latest = self.actions.iter().rev().map(|action| action.request);
        latest.find(|&it| it != Request::Reshuffle) == Some(Request::Prop(Prop::Firecracker))
    }
}
