//! The level file: reading, validating, explaining errors, writing, and share codes.
//!
//! Every [`Level`] comes through the one reader in `read`, also those from the editor, a share
//! code or a saved round, so all are held to the same limits. `docs/levels.md` describes the format.

mod catalogue;
pub(crate) mod code;
mod cover_faults;
mod deal;
#[cfg(not(target_arch = "wasm32"))]
mod disk;
mod draft;
mod error;
mod fingerprint;
mod inspection;
mod limits;
mod paint;
mod read;
mod scatter;
mod source;
mod stored;
#[cfg(test)]
mod tests;
mod tile_set;
mod valid;
mod wording;
mod write;

pub(crate) use catalogue::built_in_files;
pub(crate) use catalogue::{Catalogue, Listing, Shelf};
#[cfg(not(target_arch = "wasm32"))]
pub use disk::{find, level_files};
pub(crate) use draft::{Draft, Mirror, Time};
pub use error::{LevelError, Place};
pub(crate) use inspection::Inspection;
pub(crate) use limits::MAX_BYTES;
pub(crate) use paint::Paint;
pub(crate) use tile_set::TileSet;
pub use valid::Level;
pub(crate) use wording::{plain_name, stem};
