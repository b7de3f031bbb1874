//! Keeps the round in step with its level's file.

use bevy::prelude::*;

use super::{Play, begin, hud};
use crate::{
    game::{errand, ui::toast},
    level::{Level, LevelError},
    round::{Attempt, Mode, Round},
};

/// Follows a change to the level's file. A broken one leaves the old board in play.
pub(in crate::game) fn reload(world: &mut World) {
    let Some(play) = world.get_resource::<Play>() else {
        return;
    };
    match play.origin.level(world) {
        Ok(level) if level == play.source => show_broken(world, None),
        Ok(level) => replace_level(world, level),
        Err(error) => show_broken(world, Some(error)),
    }
}

fn show_broken(world: &mut World, broken: Option<LevelError>) {
    if world.resource::<Play>().broken != broken {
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
    let (seed, origin) = (new_seed.unwrap_or(play.round.seed()), play.origin.clone());
    let mode = match play.round.mode() {
        Mode::Free(_) => Mode::Free(Attempt::Known),
        other => other.clone(),
    };
    let deal = move || Round::start(mode, level, seed);
    errand::run(world, deal, |world, round| match round {
        Ok(round) => {
            begin(world, Ok(round), Some(origin));
            toast::tell(world, "level-reloaded");
        }
        Err(error) => show_broken(world, Some(error)),
    });
}
