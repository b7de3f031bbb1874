//! What comes from outside the game, other than presses.

use std::sync::Arc;

use bevy::prelude::*;

use super::outline::ReaderRequest;
use crate::level::pack::{Files, PackRefusal};

#[derive(Message, Event, Clone)]
pub enum Arrival {
    /// Picked or dropped.
    File(ReceivedFile),
    /// A folder or an archive of this name, or else, with no name, some pictures.
    Bundle(String, Result<Files, PackRefusal>),
    Pasted(String),
    LevelsChanged,
    /// Another copy of the game may have stored something.
    ProfileChanged,
    /// The window was minimised, or the tab hidden.
    Hidden,
    Reader(ReaderRequest),
    /// The browser's Back button.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    Back,
    /// The browser may erase what the game stores.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code))]
    StorageIsFleeting,
}

#[derive(Clone)]
pub struct ReceivedFile {
    pub name: String,
    pub bytes: Arc<[u8]>,
    /// Where it lies, if the platform tells.
    #[cfg(not(target_arch = "wasm32"))]
    pub path: Option<std::path::PathBuf>,
}
