//! When a room's next race starts, given who is ready.

use super::members::Members;
use super::occupant::Occupant;
use crate::server::limits::Limits;

#[derive(Default)]
pub(super) struct NextStart {
    /// `None` while it is waiting for somebody without a limit.
    pub at_ms: Option<u64>,
    /// When the count that most of the people have begun runs out.
    count_ends_ms: Option<u64>,
    /// When the first of those who have just dropped out is waited for no longer.
    grace_ends_ms: Option<u64>,
}

impl NextStart {
    /// Call it after every change, while no race is on.
    pub fn update(&mut self, members: &Members, limits: &Limits, now_ms: u64) {
        let (ready, unready): (Vec<&Occupant>, Vec<_>) =
            members.people().partition(|it| it.is_ready);
        let seats = members.view().iter().filter(|it| it.is_ready).count();
        if seats < 2 || ready.iter().all(|it| it.connection().is_none()) {
            return *self = Self::default();
        }
        let present = unready.iter().filter_map(|it| it.connection()).count();
        let away_since = unready.iter().filter_map(|it| it.away_since_ms());
        let graces = away_since.map(|since_ms| since_ms + limits.dropped_grace_ms);
        let graces: Vec<u64> = graces.filter(|&ends_ms| ends_ms > now_ms).collect();
        self.grace_ends_ms = graces.iter().copied().min();

        // Computers are always ready, so they have no say in hurrying anybody.
        let are_most_ready = ready.len() >= 2 && ready.len() > present + graces.len();
        let count_ends_ms = (self.count_ends_ms).unwrap_or(now_ms + limits.majority_count_ms);
        self.count_ends_ms = are_most_ready.then_some(count_ends_ms);
        let nobody_awaited_ms = (present == 0).then(|| graces.into_iter().max().unwrap_or(now_ms));
        self.at_ms = self
            .count_ends_ms
            .into_iter()
            .chain(nobody_awaited_ms)
            .min();
    }

    /// When it next changes by itself.
    pub fn due_ms(&self) -> Option<u64> {
        self.at_ms.into_iter().chain(self.grace_ends_ms).min()
    }
}
