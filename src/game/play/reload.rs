//! Keeps the round in step with its level's file.

use bevy::prelude::*;

use super::{Play, begin, hud};
use crate::{
    game::ui::toast,
    level::Level,
    round::{Attempt, Mode, Round},
};

/// Follows a change to the level's file. A broken one leaves the old board in play.
pub(in crate::game) fn reload(world: &mut World) {
    let Some(play) = world.get_resource::<Play>() else {
        return;
    };
    let playable = |level: Level| level.deal(0).map(|_| level);
    let level = play.origin.level(world);
    let broken = match level {
        Ok(level) if level == play.source => None,
        _ => match level.and_then(playable) {
            Ok(level) => return replace_level(world, level),
            Err(error) => Some(error),
        },
    };
    if play.broken != broken {
        if let Some(error) = &broken {
            warn!("{error}");
        }
        world.resource_mut::<Play>().broken = broken;
        hud::refresh(world);
    }
}

fn replace_level(world: &mut World, level: Level) {
    let play = world.resource::<Play>();
    // The same seed shows what the edit did, unless the edit was to the seed.
    let new_seed = level.seed().filter(|_| level.seed() != play.source.seed());
    let mode = match play.round.mode() {
        Mode::Free(_) => Mode::Free(Attempt::Known),
        other => other.clone(),
    };
    let round = Round::start(mode, level, new_seed.unwrap_or(play.round.seed()));
    begin(world, round, Some(play.origin.clone()));
    toast::tell(world, "level-reloaded");
}
