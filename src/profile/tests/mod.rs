//! Tests of the profile.

mod damage;
mod disk;
mod formats;
mod fuzz;
mod kill;
mod records;
mod saving;

use super::storage::Memory;
use super::{Profile, Storage, Summary};
use crate::round::tests::{fresh, level, play_well, win};
use crate::round::{Date, Round};

const SMALL: &str = "rows: 2, columns: 4, kinds: 2, seconds: 100";

/// The engine shares these between threads, and this layer is also built without it.
const _: () = {
    const fn is_shareable<T: Send + Sync>() {}
    is_shareable::<(Profile, Round, crate::round::Adviser)>();
};

fn day(day: u32) -> Date {
    Date::new(2027, 3, day).unwrap()
}

fn open(storage: &Memory) -> Profile {
    Profile::open(storage.clone(), 0)
}

/// Plays a round from its start to the win.
fn play(profile: &mut Profile, round: Round, pace_ms: u64) -> Summary {
    profile.begin(&round);
    profile.save_round(&round, 0);
    profile.finish(&win(round, pace_ms), day(1))
}

/// Begins a round and saves it after one match, five seconds in.
fn leave_in_play(profile: &mut Profile, mut round: Round) -> Round {
    profile.begin(&round);
    play_well(&mut round, 4_000);
    profile.save_round(&round, 5_000);
    round
}

fn wins(profile: &Profile) -> u64 {
    profile.records().statistics.won
}

/// How long a stress test runs.
fn amount(variable: &str, default: u64) -> u64 {
    std::env::var(variable).map_or(default, |text| text.parse().expect("a whole number"))
}
