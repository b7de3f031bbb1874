//! What comes from outside the game, other than presses.

use std::sync::Arc;

use bevy::prelude::*;

use super::outline::ReaderRequest;
use crate::level::pack::{
    Files, PackRefusal,
    paths::{FileKind, file_name},
};

#[derive(Message, Event, Clone)]
pub enum Arrival {
    /// Picked or dropped.
    File(ReceivedFile),
    /// A folder or an archive of this name, or else, with no name, some pictures and whatever
    /// strayed among them.
    Bundle(String, Result<Files, PackRefusal>),
    Pasted(String),
    /// The clipboard has taken the text that it was last given.
    Copied,
    LevelsChanged,
    /// A change to the player's levels was taken back, with the name of the browser's error.
    #[cfg(target_arch = "wasm32")]
    NotStored(String),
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

impl Arrival {
    /// What came at once. The pictures make one bundle, which also takes each file
    /// beside them that is no level or pack, so that a `LICENSE.md` is not opened as one.
    pub fn with_pictures(mut others: Vec<Self>, mut pictures: Files) -> Vec<Self> {
        let is_picture = |it: &Self| matches!(it, Self::File(file) if file.is_foreign_picture());
        if pictures.is_empty() && !others.iter().any(is_picture) {
            return others;
        }
        others.retain(|other| match other {
            Self::File(file) if FileKind::of(&file.name) != Some(FileKind::Ron) => {
                pictures.insert(file_name(&file.name).to_owned(), file.bytes.to_vec().into());
                false
            }
            _ => true,
        });
        others.push(Self::Bundle(String::new(), Ok(pictures)));
        others
    }
}

#[derive(Clone)]
pub struct ReceivedFile {
    pub name: String,
    pub bytes: Arc<[u8]>,
    /// Where it lies, if the platform tells.
    #[cfg(not(target_arch = "wasm32"))]
    pub path: Option<std::path::PathBuf>,
}

impl ReceivedFile {
    /// Whether it is a picture in a format that the game does not read.
    fn is_foreign_picture(&self) -> bool {
        let ending = self.name.rsplit('.').next().unwrap_or_default();
        let foreign = "avif bmp gif heic heif svg tif tiff webp";
        foreign.split(' ').any(|it| it.eq_ignore_ascii_case(ending))
    }
}
