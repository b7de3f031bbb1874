//! The file in which a profile travels, and what an import has to rename.

pub(super) mod export;
pub(super) mod renaming;
