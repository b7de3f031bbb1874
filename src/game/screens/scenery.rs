//! Which landscape each screen and each round has.

use bevy::prelude::*;

use crate::{
    game::{
        ground::frame::Screen,
        play::{on_board::Play, setup::Setup},
        services::{art::backdrop::Scenery, library::Library, store::Preferences},
    },
    round::Mode,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(of_round)
        .add_systems(OnEnter(Screen::Menus), |mut scenery: ResMut<Scenery>| {
            scenery.0 = 0
        })
        .add_systems(OnEnter(Screen::Editor), |mut scenery: ResMut<Scenery>| {
            scenery.0 = 5
        });
}

/// The later ones belong to the covers, which no daily board has.
const DAILY_SCENERIES: u64 = 6;

fn of_round(
    shown: On<Add, Setup>,
    boards: Query<&Play>,
    library: Res<Library>,
    preferences: Res<Preferences>,
    mut scenery: ResMut<Scenery>,
) -> Result {
    let play = boards.get(shown.entity)?;
    *scenery = Scenery::nth(match play.mode() {
        Mode::Campaign { stem } => library.chapter_of(stem).unwrap_or(0),
        Mode::Arcade(run) => run.stage as usize,
        Mode::Daily { .. } => (play.seed() % DAILY_SCENERIES) as usize,
        Mode::Zen => 1,
        Mode::Free(_) => preferences.backdrop.into(),
        Mode::Tutorial => 0,
    });
    Ok(())
}
