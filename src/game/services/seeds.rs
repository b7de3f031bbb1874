//! Where fresh deals come from.

use bevy::prelude::*;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

pub(super) fn plugin(app: &mut App) {
    app.insert_resource(Seeds::new(entropy()));
}

/// A number that nobody could have known beforehand.
pub fn entropy() -> u64 {
    getrandom::u64().unwrap_or_else(|_| chrono::Utc::now().timestamp_micros().cast_unsigned())
}

/// A test puts in its own, to get the same deals every time.
#[derive(Resource)]
pub struct Seeds(Xoshiro256PlusPlus);

impl Seeds {
    pub fn new(first: u64) -> Self {
        Self(Xoshiro256PlusPlus::seed_from_u64(first))
    }

    pub fn fresh(&mut self) -> u64 {
        self.0.random()
    }
}
