//! What a level may hold. `docs/levels.md` states each of these.

/// The newest format that this build reads. Version 2 brought covers, `author`, `par_seconds`
/// and `pictures`, and version 3 `id`, lanterns, carp, `moves`, `par_moves` and `props`.
pub(super) const VERSION: u32 = 3;
/// The version that brought `id`.
pub(super) const VERSION_WITH_ID: u32 = 3;
/// The size of the largest level file.
pub(crate) const MAX_BYTES: usize = 256 * 1024;
/// How deep brackets may nest.
pub(super) const MAX_NESTING: usize = 8;
/// Longer names are cut short.
pub(super) const MAX_NAME_CHARS: usize = 80;
/// Play is timed in milliseconds.
pub(super) const MIN_SECONDS: f64 = 0.001;
/// Far beyond any round, and small enough that no sum of times overflows.
pub(super) const MAX_SECONDS: f64 = 1_000_000.0;
