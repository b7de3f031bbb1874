//! The top floor: puts the others together into a program for a desktop, a browser or a test.

#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod allocator;
#[cfg(target_arch = "wasm32")]
mod browser_storage;
#[cfg(not(target_arch = "wasm32"))]
pub mod desktop;
mod engine;
mod exit;
#[cfg(not(target_arch = "wasm32"))]
mod failure;
#[cfg(not(target_arch = "wasm32"))]
mod graphics;
#[cfg(not(target_arch = "wasm32"))]
pub mod headless;
#[cfg(not(target_arch = "wasm32"))]
mod next_way;
pub mod start;
#[cfg(target_arch = "wasm32")]
pub mod web;
#[cfg(not(target_arch = "wasm32"))]
mod window_size;
