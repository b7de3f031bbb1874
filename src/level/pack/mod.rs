//! Packs: folders of levels that are played in order, with a name, a backdrop and pictures.
//!
//! A folder on disk, a `.zip`, a browser's storage and a web host's list all become [`Files`]
//! first, so one reader serves them all. The campaign's chapters are packs too.

mod about_file;
mod archive;
mod archive_names;
mod content;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
pub(crate) mod limits;
pub(crate) mod paths;
mod picture_file;
mod pictures;
mod read;
mod refusal;
mod shelf;
mod sizes;
mod wanted_sets;

pub(crate) use about_file::about_file;
pub(crate) use archive::{unzip, zip};
pub(crate) use content::{Content, Files, by_folder};
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use disk::{files_in, name_at, pack_at};
pub(crate) use paths::folder_for;
pub(crate) use picture_file::Picture;
pub(crate) use pictures::{Framing, PictureSet};
pub(crate) use read::{Order, Pack, level_paths, order_of, salvaged};
pub(crate) use refusal::{PackRefusal, PictureFault};
pub(crate) use shelf::{Home, ListedPack, Packs};
pub(crate) use sizes::check_limits;
pub(crate) use wanted_sets::missing_set;
