//! The level file: reading, validating, explaining errors, writing, and share codes.
//!
//! Every [`Level`] comes through the one reader in `read`, also those from the editor, a share
//! code or a saved round, so all are held to the same limits. `docs/levels.md` describes the format.

mod about;
mod catalogue;
pub(crate) mod code;
mod cover_faults;
mod deal;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod draft;
mod editing;
mod error;
mod fewest_moves;
mod fingerprint;
mod goal_faults;
mod identity;
mod inspection;
mod limits;
mod listing;
mod opening;
pub(crate) mod pack;
mod paint;
mod phrase;
mod plain_grid;
mod read;
mod scatter;
mod source;
mod stored;
#[cfg(not(target_arch = "wasm32"))]
mod survey;
#[cfg(test)]
mod tests;
mod tile_set;
mod valid;
mod wording;
mod write;

pub(crate) use about::{About, BACKDROPS};
pub(crate) use catalogue::built_in_files;
pub(crate) use catalogue::{CHAPTER_LENGTH, Catalogue};
#[cfg(not(target_arch = "wasm32"))]
pub use disk::{find, level_files};
pub(crate) use draft::{Draft, Mirror, Time};
pub(crate) use editing::Offcuts;
pub use error::{LevelError, LevelWarning, Place};
pub(crate) use fewest_moves::FewestMoves;
pub(crate) use identity::Identity;
pub(crate) use inspection::Inspection;
pub(crate) use limits::MAX_BYTES;
pub(crate) use listing::{Listing, Shelf};
pub(crate) use paint::Paint;
pub use phrase::Phrase;
pub(crate) use read::id::{with_id, without_id};
#[cfg(not(target_arch = "wasm32"))]
pub use survey::{FoundLevel, survey};
pub(crate) use tile_set::TileSet;
pub use valid::Level;
pub(crate) use wording::{plain_name, stem};
