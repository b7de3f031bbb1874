//! Hints and rewinds, searched for a little in each frame.

use bevy::prelude::*;

use super::{Play, ask, say};
use crate::{
    game::{
        Step,
        board::{Cell, Highlights, Reason},
        clock::{Now, work_briefly},
        menus::{self, Menu, Menus},
        sound::Sound,
        window::pace::Pace,
    },
    round::{Advice, Adviser, Request},
    rules::Move,
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (search.run_if(resource_exists::<Search>))
            .after(Step::Act)
            .before(Step::Settle),
    );
}

/// How long the player is kept waiting for a sure answer, in seconds.
const PATIENCE: f32 = 2.0;

#[derive(Clone, Copy, PartialEq)]
pub(in crate::game) enum Seeking {
    Hint,
    /// The way back from a board with no move left.
    Rewind,
}

#[derive(Resource)]
pub(super) struct Search {
    adviser: Adviser,
    seeking: Seeking,
    since: Now,
}

pub(in crate::game) fn seek(world: &mut World, seeking: Seeking) {
    let Some(Play { round, .. }) = world.get_resource() else {
        return;
    };
    // Asking again must not start the same search over.
    let running = world.get_resource::<Search>();
    if running.is_some_and(|it| it.adviser.is_current(round)) {
        return;
    }
    if let Some(adviser) = Adviser::new(round) {
        let since = *world.resource();
        world.insert_resource(Search {
            adviser,
            seeking,
            since,
        });
        say(world, "thinking");
    }
}

fn search(world: &mut World) {
    let Some(mut search) = world.remove_resource::<Search>() else {
        return;
    };
    let play = world.get_resource::<Play>();
    if !play.is_some_and(|it| search.adviser.is_current(&it.round)) {
        return;
    }
    let is_late = world.resource::<Now>().since(search.since) > PATIENCE;
    let advice = work_briefly(|steps| search.adviser.advance(steps))
        .or_else(|| is_late.then(|| search.adviser.give_up()));
    world.resource_mut::<Pace>().keep_drawing();
    let top = world.resource::<Menus>().top();
    match (advice, search.seeking) {
        (None, _) => world.insert_resource(search),
        (Some(Advice::Safe(pair)), _) => point(world, pair, Reason::Safe, "hint-safe"),
        (Some(Advice::Unsure(pair)), _) => point(world, pair, Reason::Unsure, "hint-unsure"),
        (Some(Advice::Lost { target, spoiler }), Seeking::Rewind) => {
            if matches!(top, Some(Menu::Stuck)) {
                rewind(world, target, spoiler);
            }
        }
        (Some(Advice::Lost { target, spoiler }), Seeking::Hint) => {
            if top.is_none() {
                menus::open(world, Menu::Spoiled { target, spoiler });
                world.write_message(Sound::Stuck);
            }
            say(world, "spoiled-title");
        }
    }
}

pub(in crate::game) fn rewind(world: &mut World, target: usize, spoiler: Option<Move>) {
    let revision = |world: &World| world.get_resource::<Play>().map(|it| it.round.revision());
    let before = revision(world);
    ask(world, Request::Rewind(target));
    match spoiler {
        _ if revision(world) == before => {}
        Some(pair) => point(world, pair, Reason::Spoiler, "rewound-spoiler"),
        None => say(world, "rewound"),
    }
}

fn point(world: &mut World, pair: Move, why: Reason, caption: &'static str) {
    let mut tiles = world.query::<(Entity, &Cell)>();
    let [from, to] = [pair.from, pair.to]
        .map(|wanted| Some(tiles.iter(world).find(|(_, cell)| cell.0 == wanted)?.0));
    // A tile left selected would pair up with the first of these that is clicked.
    super::matching::forget(world);
    world.resource_mut::<Highlights>().pointed = from.zip(to).map(|tiles| (tiles.into(), why));
    let Move { from, to } = pair;
    debug!(
        "pointing {why:?} {},{} {},{}",
        from.row, from.column, to.row, to.column
    );
    // On a zoomed board the view follows the cursor.
    world.resource_mut::<crate::game::board::Cursor>().0 = from;
    say(world, caption);
    world.write_message(Sound::Hint);
}
