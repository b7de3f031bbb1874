//! Which landscape each screen and each round has.

use bevy::prelude::*;

use super::menu::{Menu, Menus};
use crate::{
    game::{
        ground::frame::{FrameSet, Screen},
        play::{on_board::Play, setup::Setup},
        services::{active_profile::ActiveSettings, art::backdrop::Scenery, library::Library},
    },
    round::Mode,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(of_round)
        .add_systems(
            Update,
            of_menus
                .run_if(in_state(Screen::Menus))
                .in_set(FrameSet::React),
        )
        .add_systems(OnEnter(Screen::Editor), |mut scenery: ResMut<Scenery>| {
            scenery.0 = 5
        });
}

fn of_menus(menus: Res<Menus>, library: Res<Library>, mut scenery: ResMut<Scenery>) {
    let pack = menus.0.iter().rev().find_map(|(menu, _)| match menu {
        Menu::Pack(id) => library.packs.find(id),
        _ => None,
    });
    scenery.set_if_neq(Scenery(pack.map_or(0, |it| it.about.backdrop)));
}

/// The later ones belong to the covers, which no daily board has.
const DAILY_SCENERIES: u64 = 6;

fn of_round(
    shown: On<Add, Setup>,
    boards: Query<(&Play, &Setup)>,
    library: Res<Library>,
    settings: Res<ActiveSettings>,
    mut scenery: ResMut<Scenery>,
) -> Result {
    let (play, setup) = boards.get(shown.entity)?;
    *scenery = Scenery::nth(match play.mode() {
        Mode::Campaign { .. } => setup.pack(&library).map_or(0, |pack| pack.about.backdrop),
        Mode::Arcade(run) => run.stage as usize,
        Mode::Daily { .. } | Mode::PastDaily { .. } => (play.seed() % DAILY_SCENERIES) as usize,
        Mode::Zen => 1,
        Mode::Free(_) | Mode::Race(_) => settings.backdrop.into(),
        Mode::Tutorial => 0,
    });
    Ok(())
}
