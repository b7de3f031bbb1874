//! Choosing a board for free play, zen or a race.

use bevy::prelude::*;

use super::cards::{PAGE, card, card_height};
use crate::{
    game::{
        kit::{
            builder::{Type, Ui},
            palette::WIDE,
        },
        play::origin::Origin,
        screens::{
            menus::menu::{FreeMode, Menu, OpenMenu},
            packs::pack_page,
        },
        services::{
            active_profile::ActiveProfile,
            art::Icon,
            library::Library,
            text::{levels::dimensions, locale::Locale, message::Msg},
        },
    },
    level::{Level, Listing, Shelf},
};

pub fn build(ui: &mut Ui, free_mode: FreeMode) {
    let library = ui.get::<Library>();
    let presets = library.shelf(Shelf::Presets).into_iter();
    let (shisen, presets): (Vec<&Listing>, _) =
        presets.partition(|it| it.stem.starts_with("shisen-"));
    let mut shelves = vec![
        (Msg::Presets, presets),
        (Msg::ShisenSizes, shisen),
        (Msg::MyLevels, library.shelf(Shelf::Mine)),
    ];
    let (title, explanation) = match free_mode {
        FreeMode::Scored => (Msg::FreePlay, Msg::FreePlayExplained),
        FreeMode::Zen => (Msg::Zen, Msg::ZenExplained),
        FreeMode::Race | FreeMode::Room => (Msg::Race, Msg::RaceBoardExplained),
    };
    if matches!(free_mode, FreeMode::Race | FreeMode::Room) {
        shelves[2].1.extend(library.shelf(Shelf::Packs));
        let chapters = library.chapters.iter().map(|it| {
            (
                Msg::Verbatim {
                    text: ui.get::<Locale>().name(&it.about.name).into(),
                },
                it.levels.iter().collect(),
            )
        });
        shelves.extend(chapters);
        for (_, listings) in &mut shelves {
            listings.retain(|it| !(it.level.as_ref()).is_ok_and(|it| it.check_for_race().is_err()));
        }
    }
    ui.page(title, PAGE, |ui| {
        ui.row(WIDE, |ui| {
            ui.say(Type::Body, explanation).grow();
            ui.button(
                Icon::Settings,
                Msg::CustomBoard,
                OpenMenu(Menu::Custom(free_mode)),
            );
        });
        if free_mode == FreeMode::Scored {
            pack_page::shelf(ui);
        }
        for (heading, listings) in shelves.into_iter().filter(|(_, it)| !it.is_empty()) {
            ui.section(ui.t(heading), |ui| {
                ui.long_grid(
                    ui.cards_across(PAGE, 140.0),
                    card_height(ui),
                    &listings,
                    |ui, listing| {
                        let start = free_mode.choose(Origin::Stem(listing.stem.clone()));
                        card(ui, listing, start, |ui, level| {
                            ui.text(Type::Small, facts(ui, level, free_mode)).centred();
                        })
                        .focused(true);
                    },
                );
            });
        }
    });
}

fn facts(ui: &Ui, level: &Level, free_mode: FreeMode) -> String {
    if free_mode != FreeMode::Scored {
        return dimensions(level);
    }
    let facts = ui.get::<Locale>().size_and_time(level);
    match ui.get::<ActiveProfile>().records().top_ten(level).first() {
        Some(best) => format!(
            "{facts}\n{} {}",
            ui.t(Msg::Best),
            ui.get::<Locale>().result(best)
        ),
        None => facts,
    }
}
