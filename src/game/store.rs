//! The profile as a resource, and what the player is told about it.

use std::sync::Mutex;

use bevy::prelude::*;
use chrono::Datelike;
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus};

use super::{Step, play::Countdown, ui::toast, window::pace::Pace};
use crate::{
    profile::{Notice, Profile, Settings},
    round::Date,
};

pub(super) fn plugin(app: &mut App) {
    let settings = app.world().resource::<Store>().settings().clone();
    app.insert_resource(Seeds::new(entropy()));
    app.insert_resource(Preferences(settings)).add_systems(
        Update,
        (
            tell_notices.in_set(Step::Outside),
            await_writes.in_set(Step::Draw),
            keep_preferences
                .run_if(resource_changed::<Preferences>)
                .in_set(Step::React),
        ),
    );
}

#[derive(Resource, Deref, DerefMut)]
pub(super) struct Store(pub Profile);

/// The settings in force. Changing them applies and saves them.
#[derive(Resource, Deref, DerefMut)]
pub(super) struct Preferences(Settings);

fn keep_preferences(preferences: Res<Preferences>, mut store: ResMut<Store>) {
    store.change_settings(|settings| settings.clone_from(&preferences));
}

/// A write may fail when the game is at rest again. A running clock brings frames anyway.
fn await_writes(store: Res<Store>, countdown: Res<Countdown>, mut pace: ResMut<Pace>) {
    if !countdown.is_running && store.is_writing() {
        pace.wake_in(std::time::Duration::from_millis(500));
    }
}

fn tell_notices(mut store: ResMut<Store>, mut commands: Commands) {
    for notice in store.poll() {
        commands.queue(|world: &mut World| match notice {
            Notice::ProfileRestored => toast::warn(world, "profile-restored"),
            Notice::ProfileReset => toast::warn(world, "profile-reset"),
            Notice::RoundDamaged => toast::warn(world, "round-damaged"),
            Notice::NewerVersion => toast::warn(world, "profile-newer"),
            Notice::CannotSave { cause } => toast::warn_about(world, "cannot-save", cause),
        });
    }
}

/// By the player's own calendar.
pub(super) fn today() -> Date {
    let now = chrono::Local::now();
    Date::new(now.year(), now.month(), now.day()).unwrap_or(Date::EPOCH)
}

/// A number that nobody could have known beforehand.
pub(super) fn entropy() -> u64 {
    getrandom::u64().unwrap_or_else(|_| chrono::Utc::now().timestamp_micros().cast_unsigned())
}

/// Where fresh deals come from. A test puts in its own, to get the same ones every time.
#[derive(Resource)]
pub(super) struct Seeds(Mutex<Xoshiro256PlusPlus>);

impl Seeds {
    pub fn new(first: u64) -> Self {
        Self(Mutex::new(Xoshiro256PlusPlus::seed_from_u64(first)))
    }
}

pub(super) fn fresh_seed(world: &World) -> u64 {
    let seeds = world.resource::<Seeds>().0.lock();
    seeds.map_or_else(|_| entropy(), |mut seeds| seeds.random())
}
