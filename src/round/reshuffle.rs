//! Finding the next reshuffle, which can be done ahead and on another thread.

use std::sync::Arc;

use super::{Denied, Request, Round, RoundAction, derive_seed};
use crate::rules::{self, Deal};

impl Round {
    /// The search that a `Request::Reshuffle` in this position needs, which can be long among
    /// walls. Once it has run, the request is quick.
    pub fn reshuffle_search(&self) -> Result<impl FnOnce() -> Deal + Send + use<>, Denied> {
        self.check_reshuffle()?;
        Ok(self.search_ahead())
    }

    /// Whether this is a seat of a race that has no move left. Its race reshuffles it.
    pub fn awaits_reshuffle(&self) -> bool {
        self.stuck && self.is_rushed()
    }

    pub fn has_found_reshuffle(&self) -> bool {
        self.next_reshuffle.get().is_some()
    }

    /// Like [`reshuffle_search`](Self::reshuffle_search), whether or not a reshuffle is allowed yet.
    pub fn search_ahead(&self) -> impl FnOnce() -> Deal + Send + use<> {
        let (rules, how) = (self.level.rules(), self.level.reshuffle());
        let seed = derive_seed(self.seed, self.revision);
        let (now, first) = (Arc::clone(self.history.now()), self.deal.clone());
        let found = Arc::clone(&self.next_reshuffle);
        move || {
            let search = || rules::reshuffle(&now.board, &first, rules, how, seed);
            found.get_or_init(search).clone()
        }
    }

    /// The deal of the reshuffle that is being made. A round that is played again knows it already.
    pub(super) fn take_reshuffle(&mut self) -> Result<Arc<Deal>, Denied> {
        let search = self.reshuffle_search()?;
        let is_reshuffle = |action: &&RoundAction| action.request == Request::Reshuffle;
        let made = self.actions.iter().filter(is_reshuffle).count();
        if made == self.reshuffles.len() {
            self.reshuffles.push(Arc::new(search()));
        }
        Ok(Arc::clone(&self.reshuffles[made]))
    }

    pub(super) fn check_reshuffle(&self) -> Result<(), Denied> {
        if self.level.moves().is_some() {
            Err(Denied::CountsMoves)
        } else if self.mode.is_race() {
            let last = self.actions.last().map(|action| action.request);
            let is_for_prop = matches!(last, Some(Request::Prop(prop)) if prop.needs_safe_move())
                && !self.earns_props();
            (self.stuck || is_for_prop)
                .then_some(())
                .ok_or(Denied::Racing)
        } else if self.level.is_fixed() {
            Err(Denied::FixedPuzzle)
        } else if self.reshuffles_left() == Some(0) && (!self.stuck || self.course().is_some()) {
            Err(Denied::NoneLeft)
        } else {
            Ok(())
        }
    }
}
