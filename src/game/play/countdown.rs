//! The only clock of play. It counts the time played; the deadline is the round's.

use std::time::Duration;

use bevy::prelude::*;

use crate::{
    game::ground::{
        clock::Now,
        frame::{FrameSet, Screen},
    },
    round::Round,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Countdown>()
        .add_systems(Update, advance.in_set(FrameSet::Outside))
        .add_systems(OnExit(Screen::Play), |mut countdown: ResMut<Countdown>| {
            countdown.pulse = Pulse::Stopped
        });
}

/// How late a frame may come for its clicks to count as made before zero.
const GRACE_MS: u64 = 250;
/// A ticking clock gets a frame every second. After a longer gap than this the whole program must
/// have been stopped, as by a closed lid.
pub const LONGEST_GAP: Duration = Duration::from_secs(5);

#[derive(Resource, Default)]
pub struct Countdown {
    played: Duration,
    pub pulse: Pulse,
    last_read: Now,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub enum Pulse {
    #[default]
    Stopped,
    /// It runs unseen, and asks for no frames.
    Quiet,
    /// It runs on screen.
    Ticking,
}

/// The player has been away for a while that was not counted, and gets a pause to come back in.
#[derive(Event)]
pub struct Suspended;

impl Countdown {
    /// Stopped, with `played_ms` on it.
    pub(super) fn new(played_ms: u64, now: Now) -> Self {
        Self {
            played: Duration::from_millis(played_ms),
            pulse: Pulse::Stopped,
            last_read: now,
        }
    }

    /// For a race whose time is kept elsewhere.
    pub(super) fn set(&mut self, played_ms: u64) {
        self.played = Duration::from_millis(played_ms);
    }

    pub fn is_running(&self) -> bool {
        self.pulse != Pulse::Stopped
    }

    pub fn played_ms(&self) -> u64 {
        self.played.as_millis() as u64
    }

    /// `None` in an untimed round.
    pub fn left_ms(&self, round: &Round) -> Option<u64> {
        Some(round.deadline_ms()?.saturating_sub(self.played_ms()))
    }

    /// The time for an action of this frame. A click was made at some time since the last frame,
    /// so in the frame that crosses zero the player has the benefit of the doubt.
    pub(super) fn stamp(&self, round: &Round) -> u64 {
        match round.deadline_ms() {
            Some(deadline) if self.is_running() && self.played_ms() < deadline + GRACE_MS => {
                self.played_ms().min(deadline.saturating_sub(1))
            }
            _ => self.played_ms(),
        }
    }

    /// What the clock shows, in whole seconds: it reads zero only when time is up.
    pub fn shown_seconds(&self, round: &Round) -> u64 {
        (self.left_ms(round)).map_or(self.played_ms() / 1000, |left| left.div_ceil(1000))
    }

    pub(super) fn until_next_second(&self, round: &Round) -> Duration {
        Duration::from_millis(match self.left_ms(round) {
            Some(left) => left.saturating_sub(1) % 1000 + 1,
            None => 1000 - self.played_ms() % 1000,
        })
    }

    /// Whether the last ten seconds are running.
    pub fn is_urgent(&self, round: &Round) -> bool {
        self.is_running() && self.left_ms(round).is_some_and(|left| left <= 10_000)
    }
}

pub(super) fn advance(mut countdown: ResMut<Countdown>, now: Res<Now>, mut commands: Commands) {
    let passed = now.0.saturating_sub(countdown.last_read.0);
    countdown.last_read = *now;
    match countdown.pulse {
        Pulse::Stopped => {}
        Pulse::Ticking if passed > LONGEST_GAP => commands.trigger(Suspended),
        Pulse::Ticking | Pulse::Quiet => countdown.played += passed,
    }
}
