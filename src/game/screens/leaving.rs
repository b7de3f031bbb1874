//! Leaving a round, the editor or the game. Nothing is lost by it.

use bevy::prelude::*;

use super::{
    editor::state::{Editor, ShowEditor},
    menu::{CloseAllMenus, Menu, OpenMenu},
};
use crate::game::{
    ground::frame::Screen,
    play::{saving::save_round, setup::Setup},
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(go_home).add_observer(leave_round);
}

/// Shows the title.
#[derive(Event, Clone)]
pub struct GoHome;

/// Goes back to where the round was started from.
#[derive(Event, Clone)]
pub struct LeaveRound;

fn go_home(_: On<GoHome>, mut screen: ResMut<NextState<Screen>>, mut commands: Commands) {
    NextState::set_if_neq(&mut screen, Screen::Menus);
    commands.run_system_cached(save_round);
    commands.remove_resource::<Editor>();
    commands.trigger(CloseAllMenus);
    commands.trigger(OpenMenu(Menu::Title));
}

fn leave_round(
    _: On<LeaveRound>,
    setup: Single<&Setup>,
    editor: Option<Res<Editor>>,
    mut commands: Commands,
) {
    if editor.is_some() {
        return commands.trigger(ShowEditor);
    }
    commands.trigger(GoHome);
    if let Some(home) = Menu::home_of(&setup.mode) {
        commands.trigger(OpenMenu(home));
    }
}

pub fn quit(mut exit: MessageWriter<AppExit>) {
    exit.write(AppExit::Success);
}
