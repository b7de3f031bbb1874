//! The real plugins in a headless app, driven as a player drives them.

mod driver;
mod editing;
mod faults;
mod help;
mod inputs;
mod modes;
mod monkey;
mod progress;
mod screens;
mod soak;
mod texts;
mod waiting;
