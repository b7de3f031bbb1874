//! The real plugins in a headless app, driven as a player drives them.

mod boards;
mod copies;
mod covers;
mod dates;
mod doors;
mod driver;
mod editing;
mod editing_goals;
mod fairness;
mod faults;
mod floors;
mod goals;
mod handing_over;
mod help;
mod inputs;
mod journey;
mod keeping;
mod lettering;
mod modes;
mod monkey;
mod packs;
mod passing_on;
mod pictures;
mod progress;
mod racing;
mod reading;
mod relaxed;
mod reloading;
#[cfg(feature = "server")]
mod rooms;
mod runs;
mod screens;
mod showing;
mod soak;
mod texts;
mod waiting;
