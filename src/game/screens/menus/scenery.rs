//! Which landscape each screen and each round has.

use bevy::prelude::*;

use super::menu::{Menu, Menus};
use crate::game::{
    ground::frame::{FrameSet, Screen},
    play::setup::Setup,
    services::{
        active_profile::ActiveSettings, art::backdrop::Scenery, library::Library, staging::Staging,
    },
};

pub(super) fn plugin(app: &mut App) {
    app.add_systems(
        Update,
        (
            of_menus.run_if(in_state(Screen::Menus).or_else(in_state(Screen::Loading))),
            of_round,
        )
            .in_set(FrameSet::React),
    )
    .add_systems(OnEnter(Screen::Editor), |mut scenery: ResMut<Scenery>| {
        scenery.0 = 5
    });
}

fn of_menus(
    menus: Res<Menus>,
    library: Res<Library>,
    settings: Res<ActiveSettings>,
    mut scenery: ResMut<Scenery>,
) {
    let pack = menus.0.iter().rev().find_map(|(menu, _)| match menu {
        Menu::Pack(id) => library.packs.find(id),
        _ => None,
    });
    let chosen = settings.backdrop.unwrap_or(0).into();
    scenery.set_if_neq(Scenery(pack.map_or(chosen, |it| it.about.backdrop)));
}

fn of_round(
    staging: Single<&Staging, With<Setup>>,
    settings: Res<ActiveSettings>,
    mut scenery: ResMut<Scenery>,
) {
    scenery.set_if_neq(staging.backdrop(settings.backdrop));
}
