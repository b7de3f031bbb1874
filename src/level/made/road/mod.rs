//! The endless road: a level for every number from 1, the same for everybody.

pub(super) mod plan;
mod player;
mod search;
mod terms;
mod trial;

use super::Chance;
use crate::level::{Draft, Level, LevelError};
use crate::rules::pieces::at_once;
use plan::Plan;

/// The level's name, which is that of its shape. Nothing is dealt for it.
pub fn name(number: u32) -> &'static str {
    Plan::of(number).shape.name
}

/// The level as a file.
pub fn text(number: u32) -> String {
    at_once(draft(number)).to_ron()
}

/// The level, which has been dealt once and so is known to be winnable.
pub fn level(number: u32) -> Result<Level, LevelError> {
    at_once(level_in_pieces(number))
}

pub(crate) async fn level_in_pieces(number: u32) -> Result<Level, LevelError> {
    let level = draft(number).await.build()?;
    level.deal_in_pieces(level.seed().unwrap_or(0)).await?;
    Ok(level)
}

async fn draft(number: u32) -> Draft {
    let plan = Plan::of(number);
    match search::search(plan, &mut Chance::new("road", number)).await {
        Some(candidate) => candidate.into_draft(plan.task).await,
        // Dealing this says why the shape is refused. A test holds that none in the library is.
        None => plan.shape.draft(),
    }
}
