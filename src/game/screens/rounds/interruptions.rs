//! The menus that come up during a round by themselves, and the pause that any menu means.

use bevy::prelude::*;

use crate::game::{
    ground::{arrival::Arrival, frame::FrameSet},
    play::{
        announcements::Played,
        countdown::{Countdown, Suspended},
        hints::Spoiled,
        on_board::Play,
        phase::{Paused, Phase},
        setup::Setup,
    },
    screens::menus::menu::{CloseAllMenus, Menu, Menus, OpenMenu},
    services::sound::Sound,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(|_: On<Add, Setup>, mut commands: Commands| commands.trigger(CloseAllMenus))
        .add_observer(|_: On<Suspended>, mut commands: Commands| {
            commands.run_system_cached(pause_play)
        })
        .add_observer(pause_when_hidden)
        .add_observer(offer_way_back)
        .add_observer(close_answered)
        .add_systems(
            Update,
            pause_behind_menus
                .after(FrameSet::Tasks)
                .before(FrameSet::Settle),
        )
        .add_systems(
            Update,
            ask_when_stuck
                .run_if(in_state(Phase::Stuck))
                .in_set(FrameSet::React),
        );
}

/// Opens the pause menu, if a round is being played in the open, or soon could be again. A race
/// in a room goes on whatever happens here.
pub fn pause_play(
    boards: Query<(&Play, &Setup)>,
    menus: Res<Menus>,
    countdown: Res<Countdown>,
    mut commands: Commands,
) {
    if matches!(menus.top(), None | Some(Menu::Stuck))
        && boards.iter().any(|(play, setup)| {
            !setup.is_live() && !play.is_won() && !play.is_lost(countdown.played_ms())
        })
    {
        commands.trigger(OpenMenu(Menu::Pause));
    }
}

fn pause_when_hidden(arrival: On<Arrival>, mut commands: Commands) {
    if matches!(*arrival, Arrival::Hidden) {
        commands.run_system_cached(pause_play);
    }
}

fn pause_behind_menus(menus: Res<Menus>, mut paused: ResMut<Paused>) {
    paused.0 = !matches!(menus.top(), None | Some(Menu::Stuck));
}

fn ask_when_stuck(menus: Res<Menus>, mut commands: Commands) {
    if menus.top().is_none() {
        commands.trigger(OpenMenu(Menu::Stuck));
    }
}

fn offer_way_back(spoiled: On<Spoiled>, mut commands: Commands) {
    commands.trigger(OpenMenu(Menu::Spoiled(spoiled.0)));
    commands.write_message(Sound::Stuck);
}

/// An undo, a rewind or a reshuffle answers the dialog that offered it. While a slow one was worked
/// out the player may have opened another menu on top, and that stays.
fn close_answered(played: On<Played>, mut menus: ResMut<Menus>, mut commands: Commands) {
    let is_answered = |menu: &Menu| matches!(menu, Menu::Stuck | Menu::Spoiled(_));
    if !played.has_changed_the_board() || !menus.0.iter().any(|(menu, _)| is_answered(menu)) {
        return;
    }
    if menus.top().is_some_and(is_answered) {
        return commands.trigger(CloseAllMenus);
    }
    for (_, layer) in menus.0.extract_if(.., |(menu, _)| is_answered(menu)) {
        commands.entity(layer).despawn();
    }
}
