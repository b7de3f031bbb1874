//! The title screen.

use bevy::prelude::*;

use super::{Menu, Pastime, help, opens};
use crate::{
    game::{
        art::Art,
        launch, platform, play,
        store::{Preferences, Store, fresh_seed},
        text::Locale,
        ui::{
            Act, Type, Ui,
            palette::{self, GAP, LOOSE, TIGHT, WIDE},
        },
    },
    round::Round,
};

const LOGO: Vec2 = Vec2::new(1000.0, 420.0);

pub(super) fn build(ui: &mut Ui) {
    let room = ui.viewport.room();
    let is_low = ui.viewport.is_low();
    let width = if is_low {
        400.0
    } else {
        ui.page_width(460.0) - GAP
    };
    let logo_width = match is_low {
        true => (room.x - width - 3.0 * WIDE).min(460.0),
        false => ui.page_width(600.0).min((room.y - 400.0) * LOGO.x / LOGO.y),
    };
    ui.cover(0.0, |ui| {
        ui.column(TIGHT, |ui| {
            ui.picture(ui.get::<Art>().logo.clone(), LOGO * logo_width / LOGO.x);
            ui.say(Type::Body, "tagline").centred().width(logo_width);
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
    let saved = ui.get::<Store>().saved_round();
    let is_new =
        !ui.get::<Preferences>().tutorial_done && ui.get::<Store>().records().statistics.won == 0;
    let tall = |node: &mut Node| node.min_height = px(52);
    if let Some(saved) = saved {
        let name = ui.get::<Locale>().level_name(&saved.level);
        let label = ui.t_with("continue-level", &[("name", name.into())]);
        ui.pressable(play::resume, |ui| {
            ui.icon("play", 20.0, palette::IVORY);
            ui.text(Type::Label, label).one_line();
        })
        .with(Name::new("continue"))
        .primary()
        .clipped()
        .style(tall);
    } else if is_new {
        ui.button("school", "learn", help::start_tutorial)
            .primary()
            .style(tall);
    } else {
        ui.button("play", "play", opens(Menu::Boards(Pastime::Scored)))
            .primary()
            .style(tall);
    }
    ui.grid(3, |ui| {
        way(ui, "map", "campaign", opens(Menu::Campaign));
        way(
            ui,
            "grid",
            "free-play",
            opens(Menu::Boards(Pastime::Scored)),
        );
        way(ui, "calendar", "daily", opens(Menu::Daily));
        way(ui, "arcade", "arcade", |world: &mut World| {
            play::begin(world, Round::arcade(fresh_seed(world)), None);
        });
        way(ui, "zen", "zen", opens(Menu::Boards(Pastime::Zen)));
        way(ui, "edit", "my-levels", opens(Menu::MyLevels));
    });
    ui.row(TIGHT, |ui| {
        minor(ui, "trophy", "records", opens(Menu::Records));
        minor(ui, "paste", "paste-code-short", platform::paste);
        minor(ui, "settings", "settings", opens(Menu::Settings));
        minor(ui, "help", "help", opens(Menu::Help));
        if !platform::IS_WEB {
            minor(ui, "quit", "quit", launch::quit);
        }
    });
}

fn stacked(node: &mut Node) {
    node.flex_direction = FlexDirection::Column;
    node.row_gap = px(TIGHT);
    node.padding = UiRect::vertical(px(GAP));
}

fn way(ui: &mut Ui, icon: &str, key: &'static str, act: impl Act) {
    ui.pressable(act, |ui| {
        ui.icon(icon, 32.0, palette::GOLD);
        ui.say(Type::Label, key).one_line();
    })
    .with(Name::new(key))
    .style(stacked)
    .style(|node| node.min_height = px(80));
}

fn minor(ui: &mut Ui, icon: &str, key: &'static str, act: impl Act) {
    ui.pressable(act, |ui| {
        ui.icon(icon, 20.0, palette::IVORY);
        ui.say(Type::Small, key).one_line();
    })
    .with(Name::new(key))
    .grow()
    .style(stacked);
}
