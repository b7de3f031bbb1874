//! The title screen.

use bevy::prelude::*;

use super::{
    choosing::{Choose, Resume},
    leaving::quit,
    lessons::start_tutorial,
    menu::{Menu, OpenMenu, Pastime},
    my_levels::draft_button,
    share,
    unfinished::unfinished_rounds,
};
use crate::game::{
    ground::platform,
    kit::{
        action::Action,
        builder::{Type, Ui},
        palette::{self, CONTROL, GAP, LOOSE, TIGHT, WIDE},
    },
    services::{
        art::{Art, Icon},
        store::{Preferences, Store},
        text::{locale::Locale, message::Msg},
    },
};

const LOGO: Vec2 = Vec2::new(1000.0, 420.0);

pub fn build(ui: &mut Ui) {
    let room = ui.viewport.room();
    let is_low = ui.viewport.is_low();
    let width = if is_low {
        400.0
    } else {
        ui.page_width(460.0) - GAP
    };
    let drafts = if ui.get::<Store>().drafts().is_empty() {
        0.0
    } else {
        CONTROL
    };
    let logo_width = match is_low {
        true => (room.x - width - 3.0 * WIDE).min(460.0),
        false => ui
            .page_width(600.0)
            .min((room.y - 400.0 - drafts) * LOGO.x / LOGO.y),
    };
    ui.cover(0.0, |ui| {
        ui.column(TIGHT, |ui| {
            ui.picture(ui.get::<Art>().logo.clone(), LOGO * logo_width / LOGO.x);
            ui.say(Type::Body, Msg::Tagline).centred().width(logo_width);
        });
        ui.column(GAP, choices).width(width);
    })
    .centred()
    .style(move |node| {
        (node.row_gap, node.column_gap) = (px(LOOSE), px(WIDE));
        if is_low {
            node.flex_direction = FlexDirection::Row;
        }
    });
}

fn choices(ui: &mut Ui) {
    let rounds = unfinished_rounds(ui.get());
    let is_new =
        !ui.get::<Preferences>().tutorial_done && ui.get::<Store>().records().statistics.won == 0;
    let tall = |node: &mut Node| node.min_height = px(52);
    if let Some(latest) = rounds.first() {
        let name = ui.get::<Locale>().level_name(&latest.round.level).into();
        ui.row(GAP, |ui| {
            ui.name_button(Icon::Play, Msg::ContinueLevel { name }, Resume(latest.id))
                .id("continue")
                .primary()
                .grow()
                .style(tall);
            if rounds.len() > 1 {
                ui.icon_button(
                    Icon::List,
                    Msg::UnfinishedRounds,
                    OpenMenu(Menu::Unfinished),
                )
                .width(52.0)
                .style(tall);
            }
        });
    } else if is_new {
        ui.button(Icon::School, Msg::Learn, Action::run(start_tutorial))
            .primary()
            .style(tall);
    } else {
        ui.button(
            Icon::Play,
            Msg::Play,
            OpenMenu(Menu::Boards(Pastime::Scored)),
        )
        .primary()
        .style(tall);
    }
    if let Some(kept) = ui.get::<Store>().drafts().first() {
        draft_button(ui, kept);
    }
    ui.grid(3, |ui| {
        way(ui, Icon::Map, Msg::Campaign, OpenMenu(Menu::Campaign));
        way(
            ui,
            Icon::Grid,
            Msg::FreePlay,
            OpenMenu(Menu::Boards(Pastime::Scored)),
        );
        way(ui, Icon::Calendar, Msg::Daily, OpenMenu(Menu::Daily));
        way(ui, Icon::Arcade, Msg::Arcade, Choose::Arcade);
        way(
            ui,
            Icon::Zen,
            Msg::Zen,
            OpenMenu(Menu::Boards(Pastime::Zen)),
        );
        way(ui, Icon::Edit, Msg::MyLevels, OpenMenu(Menu::MyLevels));
    });
    ui.row(TIGHT, |ui| {
        minor(ui, Icon::Trophy, Msg::Records, OpenMenu(Menu::Records));
        minor(
            ui,
            Icon::Paste,
            Msg::PasteCodeShort,
            Action::run(share::paste),
        );
        minor(ui, Icon::Settings, Msg::Settings, OpenMenu(Menu::Settings));
        minor(ui, Icon::Help, Msg::Help, OpenMenu(Menu::Help));
        if !platform::IS_WEB {
            minor(ui, Icon::Quit, Msg::Quit, Action::run(quit));
        }
    });
}

fn stacked(node: &mut Node) {
    node.flex_direction = FlexDirection::Column;
    node.row_gap = px(TIGHT);
    node.padding = UiRect::vertical(px(GAP));
}

fn way(ui: &mut Ui, icon: Icon, label: Msg, action: impl Into<Action>) {
    ui.button_of(label.clone(), action, |ui| {
        ui.icon(icon, 32.0, palette::GOLD);
        ui.say(Type::Label, label).one_line();
    })
    .style(stacked)
    .style(|node| node.min_height = px(80));
}

fn minor(ui: &mut Ui, icon: Icon, label: Msg, action: impl Into<Action>) {
    ui.button_of(label.clone(), action, |ui| {
        ui.icon(icon, 20.0, palette::IVORY);
        ui.say(Type::Small, label).one_line();
    })
    .grow()
    .style(stacked);
}
