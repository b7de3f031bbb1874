//! Holding a pack to its limits.

use super::content::Content;
use super::limits::{MAX_FILES, MAX_LEVELS_BYTES, MAX_UNPACKED_BYTES};
use super::paths::FileKind;
use super::refusal::PackRefusal;
use crate::level::MAX_BYTES;

/// Goes by sizes alone, and reads nothing.
pub(crate) fn check_limits<'a>(
    files: impl Iterator<Item = (&'a String, &'a Content)>,
) -> Result<(), PackRefusal> {
    let (mut count, mut bytes, mut level_bytes) = (0, 0_u64, 0);
    for (path, content) in files.filter(|(path, _)| FileKind::belongs_in_pack(path)) {
        count += 1;
        bytes = bytes.saturating_add(content.size);
        if FileKind::of(path) == Some(FileKind::Ron) {
            // A level that is too long spoils only itself, and the rest of it is never read.
            level_bytes += content.size.min(MAX_BYTES as u64);
        }
    }
    if count > MAX_FILES {
        Err(PackRefusal::TooManyFiles)
    } else if bytes > MAX_UNPACKED_BYTES {
        Err(PackRefusal::UnpacksTooLarge)
    } else if level_bytes > MAX_LEVELS_BYTES {
        Err(PackRefusal::LevelsTooLarge)
    } else {
        Ok(())
    }
}
