//! The time of this frame, from a source that tests can replace.
//!
//! Bevy's own clocks will not do for a game that rests between frames: the virtual one caps each
//! step, and the real one reports an idle gap a frame late.

use std::time::Duration;

use bevy::{platform::time::Instant, prelude::*};
use chrono::{Datelike, Local, NaiveDate};

use super::platform;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Now>()
        .insert_resource(TimeSource::Real(Instant::now()))
        .insert_resource(Today(Local::now().date_naive()))
        .add_systems(First, (read_clock, read_calendar));
}

#[derive(Resource)]
pub enum TimeSource {
    /// The time since this instant.
    Real(Instant),
    #[cfg(not(target_arch = "wasm32"))]
    Manual(Duration),
}

/// A moment since the game started; as a resource, the moment at which this frame began.
#[derive(Resource, Clone, Copy, Debug, Default, PartialEq, PartialOrd)]
pub struct Now(pub Duration);

impl Now {
    /// Seconds since `earlier`, negative while that moment is still to come.
    pub fn since(self, earlier: Now) -> f32 {
        (self.0.as_secs_f64() - earlier.0.as_secs_f64()) as f32
    }

    /// Milliseconds on a clock that also runs while a browser's tab is hidden.
    pub fn wall_ms(self) -> i64 {
        (self.0 + platform::hidden_time()).as_millis() as i64
    }

    pub fn plus(self, seconds: f32) -> Now {
        Now(self.0 + Duration::from_secs_f32(seconds))
    }

    /// How far, from 0 to 1, something that starts at `start` and lasts `seconds` has come.
    pub fn progress(self, start: Now, seconds: f32) -> f32 {
        (self.since(start) / seconds).clamp(0.0, 1.0)
    }
}

/// By the player's own calendar. The platform wakes the resting game when that changes.
#[derive(Resource, Clone, Copy, PartialEq, Deref)]
pub struct Today(pub NaiveDate);

/// All the days of the month that this one is in.
pub fn days_of_month(date: NaiveDate) -> impl Iterator<Item = NaiveDate> + Clone {
    (1..).map_while(move |day| date.with_day(day))
}

fn read_calendar(source: Res<TimeSource>, mut today: ResMut<Today>) {
    if matches!(*source, TimeSource::Real(_)) {
        today.set_if_neq(Today(Local::now().date_naive()));
    }
}

fn read_clock(source: Res<TimeSource>, mut now: ResMut<Now>) {
    let elapsed = match *source {
        TimeSource::Real(start) => start.elapsed().saturating_sub(platform::hidden_time()),
        #[cfg(not(target_arch = "wasm32"))]
        TimeSource::Manual(elapsed) => elapsed,
    };
    now.0 = now.0.max(elapsed);
}
