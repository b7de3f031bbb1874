//! Everything that the player has achieved.

pub(super) mod achievement;
mod achievement_progress;
pub(super) mod all_records;
pub(super) mod boards;
pub(super) mod daily;
pub(super) mod daily_card;
mod earlier_campaign;
pub(super) mod earlier_feats;
pub(super) mod feats;
pub(super) mod finished;
pub(super) mod ghost;
pub(super) mod ranking;
pub(super) mod recent_wins;
pub(super) mod rewards;
pub(super) mod stars;
mod statistics;
