//! Everything seen, heard and pressed. `docs/architecture.md` has a map of it.
//!
//! Its folders are floors. Each imports only from those below it, and speaks upward with events.
//! From the top: `launch`, `screens`, `play`, `board`, `kit`, `services`, `ground`.

mod board;
mod ground;
mod kit;
mod launch;
mod play;
mod screens;
mod services;
#[cfg(test)]
mod tests;

#[cfg(not(target_arch = "wasm32"))]
pub use launch::desktop::run;
#[cfg(not(target_arch = "wasm32"))]
#[doc(hidden)]
pub use launch::headless::Headless;
#[cfg(target_arch = "wasm32")]
pub use launch::web::run;
