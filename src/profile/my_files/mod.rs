//! The player's own levels, packs and sets of pictures.

pub(super) mod my_folders;
pub(super) mod my_levels;
pub(super) mod pack_edits;
