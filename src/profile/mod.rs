//! Settings, records, progress and the saved round, and where they are stored.
//!
//! The game holds one [`Profile`], which answers from memory and writes to its [`Storage`] off the
//! frame. `docs/saves.md` describes the files.

mod change;
mod daily;
mod document;
mod files;
mod ghost;
mod my_levels;
mod notice;
mod player;
mod ranking;
mod records;
mod settings;
mod storage;
#[cfg(test)]
mod tests;
mod writer;

pub(crate) use daily::DailyResult;
pub(crate) use ghost::Ghost;
pub(crate) use my_levels::MyLevels;
pub(crate) use notice::Notice;
pub(crate) use player::{Profile, Summary};
pub(crate) use ranking::Entry;
pub(crate) use records::Records;
pub(crate) use settings::Settings;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use storage::Folder;
#[cfg(test)]
pub(crate) use storage::Memory;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use storage::Nowhere;
pub(crate) use storage::Storage;
