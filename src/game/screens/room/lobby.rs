//! Where a room's people wait for the next race, or watch the one that is on.

use accesskit::Role;
use bevy::prelude::*;

use super::{emotes, seats, start_status};
use crate::{
    game::{
        ground::platform,
        kit::{
            action::Action,
            builder::{Type, Ui},
            palette::{GAP, LOOSE, TIGHT},
        },
        play::{
            origin::Origin,
            racing::{Placed, Racing},
            room::{Room, connection::Tell, live_race::Spectating},
            setup::Setup,
            start::CannotStart,
        },
        screens::{
            hud::plan::rules_on_screen,
            learning::{lessons::after_rules, rule_demo::show_rules},
            menus::menu::{FreeMode, Menu, OpenMenu},
            race::{lanes, setup::board_button},
            rounds::leaving::GoHome,
            sharing::{challenge::nickname_field, handover},
        },
        services::{art::Icon, library::Library, notice::Notice, text::message::Msg},
    },
    level::Level,
    race::live::{RoomCode, ToServer},
};

/// Makes a level the room's, for the next race.
pub fn choose_level(
    In(origin): In<Origin>,
    room: Single<&Room>,
    is_racing: Query<(), (With<Setup>, Without<Placed>)>,
    library: Res<Library>,
    mut commands: Commands,
) {
    match origin
        .level(&library)
        .and_then(|it| it.check_for_race().and_then(|()| it.check()).map(|()| it))
    {
        Err(error) => commands.trigger(CannotStart(error)),
        Ok(_) if !room.is_host() => commands.trigger(Notice::news(Msg::HostChooses)),
        Ok(level) => {
            commands.trigger(Tell(ToServer::Level(level.draft().to_ron())));
            if is_racing.is_empty() {
                commands.trigger(GoHome);
            }
        }
    }
}

/// Shows the rules that the player has not met, and then says that they are ready.
pub fn get_ready(level: &Level) -> Action {
    after_rules(level.clone(), Tell(ToServer::Ready(true)))
}

pub fn build(ui: &mut Ui) {
    let Some(room) = ui.component::<Room, Room>() else {
        return;
    };
    let (Some(code), Some(level), Some(_)) = (&room.ticket.code, &room.level, room.you) else {
        let server = room.ticket.server.host().to_owned().into();
        return ui.page(Msg::Room, 400.0, |ui| {
            let words = ui.t(Msg::Connecting { server });
            ui.name(Type::Figure, &words, 4)
                .centred()
                .role(Role::Status, words);
            if let Some(code) = &room.ticket.code {
                invitation(ui, code, &link_to(room, code));
            }
        });
    };
    let (is_wide, width) = (ui.viewport.room().x > 700.0, ui.page_width(916.0));
    let link = link_to(room, code);
    let aside = |ui: &mut Ui| {
        let rules = show_rules(rules_on_screen(level, &ui.viewport));
        ui.icon_button(Icon::School, Msg::Rules, rules);
        ui.icon_button(Icon::Settings, Msg::Settings, OpenMenu(Menu::Settings));
    };
    ui.screen(Msg::Room, width, aside, |ui| {
        ui.paper(width, |ui| {
            let main = |ui: &mut Ui, width: f32| {
                let is_over = ui.component::<Placed, Room>().is_some();
                let watched = ui.component::<Spectating, Room>().filter(|_| !is_over);
                match (watched, ui.peek::<Racing, Room>()) {
                    (Some(Spectating(level)), Some(race)) => lanes::gallery(ui, race, level, width),
                    _ => seats::build(ui, room),
                }
                start(ui, room, level);
                emotes::buttons(ui);
            };
            if is_wide {
                ui.row(LOOSE, |ui| {
                    ui.column(GAP, |ui| {
                        main(ui, width - ui.sheet_margins() - SIDE - LOOSE);
                        nickname_field(ui);
                    })
                    .grow();
                    ui.column(GAP, |ui| {
                        invitation(ui, code, &link);
                        ui.row(0.0, |ui| ui.qr_code(&link, 230.0)).centred();
                        choices(ui, room, level);
                    })
                    .width(SIDE);
                })
                .style(|node| node.align_items = AlignItems::Start);
            } else {
                ui.column(GAP, |ui| {
                    invitation(ui, code, &link);
                    nickname_field(ui);
                    main(ui, width - ui.sheet_margins());
                    choices(ui, room, level);
                    ui.row(0.0, |ui| ui.qr_code(&link, 220.0)).centred();
                });
            }
        });
    });
}

/// The width of the column beside the seats.
const SIDE: f32 = 310.0;

fn link_to(room: &Room, code: &RoomCode) -> String {
    (room.ticket.server).link(code, platform::page_address().as_deref())
}

fn invitation(ui: &mut Ui, code: &RoomCode, link: &str) {
    ui.row(GAP, |ui| {
        let spelled: Vec<String> = code.to_string().chars().map(String::from).collect();
        let spoken = format!("{}: {}", ui.t(Msg::RoomCode), spelled.join(" "));
        ui.column(0.0, |ui| {
            ui.say(Type::Small, Msg::RoomCode);
            ui.text(Type::Title, code.to_string()).accent().one_line();
        })
        .role(Role::Label, spoken)
        .grow();
        let copy = Action::run_with(handover::copy, (link.to_owned(), Msg::ChallengeCopied));
        ui.tool_button(Icon::Link, Msg::CopyLink, copy).width(104.0);
    });
}

fn choices(ui: &mut Ui, room: &Room, level: &Level) {
    let for_host = |action: Action| match room.is_host() {
        true => action,
        false => Notice::news(Msg::HostChooses).into(),
    };
    let boards = for_host(OpenMenu(Menu::Boards(FreeMode::Room)).into());
    board_button(ui, Some(level), room.is_host(), boards);
    let flip = for_host(Tell(ToServer::Props(!room.view.props)).into());
    ui.switch(Msg::Props, room.view.props, flip);
}

/// The one button that matters, and under it what the race is waiting for.
fn start(ui: &mut Ui, room: &Room, level: &Level) {
    let is_ready = room.own_member().is_some_and(|it| it.is_ready);
    let is_last = start_status::awaits_only_player(room);
    ui.column(TIGHT, |ui| {
        let (icon, label, action) = match (is_ready, is_last) {
            (true, _) => (
                Icon::Close,
                Msg::NotReady,
                Tell(ToServer::Ready(false)).into(),
            ),
            (false, true) => (Icon::Race, Msg::StartRace, get_ready(level)),
            (false, false) => (Icon::Check, Msg::ImReady, get_ready(level)),
        };
        let button = ui
            .button(icon, label, action)
            .id("ready")
            .enabled(room.is_connected);
        if is_ready {
            button.focused(true)
        } else {
            button.primary()
        }
        .style(|node| node.height = px(56));
        start_status::build(ui, room);
    });
}
