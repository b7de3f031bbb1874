//! What the player has earned: treasures, achievements and records.

pub mod achievements;
pub mod records;
pub mod treasures;
