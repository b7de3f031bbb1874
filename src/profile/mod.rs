//! Settings, records, unfinished rounds and drafts, and where they are stored.
//!
//! The game holds one [`Profile`], which answers from memory and writes to its [`Storage`] off the
//! frame. The profile file is saved as a list of `change`s; rounds and drafts are `item`s, with a
//! file each. `docs/saves.md` describes the files.

mod achievement;
mod achievement_progress;
mod backlog;
mod boards;
mod change;
mod collection;
mod contents;
mod daily;
mod document;
mod earlier_feats;
mod export;
mod feats;
mod finished;
mod ghost;
mod ids;
mod item;
mod kept_draft;
mod my_folders;
mod my_levels;
mod names;
mod notice;
mod pack_edits;
mod player;
mod profile_file;
mod ranking;
mod recent_wins;
mod records;
mod renaming;
mod rewards;
mod room_keys;
mod saved_round;
mod settings;
mod stars;
mod statistics;
mod storage;
#[cfg(test)]
mod tests;
mod writer;

pub(crate) use achievement::Achievement;
pub(crate) use boards::Best;
pub(crate) use daily::DailyResult;
pub(crate) use export::ImportError;
pub(crate) use ghost::Ghost;
pub(crate) use ids::{DraftId, RoundId};
pub(crate) use kept_draft::KeptDraft;

pub(crate) use my_levels::MyLevels;
pub(crate) use notice::{Notice, Trouble};
pub(crate) use pack_edits::PackEdit;
pub(crate) use player::{Profile, Shortfall, Summary};
pub(crate) use ranking::Entry;

pub(crate) use recent_wins::Win;
pub(crate) use rewards::{LineStyle, Reward, TileBack};
pub(crate) use saved_round::SavedRound;
pub(crate) use settings::Settings;
#[cfg(target_arch = "wasm32")]
pub(crate) use storage::Batch;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use storage::Folder;
#[cfg(test)]
pub(crate) use storage::Memory;
#[cfg(not(target_arch = "wasm32"))]
pub(crate) use storage::Nowhere;
#[cfg(target_arch = "wasm32")]
pub(crate) use storage::Receipt;
pub(crate) use storage::{OVERTAKEN, Storage};
