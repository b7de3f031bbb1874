//! Leaving a round, the editor or the game. Nothing is lost by it.

use bevy::prelude::*;

use crate::game::{
    ground::frame::Screen,
    play::{
        racing::Placed,
        room::{LeaveRoom, Room},
        saving::save_round,
        setup::Setup,
    },
    screens::{
        editor::state::{Editor, ShowEditor},
        menus::menu::{CloseAllMenus, Menu, OpenMenu, confirm, open_all},
    },
    services::text::message::Msg,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(go_home).add_observer(leave_round);
}

/// Shows the title, or in a room its lobby.
#[derive(Event, Clone)]
pub struct GoHome;

/// Goes back to where the round was started from.
#[derive(Event, Clone)]
pub struct LeaveRound;

fn go_home(
    _: On<GoHome>,
    rooms: Query<(), With<Room>>,
    mut screen: ResMut<NextState<Screen>>,
    mut commands: Commands,
) {
    NextState::set_if_neq(&mut screen, Screen::Menus);
    commands.run_system_cached(save_round);
    commands.remove_resource::<Editor>();
    commands.trigger(CloseAllMenus);
    commands.trigger(OpenMenu(Menu::Title));
    if !rooms.is_empty() {
        commands.trigger(OpenMenu(Menu::Room));
    }
}

fn leave_round(
    _: On<LeaveRound>,
    board: Single<(&Setup, Has<Placed>)>,
    editor: Option<Res<Editor>>,
    mut commands: Commands,
) {
    let (setup, is_placed) = *board;
    if editor.is_some() {
        return commands.trigger(ShowEditor);
    }
    if setup.is_live() {
        return match is_placed {
            true => commands.trigger(GoHome),
            false => commands.trigger(ask_to_leave()),
        };
    }
    commands.trigger(GoHome);
    open_all(Menu::way_to(&setup.mode)).perform(&mut commands);
}

pub fn ask_to_leave() -> OpenMenu {
    confirm(Msg::ConfirmLeaveRoom, LeaveRoom)
}

pub fn quit(mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}
