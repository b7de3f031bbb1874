//! Settings, records, unfinished rounds and drafts, and where they are stored.
//!
//! The game holds one [`Profile`], which answers from memory and writes to its [`Storage`] off the
//! frame. The profile file is saved as a list of `change`s; rounds and drafts are `item`s, with a
//! file each. `docs/formats.md` describes the files.

mod my_files;
mod player;
mod records;
mod room_keys;
mod saving;
mod settings;
mod storage;
#[cfg(test)]
mod tests;
mod transfer;
mod unfinished;

pub(crate) use records::achievement::Achievement;
pub(crate) use records::boards::Best;
pub(crate) use records::daily::DailyResult;
pub(crate) use records::daily_card::{DailyCard, Tempo};
pub(crate) use records::ghost::Ghost;
pub(crate) use transfer::export::ImportError;
pub(crate) use unfinished::ids::{DraftId, RoundId};
pub(crate) use unfinished::kept_draft::KeptDraft;

pub(crate) use my_files::my_levels::MyLevels;
pub(crate) use my_files::pack_edits::PackEdit;
pub(crate) use player::{Profile, Shortfall, Summary};
pub(crate) use records::ranking::Entry;
pub(crate) use saving::notice::{StorageNotice, Trouble};

pub(crate) use records::recent_wins::Win;
pub(crate) use records::rewards::{LineStyle, Price, Reward, Standing, TileBack};
pub(crate) use settings::{CustomBoard, Settings};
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
pub(crate) use unfinished::saved_round::SavedRound;
