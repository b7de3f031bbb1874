//! How the game begins and ends.

use bevy::{prelude::*, window::WindowCloseRequested};

use super::{
    Screen, Step,
    art::Loading,
    editor, menus, platform,
    play::{self, Origin},
    share,
    store::Store,
    text::Locale,
};

pub(super) fn plugin(app: &mut App) {
    app.init_resource::<Start>()
        .add_systems(
            Update,
            (
                begin.run_if(in_state(Screen::Loading)),
                quit.run_if(on_message::<WindowCloseRequested>),
            )
                .in_set(Step::Act),
        )
        .add_systems(Last, save_all.run_if(on_message::<AppExit>));
}

/// What the command line or the page's address asks for.
#[derive(Resource, Default)]
pub(super) struct Start {
    pub level: Option<Origin>,
    pub seed: Option<u64>,
    pub code: Option<String>,
}

fn begin(world: &mut World) {
    if !world.resource::<Loading>().is_done() || !world.resource::<Locale>().is_settled() {
        return;
    }
    menus::go_home(world);
    let start = std::mem::take(&mut *world.resource_mut::<Start>());
    if let Some(code) = start.code {
        share::open_code(world, &code);
    } else if let Some(origin) = start.level {
        play::open(world, origin, start.seed);
    }
    platform::announce_ready();
}

/// Ends the game, after asking about unsaved work.
pub(super) fn quit(world: &mut World) {
    editor::unless_unsaved(world, |world: &mut World| {
        world.write_message(AppExit::Success);
    });
}

fn save_all(world: &mut World) {
    play::save(world);
    world.resource::<Store>().flush();
}
