//! Leaving a room, or being put out of it, and the way back in.

use bevy::prelude::*;

use crate::{
    game::{
        kit::builder::{Type, Ui},
        play::room::{LeftRoom, SeatLost, Ticket, Unseated},
        screens::{
            menus::menu::{CloseMenu, Menu, OpenMenu},
            rounds::leaving::GoHome,
        },
        services::{art::Icon, notice::Notice, text::message::Msg},
    },
    race::live::Farewell,
};

pub(super) fn plugin(app: &mut App) {
    app.add_observer(show_way_back_in)
        .add_observer(|_: On<Unseated>, mut commands: Commands| commands.trigger(GoHome))
        .add_observer(|_: On<SeatLost>, mut commands: Commands| {
            commands.trigger(Notice::warning(Msg::SeatLost))
        });
}

fn show_way_back_in(left: On<LeftRoom>, mut commands: Commands) {
    commands.trigger(GoHome);
    commands.trigger(OpenMenu(Menu::Friends));
    let Some(why) = left.why else { return };
    let server = left.ticket.server.host().to_owned().into();
    let words = match why {
        Farewell::UnknownRoom => Msg::RoomUnknown,
        Farewell::RoomFull => Msg::RoomFull,
        Farewell::GameTooOld => Msg::GameTooOld,
        Farewell::ServerTooOld => Msg::ServerTooOld,
        Farewell::Removed => Msg::RoomRemoved,
        Farewell::Replaced => Msg::SeatTakenOver,
        Farewell::Busy => Msg::ServerBusy,
        Farewell::TooManyWrongCodes => Msg::TooManyCodes,
        Farewell::Idle => Msg::RoomIdle,
        Farewell::Stopping => Msg::ServerStopped,
        Farewell::Unreachable => Msg::ServerUnreachable { server },
        Farewell::Lost => Msg::ServerLost { server },
        Farewell::Misunderstood => Msg::ServerMisunderstood,
    };
    let way_back = (!why.is_final()).then(|| left.ticket.clone());
    commands.trigger(OpenMenu(Menu::Farewell(words, way_back)));
}

/// Why the player is not in the room.
pub fn explain(ui: &mut Ui, why: &Msg, way_back: Option<&Ticket>) {
    ui.dialog(ui.t(Msg::RaceFriends), 440.0, |ui| {
        ui.say(Type::Body, why.clone()).centred().breakable();
        let Some(ticket) = way_back else {
            ui.button(Icon::Check, Msg::GotIt, CloseMenu).primary();
            return;
        };
        ui.button(Icon::Restart, Msg::TryRoomAgain, ticket.clone())
            .primary();
        ui.quiet_button(Icon::Back, Msg::Back, CloseMenu);
    });
}
