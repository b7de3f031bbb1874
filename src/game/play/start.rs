//! Which round comes next.

use bevy::prelude::*;

use super::{Origin, Play, begin, leave, session::reopen};
use crate::{
    game::{
        errand,
        library::Library,
        menus::{self, Menu},
        store::{Preferences, fresh_seed},
    },
    level::{Level, Shelf},
    round::{Attempt, Mode, Round},
};

/// Starts a level on the board of `seed`, or else on its own or a fresh one.
pub(in crate::game) fn open(world: &mut World, origin: Origin, seed: Option<u64>) {
    let level = match origin.level(world) {
        Ok(level) => level,
        Err(error) => return menus::open(world, Menu::Broken(error)),
    };
    let entry = origin
        .stem()
        .and_then(|it| world.resource::<Library>().get(it));
    let is_own_board = seed.is_none() || seed == level.seed();
    let seed = seed.or(level.seed()).or(level.is_fixed().then_some(0));
    let mode = match entry.map(|entry| (entry.shelf, entry.stem.clone())) {
        Some((Shelf::Tutorial, _)) => Mode::Tutorial,
        Some((Shelf::Campaign, stem)) if is_own_board => Mode::Campaign { stem },
        _ if seed.is_some() => Mode::Free(Attempt::Known),
        _ => Mode::Free(Attempt::Fresh),
    };
    deal(world, origin, mode, level, seed);
}

pub(in crate::game) fn open_zen(world: &mut World, origin: Origin) {
    match origin.level(world) {
        Ok(level) => deal(world, origin, Mode::Zen, level.clone(), level.seed()),
        Err(error) => menus::open(world, Menu::Broken(error)),
    }
}

/// Without a seed, a fresh board.
fn deal(world: &mut World, origin: Origin, mode: Mode, level: Level, seed: Option<u64>) {
    let seed = seed.unwrap_or_else(|| fresh_seed(world));
    errand::run(
        world,
        move || Round::start(mode, level, seed),
        |world, round| begin(world, round, Some(origin)),
    );
}

pub(in crate::game) fn finish_tutorial(world: &mut World) {
    world.resource_mut::<Preferences>().tutorial_done = true;
    leave(world);
}

/// The same board from the start; an arcade run starts over.
pub(in crate::game) fn again(world: &mut World) {
    let Some(play) = world.get_resource::<Play>() else {
        return;
    };
    match play.round.again() {
        Some(round) => begin(world, Ok(round), Some(play.origin.clone())),
        None => new_board(world),
    }
}

/// Another deal of the same level, where it has more than one.
pub(in crate::game) fn new_board(world: &mut World) {
    let Some(play) = world.get_resource::<Play>() else {
        return;
    };
    let (origin, level) = (play.origin.clone(), play.source.clone());
    let mode = match play.round.mode() {
        _ if !play.has_other_boards() => return again(world),
        Mode::Arcade(_) => return begin(world, Round::arcade(fresh_seed(world)), None),
        Mode::Zen => Mode::Zen,
        _ => Mode::Free(Attempt::Fresh),
    };
    deal(world, origin, mode, level, None);
}

/// What follows a won lesson, campaign level or arcade stage.
pub(in crate::game) fn next_level(world: &World) -> Option<fn(&mut World)> {
    fn next_stem(world: &World) -> Option<String> {
        let play = world.get_resource::<Play>()?;
        let stem = match play.round.mode() {
            Mode::Campaign { stem } => stem,
            Mode::Tutorial => play.origin.stem()?,
            _ => return None,
        };
        world.resource::<Library>().after(stem)
    }
    let round = &world.get_resource::<Play>()?.round;
    match round.mode() {
        _ if !round.is_won() => None,
        // Recording a stage has saved the next one.
        Mode::Arcade(_) => Some(reopen),
        _ if next_stem(world).is_none() => None,
        Mode::Tutorial => Some(|world| {
            if let Some(stem) = next_stem(world) {
                open(world, Origin::Stem(stem), None);
            }
        }),
        _ => Some(|world| {
            if let Some(stem) = next_stem(world) {
                menus::open(world, Menu::Briefing(stem));
            }
        }),
    }
}
