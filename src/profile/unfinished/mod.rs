//! The rounds and the drafts that the player can come back to.

pub(super) mod ids;
pub(super) mod kept_draft;
pub(super) mod saved_round;
