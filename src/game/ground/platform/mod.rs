//! All that differs between a desktop and a browser. Both halves offer the same names.

#[cfg(not(target_arch = "wasm32"))]
mod desktop;
#[cfg(target_arch = "wasm32")]
mod web;

#[cfg(not(target_arch = "wasm32"))]
pub use desktop::*;
#[cfg(target_arch = "wasm32")]
pub use web::*;

pub const IS_WEB: bool = cfg!(target_arch = "wasm32");

/// What is known of a file that was handed to the player.
#[allow(dead_code, reason = "each platform gives only some of these")]
pub enum Download {
    /// With its path.
    Saved(String),
    /// A browser was asked to save it under this name, and never tells whether it did.
    Asked(String),
    /// The browser may save no files, so the page is showing other ways.
    ByHand,
}
