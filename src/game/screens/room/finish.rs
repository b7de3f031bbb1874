//! After the player's own part in a room's race: watching the others, and then the rematch.

use accesskit::Role;
use bevy::prelude::*;

use super::{emotes, lobby::get_ready, seats};
use crate::{
    game::{
        kit::{
            action::Action,
            builder::{Type, Ui},
        },
        play::{racing::Placed, room::Room, setup::Setup},
        screens::{
            leaving::{GoHome, LeaveRound},
            menu::{CloseMenu, Menu, Menus, OpenMenu},
            pause,
            race::lanes,
        },
        services::{art::Icon, text::message::Msg},
    },
    race::Race,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_podium);
}

/// The podium takes the place of the watching as a new layer, so that it has its entrance.
fn open_podium(_: On<Add, Placed>, menus: Res<Menus>, mut commands: Commands) {
    if matches!(menus.top(), Some(Menu::Result)) {
        commands.trigger(CloseMenu);
        commands.trigger(OpenMenu(Menu::Result));
    }
}

pub fn watch_the_rest(ui: &mut Ui, race: &Race, setup: &Setup) {
    let is_connected = ui
        .component::<Room, Room>()
        .is_some_and(|it| it.is_connected);
    let width = ui.page_width(620.0);
    ui.untitled_dialog(width, |ui| {
        let words = ui.t(if is_connected {
            Msg::WaitingForRest
        } else {
            Msg::Reconnecting
        });
        ui.name(Type::Figure, &words, 2)
            .centred()
            .heading()
            .role(Role::Status, words);
        lanes::gallery(ui, race, &setup.level, width - ui.sheet_margins());
        emotes::buttons(ui);
        ui.quiet_button(Icon::Back, Msg::Leave, LeaveRound);
    });
}

/// Beside the podium.
pub fn choices(ui: &mut Ui, setup: &Setup) {
    let Some(room) = ui.component::<Room, Room>() else {
        return;
    };
    seats::tally(ui, room);
    // The host may have chosen another level meanwhile.
    let ready = get_ready(room.level.as_ref().unwrap_or(&setup.level));
    ui.button(
        Icon::Restart,
        Msg::Rematch,
        Action::from(GoHome).then(ready),
    )
    .primary()
    .style(|node| node.height = px(54));
    emotes::buttons(ui);
    ui.tools(|ui| {
        ui.tool_button(Icon::Friends, Msg::Room, LeaveRound);
        pause::keeping(ui, setup);
    });
}
