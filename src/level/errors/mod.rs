//! What is wrong with a level, where in its file that is, and how to mend it.

pub(super) mod cover_faults;
pub(super) mod error;
pub(super) mod goal_faults;
pub(super) mod phrase;
pub(super) mod source;
pub(super) mod wording;
