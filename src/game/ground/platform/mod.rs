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
