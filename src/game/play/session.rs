//! Putting a round on screen, saving it, and leaving it.

use bevy::prelude::*;

use super::{Countdown, Origin, Play, advice::Search, matching, phase::ResultDue};
use crate::{
    game::{
        Screen,
        art::backdrop::{SCENERIES, Scenery},
        board::{self, Concealed, Control, Stage, tiles},
        editor, errand,
        library::Library,
        menus::{self, Menu},
        sound::Sound,
        store::Store,
        ui::{self, toast},
    },
    level::{LevelError, Shelf},
    round::{Mode, Round, Snapshot},
    rules::Gravity,
};

/// Shows a new round, or why there is none.
pub(in crate::game) fn begin(
    world: &mut World,
    round: Result<Round, LevelError>,
    origin: Option<Origin>,
) {
    match round {
        Ok(round) => {
            save(world);
            let before = world.get_resource::<Play>();
            let is_restart =
                before.is_some_and(|it| it.owns_save && it.round.level() == round.level());
            let mut store = world.resource_mut::<Store>();
            store.begin(&round);
            let owns_save = is_restart
                || store.is_first_daily(round.mode())
                || store.saved_round().is_none_or(Snapshot::is_expendable);
            show(world, round, origin, 0, owns_save);
            save(world);
        }
        Err(error) => menus::open(world, Menu::Broken(error)),
    }
}

/// Brings back the saved round, paused.
pub(in crate::game) fn resume(world: &mut World) {
    reopen(world);
    if world.contains_resource::<Play>() {
        menus::open(world, Menu::Pause);
    }
}

pub(super) fn reopen(world: &mut World) {
    let Some((round, played_ms)) = world.resource_mut::<Store>().resume() else {
        return toast::warn(world, "round-damaged");
    };
    // Only an unchanged file goes on being followed, or the saved round would give way to it.
    let library = world.resource::<Library>();
    let shelves = [Shelf::Presets, Shelf::Campaign, Shelf::Mine].map(|it| library.shelf(it));
    let entry = (shelves.iter().flatten()).find(|it| it.level.as_ref() == Ok(round.level()));
    let origin = entry.map(|entry| Origin::Stem(entry.stem.clone()));
    show(world, round, origin, played_ms, true);
}

fn show(world: &mut World, round: Round, origin: Option<Origin>, played_ms: u64, owns_save: bool) {
    if !world.contains_resource::<Play>() {
        ui::fade_in(world);
    }
    put_away(world);
    menus::close_all(world);
    let (level, board) = (round.level().clone(), round.board());
    let (shape, rules) = (level.shape(), level.rules());
    let stage = Stage {
        cells: IVec2::new(shape.columns() as i32, shape.rows() as i32),
        may_turn: rules.gravity == Gravity::Off
            && shape.tile_count() == shape.rows() * shape.columns()
            && *round.mode() != Mode::Tutorial,
        tiles: level.tiles(),
    };
    world.insert_resource(stage);
    tiles::deal(world, board);
    if !rules.around_edge {
        tiles::fence(world, stage.cells);
    }
    debug!(
        "dealt seed={} board={}",
        round.seed(),
        board.to_rows().join("/")
    );

    let store = world.resource::<Store>();
    let best = store.best(&round);
    let ghost = store.records().best_on_board(&level, round.seed());
    let ghost = ghost.map(|best| best.ghost.clone());
    if let Some(best) = best {
        debug!("record best={}", best.score);
    }
    let origin = origin.unwrap_or_else(|| Origin::Given(level.clone()));
    let scenery = scenery_of(world, &round);
    world.insert_resource(scenery);
    world.insert_resource(Countdown::new(
        played_ms,
        round.deadline_ms(),
        *world.resource(),
    ));
    let source = origin.level(world);
    world.insert_resource(Play {
        broken: source.as_ref().err().cloned(),
        source: source.unwrap_or(level),
        owns_save,
        round,
        origin,
        best,
        ghost,
        summary: None,
        caption: None,
    });
    world.write_message(Sound::Deal);
    world
        .resource_mut::<NextState<Screen>>()
        .into_inner()
        .set_if_neq(Screen::Play);
}

fn scenery_of(world: &World, round: &Round) -> Scenery {
    let index = match round.mode() {
        Mode::Campaign { stem } => world.resource::<Library>().chapter_of(stem).unwrap_or(0),
        Mode::Arcade(run) => run.stage as usize,
        Mode::Daily { .. } => (round.seed() % SCENERIES as u64) as usize,
        Mode::Zen => 1,
        Mode::Free(_) | Mode::Tutorial => 0,
    };
    Scenery(index % SCENERIES)
}

/// Takes the round off the screen, with all that belonged to it.
fn put_away(world: &mut World) {
    errand::cancel(world);
    world.remove_resource::<Play>();
    world.remove_resource::<Search>();
    world.remove_resource::<ResultDue>();
    world
        .resource_mut::<Messages<super::Announcement>>()
        .clear();
    world.insert_resource(Countdown::default());
    world.insert_resource(Control::Nothing);
    world.insert_resource(Concealed(false));
    matching::forget(world);
    board::clear(world);
    ui::clear(world, ui::Layer::Hud);
}

pub(in crate::game) fn save(world: &mut World) {
    let played_ms = world.resource::<Countdown>().played_ms();
    world.resource_scope(|world, mut store: Mut<Store>| {
        if let Some(mut play) = world.get_resource_mut::<Play>().filter(|it| it.is_kept()) {
            play.owns_save |= play.round.revision() > 0 || play.round.help().is_assisted();
            if play.owns_save {
                store.save_round(&play.round, played_ms);
            }
        }
    });
}

/// Goes back to where the round was started from.
pub(in crate::game) fn leave(world: &mut World) {
    save(world);
    let mode = world
        .get_resource::<Play>()
        .map(|it| it.round.mode().clone());
    put_away(world);
    if editor::is_open(world) {
        return editor::show(world);
    }
    menus::go_home(world);
    if let Some(Mode::Campaign { .. }) = mode {
        menus::open(world, Menu::Campaign);
    }
}
