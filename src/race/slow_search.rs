//! A search that a race needs now and then, which is too slow for a frame.

use crate::round::Round;

pub(crate) type SlowSearch = Box<dyn FnOnce() + Send>;

/// What a race does when it comes to a reshuffle that has not been found yet.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum AtSearch {
    RunIt,
    Stop,
}

/// `None` if the round's next reshuffle has been found.
pub(super) fn reshuffle_of(round: &Round) -> Option<SlowSearch> {
    let search = (!round.has_found_reshuffle()).then(|| round.search_ahead())?;
    Some(Box::new(move || _ = search()))
}
