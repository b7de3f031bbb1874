//! Leaving a room, or being put out of it.

use bevy::prelude::*;

use crate::{
    game::{
        play::room::{LeaveRoom, LeftRoom, SeatLost, Unseated},
        screens::{
            leaving::GoHome,
            menu::{Menu, OpenMenu, confirm},
        },
        services::{notice::Notice, text::message::Msg},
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

pub fn ask_to_leave() -> OpenMenu {
    confirm(Msg::ConfirmLeaveRoom, LeaveRoom)
}

fn show_way_back_in(left: On<LeftRoom>, mut commands: Commands) {
    commands.trigger(GoHome);
    commands.trigger(OpenMenu(Menu::Friends));
    let Some(why) = left.why else { return };
    let server = left.server.host().to_owned().into();
    commands.trigger(OpenMenu(Menu::Farewell(match why {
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
    })));
}
