//! Lianliankan: join two equal tiles with a line of at most two turns.
//!
//! The library exists for this package's binaries, its tests and its benchmarks.
//! `docs/architecture.md` describes the layers.

// Much of the lower layers is there for the game alone; the default build still finds dead code.
#![cfg_attr(not(feature = "game"), allow(dead_code, unused_imports))]

#[cfg(feature = "game")]
pub mod game;
pub mod level;
mod profile;
mod race;
mod round;
pub mod rules;
#[cfg(all(feature = "server", not(target_arch = "wasm32")))]
pub mod server;
