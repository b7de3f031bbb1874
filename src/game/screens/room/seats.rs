//! The six seats of a room, and the host's choice of a computer for a free one.

use accesskit::Role;
use bevy::prelude::*;

use super::emotes::sticker;
use crate::{
    game::{
        kit::{
            action::Action,
            builder::{Type, Ui},
            palette::{self, CONTROL, TIGHT},
        },
        play::room::{Room, connection::Tell},
        screens::{
            menus::menu::{CloseMenu, Menu, OpenMenu, confirm},
            race::face,
        },
        services::{
            art::Icon,
            text::{locale::Locale, message::Msg, race::rival_words},
        },
    },
    race::{
        Who,
        live::{Entrant, Member, RoomView, ToServer},
    },
    round::Rival,
};

pub fn build(ui: &mut Ui, room: &Room) {
    let side = if ui.viewport.room().y < 700.0 {
        44.0
    } else {
        64.0
    };
    ui.grid(3, |ui| {
        for member in &room.view.members {
            seat(ui, room, member, side);
        }
        for place in room.view.members.len()..RoomView::SEATS {
            free_seat(ui, room.is_host() && place == room.view.members.len());
        }
    })
    .style(move |node| {
        (node.column_gap, node.row_gap) = (px(TIGHT), px(TIGHT));
        node.grid_auto_rows = vec![GridTrack::px(side + 54.0)];
    });
}

fn who<'a>(room: &Room, member: &'a Member) -> Who<'a> {
    Who::of(&member.entrant, room.you == Some(member.id))
}

fn seat(ui: &mut Ui, room: &Room, member: &Member, side: f32) {
    let who = who(room, member);
    let name = ui.get::<Locale>().seat_name(who);
    let state = ui.t(match member.entrant {
        Entrant::Computer(_) => Msg::SeatComputer,
        _ if member.is_away => Msg::SeatAway,
        _ if member.is_ready => Msg::Ready,
        _ if room.view.host == Some(member.id) => Msg::SeatHost,
        _ => Msg::SeatNotReady,
    });
    let wins = ui.t(Msg::Wins {
        wins: member.wins.into(),
    });
    let spoken = format!("{name}, {state}, {wins}");
    ui.column(0.0, |ui| {
        ui.row(0.0, |ui| {
            face(ui, who, side);
            let corner = Rect::new(side - 18.0, side - 22.0, side + 6.0, side + 2.0);
            if member.is_away {
                ui.node(default())
                    .with(BackgroundColor(palette::IVORY.with_alpha(0.7)))
                    .at(Rect::new(0.0, 0.0, side, side))
                    .style(|node| node.border_radius = BorderRadius::MAX);
            } else if member.is_ready && matches!(member.entrant, Entrant::Person(_)) {
                ui.seal(Icon::Check, 24.0).at(corner);
            }
            sticker(
                ui,
                member.id,
                Rect::new(side * 0.45, -6.0, side * 0.45 + 44.0, 38.0),
            );
        });
        ui.name(Type::Label, &name, 1);
        ui.name(Type::Small, state, 1);
        if member.wins > 0 {
            ui.column(0.0, |ui| wins_of(ui, member))
                .centred()
                .at(Rect::new(0.0, 4.0, 24.0, 40.0));
        }
        if room.is_host() && !who.is_player() {
            remove_button(ui, member, name);
        }
    })
    .centred()
    .card(2.0)
    .role(Role::ListItem, spoken)
    .style(|node| node.min_width = px(0));
}

fn wins_of(ui: &mut Ui, member: &Member) {
    ui.icon(Icon::Trophy, 15.0, ui.inks.accent);
    ui.text(Type::Label, member.wins.to_string())
        .accent()
        .one_line();
}

fn remove_button(ui: &mut Ui, member: &Member, name: String) {
    let remove = Tell(ToServer::Remove(member.id));
    let action: Action = match member.entrant {
        Entrant::Computer(_) => remove.into(),
        Entrant::Person(_) => {
            let name = name.clone().into();
            confirm(Msg::ConfirmRemove { name }, remove).into()
        }
    };
    ui.button_of(Msg::RemoveNamed { name: name.into() }, action, |ui| {
        ui.icon(Icon::Close, 13.0, ui.inks.muted);
    })
    .id(format!("remove {}", member.id.0))
    .bare()
    .style(|node| {
        (node.position_type, node.top, node.right) = (PositionType::Absolute, px(-2), px(-2));
        (node.min_width, node.min_height) = (px(CONTROL * 0.75), px(CONTROL * 0.75));
        node.padding = UiRect::ZERO;
    });
}

fn free_seat(ui: &mut Ui, offers_rival: bool) {
    match offers_rival {
        true => ui.tool_button(Icon::Plus, Msg::AddRival, OpenMenu(Menu::AddRival)),
        false => ui
            .column(TIGHT, |ui| {
                ui.icon(Icon::Friends, 26.0, ui.inks.muted.with_alpha(0.35));
                ui.name(Type::Small, ui.t(Msg::FreeSeat), 2).centred();
            })
            .centred()
            .card(2.0),
    }
    .style(|node| node.min_width = px(0));
}

/// Everybody's wins so far, the most first.
pub fn tally(ui: &mut Ui, room: &Room) {
    let mut members: Vec<&Member> = room.view.members.iter().collect();
    members.sort_by_key(|it| std::cmp::Reverse(it.wins));
    ui.row(0.0, |ui| {
        for member in members {
            let name = ui.get::<Locale>().seat_name(who(room, member));
            let wins = ui.t(Msg::Wins {
                wins: member.wins.into(),
            });
            ui.column(0.0, |ui| {
                face(ui, who(room, member), 36.0);
                ui.row(2.0, |ui| wins_of(ui, member));
                if member.is_ready && matches!(member.entrant, Entrant::Person(_)) {
                    ui.seal(Icon::Check, 18.0)
                        .at(Rect::new(24.0, 20.0, 42.0, 38.0));
                }
                sticker(ui, member.id, Rect::new(-2.0, -4.0, 38.0, 36.0));
            })
            .centred()
            .role(Role::ListItem, format!("{name}, {wins}"));
        }
    })
    .card(6.0)
    .style(|node| node.justify_content = JustifyContent::SpaceEvenly);
}

pub fn choose_rival(ui: &mut Ui) {
    let Some(room) = ui.component::<Room, Room>() else {
        return;
    };
    ui.dialog(ui.t(Msg::AddRival), 460.0, |ui| {
        ui.grid(4, |ui| {
            for rival in Rival::LADDER {
                let is_here = |it: &Member| it.entrant == Entrant::Computer(rival);
                let add = Action::from(Tell(ToServer::AddRival(rival))).then(CloseMenu);
                ui.button_of(rival_words(rival).0, add, |ui| {
                    face(ui, Who::Computer(rival), 48.0);
                    ui.name(Type::Small, ui.t(rival_words(rival).0), 1);
                })
                .stacked()
                .enabled(!room.view.members.iter().any(is_here))
                .style(|node| (node.min_width, node.padding.top) = (px(0), px(6)));
            }
        })
        .style(|node| (node.column_gap, node.row_gap) = (px(TIGHT), px(TIGHT)));
        ui.quiet_button(Icon::Back, Msg::Back, CloseMenu);
    });
}
