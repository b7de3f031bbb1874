//! What Esc, P and F1 do, wherever the player is.

use bevy::prelude::*;

use super::menu::{CloseMenu, Menu, Menus, OpenMenu};
use crate::game::{
    play::{
        phase::Phase,
        room::{LeaveRoom, Room},
    },
    screens::{
        editor::commands::step_out,
        rounds::leaving::{LeaveRound, ask_to_leave},
    },
    services::input::intent::Intent,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(navigate);
}

fn navigate(
    intent: On<Intent>,
    menus: Res<Menus>,
    phase: Option<Res<State<Phase>>>,
    rooms: Query<&Room>,
    mut commands: Commands,
) {
    let is_won = phase.as_ref().is_some_and(|it| ***it == Phase::Won);
    let is_running =
        phase.is_some_and(|it| matches!(**it, Phase::Running | Phase::Dealing | Phase::CountIn));
    match (*intent, menus.top()) {
        (Intent::Back | Intent::Pause, None) if is_running => {
            commands.trigger(OpenMenu(Menu::Pause))
        }
        // The stuck board's dialog cannot be closed, since play cannot go on without an answer.
        (Intent::Back | Intent::Pause, Some(Menu::Stuck)) => {
            commands.trigger(OpenMenu(Menu::Pause))
        }
        // Under such a rule there is only the empty board of a lesson.
        (Intent::Back, Some(Menu::NewRule(..))) if is_won && menus.0.len() == 1 => {
            commands.trigger(LeaveRound)
        }
        (Intent::Back, Some(Menu::Result)) => commands.trigger(LeaveRound),
        (Intent::Back, Some(Menu::Room)) => match rooms.iter().any(|it| it.you.is_some()) {
            true => commands.trigger(ask_to_leave()),
            false => commands.trigger(LeaveRoom),
        },
        (Intent::Back, Some(Menu::Editor)) => commands.run_system_cached(step_out),
        (Intent::Back, None | Some(Menu::Title)) => {}
        (Intent::Back, _)
        | (Intent::Pause, Some(Menu::Pause))
        | (Intent::Help, Some(Menu::Help)) => commands.trigger(CloseMenu),
        (Intent::Help, _) => commands.trigger(OpenMenu(Menu::Help)),
        _ => {}
    }
}
