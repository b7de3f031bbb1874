//! What a pack and a picture may hold. `docs/levels.md` states each of these.

/// The size of the `.zip`.
pub(crate) const MAX_ZIP_BYTES: u64 = 128 << 20;
pub(crate) const MAX_UNPACKED_BYTES: u64 = 256 << 20;
/// Unlike pictures, levels are all read at once and stay in memory.
pub(crate) const MAX_LEVELS_BYTES: u64 = 8 << 20;
/// Levels, pictures and `pack.ron` count.
pub(crate) const MAX_FILES: usize = 1000;
/// Of entries of any kind, no more than this are looked at.
pub(super) const MAX_ENTRIES: usize = 10 * MAX_FILES;
/// How many folders may lie between a pack and its file.
pub(super) const MAX_DEPTH: usize = 4;

pub(crate) const MAX_PICTURE_BYTES: u64 = 100 << 20;
/// For a JPEG as cameras write it, which is decoded straight to an eighth of its size.
pub(crate) const MAX_PHOTO_PIXELS: u64 = 250_000_000;
/// For a PNG or a progressive JPEG, which has to be held in memory whole.
pub(crate) const MAX_PIXELS: u64 = 80_000_000;
