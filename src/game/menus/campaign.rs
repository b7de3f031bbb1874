//! The campaign's level screen, and what a level asks before it is played.

use bevy::prelude::*;

use super::{
    Menu,
    boards::{PAGE, card},
    opens,
};
use crate::{
    game::{
        art::Art,
        library::{CHAPTER_LENGTH, Library},
        play::{self, Origin},
        store::Store,
        text::{Locale, clock_face},
        ui::{
            Type, Ui,
            palette::{self, GAP, TIGHT, WIDE},
        },
    },
    level::{Entry, Level, Shelf},
    round::par_ms,
};

pub(super) fn build(ui: &mut Ui) {
    let levels = ui.get::<Library>().shelf(Shelf::Campaign);
    let records = ui.get::<Store>().records();
    let stars_of = |entry: &Entry| entry.level.as_ref().map_or(0, |it| records.stars(it));
    let next = levels.iter().find(|entry| stars_of(entry) == 0);
    let across = if ui.page_width(PAGE) > 700.0 { 6 } else { 3 };
    ui.page("campaign", PAGE, |ui| {
        for (index, chapter) in levels.chunks(CHAPTER_LENGTH).enumerate() {
            let stars: usize = chapter.iter().map(|it| usize::from(stars_of(it))).sum();
            let heading = ui.t_with(
                "chapter",
                &[
                    ("number", (index + 1).into()),
                    ("stars", stars.into()),
                    ("most", (3 * chapter.len()).into()),
                ],
            );
            ui.section(heading, |ui| {
                ui.grid(across, |ui| {
                    for entry in chapter {
                        let is_next = next.is_some_and(|next| next.stem == entry.stem);
                        let briefing = opens(Menu::Briefing(entry.stem.clone()));
                        card(ui, entry, briefing, |ui, _| {
                            ui.stars(stars_of(entry), 22.0);
                        })
                        .chosen(is_next)
                        .focused(is_next);
                    }
                });
            });
        }
    });
}

pub(super) fn briefing(ui: &mut Ui, stem: &str) {
    let origin = Origin::Stem(stem.to_owned());
    let level = match origin.level(ui.world) {
        Ok(level) => level,
        Err(error) => return super::dialogs::broken(ui, &error),
    };
    ui.dialog(ui.get::<Locale>().level_name(&level), 460.0, |ui| {
        summary(ui, &level);
        criteria(ui, &level, ui.get::<Store>().records().stars(&level));
        ui.row(GAP, |ui| {
            ui.icon_button("back", super::back);
            ui.icon_button("trophy", opens(Menu::TopTen(level.clone())));
            let start = move |world: &mut World| play::open(world, origin.clone(), None);
            ui.button("play", "play", start).primary().grow();
        });
    });
}

/// A level's shape beside its size, time and rules.
pub(super) fn summary(ui: &mut Ui, level: &Level) {
    ui.row(WIDE, |ui| {
        ui.preview(level.shape(), Vec2::new(124.0, 96.0));
        ui.column(TIGHT, |ui| {
            let locale = ui.get::<Locale>();
            ui.text(Type::Label, locale.size_and_time(level));
            for rule in locale.rules_of(level) {
                ui.text(Type::Small, rule);
            }
        })
        .grow();
    });
}

/// What each star takes.
pub(super) fn criteria(ui: &mut Ui, level: &Level, earned: u8) {
    let par = [("par", clock_face(par_ms(level)).into())];
    ui.column(TIGHT, |ui| {
        for (star, key) in (0..).zip(["star-one", "star-two", "star-three"]) {
            ui.row(GAP, |ui| {
                ui.picture(ui.get::<Art>().star(star < earned), Vec2::splat(24.0));
                let color = if star < earned {
                    palette::GOLD
                } else {
                    palette::IVORY
                };
                ui.text(Type::Body, ui.t_with(key, &par)).color(color);
            });
        }
    });
}
