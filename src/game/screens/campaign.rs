//! The campaign's level screen, and what a level asks before it is played.

use bevy::prelude::*;

use super::{
    cards::{PAGE, card, criteria, summary},
    choosing::Choose,
    dialogs,
    menu::{CloseMenu, Menu, OpenMenu},
};
use crate::{
    game::{
        kit::{builder::Ui, palette::GAP},
        play::origin::Origin,
        services::{
            art::Icon,
            library::{CHAPTER_LENGTH, Library},
            store::Store,
            text::{locale::Locale, message::Msg},
        },
    },
    level::{Listing, Shelf},
};

pub fn build(ui: &mut Ui) {
    let levels = ui.get::<Library>().shelf(Shelf::Campaign);
    let records = ui.get::<Store>().records();
    let stars_of = |listing: &Listing| listing.level.as_ref().map_or(0, |it| records.stars(it));
    let next = levels.iter().find(|listing| stars_of(listing) == 0);
    let across = if ui.page_width(PAGE) > 700.0 { 6 } else { 3 };
    ui.page(Msg::Campaign, PAGE, |ui| {
        for (index, chapter) in levels.chunks(CHAPTER_LENGTH).enumerate() {
            let stars: usize = chapter.iter().map(|it| usize::from(stars_of(it))).sum();
            let heading = ui.t(Msg::Chapter {
                number: (index + 1).into(),
                stars: stars.into(),
                most: (3 * chapter.len()).into(),
            });
            ui.section(heading, |ui| {
                ui.grid(across, |ui| {
                    for listing in chapter {
                        let is_next = next.is_some_and(|next| next.stem == listing.stem);
                        let briefing = OpenMenu(Menu::Briefing(listing.stem.clone()));
                        card(ui, listing, briefing, |ui, _| {
                            ui.stars(stars_of(listing), 22.0);
                        })
                        .chosen(is_next)
                        .focused(is_next);
                    }
                });
            });
        }
    });
}

pub fn briefing(ui: &mut Ui, stem: &str) {
    let origin = Origin::Stem(stem.to_owned());
    let level = match origin.level(ui.get()) {
        Ok(level) => level,
        Err(error) => return dialogs::broken(ui, &error),
    };
    ui.dialog(ui.get::<Locale>().level_name(&level), 460.0, |ui| {
        summary(ui, &level);
        criteria(ui, &level, ui.get::<Store>().records().stars(&level));
        ui.row(GAP, |ui| {
            ui.icon_button(Icon::Back, Msg::Back, CloseMenu);
            ui.icon_button(
                Icon::Trophy,
                Msg::TopTen,
                OpenMenu(Menu::TopTen(level.clone())),
            );
            let start = Choose::Level(origin, None);
            ui.button(Icon::Play, Msg::Play, start).primary().grow();
        });
    });
}
