//! Everything that bounds what a client can make the server hold, do or wait for.

use std::time::Duration;

use super::rate::Rate;
use crate::race::live::{HEARTBEAT_MS, IDLE_ROOM_MS, MOST_MESSAGE_BYTES, SEAT_HELD_MS};

const MINUTE_MS: u64 = 60_000;

/// `docs/rooms.md` lists the defaults.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// Plain HTTP counts too.
    pub connections: usize,
    pub rooms: usize,

    pub connections_per_address: usize,
    pub rooms_per_address: usize,
    /// Connections to rooms, whether they make one or join one.
    pub visits_per_address: Rate,
    pub wrong_codes_per_address: Rate,

    pub message_bytes: usize,
    /// Pings and pongs count too.
    pub messages: Rate,
    /// A level counts as so many messages.
    pub level_cost: u32,
    pub emotes: Rate,
    /// How many messages may wait for a slow reader.
    pub outgoing_messages: usize,
    pub send_timeout: Duration,
    pub hello_timeout: Duration,
    pub heartbeat: Duration,
    pub silence_timeout: Duration,

    /// It also ends an HTTP connection that is idle between requests.
    pub header_timeout: Duration,
    /// An HTTP connection takes requests for this long, and has as long again to finish the last.
    pub http_lifetime: Duration,

    /// The milliseconds that one room may compute for.
    pub work_ms: Rate,
    pub seat_held_ms: u64,
    /// How long a room stays joinable once its last held seat has been given up.
    pub vacant_room_ms: u64,
    pub idle_room_ms: u64,
    /// How long the others have to get ready once most of the people are.
    pub majority_count_ms: u64,
    /// How long a race waits for a person who has dropped out without being ready.
    pub dropped_grace_ms: u64,
    pub count_ms: u64,
    /// How long after the end of a race the steps that were on their way still count.
    pub grace_ms: u64,
    /// A race ends when no person has made a step for this long.
    pub idle_race_ms: u64,
}

impl Default for Limits {
    fn default() -> Self {
        Self {
            connections: 10_000,
            rooms: 2_000,

            // A browser opens six for the page, and a household shares one address.
            connections_per_address: 64,
            rooms_per_address: 8,
            visits_per_address: Rate::new(120, Duration::from_secs(60)),
            wrong_codes_per_address: Rate::new(10, Duration::from_secs(60)),

            message_bytes: MOST_MESSAGE_BYTES,
            messages: Rate::new(300, Duration::from_secs(10)),
            level_cost: 10,
            emotes: Rate::new(3, Duration::from_secs(3)),
            outgoing_messages: 512,
            send_timeout: Duration::from_secs(10),
            hello_timeout: Duration::from_secs(15),
            heartbeat: Duration::from_millis(HEARTBEAT_MS),
            silence_timeout: Duration::from_millis(3 * HEARTBEAT_MS),

            header_timeout: Duration::from_secs(10),
            http_lifetime: Duration::from_secs(300),

            work_ms: Rate::new(5_000, Duration::from_secs(25)),
            seat_held_ms: SEAT_HELD_MS,
            vacant_room_ms: 10 * MINUTE_MS,
            idle_room_ms: IDLE_ROOM_MS,
            majority_count_ms: 30_000,
            dropped_grace_ms: 8_000,
            count_ms: 3_000,
            grace_ms: 1_500,
            idle_race_ms: 5 * MINUTE_MS,
        }
    }
}

impl Limits {
    /// For many people behind one address.
    pub fn per_address_times(self, factor: u16) -> Self {
        Self {
            connections_per_address: self.connections_per_address * usize::from(factor),
            rooms_per_address: self.rooms_per_address * usize::from(factor),
            visits_per_address: self.visits_per_address.times(factor),
            wrong_codes_per_address: self.wrong_codes_per_address.times(factor),
            ..self
        }
    }
}
