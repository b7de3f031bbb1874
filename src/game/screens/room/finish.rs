//! After the player's own part in a room's race: watching the others, and then the rematch.

use accesskit::Role;
use bevy::prelude::*;

use super::{emotes, lobby::get_ready, seats, start_status};
use crate::{
    game::{
        ground::frame::FrameSet,
        kit::{
            action::Action,
            builder::{Type, Ui},
        },
        play::{
            racing::{Placed, Racing},
            room::{Room, live_race::LatestFinish},
            setup::Setup,
        },
        screens::{
            menus::menu::{CloseMenu, Menu, Menus, OpenMenu},
            race::{lanes, podium},
            rounds::{
                leaving::{GoHome, LeaveRound},
                pause,
            },
        },
        services::{art::Icon, text::message::Msg},
    },
    race::Race,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(open_podium)
        .add_systems(Update, show_missed_podium.in_set(FrameSet::React));
}

/// The podium takes the place of the watching as a new layer, so that it has its entrance.
fn open_podium(_: On<Add, Placed>, menus: Res<Menus>, mut commands: Commands) {
    if matches!(menus.top(), Some(Menu::Result)) {
        commands.trigger(CloseMenu);
        commands.trigger(OpenMenu(Menu::Result));
    }
}

/// The lobby shows the places of a race that the player has watched, or whose end they have missed.
/// Once they are back in the lobby, not even a reload shows those again.
fn show_missed_podium(
    room: Single<(&mut Room, &mut LatestFinish, Has<Placed>)>,
    menus: Res<Menus>,
    mut commands: Commands,
) {
    let (mut room, mut finish, has_places) = room.into_inner();
    match menus.top() {
        Some(Menu::Podium) if !has_places => commands.trigger(CloseMenu),
        Some(Menu::Room) if finish.race > room.ticket.podium_seen => {
            if has_places && !std::mem::replace(&mut finish.has_shown_podium, true) {
                commands.trigger(OpenMenu(Menu::Podium));
            } else {
                room.ticket.podium_seen = finish.race;
            }
        }
        _ => {}
    }
}

pub fn podium_without_board(ui: &mut Ui) {
    if let Some(race) = ui.peek::<Racing, Room>() {
        podium::with_choices(ui, race, |ui| choices(ui, None));
    }
}

/// The result of the player's own board.
pub fn build(ui: &mut Ui, setup: &Setup) {
    let Some(race) = ui.peek::<Racing, Setup>() else {
        return;
    };
    match ui.component::<Placed, Setup>() {
        Some(_) => podium::with_choices(ui, race, |ui| choices(ui, Some(setup))),
        None => watch_the_rest(ui, race, setup),
    }
}

fn watch_the_rest(ui: &mut Ui, race: &Race, setup: &Setup) {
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
fn choices(ui: &mut Ui, setup: Option<&Setup>) {
    let Some(room) = ui.component::<Room, Room>() else {
        return;
    };
    seats::tally(ui, room);
    let Some(ready) = room.level.as_ref().map(get_ready) else {
        return;
    };
    ui.button(
        Icon::Restart,
        Msg::Rematch,
        Action::from(GoHome).then(ready),
    )
    .primary()
    .style(|node| node.height = px(54));
    start_status::count(ui, room);
    emotes::buttons(ui);
    ui.tools(|ui| {
        ui.tool_button(Icon::Friends, Msg::Room, GoHome);
        if let Some(setup) = setup {
            pause::keeping(ui, setup);
        }
    });
}
