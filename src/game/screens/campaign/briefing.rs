//! What a level of the campaign or of a pack asks, before it is played.

use bevy::prelude::*;

use crate::game::{
    kit::{builder::Ui, palette::GAP},
    play::origin::Origin,
    screens::{
        hud::plan::rules_on_screen,
        learning::rule_demo::show_rules,
        levels::cards::{byline, criteria, summary},
        menus::{
            dialogs,
            menu::{CloseMenu, Menu, OpenMenu},
        },
        rounds::choice::Choose,
    },
    services::{
        active_profile::ActiveProfile,
        art::Icon,
        library::Library,
        text::{locale::Locale, message::Msg},
    },
};

pub fn build(ui: &mut Ui, stem: &str) {
    let origin = Origin::Stem(stem.to_owned());
    let level = match origin.level(ui.get()) {
        Ok(level) => level,
        Err(error) => return dialogs::broken(ui, &error),
    };
    let number = ui.get::<Library>().number_of(stem).unwrap_or(0).into();
    let title = ui.t(Msg::LevelAndName {
        number,
        name: ui.get::<Locale>().level_name(&level).into(),
    });
    ui.dialog(title, 500.0, |ui| {
        let pack = ui.get::<Library>().pack_of(stem);
        byline(
            ui,
            level
                .author()
                .or(pack.map(|it| it.about.author.as_str()))
                .unwrap_or_default(),
        );
        summary(ui, &level);
        let (identity, records) = (
            ui.get::<Library>().identity_of(stem),
            ui.get::<ActiveProfile>().records(),
        );
        criteria(ui, &level, identity.map_or(0, |it| records.stars(it)));
        ui.row(GAP, |ui| {
            ui.icon_button(Icon::Back, Msg::Back, CloseMenu);
            ui.icon_button(
                Icon::Trophy,
                Msg::TopTen,
                OpenMenu(Menu::TopTen(level.clone())),
            );
            ui.icon_button(
                Icon::School,
                Msg::Rules,
                show_rules(rules_on_screen(&level, &ui.viewport)),
            );
            ui.button(Icon::Play, Msg::Play, Choose::Level(origin, None))
                .primary()
                .grow()
                .style(|node| node.height = px(56));
        });
    });
}
