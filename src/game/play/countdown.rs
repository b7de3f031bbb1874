//! The only clock of play.

use std::time::Duration;

use bevy::prelude::*;

use crate::game::{Step, clock::Now};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Countdown>()
        .add_systems(Update, advance.in_set(Step::Outside));
}

/// How late a frame may come for its clicks to count as made before zero.
const GRACE_MS: u64 = 250;

#[derive(Resource, Default)]
pub(in crate::game) struct Countdown {
    played: Duration,
    /// The time of play at which it reaches zero; `None` in an untimed round, where it counts up.
    limit_ms: Option<u64>,
    pub is_running: bool,
    last_read: Now,
}

impl Countdown {
    /// Stopped, with `played_ms` on it.
    pub(super) fn new(played_ms: u64, limit_ms: Option<u64>, now: Now) -> Self {
        Self {
            played: Duration::from_millis(played_ms),
            limit_ms,
            is_running: false,
            last_read: now,
        }
    }

    pub fn played_ms(&self) -> u64 {
        self.played.as_millis() as u64
    }

    pub fn left_ms(&self) -> Option<u64> {
        Some(self.limit_ms?.saturating_sub(self.played_ms()))
    }

    /// The time for an action of this frame. A click was made at some time since the last frame,
    /// so in the frame that crosses zero the player has the benefit of the doubt.
    pub(super) fn stamp(&self) -> u64 {
        match self.limit_ms {
            Some(limit) if self.is_running && self.played_ms() < limit + GRACE_MS => {
                self.played_ms().min(limit.saturating_sub(1))
            }
            _ => self.played_ms(),
        }
    }

    pub(super) fn earn(&mut self, ms: i64) {
        self.limit_ms = self.limit_ms.map(|limit| limit.saturating_add_signed(ms));
    }

    /// What the clock shows, in whole seconds: it reads zero only when time is up.
    pub(super) fn shown_seconds(&self) -> u64 {
        (self.left_ms()).map_or(self.played_ms() / 1000, |left| left.div_ceil(1000))
    }

    pub(super) fn until_next_second(&self) -> Duration {
        Duration::from_millis(match self.left_ms() {
            Some(left) => left.saturating_sub(1) % 1000 + 1,
            None => 1000 - self.played_ms() % 1000,
        })
    }

    /// Whether the last ten seconds are running.
    pub(super) fn is_urgent(&self) -> bool {
        self.is_running && self.left_ms().is_some_and(|left| left <= 10_000)
    }
}

fn advance(mut countdown: ResMut<Countdown>, now: Res<Now>) {
    let passed = now.0.saturating_sub(countdown.last_read.0);
    countdown.last_read = *now;
    if countdown.is_running {
        countdown.played += passed;
    }
}
