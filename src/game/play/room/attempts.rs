//! When to try for a connection again, and when to give up.

use crate::{
    game::ground::clock::Now,
    race::live::{Farewell, IDLE_ROOM_MS},
};

/// A server that has never answered gets so many attempts. They are counted and not timed, so that
/// a page that has stalled still has them.
const FIRST_ATTEMPTS: u32 = 4;
/// The seconds from one attempt to the next: at first, and after so many of those.
const PAUSES: [f32; 2] = [2.0, 5.0];
const QUICK_ATTEMPTS: u32 = 30;
/// By then even a room with other people in it would have closed, if they had waited.
const GIVE_UP_AFTER: f32 = IDLE_ROOM_MS as f32 / 1000.0;

/// The attempts since the player was last in the room.
pub(super) struct Attempts {
    since: Now,
    latest: Now,
    count: u32,
}

pub(super) enum NextAttempt {
    Now,
    InSeconds(f32),
    Never(Farewell),
}

impl Attempts {
    pub fn starting(now: Now) -> Self {
        Self {
            since: now,
            latest: now,
            count: 0,
        }
    }

    /// Call it while there is no socket. `has_seat` says whether the room has ever let the player in.
    pub fn next(&mut self, has_seat: bool, now: Now) -> NextAttempt {
        let pause = PAUSES[usize::from(self.count >= QUICK_ATTEMPTS)] - now.since(self.latest);
        if !has_seat && self.count >= FIRST_ATTEMPTS {
            NextAttempt::Never(Farewell::Unreachable)
        } else if self.count >= FIRST_ATTEMPTS && now.since(self.since) >= GIVE_UP_AFTER {
            NextAttempt::Never(Farewell::Lost)
        } else if self.count > 0 && pause > 0.0 {
            NextAttempt::InSeconds(pause)
        } else {
            (self.latest, self.count) = (now, self.count + 1);
            NextAttempt::Now
        }
    }
}
