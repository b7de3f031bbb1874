//! The level file: reading, validating, explaining errors, writing, and share codes.
//!
//! Every [`Level`] comes through the one reader in `read`, also those from the editor, a share
//! code or a saved round, so all are held to the same limits. `docs/levels.md` describes the format.

pub(crate) mod code;
mod deal;
mod drafts;
mod errors;
mod fewest_moves;
mod fingerprint;
mod library;
mod limits;
pub mod made;
pub(crate) mod pack;
mod plain_grid;
mod read;
#[cfg(test)]
mod tests;
mod tile_set;
mod valid;

pub(crate) use drafts::draft::{Draft, Mirror, Time};
pub(crate) use drafts::editing::Offcuts;
pub(crate) use drafts::inspection::Inspection;
pub(crate) use drafts::paint::Paint;
pub use errors::error::{LevelError, LevelWarning, Place};
pub use errors::phrase::Phrase;
pub(crate) use errors::wording::{plain_name, stem};
pub(crate) use fewest_moves::FewestMoves;
pub(crate) use library::about::{About, BACKDROPS, CHAPTER_LENGTH, RunStock};
pub(crate) use library::catalogue::Catalogue;
pub(crate) use library::catalogue::built_in_files;
#[cfg(not(target_arch = "wasm32"))]
pub use library::disk::{find, level_files};
pub(crate) use library::identity::Identity;
pub(crate) use library::listing::{Listing, Shelf};
#[cfg(not(target_arch = "wasm32"))]
pub use library::survey::{FoundLevel, survey};
pub(crate) use limits::MAX_BYTES;
pub(crate) use read::id::{with_id, without_id};
pub(crate) use tile_set::TileSet;
pub use valid::Level;
