//! Match-and-path: holds the selection, and asks the round to join each picked pair.

use bevy::{ecs::message::MessageCursor, prelude::*};

use super::{Announcement, Phase, request, say};
use crate::{
    game::{
        Step,
        board::{Cell, Cursor, Highlights, Picked, Symbol},
        sound::Sound,
        unread,
    },
    round::{Denied, Request},
    rules::Refusal,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Selection>()
        .add_systems(Update, take_picks.in_set(Step::Match));
}

#[derive(Resource, Default)]
pub(in crate::game) struct Selection(pub Option<Entity>);

fn select(world: &mut World, tile: Option<Entity>) {
    world.resource_mut::<Selection>().0 = tile;
    world.resource_mut::<Highlights>().selected = tile;
}

/// Drops all that referred to the position as it was.
pub(super) fn forget(world: &mut World) {
    *world.resource_mut() = Highlights::default();
    select(world, None);
}

fn take_picks(world: &mut World, mut picks: Local<MessageCursor<Picked>>) {
    for pick in unread(world, &mut picks) {
        if !Phase::Running.is_current(world) {
            continue;
        }
        match pick {
            Picked::Tile(tile) => choose(world, tile),
            Picked::KindOf(tile) => light_up(world, tile),
        }
    }
}

/// `None` for a tile that an earlier pick of this frame has removed.
fn read(world: &World, tile: Entity) -> Option<(Cell, Symbol)> {
    Some((*world.get(tile)?, *world.get(tile)?))
}

fn choose(world: &mut World, tile: Entity) {
    let Some((cell, symbol)) = read(world, tile) else {
        return;
    };
    // Quietly, or a zoomed board would pan after the cursor, away from under the next click.
    world.resource_mut::<Cursor>().bypass_change_detection().0 = cell.0;
    let mut highlights = world.resource_mut::<Highlights>();
    highlights.lit.take_if(|lit| *lit != symbol.0);

    let selected = world.resource::<Selection>().0;
    match selected.and_then(|first| Some((first, read(world, first)?))) {
        Some((first, _)) if first == tile => {
            select(world, None);
            world.write_message(Sound::Release);
        }
        Some((first, (first_cell, first_symbol))) if first_symbol == symbol => {
            let answer = request(world, Request::Match(first_cell.0, cell.0));
            if let Err(Denied::NoLink(refusal)) = answer {
                select(world, None);
                say(
                    world,
                    match refusal {
                        Refusal::TooManyTurns(_) => "refused-turns",
                        Refusal::WalledIn { .. } => "refused-walled-in",
                    },
                );
                world.write_message(Announcement::Refused([first, tile], refusal));
            }
        }
        _ => {
            select(world, Some(tile));
            world.write_message(Sound::Select);
        }
    }
}

fn light_up(world: &mut World, tile: Entity) {
    let Some((_, Symbol(symbol))) = read(world, tile) else {
        return;
    };
    if world.resource::<Highlights>().lit == Some(symbol) {
        world.resource_mut::<Highlights>().lit = None;
        world.write_message(Sound::Release);
    } else if request(world, Request::LightUp).is_ok() {
        debug!("lit up {}", symbol.to_char());
        world.resource_mut::<Highlights>().lit = Some(symbol);
        world.write_message(Sound::Hint);
    }
}
