//! Finding levels, and telling which is which.

pub(super) mod about;
pub(super) mod catalogue;
#[cfg(not(target_arch = "wasm32"))]
mod chapter_order;
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod disk;
pub(super) mod identity;
pub(super) mod listing;
mod opening;
#[cfg(not(target_arch = "wasm32"))]
pub(super) mod survey;
