//! What the player has earned: treasures, achievements and records.

pub mod achievements;
pub mod page;
mod records;
pub mod rewards;
pub mod top_ten;
pub mod treasures;

use bevy::prelude::*;

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<page::CollectionTab>();
}
